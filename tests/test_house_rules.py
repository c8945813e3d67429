"""Every combination of house rules, in the scores, the formats, the help and plain mode."""

import re
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearts_tui.app.profile import HomeProfile
from hearts_tui.cli import main
from hearts_tui.engine.game import Game
from hearts_tui.formats.protocol import read_request, write_request
from hearts_tui.formats.record import Record, write_record
from hearts_tui.handheld.core import frame
from hearts_tui.handheld.pages.options.house_rules import HouseRules
from hearts_tui.plain.solo import PlainSolo
from hearts_tui.rules.cards import Suit
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import PRESETS, Rules
from hearts_tui.rules.legality import IllegalMoveError
from hearts_tui.rules.passing import Direction
from hearts_tui.rules.scoring import score_hand
from hearts_tui.rules.switches import CHOICES, STANDARD, SWITCHES
from hearts_tui.storage.moves import entry_of, replay
from hearts_tui.table.contest import Contest
from hearts_tui.text import wording
from hearts_tui.text.house_rules import LABELS, PRESET_NOTES, choice_note, rules_in_force
from tests.helpers import (
    Typist,
    any_rules,
    awaited,
    play_on,
    random_hand,
    resumed,
    seated,
    seeds,
    typed_alone,
)
from tests.screens import at_turn, in_loop, playing


@given(any_rules, seeds)
def test_a_hand_scores_what_each_side_took(rules, seed):
    hand = random_hand(rules, seed)
    for seat in range(rules.seats) if not hand.moon else ():
        side = {seat, (seat + 2) % 4} if rules.partners else {seat}
        taken = [card for trick in hand.tricks if trick.winner in side for card in trick.cards]
        worth = {"QS": 13, "JD": -10 * rules.jack_of_diamonds} | rules.written("card_points")
        worth |= {"QS": 75} if rules.handicap and seat == 0 else {}
        points = sum(worth.get(str(card), card.suit is Suit.HEARTS) for card in taken)
        assert hand.scores[seat] == (-5 if rules.no_tricks_bonus and not taken else points)


@given(any_rules, st.integers(1, 2))
def test_taking_every_trick_is_a_moon_with_the_bonus_cards_after_it(rules, shooter):
    side = rules.side(shooter)
    taken = [rules.pack * (seat in side) for seat in range(rules.seats)]
    scores, moon = score_hand(rules, (0,) * rules.seats, taken, 1)
    penalties = sum(worth for worth in rules.values.values() if worth > 0)
    assert (moon is None) == (rules.moon == "none" or not penalties)
    if moon:
        lead = penalties * (1 + rules.sun) - (sum(rules.values.values()) - penalties)
        assert {scores[s] - scores[shooter] for s in range(rules.seats) if s not in side} == {lead}


@given(any_rules, seeds)
def test_every_request_reads_back_as_the_view_that_it_came_from(rules, seed):
    history = list(random_hand(rules, seed).history())
    for hand, move in history[:1] + history[seed % 5 :: 5]:
        view = hand.view(move.seat)
        assert read_request(write_request(view)) == view


@given(any_rules, seeds, st.integers(0, 56))
def test_a_stored_game_comes_back_the_same(rules, seed, moves):
    game = Game(rules, (), (random_hand(rules, seed, moves),))
    saved = Contest(game, seed)
    assert replay(entry_of(saved, 0)) == saved


@pytest.mark.parametrize(
    ("switches", "names"),
    [
        ({"seats": 3, "partners": True}, "partners needs four seats"),
        ({"partners": True, "handicap": True}, "partners and handicap"),
        ({"seats": 5, "passing": ["left", "across"]}, "passing cannot go across with 5"),
        ({"removed": "2C"}, "removed must name no cards"),
        ({"seats": 5, "removed": "2C 2C"}, "removed: 2C appears twice"),
        ({"passing": []}, "passing must list"),
        ({"card_points": dict.fromkeys(Rules().penalty_cards, -1)}, "card_points .* max_hands"),
        (
            {
                "card_points": dict.fromkeys(Rules().penalty_cards, 0),
                "max_hands": 1,
                "play_on_ties": True,
            },
            "play_on_ties never ends",
        ),
    ],
)
def test_what_cannot_be_played_is_refused_by_name(switches, names):
    with pytest.raises(HeartsError, match=names):
        Rules(**switches).check_ending()


def test_a_game_that_may_never_end_says_so(home):
    assert "may never end" in seated(home, rules=Rules(card_points={"TD": -40})).notices[0]


def test_the_card_that_must_open_is_named():
    hand = random_hand(Rules("five"), 1, 5)
    with pytest.raises(IllegalMoveError, match="must open with the three of clubs") as refusal:
        hand.after(hand.opener, hand.held[hand.opener][-1:])
    assert wording.refusal(refusal.value) == "The 3♣ must lead the first trick."


def test_every_preset_switch_and_choice_has_a_line_of_its_own():
    assert (set(LABELS), set(PRESET_NOTES)) == (set(SWITCHES), set(PRESETS))
    for switch, usual in STANDARD.items():
        choices = {"seats": (3, 4, 5), **CHOICES}.get(switch, [usual])
        choices = (False, True) if isinstance(usual, bool) else choices
        notes = {choice_note(switch, getattr(Rules(**{switch: c}), switch)) for c in choices}
        assert len(notes - {""}) == len(choices)


def test_help_changes_with_every_switch():
    others = {"seats": [3, 5], "end_score": [50], "max_hands": [4], "card_points": [{"7C": 7}]}
    others |= {name: [not usual] for name, usual in STANDARD.items() if isinstance(usual, bool)}
    others |= {name: choices[1:] for name, choices in CHOICES.items()}
    variants = [Rules(**{name: value}) for name, values in others.items() for value in values]
    variants += [Rules(), Rules("three", removed="QS"), Rules(passing=["left", "hold"])]
    assert len({tuple(rules_in_force(rules)) for rules in variants}) == len(variants)


@pytest.mark.parametrize(
    ("rules", "phrases"),
    [
        (Rules(), "each heart costs 1; the Q♠ costs 13.|The 2♣ leads|players each get 26."),
        (Rules("spot", sun=True), "costs its rank|Q♠ costs 25|get 129.|worth 258|reaches 500"),
        (Rules("black-maria"), "17 cards each, without the 2♣|K♠ costs 10|cards right|get 43"),
        (Rules("five"), "without the 2♣ and the 2♦|The 3♣ leads|cycle: left, right, no pass"),
        (Rules(card_points={"AH": 5, "TD": -10}), "but the A♥ costs 1|the 10♦ scores -10"),
    ],
)
def test_help_gives_the_figures_of_the_rules_in_force(rules, phrases):
    text = " ".join(rules_in_force(rules))
    assert [phrase for phrase in phrases.split("|") if phrase not in text] == []


@settings(max_examples=8)
@given(rules=any_rules)
def test_plain_mode_plays_and_the_record_scores_and_verifies(rules, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    profile = seated(home, rules=replace(rules, max_hands=1, play_on_ties=False), level="easy")
    typist = Typist(profile, profile.seat)
    awaited(PlainSolo(profile, typist, profile.seat, resumed=False).run())
    assert "Game over." in typist.said
    assert profile.statistics().overall.games == 1
    (record := home / "game.json").write_text(write_record(profile.saved.record))
    assert [main([command, str(record)]) for command in ("score", "verify")] == [0, 0]


def test_the_score_table_shows_a_sun_and_a_halved_total(tmp_path, capsys):
    rules = Rules(sun=True, exact_reset=True)
    suits = tuple(tuple(card for card in rules.pack if card.suit is suit) for suit in Suit)
    game = Game(rules, (0, 48, 1, 2)).with_deal(suits, Direction.HOLD)
    game = game.with_hand(play_on(game.hand, Random(1)))
    (path := tmp_path / "game.json").write_text(write_record(Record(game)))
    main(["score", str(path)])
    rows = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert rows[2:5] == ["1 sun 0 52 52 52", "Halved -50", "Total 0 50 53 54"]
    assert wording.halved(game, tuple("ABCD")) == ["B: exactly 100, halved to 50."]


def test_rules_are_chosen_changed_saved_and_forgotten_in_plain_mode(home):
    typed = (
        "set preset\nset moon\nset preset Black-Maria\nset partners yes\nset seats=5\n"
        "set card-points 7c=7 KS=10\nset passing left hold\nsave spot\nsave Gran's [/]\n"
        "set preset psion\nsave Other\nforget other\nforget other\nset rules gran's [/]\nnew\n"
    )
    out = typed_alone(seated(home), *typed.splitlines())
    for words in ("five: Five players", "none: There is no moon", "partners needs four seats"):
        assert words in out
    assert re.search("Spot is the name of a preset.*Forgotten.*saved no rules as", out, re.S)
    switches = {"card_points": {"7C": 7, "KS": 10}, "passing": ["left", "hold"], "removed": None}
    ours = Rules("black-maria", seats=5, **switches)
    assert (resumed(home).game.rules, HomeProfile(home).settings.saved_rules) == (
        ours,
        {"Gran's [/]": ours},
    )


async def go_to(player, label):
    for _ in range(25):
        if f"▶ {label}" in player.text:
            return
        await player.press("down")
    pytest.fail(f"no {label} in\n{player.text}")


@in_loop
async def test_own_rules_are_made_named_and_forgotten_in_the_smallest_terminal(home):
    profile = at_turn(seated(home))
    async with playing(profile, size=(60, 20)) as player:
        player.handheld.open(HouseRules(player.handheld))
        await player.press("left")
        assert ("For three" in player.text, "Partners" in player.text) == (True, False)
        await player.press("down", "right", "down", "down", "right")
        assert "partners needs four seats" in player.text
        await go_to(player, "Other card values")
        await player.press(*"QS=200", "down")
        assert "a whole number" in player.text
        await player.press("backspace", "down")
        await go_to(player, "Game ends at")
        await player.press(*"9", "escape", "left")
        await go_to(player, "Rules")
        await player.press(*["right"] * (len(PRESETS) + 1), "up", *"spot", "enter")
        assert "name of a preset" in player.text
        await player.press(*"ty [/]", "enter")
        ours = Rules("black-maria", card_points={"QS": 20}, end_score=75)
        stored = HomeProfile(home).settings
        assert (stored.rules, stored.saved_rules) == (ours, {"spotty [/]": ours})
        assert profile.game.rules == Rules()

        player.handheld.open(HouseRules(player.handheld))
        await player.press("up", "right")
        assert "spotty [/]" in player.text
        await player.press("enter")
        assert (profile.settings.rules, profile.settings.saved_rules) == (ours, {})


@in_loop
async def test_no_keys_at_the_switches_make_unplayable_rules(home):
    random, results = Random(1), []
    keys = [*["down"] * 6, *["right", "left"] * 3, "up", "space", "backspace", "escape", *"10Q="]
    async with playing(at_turn(seated(home))) as player:
        for _ in range(30):
            player.handheld.open(HouseRules(player.handheld, Rules("spot"), results.append))
            for key in [*random.choices(keys, k=40), "enter"]:
                if isinstance(player.handheld.top, HouseRules):
                    player.handheld.press(key, key if len(key) == 1 else None)
            frame.draw(player.handheld)
            player.handheld.close_dialogs()
        assert player.profile.settings.rules == Rules()
    assert results
    assert all(rules.check_ending() is None for rules in results)
