"""Positions and games for the tests."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

from hypothesis import strategies as st

from hearts_tui.ai.levels import choose
from hearts_tui.engine.game import Game
from hearts_tui.rules.house import Rules
from hearts_tui.rules.seats import SEATS

CASES = Path(__file__).parent / "cases"

any_rules = st.builds(
    Rules,
    passing=st.sampled_from(["rotate", "left", "none"]),
    points_on_first_trick=st.booleans(),
    must_break_hearts=st.booleans(),
    queen_breaks_hearts=st.booleans(),
    hearts_instead_of_queen=st.booleans(),
    jack_of_diamonds=st.booleans(),
    moon=st.sampled_from(["add", "subtract", "safety"]),
    end_score=st.integers(10, 60),
    handicap=st.booleans(),
)
seeds = st.integers(0, 2**32)


def cases(name):
    return [json.loads(line) for line in (CASES / f"{name}.jsonl").read_text().splitlines()]


def random_move(hand, random):
    view = hand.view(hand.due[0])
    return view.seat, tuple(random.sample(view.legal, 3 if view.must_pass else 1))


def play_on(hand, random, moves=56):
    for _ in range(moves):
        if not hand.is_over:
            hand = hand.after(*random_move(hand, random))
    return hand


def random_hand(rules, seed, moves=56):
    return play_on(Game(rules).with_next_hand(seed).hand, Random(seed), moves)


def play_hand(game, level="normal"):
    while game.hand.due:
        seat = game.hand.due[0]
        game = game.after(seat, choose(game.hand.view(seat), level))
    return game


def whole_game(rules, seed, level="random"):
    game = Game(rules)
    while not game.is_over:
        game = play_hand(game.with_next_hand(seed), level)
    return game


def rearranged(hand, seat, random):
    """The same hand as the seat sees it, with all that it cannot see shuffled."""
    others = [other for other in SEATS if other != seat]
    giver, choosing = hand.direction.giver(seat), hand.opener is None
    secret = [other for other in others if choosing or other != giver]
    unseen = [card for other in others for card in hand.held[other]]
    if choosing:
        unseen += [card for other in others for card in hand.passes[other]]
    random.shuffle(unseen)
    held, passes, deal = list(hand.held), list(hand.passes), list(hand.deal)
    for other in others:
        held[other] = tuple(sorted(unseen.pop() for _ in hand.held[other]))
    for other in secret:
        if choosing:
            passes[other] = tuple(sorted(unseen.pop() for _ in hand.passes[other]))
        else:
            passes[other] = tuple(sorted(random.sample(hand.deal[other], len(passes[other]))))
        deal[other] = tuple(sorted(held[other] + passes[other]))
    return replace(hand, held=tuple(held), passes=tuple(passes), deal=tuple(deal))
