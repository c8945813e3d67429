"""Cards as people say them."""

import re

from hearts_tui.rules.cards import (
    RANK_LETTERS,
    RANK_WORDS,
    SYMBOLS_AS_LETTERS,
    Cards,
    Suit,
    parse_cards,
)


def parse_spoken_cards(text: str) -> Cards:
    """Read cards such as `qs`, `10 hearts` or `the queen of spades and 2 of clubs`."""
    letters = dict(zip(RANK_WORDS, RANK_LETTERS, strict=True)) | {"deuce": "2"}
    for suit in Suit:
        letters[suit.plural] = letters[suit.plural[:-1]] = suit.letter
    words = text.translate(SYMBOLS_AS_LETTERS).lower().replace(".", " ").split()
    short = " ".join(letters.get(w, w) for w in words if w not in ("the", "of", "and"))
    return parse_cards(re.sub(r"(?i)\b(10|[2-9tjqka]) ([cdhs])\b", r"\1\2", short))
