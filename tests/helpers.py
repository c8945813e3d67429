"""Positions and games for the tests."""

import asyncio
import json
import os
import shutil
import subprocess
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from hypothesis import strategies as st

from hearts_tui.app.profile import HomeProfile
from hearts_tui.engine.game import Game
from hearts_tui.plain.console import Console, QuitError
from hearts_tui.plain.solo import PlainSolo
from hearts_tui.players.levels import choose
from hearts_tui.players.opponents import Lineup
from hearts_tui.players.thinking import never
from hearts_tui.rules.cards import DECK
from hearts_tui.rules.house import PRESETS, Rules
from hearts_tui.rules.switches import CHOICES, STANDARD
from hearts_tui.table.contest import OWNER

CASES = Path(__file__).parent / "cases"
HEARTS = shutil.which("hearts", path=sysconfig.get_path("scripts"))


@st.composite
def _house_rules(draw):
    seats = draw(st.sampled_from([4, 3, 5]))
    partners = seats == 4 and draw(st.booleans())
    ways = ["left", "right", "hold", *["across"] * (seats == 4)]
    cards, spare = st.sampled_from(DECK), len(DECK) % seats
    values = st.dictionaries(cards, st.integers(-10, 25), max_size=4)
    tables = [{}, PRESETS["spot"].card_points, dict.fromkeys(Rules().penalty_cards, 0)]
    switches = {
        **{name: st.booleans() for name, usual in STANDARD.items() if isinstance(usual, bool)},
        **{name: st.sampled_from(choices) for name, choices in CHOICES.items()},
        "removed": st.none() | st.lists(cards, min_size=spare, max_size=spare, unique=True),
        "card_points": st.sampled_from(tables) | values,
        "end_score": st.integers(10, 60),
        "max_hands": st.integers(0, 3),
    }
    switches["passing"] |= st.lists(st.sampled_from(ways), min_size=1, max_size=3)
    drawn = draw(st.fixed_dictionaries(switches)) | {"seats": seats, "partners": partners}
    rules = Rules(**drawn | {"handicap": drawn["handicap"] and not partners})
    if sum(rules.values.values()) < 20 and not rules.max_hands:  # or it might never end
        return rules.with_switches({"max_hands": 2, "play_on_ties": False})
    return rules.switched("play_on_ties", rules.play_on_ties and rules.moon_points > 0)


any_rules = _house_rules()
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
    return done.returncode, *(
        text.decode().replace("\r\n", "\n") for text in (done.stdout, done.stderr)
    )


def case_named(name):
    return next(case["record"] for case in cases("rules") if case["name"] == name)


def stored(table):
    """Waits for the disk and has the table announce its changes, as a driver would."""
    while table._unannounced:
        table._unannounced[-1].stored.result()
        table.announce_stored()
    return table


def submit(table, turn, cards, **manner):
    is_accepted = table.submit(turn, cards, **manner)
    stored(table)
    return is_accepted


def deal_next(table):
    stored(table).deal()
    stored(table)


def make_move(table):
    """Makes one move for a computer player. False if none is due."""
    for turn in map(stored(table).turn, table.due):
        if player := table.player_for(turn):
            return submit(table, turn, player(turn.view, never))
    return False


class Run(HomeProfile):
    """A profile that shows a test what no front end may see."""

    table = property(lambda self: stored(self.solo._table))
    game = property(lambda self: self.table.game)
    saved = property(lambda self: self.table.contest)
    seat = property(lambda self: self.solo.seat)

    def new_game(self, seed=None, rules=None, level=None):
        seat = self.solo.new_game(seed, rules, level and Lineup.read(level))
        stored(seat._table)
        return seat

    def next_turn(self):
        return self.table.turn(self.game.hand.due[0])


def summaries(games, person=OWNER):
    """Every game, in the order begun."""
    return sorted(games.recent(person, 0, 999), key=lambda game: game.created)


def awaited(coroutine):
    """Whether or not the test has an event loop running."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


class Script(Console):
    """Types its lines, and then the input ends."""

    def __init__(self, profile, *lines):
        super().__init__(profile.notices, self._hear)
        self.said, self.until_saved = "", profile.saver.writer.until_done
        self.typed.extend(lines)
        self.feed(b"")

    def _hear(self, text):
        self.said += "" if text == "> " else text


class Typist(Script):
    """Says each card in words: the moves given, or else those of `normal`."""

    def __init__(self, profile, seat, moves=()):
        super().__init__(profile)
        self.seat, self.moves = seat, list(moves)

    async def read(self, question, unless=None):
        self.say(question)
        if self.seat.finished.is_over:
            raise QuitError
        cards = self.moves.pop(0) if self.moves else choose(self.seat.view)
        return ", ".join(card.spoken for card in cards)


def typed_alone(profile, *lines):
    script = Script(profile, *lines)
    awaited(PlainSolo(profile, script, profile.seat, resumed=True).run())
    profile.saver.writer.flush()
    return script.said


def advance(profile, moves, level="normal"):
    """Makes moves for whoever is due, the person included, dealing as needed."""
    for _ in range(moves):
        if profile.game.is_over:
            break
        deal_next(profile.table)
        turn = profile.next_turn()
        submit(profile.table, turn, choose(turn.view, level))
    return profile


def seated(home, moves=0, seed=7, rules=None, level=None, **settings):
    """A new stored game, some moves in."""
    profile = Run(home, {"speed": "instant"} | settings)
    profile.new_game(seed, rules, level)
    return advance(profile, moves)


def resumed(home):
    profile = Run(home, {"speed": "instant"})
    profile.solo.resume_latest() or profile.new_game()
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
