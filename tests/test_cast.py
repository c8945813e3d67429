"""The cast: their styles, their faces and their moods."""

import json
import pickle
import subprocess
import sys
from dataclasses import replace
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings

from hearts_tui.engine.game import Game
from hearts_tui.formats.protocol import read_request
from hearts_tui.handheld.artwork.block_faces import SITTERS
from hearts_tui.handheld.cast.faces import LARGE, SMALL, TINY, draw_face
from hearts_tui.handheld.drawing.canvas import Canvas
from hearts_tui.handheld.drawing.capabilities import Capabilities
from hearts_tui.players import cast, levels
from hearts_tui.players.cast import CAST
from hearts_tui.players.neural import expert
from hearts_tui.rules.cards import QUEEN_OF_SPADES, parse_cards
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import Rules
from hearts_tui.rules.tricks import Trick
from hearts_tui.text.moods import MOODS, mood
from tests.helpers import any_rules, hearts, random_hand, seeds, whole_game


@pytest.fixture(autouse=True)
def short_search(monkeypatch):
    monkeypatch.setattr(expert, "BUDGET", 0)
    monkeypatch.setattr(expert, "HARD_BUDGET", 0)


def seat_3(hand, *tricks, **more):
    request = {"seat": 3, "pass": "hold", "opener": 0, "hand": hand, "tricks": tricks}
    return read_request(json.dumps(request | more))


def to_pass(hand):
    return read_request(json.dumps({"seat": 3, "pass": "left", "hand": hand}))


NO_DIAMONDS = "5C 6C 3S 4S 5S QS 2H 3H 4H 5H 6H 7H"
DIAMONDS_LED = "2C AC 4C 3C", "KD 3D"
ON_LEAD = "2C 3C 2H AC"
MIXED = "5C 9C 2D 3D 4D 9D 3S 9S 3H 8H 9H TH"


@pytest.mark.parametrize(
    ("character", "view", "wanted"),
    [
        ("pip", seat_3("3C KC 2D 3D 4D 5D 6D 3S 4S 2H 3H 4H 5H", "2C 9C 4C"), "KC"),
        ("dot", seat_3(MIXED, ON_LEAD, rules={"points_on_first_trick": True}), "3H"),
        ("gus", to_pass("2C 3C 4C AC 2D 3D 4D AD KS AS QH KH AH"), "KS QH KH"),
        ("mabel", seat_3(NO_DIAMONDS, *DIAMONDS_LED), NO_DIAMONDS.replace("QS", "")),
        ("rex", seat_3(MIXED, "2C 3C 4C AC"), "3S 9S"),
        ("vera", to_pass("2C 3C 4C KC AC 2D 3D 4D 2S QH KH AH JH"), "2D 3D 4D"),
        ("robin", seat_3(NO_DIAMONDS, *DIAMONDS_LED, scores=[30, 10, 30, 30]), "QS"),
        ("robin", seat_3(NO_DIAMONDS, *DIAMONDS_LED, scores=[10, 30, 30, 30]), "5C 6C 3S 4S 5S"),
        ("drake", seat_3("3C KC 2D 3D 4D 5D 6D 3S 4S 2H 3H 4H 5H", "2C 9C 4C"), "3C"),
        ("hank", seat_3("2D AD 3S 4S 5S 6S 2H 3H 4H 5H 6H 5C", "2C 9C 4C 3C", "9D 7H"), "AD"),
        ("cog", seat_3(MIXED, "2C 3C 4C AC"), "5C 9C"),
        ("olive", seat_3(NO_DIAMONDS, *DIAMONDS_LED), "QS"),
    ],
)
def test_a_style_does_what_its_line_says(character, view, wanted):
    assert set(cast.choose(view, character)) <= set(parse_cards(wanted))


@settings(max_examples=12)
@given(any_rules, seeds)
def test_all_play_legally_under_any_rules(rules, seed):
    luck, hand = Random(seed), random_hand(rules, seed, 0)
    cheap = [name for name, character in CAST.items() if character.level != "expert"]
    while not hand.is_over:
        name = "olive" if luck.random() < 0.015 else luck.choice(cheap)
        hand = hand.after(hand.due[0], cast.choose(hand.view(hand.due[0]), name))
    assert len(hand.tricks) == rules.hand_size


@pytest.mark.parametrize("character", CAST)
def test_no_seat_is_singled_out(character):
    for moves in (0, 10, 19, 27, 38):
        hand = random_hand(Rules(), moves + 50, moves)
        view = replace(hand.view(hand.due[0]), scores=(60, 20, 45, 70))
        turned = [
            replace(
                view,
                seat=(view.seat + by) % 4,
                scores=tuple(view.scores[(seat - by) % 4] for seat in range(4)),
                opener=None if view.opener is None else (view.opener + by) % 4,
                tricks=tuple(Trick((t.leader + by) % 4, t.cards) for t in view.tricks),
            )
            for by in range(4)
        ]
        assert len({cast.choose(view, character) for view in turned}) == 1


def test_the_table_is_cheap_to_import_and_a_choice_can_go_to_another_process():
    code = "import sys, hearts_tui.players.cast; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
    assert pickle.loads(pickle.dumps(cast.choose)) is cast.choose
    assert {character.level for character in CAST.values()} == set(levels.LEVELS)


def test_a_stranger_is_refused_by_name():
    with pytest.raises(HeartsError, match=r"unknown opponent .zed.; the cast are pip, dot"):
        cast.choose(random_hand(Rules(), 1, 0).view(0), "zed")


def test_the_arena_takes_a_name():
    status, output, _ = hearts("arena", "Pip", "easy", "--hands", 14, "--jobs", 1, "--json")
    assert (status, json.loads(output)["a"]["player"]) == (0, "pip")


@pytest.mark.parametrize("size", [LARGE, SMALL, TINY])
@pytest.mark.parametrize("capabilities", [Capabilities(), Capabilities("none", ascii_only=True)])
def test_every_face_differs_and_keeps_to_its_cells(size, capabilities):
    seen = set()
    for character, feeling in product(SITTERS, MOODS):
        canvas = Canvas(size.width + 1, size.height + 1)
        draw_face(canvas, 0, 0, character, feeling, size, capabilities)
        assert all(canvas.is_blank(size.width, y) for y in range(size.height))
        assert all(canvas.is_blank(x, size.height) for x in range(size.width))
        assert not capabilities.ascii_only or all("".join(row).isascii() for row in canvas.text)
        seen.add(tuple(run for y in range(size.height) for run in canvas.runs(y)))
    assert len(seen) == len({*CAST, *SITTERS}) * len(MOODS)


def test_moods_follow_the_cards_that_all_have_seen():
    game, moods = whole_game(Rules(), 11), set()
    for hand in game.hands:
        before = replace(game, hands=game.hands[: hand.number - 1])
        for state, _ in hand.history():
            shown = mood(state.view(0), game, 1)
            assert shown == mood(state.view(2), before, 1)
            tricks = [trick for trick in state.tricks if trick.is_complete and trick.winner == 1]
            has_queen = any(QUEEN_OF_SPADES in trick.cards for trick in tricks)
            assert shown == ("queen" if has_queen else "plain")
            moods.add(shown)
    assert moods == {"plain", "queen"}
    winner = game.places.index(1)
    assert mood(game.hand.view(0), game, winner) == "won"


def test_a_moon_shows_until_the_next_hand_is_led():
    hand = next(h for seed in range(999) if (h := random_hand(Rules(), seed)).shooters)
    game, (seat,) = Game(Rules(), hands=(hand,)), hand.shooters
    assert mood(hand.view(0), game, seat) == "moon"
    assert mood(game.with_next_hand(1).hand.view(0), game, seat) == "moon"
