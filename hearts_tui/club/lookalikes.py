"""Whether two names can be told apart on a screen, by Unicode's table of confusable letters."""

import re
import unicodedata
from functools import cache, lru_cache

from hearts_tui.players.levels import LEVELS

_NOT_PEOPLE = "computer", "-", *LEVELS, *(f"{level} level" for level in LEVELS)
_MARKS = "(left)", "(late)", "(organiser)"
"""What the lists show in place of a person's name, and what they put after one."""
_INVISIBLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U000e0100-\U000e01ef]"
)


@cache
def _prototypes() -> dict[int, str]:
    """Return a translation table from each confusable letter to the text that it resembles.

    The library lists both ways: a prototype has its lookalikes, and each of those has it.
    """
    from confusable_homoglyphs.confusables import confusables_data

    alike = {
        _INVISIBLE.sub("", text): [_INVISIBLE.sub("", other["c"]) for other in others]
        for text, others in confusables_data.items()
    }
    return {
        ord(letter): other if len(other) > 1 or len(alike[other]) > 1 else min(letter, other)
        for letter, (other, *more) in alike.items()
        if len(letter) == 1 and not more
    }


def load_lookalikes() -> None:
    """Load Unicode's table as a server starts, so that doing it later does not delay screens."""
    _prototypes()


def _skeleton(name: str) -> str:
    plain = _INVISIBLE.sub("", unicodedata.normalize("NFKD", name)).translate(_prototypes())
    return " ".join(unicodedata.normalize("NFKD", plain).casefold().split())


@lru_cache(maxsize=4096)
def _skeletons(name: str) -> tuple[str, str]:
    """Return the name's skeleton as written, since `I` looks like `l`, and in lower case too."""
    return _skeleton(name), _skeleton(name.casefold())


def look_alike(name: str, other: str) -> bool:
    return any(one == two for one, two in zip(_skeletons(name), _skeletons(other), strict=True))


def why_misleading(name: str) -> str:
    """Return why this name could be taken for something other than one person's, or else ""."""
    if look_alike(name, "You"):
        return "choose another name than You, so that everyone can tell who is who"
    if any(look_alike(name, other) for other in _NOT_PEOPLE):
        return f"choose another name than {name}, which would pass for a computer player"
    for mark in _MARKS:
        if any(map(str.__contains__, _skeletons(name), _skeletons(mark))):
            return f"choose a name without {mark}, which the club's lists use as a mark"
    return ""
