"""The stored tactics, and fresh ones: python -m tests.benchmarks.tactics [EACH [SEED]].

Fresh positions of the same eight kinds come from hands played by a careless table. One is kept if
the best card to avoid costs three points or more, with the policy playing on in every seat, over
deals that fit only the facts.
"""

import json
import sys
from collections import Counter
from random import Random

import numpy as np

from hearts_tui.ai.counting import Count
from hearts_tui.ai.learned import bits
from hearts_tui.ai.learned.hard import favourites
from hearts_tui.ai.learned.imagination import _deal
from hearts_tui.ai.learned.lookahead import stand_in
from hearts_tui.ai.learned.network import shipped_network
from hearts_tui.ai.learned.position import table_of
from hearts_tui.ai.learned.simulator import END
from hearts_tui.ai.levels import LEVELS, choose
from hearts_tui.ai.protocol import read_request
from hearts_tui.engine.deal import deal
from hearts_tui.engine.game import Game
from hearts_tui.rules.cards import QUEEN_OF_SPADES as QUEEN
from hearts_tui.rules.cards import Suit, parse_cards
from hearts_tui.rules.house import Rules
from hearts_tui.session import Session
from tests.helpers import cases

DEALS = 200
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


def cost(view, avoid, rng):
    """How many points the best card to avoid loses to the best of the others."""
    moves = sorted({stand_in(view, card) for card in view.legal})
    bad = np.isin([bits.NUMBER[m] for m in moves], [bits.NUMBER[stand_in(view, c)] for c in avoid])
    if bad.all():
        return 0
    tables = _deal(table_of(view), np.ones((64, 3)), DEALS, rng)
    tables = tables.take(np.tile(np.arange(DEALS), len(moves)))
    tables.play(np.repeat([bits.NUMBER[move] for move in moves], DEALS))
    while tables.step < END:
        tables.play(favourites(shipped_network(), tables))
    scores = tables.scores()
    lead = (scores[:, 1:].mean(axis=1) - scores[:, 0]).reshape(len(moves), -1).mean(axis=1)
    return lead[~bad].max() - lead[bad].max()


def views_of_a_hand(luck):
    levels, views = luck.choices(("easy", "normal", "normal", "hard"), k=4), []

    def play(view):
        views.append(view)
        return choose(view, "random" if luck.random() < SLIPS else levels[view.seat])

    seed, direction = luck.getrandbits(32), Rules().direction(luck.randint(1, 4))
    Session(Game(Rules()).with_deal(deal(seed, 1), direction), seed).play_hand([play] * 4)
    return [view for view in views if not view.must_pass]


def fresh_positions(each, seed):
    """So many of each kind, no two of a kind from one hand."""
    luck, rng, found = Random(seed), np.random.default_rng(seed), Counter()
    while found.total() < 8 * each:
        offers = {}
        for view in views_of_a_hand(luck):
            for kind, avoid in (follows if view.trick else leads)(view, Count(view)):
                if found[kind] < each and 0 < len(avoid) < len(view.legal):
                    offers.setdefault(kind, []).append((view, avoid))
        for kind, offer in offers.items():
            view, avoid = luck.choice(offer)
            if cost(view, avoid, rng) >= LEAST_COST:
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
    report("fresh positions", fresh_positions(each, seed))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
