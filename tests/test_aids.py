"""What a keen player asks for: the keys, the aids and the choices of a new game."""

import json

import pytest

from hearts_tui.formats.record import read_record
from hearts_tui.handheld.table.pointing import JUMPS
from hearts_tui.rules.cards import parse_cards
from hearts_tui.rules.house import PRESETS, Rules
from hearts_tui.rules.tricks import cards_played
from hearts_tui.storage.settings import OPTIONS
from hearts_tui.text import aids
from tests.helpers import case_named, resumed, seated, typed_alone
from tests.screens import at_turn, in_loop, playing

NAMES = ("South", "West", "North", "East")


@pytest.mark.parametrize(
    ("keys", "ends_on"),
    [
        ("down", "4D"),
        ("down down down down", "4C"),
        ("up", "TH"),
        ("tab", "4S"),
        ("tab tab tab", "4S"),
        ("shift+tab", "QS"),
        ("0", "TH"),
        ("t", "TH"),
        ("Q", "QS"),
        ("Q Q", "QH"),
        ("Q 4", "4S"),
        ("Q 4 4", "4C"),
    ],
)
def test_a_key_sends_the_arrow(keys, ends_on):
    hand = parse_cards("4C 9C 4D 4S QS TH QH")
    arrow = hand[0]
    for key in keys.split():
        arrow = JUMPS[key](hand, parse_cards("4S QS"), arrow)
    assert str(arrow) == ends_on


@in_loop
async def test_a_rank_moves_the_arrow_and_space_plays(home):
    async with playing(at_turn(seated(home, 4))) as player:
        card = player.profile.seat.view.legal[-1]
        await player.press(card.index_mark.lower(), "5")
        assert "You hold no five." in player.text
        assert card in player.profile.seat.view.hand
        await player.press("space")
        assert card in cards_played(player.profile.game.hand.tricks)


def test_the_moon_warning_comes_in_time_and_never_to_the_shooter():
    hand = read_record(json.dumps(case_named("a moon"))).game.hand
    shooter = hand.scores.index(0)
    views = [before.view((shooter + 1) % 4) for before, _ in hand.history()]
    warned = [view for view in views if aids.moon_warning(view, NAMES)]
    assert all(view.points[shooter] == sum(view.points) > 0 for view in warned)
    assert f"{NAMES[shooter]} has all" in aids.moon_warning(warned[0], NAMES)
    assert aids.points_left(warned[0]) >= 5
    assert not any(aids.moon_warning(before.view(shooter), NAMES) for before, _ in hand.history())


def test_the_aids_are_commands_in_plain_mode_and_tell_the_truth(home):
    profile = at_turn(seated(home, 4 + 32))
    hand, names = profile.game.hand, profile.seat.names
    assert "still out" not in typed_alone(profile)
    said = typed_alone(profile, "out", "voids", "moon", "tricks").splitlines()
    others = sorted(card for held in hand.held[1:] for card in held)
    out = [word for line in said if "still out" in line for word in line.split(": ")[1].split()]
    assert [word for word in out if word != "none"] == [card.index_mark for card in others]
    voids = [line for line in said if " has no " in line]
    assert voids
    for line in voids:
        assert not any(card.suit.plural in line for card in hand.held[names.index(line.split()[0])])
    assert hand.view(0).points == (14, 0, 0, 0)
    assert "So far only you have scored." in said
    assert sum(line.startswith("Trick") and "so far" not in line for line in said) == 8
    assert "still out" in typed_alone(profile, "set show_out on")


@in_loop
async def test_hints_and_undo_can_be_switched_off(home):
    async with playing(profile := at_turn(seated(home, 12))) as player:
        before = profile.game
        await player.menu("Options", "Aids")
        await player.press(*["down"] * 3, "right", "down", "right", "enter", "u")
        assert "Undo is switched off" in player.text
        await player.press("h")
        await player.until("Hints are switched off")
    said = typed_alone(profile := resumed(home), "hint", "undo")
    assert "Hints are switched off." in said
    assert "Undo is switched off." in said
    assert (profile.game, profile.seat.is_assisted) == (before, False)


def test_each_choice_has_its_own_line_of_help():
    for option in OPTIONS.values():
        assert len(set(option.notes.values())) == len(option.notes) > 1


@in_loop
async def test_a_new_game_takes_a_level_for_each_opponent_and_a_seed(home):
    async with playing(profile := seated(home)) as player:
        await player.press("m", "enter", *["down"] * 3, "left", "down", "down", "right")
        assert "mixed" in player.text
        await player.press("down", "down", "4", "x", "enter")
        assert "'4x' is not a whole number" in player.text
        await player.press("4", "2", "enter")
    assert (str(profile.seat.lineup), profile.saved.seed) == ("casual,normal,club", 42)
    assert str(resumed(home).settings.level) == "casual,normal,club"


@in_loop
async def test_the_same_deals_can_be_had_again_without_showing_the_seed(home):
    async with playing(profile := seated(home, 9, seed=987654321)) as player:
        first = profile.saved
        await player.press("m", "enter", "up", "up", "right")
        assert "the same again" in player.text
        assert "987654321" not in player.text
        await player.press("enter")
    assert (profile.game.hand.deal, profile.game.hand.moves) == (first.game.hand.deal, ())
    assert profile.games.load(first.id).participants[0].assisted
    typed_alone(profile, "new", "new 5", "new again", "new five")
    assert profile.saved.seed == 5


@in_loop
async def test_stepping_through_the_presets_keeps_the_players_own_rules(home):
    own = Rules(end_score=55, queen_breaks_hearts=True)
    (profile := seated(home)).change(rules=own)
    async with playing(profile) as player:
        await player.press("m", "enter", *["right"] * (len(PRESETS) + 1), "down", "right")
        assert "Details" in player.text
        await player.press("escape", "enter")
    assert profile.game.rules == resumed(home).settings.rules == own
