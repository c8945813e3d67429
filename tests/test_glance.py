"""The features of one view are encoded apart from those of a batch, so the two are compared."""

import numpy as np

from hearts_tui.ai.learned import bits
from hearts_tui.ai.learned.features import Sight
from hearts_tui.ai.learned.glance import Glance
from hearts_tui.ai.learned.hard import favourites
from hearts_tui.ai.learned.lookahead import stand_in
from hearts_tui.ai.learned.network import Offer, shipped_network
from hearts_tui.ai.learned.position import table_of
from hearts_tui.ai.levels import choose
from hearts_tui.rules.house import PRESETS
from tests.helpers import random_hand
from tests.simulated import hands_under_every_switch, replay, tables_for


def assert_same_offers(tables, glances):
    whole, points_left = Offer.of(Sight(tables), tables.choices()), tables.points_left()
    for row, glance in glances:
        alone, mine = glance.offer(run[0] for run in glance.runs()), whole.row == row
        assert alone.card.tolist() == whole.card[mine].tolist()
        assert alone.table.tolist() == [whole.table[row].tolist()]
        assert alone.features.tolist() == whole.features[mine].tolist()
        assert glance.points_left() == points_left[row]


def test_it_agrees_with_the_batch_at_every_card_under_every_switch():
    for tables, views in replay(hands_under_every_switch()[::5]):
        assert_same_offers(tables, enumerate(map(Glance, views)))


def test_it_agrees_with_the_batch_at_every_pick_of_a_pass():
    hands = [hand for hand in hands_under_every_switch()[::5] if hand.direction.offset]
    tables, passes = tables_for(hands), [list(hand.history())[:4] for hand in hands]
    for seat in range(4):
        moments = [(moves[seat][0].view(seat), moves[seat][1].cards) for moves in passes]
        for pick in range(3):
            glances = [Glance(view, cards[:pick]) for view, cards in moments]
            assert_same_offers(tables, enumerate(glances))
            tables.play(np.array([bits.NUMBER[cards[pick]] for _, cards in moments]))


def test_hard_plays_the_card_that_the_expert_imagines_it_playing():
    for seed, rules in enumerate(PRESETS.values()):
        for before, move in random_hand(rules, seed).history():
            if not (view := before.view(move.seat)).must_pass:
                (imagined,) = favourites(shipped_network(), table_of(view))
                assert stand_in(view, choose(view, "hard")[0]) == bits.CARD[imagined]
