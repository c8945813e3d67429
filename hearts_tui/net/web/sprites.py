"""Conversion of a canvas's sprites to the form that the web page draws."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby

from hearts_tui.handheld.artwork.sheets import Bitmap
from hearts_tui.handheld.drawing.canvas import Sprite
from hearts_tui.handheld.drawing.palette import TONES
from hearts_tui.handheld.drawing.themes import mix
from hearts_tui.net.web.cells import pen_of
from hearts_tui.net.web.messages import Art, Look, Picture


@cache
def _packed(picture: Bitmap) -> Art:
    runs = ((letter, len(list(same))) for letter, same in groupby("".join(picture)))
    return len(picture[0]), "".join(f"{n}{c}" if n > 2 else n * c for c, n in runs)


class SpritesSent:
    """What one page has been told of its sprites, so that only changes are sent."""

    def __init__(self) -> None:
        self._numbers: dict[Bitmap, int] = {(): 0}
        self._shown: dict[str, tuple[int, Sprite]] = {}
        self._theme = ""

    def add_changes(self, message: Picture, sprites: Sequence[Sprite], theme: str) -> None:
        before, shown = self._shown, {s.name: (layer, s) for layer, s in enumerate(sprites)}
        message.sprites = dict.fromkeys(name for name in before if name not in shown)
        if theme != self._theme:
            message.palette = {c: pen_of(theme, mix(tone))[0] for c, tone in TONES.items()}
            before = {}
        self._shown, self._theme = shown, theme
        for name, (layer, sprite) in shown.items():
            if before.get(name) != (layer, sprite):
                message.sprites[name] = self._look(message, sprite, layer)

    def _look(self, message: Picture, sprite: Sprite, layer: int) -> Look:
        place, picture, ink = sprite.place, sprite.picture, sprite.ink
        if picture not in self._numbers:
            number = self._numbers[picture] = len(self._numbers)
            message.art[number] = _packed(picture)
        x, y, width, height = (round(figure, 2) for figure in place)
        pen = pen_of(self._theme, ink)
        return Look((x, y, width, height), layer, self._numbers[picture], pen, *sprite[5:])
