"""Hands played by the engine, and the same hands in the batched simulator."""

from functools import cache
from itertools import product
from random import Random

import numpy as np

from hearts_tui.engine.deal import deal
from hearts_tui.engine.hand import Hand
from hearts_tui.players.neural import bits
from hearts_tui.players.neural.simulator import END, SWITCHES, Tables, switches_of
from hearts_tui.rules.cards import DECK
from hearts_tui.rules.house import Rules
from hearts_tui.rules.passing import Direction
from tests.helpers import play_on


@cache
def hands_under_every_switch():
    hands = []
    for number, flags in enumerate(list(product([False, True], repeat=6)) * 4):
        rules = Rules(**dict(zip((*SWITCHES, "handicap"), flags, strict=True)))
        hand = Hand.dealt(rules, list(Direction)[number // 64], deal(Rules(), number, 1))
        hands.append(play_on(hand, Random(number)))
    return tuple(hands)


def tables_for(hands):
    return Tables.deal(
        np.array([[bits.word(cards) for cards in hand.deal] for hand in hands]),
        np.array([hand.rules.pass_offset(hand.direction) for hand in hands]),
        np.array([switches_of(hand.rules) for hand in hands]),
        np.array([[hand.rules.handicap, False, False, False] for hand in hands]),
    )


def replay(hands):
    """Steps finished hands through the simulator, yielding the views due before each card."""
    tables = tables_for(hands)
    for seat, pick in product(range(4), range(3)):
        tables.play(np.array([bits.NUMBER[(h.passes[seat] or DECK)[pick]] for h in hands]))
    for moment in zip(*(list(hand.history())[-END:] for hand in hands), strict=True):
        yield tables, [before.view(move.seat) for before, move in moment]
        tables.play(np.array([bits.NUMBER[move.cards[0]] for _, move in moment]))
