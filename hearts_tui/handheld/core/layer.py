"""How a page lies on the pages beneath it."""

from enum import Enum, auto


class Layer(Enum):
    DIALOG = auto()
    """The pages beneath show around it, and a choice from the menu closes it."""
    LIST = auto()
    """A dialog that fills the LCD."""
    SHEET = auto()
    """The pages beneath show around it, and it stays until it is answered."""
    SCREEN = auto()
    """A page that fills the LCD, and stays open after a choice from the menu."""
    BASE = auto()
    """A screen that puts aside all the pages beneath it, as a club does the game at home."""

    @property
    def fills_lcd(self) -> bool:
        return self not in (Layer.DIALOG, Layer.SHEET)

    @property
    def stays(self) -> bool:
        return self not in (Layer.DIALOG, Layer.LIST)
