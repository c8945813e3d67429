"""The stored tactics, and fresh ones: python -m tests.benchmarks.tactics [EACH [SEED]].

Fresh positions of the same eight kinds come from hands played by a careless table. One is kept if
the best card to avoid costs three points or more, over deals that fit only the facts. One set has
the policy play on in every seat, and another has `normal`, since each favours its own ways.
"""

import json
import sys
from collections import Counter
from dataclasses import replace
from random import Random

import numpy as np

from hearts_tui.engine.deal import deal
from hearts_tui.engine.game import Game
from hearts_tui.engine.hand import Hand
from hearts_tui.formats.protocol import read_request
from hearts_tui.players.levels import LEVELS, choose
from hearts_tui.players.neural import bits
from hearts_tui.players.neural.hard import favourites
from hearts_tui.players.neural.lookahead import mean_and_error, stand_in
from hearts_tui.players.neural.network import network_for
from hearts_tui.players.neural.position import relative, table_of
from hearts_tui.players.neural.sampling import deal_unseen
from hearts_tui.players.neural.simulator import Pile
from hearts_tui.rules.cards import DECK, Suit, parse_cards
from hearts_tui.rules.cards import QUEEN_OF_SPADES as QUEEN
from hearts_tui.rules.counting import Count
from hearts_tui.rules.house import Rules
from hearts_tui.rules.passing import Direction
from hearts_tui.table.contest import Contest
from hearts_tui.table.table import Table
from tests.helpers import cases, make_move

DEALS_A_ROUND = 25
MOST_DEALS = 200
LEAST_COST = 3
SLIPS = 0.1
"""The share of moves that the table makes at random."""


def leads(view, count):
    yield (
        "do not lead a suit nobody else holds",
        [c for c in view.legal if not count.out_in(c.suit)],
    )
    if count.moon_runner == view.seat and view.points[view.seat] >= 13:
        yield "finish a moon", [c for c in view.legal if count.higher(c)]


def follows(view, count):
    trick, legal = view.trick, view.legal
    winners = [c for c in legal if c.suit is trick.suit and c > trick.best]
    if QUEEN in winners:
        yield "do not take your own queen", [QUEEN]
    elif QUEEN in legal:
        under = trick.suit is Suit.SPADES
        kind = "drop the queen under a higher spade" if under else "discard the queen when void"
        yield kind, [c for c in legal if c != QUEEN]
    if QUEEN in trick.cards:
        yield "duck the queen", winners
    if trick.suit is Suit.SPADES and set(count.holders(QUEEN)) & set(count.behind):
        yield "no high spade in front of the queen", [c for c in winners if c > QUEEN]
    runner = count.moon_runner
    has_heart = any(c.suit is Suit.HEARTS for c in trick.cards)
    if runner == trick.winner and view.points[runner] >= 13 and has_heart:
        yield "stop a moon", [c for c in legal if c not in winners]


def policy_plays_on(view, tables, move):
    """The scores on each imagined deal, counting seats from the mover."""
    tables = tables.take(np.arange(len(tables)))
    tables.play(np.full(len(tables), bits.NUMBER[move]))
    while not tables.is_over:
        tables.play(favourites(network_for(Rules()), tables))
    return tables.scores()


def normal_plays_on(view, tables, move):
    """The same by the engine, with players who have forgotten the pass."""
    scores = []
    for words in np.roll(tables.piles[:, :, Pile.HELD], view.seat, axis=1):
        held = tuple(tuple(c for c in DECK if word & bits.word([c])) for word in words)
        hand = Hand(view.rules, view.scores, Direction.HOLD, held, held, ((),) * 4)
        hand = replace(hand, opener=view.opener, tricks=view.tricks).after(view.seat, (move,))
        while not hand.is_over:
            hand = hand.after(hand.due[0], choose(hand.view(hand.due[0]), "normal"))
        scores.append(relative(view, hand.scores))
    return np.array(scores)


def is_costly(view, avoid, play_on, rng):
    """Whether the best card to avoid loses enough points to the best of the others."""
    moves = sorted({stand_in(view, card) for card in view.legal})
    bad = np.array([any(stand_in(view, card) == move for card in avoid) for move in moves])
    if bad.all():
        return False
    leads = np.zeros((len(moves), 0))
    while True:
        tables = deal_unseen(table_of(view), np.ones((64, 3)), DEALS_A_ROUND, rng)
        scores = np.array([play_on(view, tables, move) for move in moves])
        leads = np.hstack([leads, scores[:, :, 1:].mean(axis=2) - scores[:, :, 0]])
        sound, unsound = (max(leads[side], key=np.mean) for side in (~bad, bad))
        cost, error = mean_and_error(sound - unsound)
        if abs(cost - LEAST_COST) > 2 * error or leads.shape[1] >= MOST_DEALS:
            return cost >= LEAST_COST


def views_of_a_hand(luck):
    levels, views = luck.choices(("easy", "normal", "normal", "hard"), k=4), []

    def play(view, stop):
        views.append(view)
        return choose(view, "random" if luck.random() < SLIPS else levels[view.seat])

    seed, direction = luck.getrandbits(32), Rules().direction(luck.randint(1, 4))
    game = Game(Rules()).with_deal(deal(Rules(), seed, 1), direction)
    table = Table(Contest(game, seed), players=dict.fromkeys(range(4), play))
    while make_move(table):
        pass
    return [view for view in views if not view.must_pass]


def fresh_positions(each, seed, play_on, without=()):
    """So many of each kind, no two of a kind from one hand."""
    luck, rng = Random(seed), np.random.default_rng(seed)
    found = Counter(dict.fromkeys(without, each))
    while found.total() < 8 * each:
        offers = {}
        for view in views_of_a_hand(luck):
            for kind, avoid in (follows if view.trick else leads)(view, Count(view)):
                if found[kind] < each and 0 < len(avoid) < len(view.legal):
                    offers.setdefault(kind, []).append((view, avoid))
        for kind, offer in offers.items():
            view, avoid = luck.choice(offer)
            if is_costly(view, avoid, play_on, rng):
                found[kind] += 1
                yield kind, view, avoid


def stored_positions():
    for case in cases("tactics"):
        yield case["kind"], read_request(json.dumps(case["request"])), parse_cards(case["avoid"])


def report(title, positions):
    positions = list(positions)
    for level in LEVELS:
        misses = Counter(kind for kind, view, avoid in positions if choose(view, level)[0] in avoid)
        sound = len(positions) - misses.total()
        print(f"{level} avoids the bad card in {sound} of {len(positions)} {title}: {dict(misses)}")


def main(each=50, seed=2030):
    report("stored positions", stored_positions())
    report("positions labelled by the policy", fresh_positions(each, seed, policy_plays_on))
    # `normal` so seldom finishes a moon that leaving one alone costs next to nothing.
    by_normal = fresh_positions(each, seed, normal_plays_on, without=["stop a moon"])
    report("positions labelled by normal", by_normal)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
