"""What must be settled before Textual is imported."""

import os
import sys
from types import ModuleType


class _Absent(ModuleType):
    """A stand-in for a module whose classes are imported or subclassed, but never used."""

    def __getattr__(self, name: str) -> type:
        if name.startswith("__"):
            raise AttributeError(name)
        return object


def tune_textual() -> None:
    """Set what Textual reads as it is imported, and spare it the import of its command palette.

    Kitty's key protocol is off because it drops input-method text. The palette is off too, and
    with the widgets that it imports it would take a tenth of the time to the first frame.
    """
    os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")
    os.environ.setdefault("ESCDELAY", "40")
    sys.modules.setdefault("textual.command", _Absent("textual.command"))
