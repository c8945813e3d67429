"""The key under which the analysis of a hand is stored."""

import json
from collections.abc import Collection
from hashlib import sha256

from hearts_tui.engine.hand import Hand
from hearts_tui.rules.cards import write_cards
from hearts_tui.storage.moves import write_moves


def analysis_key(
    hand: Hand,
    seat: int,
    level: str | None,
    stood_in: Collection[int] = (),
    *,
    is_daily: bool = False,
) -> str:
    """Return a hash of the facts that the analysis depends on.

    The facts are listed one by one, so that renaming a field never changes a key. `stood_in` lists
    the tricks in which a stand-in moved for the seat.
    """
    deal = [write_cards(cards) for cards in hand.deal]
    facts = hand.rules.to_dict(), hand.before, hand.direction, hand.opener, deal, write_moves(hand)
    whole = [facts, seat, level, *sorted(stood_in), *["daily"] * is_daily]
    return sha256(json.dumps(whole, sort_keys=True).encode()).hexdigest()
