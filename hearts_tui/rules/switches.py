"""The switches of the house rules: the values that each takes, and the presets that set them."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from hearts_tui.rules.cards import RANK_LETTERS, Card, Cards, first_repeat, parse_cards
from hearts_tui.rules.errors import HeartsError, quoted
from hearts_tui.rules.passing import Direction, parse_direction

STANDARD: dict[str, Any] = {
    "passing": "rotate",
    "points_on_first_trick": False,
    "must_break_hearts": True,
    "queen_breaks_hearts": False,
    "hearts_instead_of_queen": False,
    "jack_of_diamonds": False,
    "moon": "add",
    "end_score": 100,
    "handicap": False,
    "seats": 4,
    "removed": None,
    "opening": "lowest_club",
    "card_points": {},
    "sun": False,
    "no_tricks_bonus": False,
    "exact_reset": False,
    "play_on_ties": False,
    "max_hands": 0,
    "partners": False,
}
SWITCHES = tuple(STANDARD)
CHOICES = {
    "passing": ("rotate", "left", "right", "none"),
    "moon": ("add", "subtract", "safety", "none"),
    "opening": ("lowest_club", "dealers_left"),
}
RANGES = {"end_score": range(10, 1001), "seats": range(3, 6), "max_hands": range(1001)}
CARD_VALUES = range(-100, 101)
LONGEST_CYCLE = 100
_YES = (True, "true", "yes", "on", "1")

_OPEN_PLAY = {"points_on_first_trick": True, "must_break_hearts": False}
_PSION = {**_OPEN_PLAY, "passing": "left", "end_score": 101}
_SPOTS = {f"{letter}H": rank for rank, letter in enumerate(RANK_LETTERS, 2)}
PRESET_CHANGES: dict[str, dict[str, Any]] = {
    "standard": {},
    "psion": _PSION,
    "omnibus": {"jack_of_diamonds": True},
    "shareware": {**_PSION, "handicap": True},
    "three": {"seats": 3},
    "five": {"seats": 5},
    "partners": {"partners": True},
    "spot": {"card_points": {**_SPOTS, "QS": 25}, "end_score": 500},
    "black-maria": {
        **_OPEN_PLAY,
        "seats": 3,
        "removed": "2C",
        "passing": "right",
        "opening": "dealers_left",
        "card_points": {"KS": 10, "AS": 7},
    },
}


def preset_name(name: object) -> str:
    if (word := _word(name)) not in [*PRESET_CHANGES]:
        known = ", ".join(PRESET_CHANGES)
        raise HeartsError(f"unknown preset {quoted(name)}; the presets are {known}")
    return str(word)


def read_switch(name: str, value: Any) -> Any:
    """Return a switch's value in its normal form, or raise an error that says what it takes."""
    if name not in SWITCHES:
        raise HeartsError(f"unknown rule {quoted(name)}; the rules are {', '.join(SWITCHES)}")
    try:
        if name == "removed":
            is_usual = _word(value) in (None, "null", "usual")
            return None if is_usual else _cards("" if _word(value) == "none" else value)
        if name == "card_points":
            return _card_points(value)
        if name == "passing" and isinstance(value, list | tuple):
            return _cycle(value)
        if name in CHOICES:
            return one_of(CHOICES[name], value)
        return _whole_number(RANGES[name], value) if name in RANGES else true_or_false(value)
    except HeartsError as error:
        joint = " " if str(error).startswith("must") else ": "
        raise HeartsError(f"the rule {name}{joint}{error}") from None


def _word(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def one_of(choices: tuple[str, ...], value: Any) -> str:
    if _word(value) not in choices:
        raise HeartsError(f"must be one of {', '.join(choices)}, not {quoted(value)}")
    return str(_word(value))


def true_or_false(value: Any) -> bool:
    if _word(value) not in (*_YES, False, "false", "no", "off", "0"):
        raise HeartsError(f"must be true or false, not {quoted(value)}")
    return _word(value) in _YES


def _whole_number(allowed: range, value: Any) -> int:
    with suppress(TypeError, ValueError, OverflowError):
        if not isinstance(value, bool) and float(value) in allowed:
            return int(float(value))
    wanted = f"a whole number from {allowed[0]} to {allowed[-1]}"
    raise HeartsError(f"must be {wanted}, not {quoted(value)}")


def _cycle(directions: list[Any] | tuple[Any, ...]) -> tuple[Direction, ...]:
    if not 0 < len(directions) <= LONGEST_CYCLE:
        raise HeartsError(f"must list from 1 to {LONGEST_CYCLE} directions")
    return tuple(map(parse_direction, directions))


def _cards(value: Any) -> Cards:
    several = isinstance(value, list | tuple) and not isinstance(value, Card)
    cards = parse_cards(" ".join(map(str, value)) if several else str(value))
    if twice := first_repeat(cards):
        raise HeartsError(f"{twice} appears twice")
    return tuple(sorted(cards))


def _card_points(value: Any) -> tuple[tuple[Card, int], ...]:
    points: dict[Card, int] = {}
    try:
        if isinstance(value, str):
            raise TypeError
        for names, worth in value.items() if isinstance(value, Mapping) else value:
            for card in _cards(names):
                if card in points:
                    raise HeartsError(f"{card} appears twice")
                points[card] = _whole_number(CARD_VALUES, worth)
    except (TypeError, ValueError):
        raise HeartsError(f'must be like {{"7C": 7}}, not {quoted(value)}') from None
    return tuple(sorted(points.items()))
