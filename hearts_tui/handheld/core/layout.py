"""The ways to lay the handheld out, and which of them a screen gets."""

from functools import lru_cache
from typing import NamedTuple

from hearts_tui.handheld.drawing.box import FINGER, Box

HANDHELD = 80, 24
_WIDEST_UPRIGHT = 54


class CardSize(NamedTuple):
    """The size of a card in cells, with the half row at its top that a lowered card lacks."""

    width: int
    height: int


SMALL_CARD, LARGE_CARD, GRAND_CARD = CardSize(5, 4), CardSize(9, 7), CardSize(11, 9)
_LEAST_BESIDE_PANEL = 53
"""The columns that the table needs, for thirteen cards that a finger can hit."""


class Layout(NamedTuple):
    """How the handheld is laid out.

    The named layouts have their least size, and `fit` stretches them.
    """

    name: str
    width: int
    height: int
    most: tuple[int, int]
    """The width and height beyond which the layout does not grow."""
    card: CardSize = SMALL_CARD
    rim: int = 0
    """The columns of case at each side of the LCD."""
    button_rows: int = 1
    button_columns: int = 0
    """The columns for buttons beside the LCD, on a screen with too few rows to put them beneath."""
    panel_width: int = 18
    air: int = 0
    """The blank rows that a page puts between its parts."""
    second_pane: int = 0
    """The columns that a page may give to a picture or a text beside its list."""
    lines_per_entry: int = 1
    """The lines that a row of a form, or a remark in a list, may wrap over."""
    touch: bool = False
    is_fine: bool = False
    """Whether cards and faces are pictures in fine dots, as they are in a browser."""

    @property
    def lcd(self) -> Box:
        if self.rim:
            return Box(self.rim, 2, self.width - 2 * self.rim, self.height - 5)
        return Box(0, 0, self.width - self.button_columns, self.height - self.button_rows)

    @property
    def buttons(self) -> Box:
        lcd = self.lcd
        if self.button_columns:
            return Box(lcd.right, 0, self.button_columns, self.height)
        return Box(lcd.x, lcd.bottom + 1 if self.rim else lcd.bottom, lcd.width, self.button_rows)

    @property
    def is_upright(self) -> bool:
        """Whether parts stand one above another. Only code that places regions asks this."""
        return self.name == UPRIGHT.name

    @property
    def panel(self) -> Box | None:
        """The column of figures beside the table, where there is room for one."""
        lcd = self.lcd
        x = lcd.width - self.panel_width - (2 if lcd.width >= 140 else 1)
        top = 1 if lcd.height > 27 else 0
        if x - 2 < _LEAST_BESIDE_PANEL:
            return None
        return Box(x, top, self.panel_width, lcd.height - 1 - 2 * top)

    @property
    def has_bare_names(self) -> bool:
        """Whether a table leaves each seat's points to its panel."""
        return bool(self.panel) and not self.touch

    @property
    def text_margin(self) -> int:
        """The columns between the edge of the LCD and a text that is read."""
        return 2 if self.air or (self.is_upright and self.touch) else 1

    @property
    def entry_rows(self) -> int:
        """The rows that a row of a form, or a remark that can be tapped, takes."""
        return max(self.lines_per_entry, FINGER[1] if self.touch else 1)

    @property
    def menu_bar_rows(self) -> int:
        return 1 if not self.touch else 3 if self.is_upright else FINGER[1]


UPRIGHT = Layout("upright", 36, 20, (_WIDEST_UPRIGHT, 48), button_rows=2, lines_per_entry=2)
"""The layout for a phone or a narrow terminal. The hand lies in two rows."""
SIDEWAYS = Layout("sideways", 64, 16, (100, 24), button_rows=0, button_columns=9)
"""The layout for a phone on its side."""
SLIM = Layout("slim", 60, 20, (80, 20))
CLASSIC = Layout("classic", *HANDHELD, HANDHELD, rim=2)
LARGE = Layout("large", 110, 32, (184, 48), LARGE_CARD, 2, panel_width=24, air=1, second_pane=46)
GRAND = LARGE._replace(name="grand", width=136, height=38, card=GRAND_CARD, panel_width=28)

SMALLEST = UPRIGHT.width, UPRIGHT.height
_TALL = 30
"""From this many rows, an upright phone has room for taller buttons."""


@lru_cache(maxsize=64)
def fit(
    width: int, height: int, *, keep_small: bool = False, touch: bool = False, is_fine: bool = False
) -> Layout | None:
    """Return the layout for a screen, or `None` if the screen is too small for any."""
    if touch:
        is_standing = 2 * height > width  # a cell is twice as tall as it is wide
        choices = [UPRIGHT] if is_standing else [SIDEWAYS, UPRIGHT]
    else:
        choices = [CLASSIC, SLIM, UPRIGHT] if keep_small else [GRAND, LARGE, CLASSIC, SLIM, UPRIGHT]
    named = next((one for one in choices if width >= one.width and height >= one.height), None)
    if named is None:
        return None
    width, height = min(width, named.most[0]), min(height, named.most[1])
    if named.second_pane:  # it stays wide and low
        height = min(height, max(width * 3 // 10, named.height))
        named = named._replace(rim=3 if width > LARGE.width + 2 else 2)
    elif named is UPRIGHT and touch and height >= _TALL:
        named = named._replace(button_rows=3)
    return named._replace(width=width, height=height, touch=touch, is_fine=is_fine or touch)
