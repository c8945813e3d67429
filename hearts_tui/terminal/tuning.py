"""What must be settled before Textual is imported."""

import os
import sys
from types import ModuleType

_NEVER_SHOWN = "textual.command", "textual.widgets._toast"


class _Absent(ModuleType):
    """A stand-in for a module whose classes are imported or subclassed, but never used."""

    def __getattr__(self, name: str) -> type:
        if name.startswith("__"):
            raise AttributeError(name)
        return type(name, (), {})


def tune_textual() -> None:
    """Set what Textual reads as it is imported, and spare it the import of what is never shown.

    Kitty's key protocol is off because it drops input-method text. The command palette and
    toasts are off too, and with their widgets they would take a tenth of the start.
    """
    os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")
    os.environ.setdefault("ESCDELAY", "40")
    for name in _NEVER_SHOWN:
        sys.modules.setdefault(name, _Absent(name))
