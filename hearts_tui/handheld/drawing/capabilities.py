"""What the device that shows the handheld can do."""

from typing import NamedTuple

from rich.cells import cell_len

from hearts_tui.handheld.drawing.themes import RAISED, UNLIT, Depth, Ink, Tone, mix
from hearts_tui.text.glyphs import QUARTERS, to_ascii

_NO_BLOCKS = str.maketrans(dict.fromkeys(QUARTERS, " "))


class Capabilities(NamedTuple):
    """The colours, characters and input that a device has.

    `encoding` is set only if it cannot carry every character. A device with `touch` has no keys.
    """

    depth: Depth = "truecolor"
    ascii_only: bool = False
    encoding: str | None = None
    touch: bool = False
    is_browser: bool = False
    is_calm: bool = False
    """Whether the device asks for reduced motion."""

    def spell(self, text: str) -> str:
        text = to_ascii(text) if self.ascii_only else text
        if self.encoding and not text.isascii():
            kept = (c if c.encode(self.encoding, "ignore") else "?" * cell_len(c) for c in text)
            return "".join(kept)
        return text

    def adapt(self, text: str, ink: Ink) -> tuple[str, Ink]:
        """Return a stretch of text and its ink in a form that this device can show."""
        if self.ascii_only and ink.fore in RAISED:  # half a row of a card becomes a whole one
            text, ink = "-" * len(text), mix(Tone.EDGE, ink.fore)
        elif self.depth == "none" and (ink.fore in UNLIT) == (ink.back in UNLIT):
            text = text.translate(_NO_BLOCKS)
        return self.spell(text), ink
