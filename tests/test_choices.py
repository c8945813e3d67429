"""Rules and levels from the command line."""

import io
import json
from itertools import permutations

import pytest
from hypothesis import given

from hearts_tui.app.profile import HomeProfile
from hearts_tui.cli import main
from hearts_tui.cli.arguments import parse
from hearts_tui.cli.choices import chosen_rules
from hearts_tui.formats.house_rules import read_value, write_value
from hearts_tui.players.opponents import Lineup
from hearts_tui.rules.house import Rules
from hearts_tui.rules.switches import SWITCHES
from tests.helpers import any_rules, resumed, seated

NO_HEARTS = [f"{rank}H=0" for rank in "23456789TJQKA"]


@pytest.fixture
def play(monkeypatch):
    def run(line):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO()))
        return main(["--plain", *line.split()])

    return run


def test_the_order_of_switches_never_matters():
    flags = ["--rule=seats=5", "--rule=removed=2C,2S", "--rules=Black-Maria"]
    expected = Rules("black-maria", seats=5, removed="2C 2S")
    assert {chosen_rules(parse(order)) for order in permutations(flags)} == {expected}


def test_switches_count_on_both_sides_of_a_command():
    options = parse(["--rule=sun=true", "arena", "easy", "easy", "--rule=End-Score=50"])
    assert chosen_rules(options) == Rules(sun=True, end_score=50)


@pytest.mark.parametrize(
    ("name", "forms", "value"),
    [
        ("passing", ['["left", "hold"]', "[left,hold]", "Left hold"], ["left", "hold"]),
        ("card_points", ['{"7C": 7, "TD": -10}', "{7C:7,TD:-10}"], {"7C": 7, "TD": -10}),
        ("card_points", ["7c 7d=7, 10♦ = -10"], {"7C": 7, "7D": 7, "TD": -10}),
        ("moon", ["none", '"none"'], "none"),
        ("sun", ["true", "True", "yes", "on", "1"], True),
    ],
)
def test_a_value_is_json_or_bare_words(name, forms, value):
    assert all(Rules(**{name: read_value(name, form)}).written(name) == value for form in forms)


@given(any_rules)
def test_every_switch_can_be_typed_as_it_is_shown(rules):
    assert Rules(**{name: read_value(name, write_value(rules, name)) for name in SWITCHES}) == rules


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("--rule sun", "write KEY=VALUE"),
        ("--rule colour=red", "unknown rule 'colour'"),
        ("--rule seats=6", "from 3 to 5"),
        ("--rule card_points=7C", "must be like"),
        ("--rule sun=true --rule sun=false", "given twice"),
        ("--rules three --rule partners=true", "partners needs four seats"),
        ("--rule moon=subtract --rule card_points=" + ",".join(NO_HEARTS), "max_hands is needed"),
        ("--rules ours", "no rules are called 'ours'"),
        ("--level easy,wizard", "not 'wizard'"),
        ("--rules three --level easy,hard,expert", "each of the 2 opponents"),
    ],
)
def test_a_bad_choice_gets_one_line_and_starts_nothing(line, words, play, home, capsys):
    assert play(line) == 2
    (error,) = capsys.readouterr().err.splitlines()
    assert words in error
    assert not home.exists()


def test_a_switch_starts_a_new_game_and_leaves_the_settings_alone(play, home):
    seated(home, 5).change(rules=Rules("omnibus"))
    assert play("--rule seats=3 --level Easy,normal") == 0
    profile = resumed(home)
    assert (profile.game.rules, str(profile.seat.lineup)) == (
        Rules("omnibus", seats=3),
        "easy,normal",
    )
    assert profile.settings.rules == Rules("omnibus")


def test_a_lineup_in_the_settings_is_fitted_to_the_table(play, home):
    HomeProfile(home).change(level=Lineup.read("easy,normal,easy"))
    assert play("--rules three") == 0
    assert str(resumed(home).seat.lineup) == "easy,normal"


def test_saved_rules_are_found_by_name_and_recorded_as_a_preset_and_switches(play, home, capsys):
    profile = HomeProfile(home)
    profile.preferences.save_rules("Gran's", Rules("three", sun=True))
    assert play("--rules gran's --rule end_score=50") == 0
    capsys.readouterr()
    main(["export"])
    written = {"preset": "three", "end_score": 50, "sun": True}
    assert json.loads(capsys.readouterr().out)["rules"] == written
