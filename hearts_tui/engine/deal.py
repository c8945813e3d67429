"""Deals that depend only on a seed and the number of the hand."""

import os
from hashlib import sha256

from hearts_tui.rules.cards import Cards
from hearts_tui.rules.house import Rules

Deal = tuple[Cards, ...]


def new_seed() -> int:
    return int.from_bytes(os.urandom(16))


def deal(rules: Rules, seed: int, hand_number: int) -> Deal:
    """Sort the pack by the SHA-256 of `SEED/HAND/CARD` and give each seat its share in turn."""
    pack = sorted(rules.pack, key=lambda c: sha256(f"{seed}/{hand_number}/{c}".encode()).digest())
    size = rules.hand_size
    return tuple(tuple(sorted(pack[seat * size :][:size])) for seat in range(rules.seats))


def fingerprint(seed: int) -> str:
    """Return the start of the seed's SHA-256, which identifies it without revealing it."""
    return sha256(str(seed).encode()).hexdigest()[:32]
