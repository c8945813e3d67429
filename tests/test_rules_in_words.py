"""Rules are named as a player would say them."""

import pytest
from hypothesis import given

from hearts_tui.rules.house import Rules
from hearts_tui.text.house_rules import rules_in_words, short_name
from tests.helpers import any_rules


@pytest.mark.parametrize(
    ("rules", "words", "short"),
    [
        (Rules("psion"), "psion", "psion"),
        (Rules(jack_of_diamonds=True), "omnibus", "omnibus"),
        (Rules(end_score=30), "standard, to 30", "standard, to 30"),
        (
            Rules("spot", moon="none", passing=["left", "hold"], max_hands=1),
            "spot, pass left then hold, no moon, 1 hand",
            "spot, 3 changes",
        ),
        (
            Rules("three", removed="3C", card_points={"7C": 7, "TD": -10}),
            "three, without 3♣, 7♣ worth 7 and 10♦ worth -10",
            "three, 2 changes",
        ),
    ],
)
def test_names(rules, words, short):
    assert (rules_in_words(rules), short_name(rules)) == (words, short)


@given(any_rules, any_rules)
def test_any_rules_have_words_of_their_own(rules, other):
    words = rules_in_words(rules)
    assert not set(words) & set("=_[{")
    assert len(short_name(rules, 12)) <= 12
    assert words != rules_in_words(other) or rules.plays_like(other)
