"""The keys under which a hand's analysis is kept. Both are spelt out, so no rename changes them."""

import json
from hashlib import sha256

from hearts_tui.engine.hand import Hand
from hearts_tui.rules.cards import Cards, write_cards
from hearts_tui.storage.saved import write_moves


def analysis_key(hand: Hand, seat: int, level: str | None) -> str:
    deal = [write_cards(cards) for cards in hand.deal]
    facts = hand.rules.to_dict(), hand.before, hand.direction, hand.opener, deal, write_moves(hand)
    return sha256(json.dumps([facts, seat, level], sort_keys=True).encode()).hexdigest()


def format_1_key(hand: Hand, level: str | None) -> str:
    """For seat 0. Migration cannot re-key these, since the hand of a record is not stored."""

    def pile(cards: Cards) -> str:
        return f"({', '.join(map(str, cards))}{',' * (len(cards) == 1)})"

    deal = ", ".join(map(pile, hand.deal))
    moves = ", ".join(f"Move(seat={move.seat}, cards={pile(move.cards)})" for move in hand.moves)
    facts = f"{hand.rules.to_dict()}, {hand.before}, '{hand.direction}', ({deal}), ({moves})"
    return sha256(f"(({facts}), (3, '4-f3075cab', {level!r}))".encode()).hexdigest()
