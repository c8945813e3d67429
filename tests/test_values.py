"""No public value can be built invalid: each does what it says, or raises `HeartsError`."""

import pickle
from dataclasses import replace

import pytest

from hearts_tui import Card, Game, HeartsError, Record, Rules, SeatView, parse_cards
from hearts_tui.rules.house import PRESETS
from tests.helpers import random_hand


@pytest.mark.parametrize("name", PRESETS)
def test_naming_a_preset_gives_its_rules(name):
    rules = Rules.from_dict({"preset": name})
    assert Rules(name) == Rules(preset=name.upper()) == pickle.loads(pickle.dumps(rules)) == rules
    assert (replace(rules, end_score=77).changes, rules.changes) == ({"end_score": 77}, {})


def test_a_switch_does_what_it_says():
    assert (Rules("psion").end_score, Rules(preset="omnibus").jack_of_diamonds) == (101, True)
    assert Rules(passing="Left").direction(4) == "left"
    assert Rules(jack_of_diamonds="false") == Rules()
    assert Rules("omnibus", jack_of_diamonds=False).changes == {"jack_of_diamonds": False}
    assert Rules("standard", "none", True) == Rules(passing="none", points_on_first_trick=True)


@pytest.mark.parametrize(
    ("build", "cause"),
    [
        (lambda: Rules("bridge"), "unknown preset"),
        (lambda: Rules(passing="up"), "passing must be one of"),
        (lambda: Rules(sun="perhaps"), "sun must be true or false"),
        (lambda: Rules(jack=True), "unknown rule 'jack'"),
        (lambda: Rules(card_points=[1]), "card_points must be like"),
        (lambda: replace(Rules(), end_score=5), "from 10 to 1000"),
        (lambda: replace(Rules("partners"), seats=5), "partners needs four seats"),
        (lambda: Card(0, 1), "1 is not a rank"),
        (lambda: Card(4, 2), "4 is not a suit"),
        (lambda: Card(0, 2)._replace(rank=15), "15 is not a rank"),
        (lambda: Game("psion"), "needs Rules"),
        (lambda: Game(Rules(), (0, 0, 0)), "4 whole numbers"),
        (lambda: Game(Rules()).after(0, ()), "no hand has been dealt"),
        (lambda: Game(Rules()).with_next_hand(1).hand.view(-1), "no seat -1"),
        (lambda: Record(Game(Rules()), ("Ada",)), "4 seats need 4 names"),
        (lambda: SeatView(Rules(), 0, (0,) * 4, "up", ()), "must be left"),
        (lambda: SeatView(Rules(), 0, (0,) * 4, "left", parse_cards("2C 2C")), "different cards"),
    ],
)
def test_what_cannot_be_is_refused_by_name(build, cause):
    with pytest.raises(HeartsError, match=cause):
        build()


@pytest.mark.parametrize("two", [Card(0, 2), (0, 2)])
def test_a_club_led_by_its_number_must_be_followed(two):
    hand = random_hand(Rules(), 1, 4)
    hand = hand.after(hand.due[0], (two,))
    assert {card.suit.plural for card in hand.view(hand.due[0]).legal} == {"clubs"}


@pytest.mark.parametrize("preset", ["standard", "five"])
def test_a_copy_of_a_trick_knows_its_seats(preset):
    trick = random_hand(Rules(preset), 1).tricks[0]
    for copy in trick._replace(leader=trick.leader), pickle.loads(pickle.dumps(trick)):
        assert (copy.winner, copy.is_complete) == (trick.winner, True)
    assert trick._make((0, trick.cards[:4])).is_complete


def test_no_seed_gives_a_new_deal_each_time():
    assert Game(Rules()).with_next_hand(None) != Game(Rules()).with_next_hand(None)
