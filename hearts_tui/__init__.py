"""Hearts for the terminal. The names in `__all__` are the whole public Python interface."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from hearts_tui.engine.game import Game
    from hearts_tui.formats.record import Record, read_record, write_record
    from hearts_tui.players.levels import choose
    from hearts_tui.rules.cards import Card, parse_cards
    from hearts_tui.rules.errors import HeartsError
    from hearts_tui.rules.house import Rules
    from hearts_tui.rules.legality import IllegalMoveError
    from hearts_tui.rules.view import SeatView

__version__ = "1.3.0"
__all__ = [
    "Card",
    "Game",
    "HeartsError",
    "IllegalMoveError",
    "Record",
    "Rules",
    "SeatView",
    "choose",
    "parse_cards",
    "read_record",
    "write_record",
]

# Each name is imported when first used, so that the game starts without the record reader.
_HOMES = {
    "players.levels": ["choose"],
    "engine.game": ["Game"],
    "formats.record": ["Record", "read_record", "write_record"],
    "rules.cards": ["Card", "parse_cards"],
    "rules.errors": ["HeartsError"],
    "rules.house": ["Rules"],
    "rules.legality": ["IllegalMoveError"],
    "rules.view": ["SeatView"],
}


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
