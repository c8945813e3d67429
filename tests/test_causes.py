"""The gap between two moves, split into its parts."""

from dataclasses import replace

import numpy as np
import pytest

from hearts_tui.app.grades import decisions
from hearts_tui.coach.analysis import Part, Way
from hearts_tui.coach.causes import Gap
from hearts_tui.players.neural import bits
from hearts_tui.players.neural.lookahead import try_moves
from hearts_tui.players.thinking import never
from hearts_tui.rules.cards import QUEEN_OF_SPADES, parse_cards
from hearts_tui.rules.house import PRESETS
from tests.helpers import random_hand
from tests.test_reasons import position


def played_out(view, *moves, deals=60):
    return try_moves(view, moves, deals, np.random.default_rng(0), never).values()


@pytest.mark.parametrize("preset", ["standard", "omnibus", "partners", "black-maria", "five"])
def test_the_parts_add_up_to_the_gap_and_the_tricks_to_the_scores(preset):
    hand = random_hand(rules := PRESETS[preset], 4, 20)
    view, _ = [*decisions(hand.view(0))][-1]
    good, bad = played_out(view, view.legal[:1], view.legal[-1:], deals=20)
    gap = Gap(view, good, bad)
    assert np.allclose(sum(gap.parts.values()), gap.whole)
    assert not gap.parts[Part.BONUS].any() or rules.jack_of_diamonds
    for deal in np.flatnonzero(~good.moons.any(axis=1)):
        won = good.tricks[deal][np.isin(good.winners[deal], rules.side(0))]
        later = sum(rules.values[bits.CARD[number]] for number in bits.members(won)[1])
        assert good.scores[deal, 0] == view.points[0] + later


@pytest.mark.parametrize(
    ("hand", "trick", "good", "bad", "part", "way", "card"),
    [
        ("4C 3D 4D 5D 2S 5S AS 2H 3H 4H 5H 6H", "6S QS", "5S", "AS", Part.QUEEN, Way.NOW, None),
        (
            "4C 6C 3D 4D 5D 7D 2S QS 2H 3H 4H 5H",
            "AS 7S",
            "QS",
            "2S",
            Part.QUEEN,
            Way.WINNING,
            QUEEN_OF_SPADES,
        ),
    ],
)
def test_the_cause_names_the_trick_or_the_card(hand, trick, good, bad, part, way, card):
    view = position(hand, "2C AC 3C 5C", trick)
    right, wrong = played_out(view, parse_cards(good), parse_cards(bad))
    cause = Gap(view, right, wrong).cause()
    assert (cause.parts, cause.way, cause.card, cause.is_clear) == ((part,), way, card, True)
    assert Gap(view, wrong, right).cause() is None


def test_a_queen_that_ends_the_game_with_you_behind_is_a_matter_of_the_standing():
    view = position("3D 4D 5D 2S 3S 4S 5S 6S QS 2H 3H 4H", "2C AC 3C 5C", "KC 4C")
    view = replace(view, scores=(50, 40, 87, 70))
    cause = Gap(view, *played_out(view, parse_cards("5D"), parse_cards("QS"))).cause()
    assert (cause.part, cause.seat, cause.points < 0) == (Part.STANDING, 2, True)
