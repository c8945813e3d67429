"""The key under which a hand's analysis is kept. It is spelt out, so that no rename changes it."""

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
    """`stood_in` are the tricks in which a stand-in moved for the seat."""
    deal = [write_cards(cards) for cards in hand.deal]
    facts = hand.rules.to_dict(), hand.before, hand.direction, hand.opener, deal, write_moves(hand)
    whole = [facts, seat, level, *sorted(stood_in), *["daily"] * is_daily]
    return sha256(json.dumps(whole, sort_keys=True).encode()).hexdigest()
