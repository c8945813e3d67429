"""Positions and games for the tests."""

import json
import os
import shutil
import subprocess
import sysconfig
from dataclasses import replace
from pathlib import Path
from random import Random

from hypothesis import strategies as st

from hearts_tui.ai.levels import choose
from hearts_tui.engine.game import Game
from hearts_tui.rules.house import Rules
from hearts_tui.rules.seats import SEATS
from hearts_tui.sitting import Sitting

CASES = Path(__file__).parent / "cases"
HEARTS = shutil.which("hearts", path=sysconfig.get_path("scripts"))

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


def hearts(*arguments, stdin=b"", env=None):
    """Runs the installed command; gives its status, output and errors."""
    done = subprocess.run(
        [HEARTS, *map(str, arguments)],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | (env or {}),
        timeout=120,
        check=False,
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def case_named(name):
    return next(case["record"] for case in cases("rules") if case["name"] == name)


def advance(sitting, moves, level="normal"):
    """Makes moves for whoever is due, the human included, dealing as needed."""
    for _ in range(moves):
        if sitting.game.is_over:
            break
        if sitting.game.hand.is_over:
            sitting.deal()
        turn = sitting.session.next_turn()
        sitting.submit(turn, choose(turn.view, level))
    return sitting


def seated(home, moves=0, seed=7, rules=None, level=None, **settings):
    """A new stored game, some moves in."""
    sitting = Sitting(home, {"speed": "instant"} | settings)
    sitting.begin(seed, rules, level)
    return advance(sitting, moves)


def resumed(home):
    sitting = Sitting(home, {"speed": "instant"})
    sitting.begin()
    return sitting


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
