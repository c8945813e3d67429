"""Players' names, kept as plain text that is safe to print."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import chain, count

from rich.cells import cell_len, set_cell_size

from hearts_tui.rules.errors import HeartsError

Names = tuple[str, ...]

DEFAULT_NAMES: Names = ("You", "Wes", "Nora", "Edie", "Otto")
"""The names at the largest table. A smaller table takes the first few."""
NAME_CELLS = 24
"""The greatest width of a name: twenty-four letters, or twelve wide characters."""
TOO_LONG = f"a name has room for {NAME_CELLS} letters, or {NAME_CELLS // 2} wide ones"
_NAME_CODE_POINTS = 100
_JOINERS = "\u200c\u200d"


def names_for(seats: int, names: Names) -> Names:
    return (*names, *DEFAULT_NAMES[len(names) :])[:seats]


def printable(text: str) -> str:
    """Return the text without control characters or changes of writing direction."""
    spaced = "".join(" " if character.isspace() else character for character in text)
    return "".join(
        c for c in spaced if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )


def fits(name: str) -> bool:
    return len(name) <= _NAME_CODE_POINTS and cell_len(name) <= NAME_CELLS


def clean_name(text: str) -> str:
    """Return a name as it will be shown, or raise an error that says what is wrong with it."""
    name = printable(text).strip(" " + _JOINERS)
    if not cell_len(name):
        raise HeartsError("a name cannot be empty")
    if not fits(name):
        raise HeartsError(TOO_LONG)
    return name


def clean_text(typed: str, what: str, most: int) -> str:
    """Return a line of text as it will be shown, which may be empty, or refuse a long one."""
    text = " ".join(printable(typed).split())
    if len(text) > most:
        raise HeartsError(f"{what} has room for {most} letters, and this has {len(text):,}")
    return text if cell_len(text) else ""


def spelling(name: str) -> list[str]:
    """Return what is compared to find a name, which leaves out capitals and spacing."""
    return unicodedata.normalize("NFC", name.casefold()).split()


def make_name(text: str, fallback: str) -> str:
    """Clean and shorten an untrusted name. Return `fallback` if nothing is left of it."""
    name = printable(text[: 10 * _NAME_CODE_POINTS]).strip(" " + _JOINERS)[:_NAME_CODE_POINTS]
    while not fits(name):
        name = name[:-1]
    return name if cell_len(name) else fallback


def check_unique(names: Sequence[str]) -> None:
    """Raise an error if the last of these names is also one of the others."""
    if names[-1].casefold() in map(str.casefold, names[:-1]):
        raise HeartsError(f"another seat is called {names[-1]}")


def make_unique(names: Iterable[str]) -> Names:
    """Return the names, with a number added to any that an earlier seat also has."""
    apart: dict[str, str] = {}
    for name in names:
        numbered = (f"{set_cell_size(name, NAME_CELLS - 2).rstrip()} {n}" for n in count(2))
        free = next(each for each in chain([name], numbered) if each.casefold() not in apart)
        apart[free.casefold()] = free
    return tuple(apart.values())
