"""Whether two names can be told apart on a screen, by Unicode's table of confusable letters."""

import re
import unicodedata
from functools import cache, lru_cache

_INVISIBLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U000e0100-\U000e01ef]"
)


@cache
def _prototypes() -> dict[int, str]:
    """The library lists both ways: a prototype has its lookalikes, and each of those has it."""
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


def _skeleton(name: str) -> str:
    plain = _INVISIBLE.sub("", unicodedata.normalize("NFKD", name)).translate(_prototypes())
    return " ".join(unicodedata.normalize("NFKD", plain).casefold().split())


@lru_cache(maxsize=4096)
def _skeletons(name: str) -> tuple[str, str]:
    """As written, since `I` looks like `l`; and whatever the case, since `I` is also `i`."""
    return _skeleton(name), _skeleton(name.casefold())


def look_alike(name: str, other: str) -> bool:
    return any(one == two for one, two in zip(_skeletons(name), _skeletons(other), strict=True))
