"""A crowd of casual players, each of them the policy bent by habits of its own.

Networks that meet only their own kind learn to read meaning into cards that a person plays for
other reasons, and then guess worse than chance. Training seats these players among the rest, and
look-ahead imagines them wherever a seat does not seem to play like the policy.

Some go by rules of thumb, such as shedding high cards. The rest go by playouts: they favour the
card that does best if everyone plays on without a thought.
"""

from enum import IntEnum
from functools import cache

import numpy as np
from numpy.random import Generator

from hearts_tui.players.neural.bits import (
    ABOVE,
    BIT,
    NO_CARD,
    NUMBER,
    QUEEN,
    SUIT,
    Flags,
    Floats,
    Ints,
    any_of,
)
from hearts_tui.players.neural.network import Offer, softmax
from hearts_tui.players.neural.simulator import LearnedStyle, Tables
from hearts_tui.rules.cards import QUEEN_OF_SPADES

CROWD = 512
STYLE_SHARES = {LearnedStyle.MAIN: 0.4, LearnedStyle.HUNTER: 0.25, LearnedStyle.LONER: 0.35}
FIRST_PLAYOUT_PLAYER = 200
"""The players of the crowd from this number on go by playouts, and not by rules of thumb."""
DRAWS_AMONG_EQUALS = {(0.0, 1.0): 0.15, (0.0, 0.0): 0.1, (0.99, 0.0): 0.75}
"""The shares of the crowd that play any of equal cards, the lowest, and the highest."""


class _Move(IntEnum):
    PASS = 0
    LEAD = 1
    DUCK = 2
    OVERTAKE = 3
    DISCARD = 4


@cache
def _crowd() -> Floats:
    """Return what each player adds to the policy's logits, by player, kind of move and card.

    Player 0 adds nothing.
    """
    rng, numbers = np.random.default_rng(0), np.arange(64)
    shape = CROWD, len(_Move), 1
    high_spade = BIT & (QUEEN | ABOVE[NUMBER[QUEEN_OF_SPADES]]) != 0
    # One figure for each kind of move: most people shed high cards, and dislike taking a trick.
    likes_high = rng.normal(np.c_[[10, -1, 8, 6, 12]], 6, shape)
    likes_high_spades = rng.random(shape) * np.c_[[12, -6, 0, -6, 8]]
    likes_kind = rng.random(shape) * np.c_[[0, 0, 0, -8, 0]]
    likes_suit = rng.normal(0, 1.5, (*shape[:2], 4))[:, :, numbers >> 4]
    whims = rng.gumbel(size=(*shape[:2], 64)) * rng.uniform(0.5, 4, (CROWD, 1, 1))
    height = likes_high * (numbers & 15) / 12
    crowd = height + likes_high_spades * high_spade + likes_kind + likes_suit + whims
    crowd *= rng.uniform(0.5, 2.2, (CROWD, 1, 1))
    crowd[0] = 0
    whims = rng.gumbel(size=crowd.shape) * rng.uniform(0.6, 1.4, (CROWD, 1, 1))
    crowd[FIRST_PLAYOUT_PLAYER:] = (height + whims * _trust()[:, None, None])[FIRST_PLAYOUT_PLAYER:]
    return np.asarray(crowd, np.float32)


@cache
def _trust() -> Floats:
    """Return what each player adds to a card's logit for each point that it saves in a playout."""
    trust = np.random.default_rng(1).uniform(3, 9, CROWD).astype(np.float32)
    trust[:FIRST_PLAYOUT_PLAYER] = 0
    return trust


@cache
def _kinds_of_move() -> Ints:
    """Return the kind of each play, indexed by the trick's best card and the card played."""
    kinds = np.where(SUIT[:, None] & BIT, _Move.DUCK, _Move.DISCARD)
    kinds[ABOVE[:, None] & BIT != 0] = _Move.OVERTAKE
    kinds[NO_CARD] = _Move.LEAD
    return kinds


@cache
def _draws() -> Floats:
    """Return each player's least draw among equal cards, and how far above it a draw may go."""
    rng = np.random.default_rng(2)
    draws = rng.choice(list(DRAWS_AMONG_EQUALS), CROWD, p=list(DRAWS_AMONG_EQUALS.values()))
    draws[0] = 0, 1
    return np.asarray(draws)


def _on_turn(tables: Tables) -> Ints:
    """Return which of the crowd is on turn at each table."""
    return np.asarray(tables.habits[np.arange(len(tables)), tables.turn], np.intp)


def follows_playouts(tables: Tables) -> Flags:
    return _on_turn(tables) >= FIRST_PLAYOUT_PLAYER


def among_equals(tables: Tables, choice: Ints, draws: Floats) -> Ints:
    """Return which equal card is played for each choice: by the seat's habit, or at random."""
    if tables.step < 0 or (tables.step == 0 and tables.bit_rules.opening):
        return choice
    least, span = _draws().take(_on_turn(tables), axis=0).T
    return any_of(tables.equals(choice), least + span * draws)


def casual_chances(logits: Floats) -> Floats:
    """Estimate how often the crowd picks each card number, given the policy's logits."""
    return softmax(logits / 8 + np.arange(64, dtype=np.float32) % 16 / 10)


def seat_casual_players(tables: Tables, casual: Flags, rng: Generator, crowd: int = CROWD) -> None:
    """Put someone from the crowd, or from its first so many, in each of the marked seats."""
    count = int(casual.sum())
    tables.habits[casual] = rng.integers(1, crowd, count)
    tables.styles[casual] = rng.choice(list(STYLE_SHARES), count, p=list(STYLE_SHARES.values()))


def leanings(tables: Tables, offer: Offer, savings: Floats) -> Floats:
    """Return what the seat on turn adds to the logit of each card on offer."""
    row, card = offer.row, offer.card
    player = _on_turn(tables)[row]
    kind = _Move.PASS if tables.step < 0 else _kinds_of_move()[tables.best[row], card]
    return np.asarray(_crowd()[player, kind, card] + _trust()[player] * savings)
