"""Hands played by the engine, and the same hands in the batched simulator."""

from itertools import product

import numpy as np

from hearts_tui.players.neural import bits
from hearts_tui.players.neural.simulator import Tables
from hearts_tui.rules.cards import DECK


def tables_for(hands):
    """The hands share their rules."""
    return Tables.deal(
        hands[0].rules,
        np.array([[bits.word(cards) for cards in hand.deal] for hand in hands]),
        np.array([hand.rules.pass_offset(hand.direction) for hand in hands]),
        np.array([hand.opener for hand in hands]),
    )


def replay(hands):
    """Steps finished hands through the simulator, yielding the views due before each card."""
    tables, rules = tables_for(hands), hands[0].rules
    for seat, pick in product(range(rules.seats), range(3)):
        tables.play(np.array([bits.NUMBER[(h.passes[seat] or DECK)[pick]] for h in hands]))
    for moment in zip(*(list(hand.history())[-len(rules.pack) :] for hand in hands), strict=True):
        yield tables, [before.view(move.seat) for before, move in moment]
        tables.play(np.array([bits.NUMBER[move.cards[0]] for _, move in moment]))
