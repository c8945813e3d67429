"""The opponents: sound, repeatable, and blind to all but their own view."""

import json
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearts_tui.formats.protocol import read_request, write_request
from hearts_tui.formats.record import read_record
from hearts_tui.players import levels
from hearts_tui.players.levels import LEVELS, choose
from hearts_tui.players.neural import expert
from hearts_tui.players.neural.network import Network
from hearts_tui.players.neural.weights import WeightsError
from hearts_tui.players.thinking import CancelledError
from hearts_tui.rules.cards import parse_cards
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import Rules
from hearts_tui.rules.tricks import Trick
from tests.helpers import any_rules, cases, hearts, random_hand, seeds

REQUEST = cases("tactics")[1]["request"]


@pytest.fixture
def short_search(monkeypatch):
    monkeypatch.setattr(expert, "BUDGET", 0)
    monkeypatch.setattr(expert, "HARD_BUDGET", 0)


@pytest.mark.usefixtures("short_search")
@pytest.mark.parametrize("level", LEVELS)
class TestEveryLevel:
    @pytest.mark.parametrize("moves", [0, 9, 18, 27, 36])
    def test_no_seat_is_special(self, level, moves):
        hand = random_hand(Rules(), moves + 50, moves)
        view = replace(hand.view(hand.due[0]), scores=(90, 20, 45, 70))

        def turned(by):
            return replace(
                view,
                seat=(view.seat + by) % 4,
                scores=tuple(view.scores[(seat - by) % 4] for seat in range(4)),
                opener=None if view.opener is None else (view.opener + by) % 4,
                tricks=tuple(Trick((t.leader + by) % 4, t.cards) for t in view.tricks),
            )

        assert len({choose(turned(by), level, seed=5) for by in range(4)}) == 1


@settings(max_examples=12)
@given(any_rules, seeds)
def test_every_level_plays_legally_under_any_rules(rules, seed):
    luck, hand = Random(seed), random_hand(rules, seed, 0)
    while not hand.is_over:
        level = "expert" if luck.random() < 0.015 else luck.choice(LEVELS[:-1])
        hand = hand.after(hand.due[0], choose(hand.view(hand.due[0]), level))
    assert len(hand.tricks) == rules.hand_size


@pytest.mark.parametrize(("level", "bar"), [("normal", 0.9), ("hard", 0.95)])
def test_it_avoids_the_bad_card(level, bar):
    """The expert's figure comes from sampling, and is in the coach's benchmark."""
    positions = [c for c in cases("tactics") if level != "normal" or c["kind"] != "finish a moon"]
    avoided = [
        choose(read_request(json.dumps(case["request"])), level)[0]
        not in parse_cards(case["avoid"])
        for case in positions
    ]
    assert sum(avoided) >= bar * len(positions)


@pytest.mark.usefixtures("short_search")
@pytest.mark.parametrize("level", LEVELS[1:])
def test_it_minds_the_score_the_jack_and_its_partner(level):
    for case in cases("sense"):
        view = read_request(json.dumps(case["request"]))
        assert choose(view, level)[0] not in parse_cards(case["avoid"]), case


def seat_3(hand, *tricks, **more):
    request = {"seat": 3, "pass": "hold", "opener": 0, "hand": hand, "tricks": tricks}
    return read_request(json.dumps(request | more))


def test_the_hearts_on_a_trick_count_towards_ending_the_game():
    hand, rules = "3S 4S 5S QS 2D 3D 4D 5D 6D 7D 8D 9D", {"points_on_first_trick": True}
    view = seat_3(hand, "2C AC 4C 9H", "KC 2H", rules=rules, scores=[20, 85, 50, 70])
    assert choose(view, "normal") != parse_cards("QS")


@pytest.mark.usefixtures("short_search")
@pytest.mark.parametrize("level", LEVELS)
def test_no_queen_is_dropped_on_a_partner_who_is_likely_to_take_the_trick(level):
    hand = "QS 4S 5S 6S 7S 2H 3H 4H 5H 6H 7H 8H"
    view = seat_3(hand, "2C AC 4C 3S", "KD 3D", rules={"preset": "partners"})
    assert choose(view, level) != parse_cards("QS")


@pytest.mark.usefixtures("short_search")
@pytest.mark.parametrize("level", LEVELS[1:])
def test_no_heart_is_thrown_to_the_other_pair_when_the_moon_is_near(level):
    rules = {"preset": "partners", "points_on_first_trick": True}
    tricks = "2C AC 4C QS", "AH 2H 3H 4H", "KH 5H 6H 7H", "3D 5D 3S AD", "9C 3C 5C"
    view = seat_3("4S 5S 6S 7S 8S 9S TS 8H QH", *tricks, rules=rules)
    assert choose(view, level)[0] not in parse_cards("8H QH")


@pytest.mark.parametrize("level", ["casual", "normal"])
@pytest.mark.parametrize(
    ("request_", "rash"),
    [
        (
            {
                "rules": {"preset": "partners"},
                "opener": 3,
                "hand": "3S QS 2H 7H JH AH",
                "tricks": [
                    *("2C TC JC 9C", "8C 6C 7C 5C", "3C 4C AC AS", "8S 9S 7S JS", "QD TD AD JD"),
                    *("8D 9D 4D KD", "5S 2S TS 4S", "6S"),
                ],
                "seat": 2,
            },
            "QS",
        ),
        (
            {
                "rules": {"preset": "black-maria"},
                "opener": 2,
                "hand": "5H 7H 9H QH AH",
                "tricks": [
                    *("8D KD 9D", "KC JH JC", "QC TH 9C", "TC JD AC", "7D TD QD", "6S AS JS"),
                    *("6D 5D AD", "3D QS 4D", "8C 2D 7C", "6C KH 3C", "TS 9S 8S", "7S 5S 4S"),
                ],
                "seat": 0,
            },
            "QH AH",
        ),
    ],
    ids=["its own queen", "a top heart"],
)
def test_a_player_with_no_moon_in_mind_does_not_help_itself_to_points(level, request_, rash):
    view = read_request(json.dumps(request_ | {"pass": "hold"}))
    assert choose(view, level)[0] not in parse_cards(rash)


def test_normal_takes_the_jack_only_where_it_scores():
    request = {
        "seat": 0,
        "pass": "hold",
        "opener": 0,
        "hand": "2D 3D 4D AD 5H 6H 7H 2S 3S 4S 5S 6S",
        "tricks": ["2C AC 4C 5C", "JD 9H 8H"],
    }
    chosen = {
        preset: choose(read_request(json.dumps(request | {"rules": {"preset": preset}})))
        for preset in ("standard", "omnibus")
    }
    assert chosen == {"standard": parse_cards("4D"), "omnibus": parse_cards("AD")}


@pytest.mark.usefixtures("short_search")
@pytest.mark.parametrize("level", ["hard", "expert"])
def test_which_of_equal_cards_it_plays_gives_nothing_away(level):
    request = {
        "seat": 1,
        "pass": "hold",
        "opener": 0,
        "hand": "9C TC JC 2D 3D 4D AD 5H 6H 7H 2S 3S 4S",
        "tricks": ["2C"],
    }
    view = read_request(json.dumps(request))
    assert {choose(view, level, seed)[0] for seed in range(20)} == set(parse_cards("9C TC JC"))


def test_a_search_stops_when_told_to():
    with pytest.raises(CancelledError):
        choose(random_hand(Rules(), 1, 0).view(0), "expert", stop=lambda: True)


@given(any_rules, seeds, st.integers(0, 49))
def test_a_request_carries_the_whole_view_and_nothing_else(rules, seed, moves):
    hand = random_hand(rules, seed, moves)
    view = hand.view(hand.due[0])
    assert read_request(write_request(view)) == view


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"seat": 7}, "seat"),
        ({"hand": "QS QS"}, "QS appears twice"),
        ({"hand": "QS"}, "must hold 12 cards"),
        ({"opener": None}, "opener is null"),
        ({"tricks": ["2C KC 9C QC", "7S"]}, "seat 3's turn"),
        ({"tricks": ["2C KC", "7S JS"]}, "4 cards"),
        ({"passed": "QS KC AC"}, "not the cards passed"),
        ({"pass": "hold"}, "none on a hold hand"),
    ],
)
def test_an_impossible_request_is_refused(change, cause):
    with pytest.raises(HeartsError, match=cause):
        read_request(json.dumps(REQUEST | change))


def test_the_bot_answers_each_line_and_goes_on_after_a_bad_one():
    good = json.dumps(REQUEST).encode()
    lines = [good, b"\xff{", b"x" * 3_000_000, b"", good]
    status, out, _ = hearts("bot", "--level", "expert", "--seed", 3, stdin=b"\r\n".join(lines))
    first, rubbish, long, again = map(json.loads, out.splitlines())
    assert (status, first, list(rubbish)) == (0, again, ["error"])
    assert parse_cards(first["cards"]) == choose(read_request(good), "expert", 3)
    assert "limit of 1 MB" in long["error"]


@pytest.mark.parametrize(
    "path", [levels.WEIGHTS_FILE, levels.HOUSE_WEIGHTS_FILE], ids=["classic", "house"]
)
def test_the_weights_are_small_and_say_how_they_were_made(path):
    assert path.stat().st_size < 2_000_000
    runs = Network.load(path).origin["runs"]
    assert all(run.keys() == {"command", "seed", "deals"} for run in runs)
    assert ("--house" in runs[-1]["command"]) == (path == levels.HOUSE_WEIGHTS_FILE)


@pytest.mark.parametrize("spoil", [lambda d: b"", lambda d: d[:5000], lambda d: d[:999] + d[::-1]])
def test_damaged_weights_are_named(tmp_path, spoil):
    path = tmp_path / "weights.npz"
    with pytest.raises(WeightsError, match="missing"):
        Network.load(path)
    path.write_bytes(spoil(levels.WEIGHTS_FILE.read_bytes()))
    with pytest.raises(WeightsError, match="damaged"):
        Network.load(path)


@pytest.mark.parametrize("level", ["normal", "club", "hard"])
def test_the_only_stopper_is_not_thrown_to_a_seat_that_has_every_point(level):
    (hand,) = read_record(json.dumps(cases("moons")[0]["record"]).encode()).game.hands
    views = (before.view(0) for before, move in hand.history() if move.seat == 0)
    view = next(view for view in views if len(view.hand) == 6)
    assert choose(view, level) != parse_cards("QD")
