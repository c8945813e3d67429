"""Every figure of the scores can be read, whatever its size and the screen's."""

import json
from itertools import product

import pytest

from hearts_tui.formats.record import read_record
from hearts_tui.handheld.core.layout import SLIM
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.drawing.wrapping import shorten
from hearts_tui.handheld.table.score_pad import HALVED, MOON, ScorePad
from hearts_tui.rules.house import Rules
from tests.helpers import case_named, whole_game
from tests.pages import HUGE
from tests.touch import words_of

NAMES = "You", "一二三四五六七八九十百千", "Nora", "Bartholomew the Younger", "Otto"


def blank(width, height):
    return Lcd(SLIM._replace(width=width, height=height + 1))


def words(pad, width, height):
    lcd = blank(width, height)
    pad.draw(lcd, lcd.box.inset(2))
    return words_of(lcd).replace(MOON, " ").replace(HALVED, " ").split()


@pytest.mark.parametrize("rules", [HUGE, Rules(), Rules("spot")], ids=["huge", "usual", "spot"])
def test_scrolling_shows_every_score_whole_beside_the_totals(rules):
    game = whole_game(rules, 3, "random")
    scores = {str(score) for hand in game.hands for score in hand.scores}
    for size in product((36, 39, 54, 55, 76, 120), (7, 12)):
        pad, seen = ScorePad(game, NAMES[: rules.seats]), set()
        for _ in game.hands:
            shown = words(pad, *size)
            assert {str(total) for total in game.totals} <= set(shown), size
            seen.update(shown)
            pad.scroll(-1)
        assert scores <= seen, size


@pytest.mark.parametrize("width", [36, 76])
def test_a_moon_is_marked_by_the_score_of_whoever_shot_it(width):
    game, lcd = read_record(json.dumps(case_named("a moon"))).game, blank(width, 12)
    pad = ScorePad(game, NAMES[:4])
    pad.draw(lcd, lcd.box)
    assert [word for word in words_of(lcd).split() if MOON in word] == [f"0{MOON}"]
    assert pad.legend == f"{MOON} shot the moon"


@pytest.mark.parametrize(
    ("text", "width", "short"),
    [
        ("lost -3000 pts", 9, "lost …"),
        ("cost 12.5 points", 9, "cost …"),
        ("at 100 or so", 8, "at 100 …"),
    ],
)
def test_a_shortened_line_leaves_a_figure_out_sooner_than_cut_it(text, width, short):
    assert shorten(text, width) == short
