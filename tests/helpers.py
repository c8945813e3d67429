"""Positions and games for the tests."""

import json
import os
import shutil
import subprocess
import sysconfig
from pathlib import Path
from random import Random

from hypothesis import strategies as st

from hearts_tui.app.profile import Profile
from hearts_tui.engine.game import Game
from hearts_tui.plain.terminal import QuitError, Terminal
from hearts_tui.players.levels import choose
from hearts_tui.rules.house import Rules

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


class Run(Profile):
    """A profile that shows a test what no front end may see."""

    table = property(lambda self: self._table)
    game = property(lambda self: self._table.game)
    saved = property(lambda self: self.saver._open)

    def next_turn(self):
        return self.table.turn(self.game.hand.due[0])


class Typist(Terminal):
    """Says each card in words: the moves given, or else those of `normal`."""

    def __init__(self, profile, seat, moves=()):
        super().__init__(profile.notices, ascii_only=False)
        self.seat, self.moves, self.said = seat, list(moves), ""

    def write(self, text):
        self.said += text

    def read(self, question):
        self.say(question)
        if self.seat.finished.is_over:
            raise QuitError
        cards = self.moves.pop(0) if self.moves else choose(self.seat.view)
        return ", ".join(card.spoken for card in cards)


def advance(profile, moves, level="normal"):
    """Makes moves for whoever is due, the person included, dealing as needed."""
    for _ in range(moves):
        if profile.game.is_over:
            break
        profile.table.deal()
        turn = profile.next_turn()
        profile.table.submit(turn, choose(turn.view, level))
    return profile


def seated(home, moves=0, seed=7, rules=None, level=None, **settings):
    """A new stored game, some moves in."""
    profile = Run(home, {"speed": "instant"} | settings)
    profile.new_game(seed, rules, level)
    return advance(profile, moves)


def resumed(home):
    profile = Run(home, {"speed": "instant"})
    profile.resume_latest() or profile.new_game()
    return profile


def random_move(hand, random):
    view = hand.view(hand.due[0])
    return view.seat, tuple(random.sample(view.legal, 3 if view.must_pass else 1))


def play_on(hand, random, moves=60):
    for _ in range(moves):
        if not hand.is_over:
            hand = hand.after(*random_move(hand, random))
    return hand


def random_hand(rules, seed, moves=60):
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
