"""What a player can do on a page. The keys, buttons, menu and Help all come from one list."""

from enum import Enum, auto
from typing import NamedTuple

from hearts_tui.handheld.drawing.canvas import Callback
from hearts_tui.text.wording import sentence

_KEY_NAMES = {"Esc": "escape", "←": "left", "→": "right", "↑": "up", "↓": "down"}


class Offered(Enum):
    """Where the player finds an action, apart from its key."""

    ON_CASE = auto()
    """The action has a button on the case."""
    ON_LCD = auto()
    """The page draws a button for the action."""
    IN_MENU = auto()
    BY_KEY = auto()
    """The action needs no button, since a tap or a click on the thing itself does the same."""
    NEVER = auto()
    """This game does not have the action. Nothing lists it, and its key only says why."""


class Action(NamedTuple):
    key: str
    """The key as a button shows it, such as "H" or "Esc". It is empty if there is none."""
    label: str
    do: Callback
    why_not: str = ""
    """Why the action cannot be done just now. Its button is then dimmed, and keeps its place."""
    also: tuple[str, ...] = ()
    """Other keys for the action, by the names that a device gives them."""
    offered: Offered = Offered.ON_CASE
    menu: str = ""
    """The title of the menu that lists the action."""
    menu_label: str = ""
    """A longer label for the menu."""
    about: str = ""
    """The description that Help shows."""
    gives_way: int = 0
    """How readily the button is left to the menu when space is short.

    The highest number goes first, and 0 means that the button is not dropped in this way.
    """
    longest_label: str = ""
    """The longest label that ever takes this place, for a button whose label changes."""
    is_main: bool = False
    """Whether this is the usual way on, as Enter's action is. A touch screen makes it stand out."""
    works_anywhere: bool = False
    """Whether the key still works while other pages cover the one that lends the action."""

    @property
    def keys(self) -> tuple[str, ...]:
        return _KEY_NAMES.get(self.key, self.key.lower()), *self.also

    def left_out_for(self, reason: str) -> "Action":
        """Return the action as one that this game does not have, if a reason is given."""
        if not reason:
            return self
        return self._replace(why_not=sentence(reason).removesuffix("."), offered=Offered.NEVER)

    def instruction(self, *, touch: bool) -> str:
        """Return the words that tell a player to do it, such as "Press N" or "Tap New game"."""
        return f"Tap {self.label}" if touch else f"Press {self.key}"


def unless(is_possible: object, why_not: str) -> str:
    """Return the `why_not` of an action that can be done only while a condition holds."""
    return "" if is_possible else why_not


def menu_item(menu: str, label: str, do: Callback, key: str = "", why_not: str = "") -> Action:
    return Action(key, label, do, why_not, offered=Offered.IN_MENU, menu=menu)


class Shortcuts(NamedTuple):
    """The actions that every page has. `more` lists the buttons that the case has no room for."""

    menu: Action
    help: Action
    quit: Action
    more: Action
