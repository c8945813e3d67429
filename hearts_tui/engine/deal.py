"""Deals that depend only on a seed and the number of the hand."""

from hashlib import sha256

from hearts_tui.rules.cards import DECK, Cards
from hearts_tui.rules.seats import HAND_SIZE, SEATS

Deal = tuple[Cards, ...]
SHORT_FINGERPRINT = 16
"""How many digits of the fingerprint the table shows."""


def deal(seed: int, hand_number: int) -> Deal:
    """Sort the deck by the SHA-256 of `SEED/HAND/CARD` and give thirteen to each seat in turn."""
    deck = sorted(DECK, key=lambda card: sha256(f"{seed}/{hand_number}/{card}".encode()).digest())
    return tuple(tuple(sorted(deck[seat * HAND_SIZE :][:HAND_SIZE])) for seat in SEATS)


def fingerprint(seed: int) -> str:
    """Commits to a seed without revealing it: the start of the SHA-256 of its digits."""
    return sha256(str(seed).encode()).hexdigest()[:32]
