"""The story of a game and the coach's praise say only what the hands bear out."""

import re
from functools import cache
from itertools import pairwise

import pytest

from hearts_tui.coach.analysis import Analysis, Choice, Grade
from hearts_tui.engine.game import Game
from hearts_tui.rules.house import PRESETS, Rules
from hearts_tui.text import verdict
from hearts_tui.text.story import Story
from tests.helpers import whole_game
from tests.pages import HUGE

NAMES = "Ada", "Bo", "Cy", "Di", "Eve"
RULES = {
    **{name: (rules, range(3)) for name, rules in PRESETS.items()},
    "halving": (Rules(end_score=20, exact_reset=True), range(20)),
    "ties": (Rules(max_hands=1), range(30)),
    "played on": (Rules(max_hands=1, play_on_ties=True), range(12)),
    "short": (Rules("three", max_hands=4), range(15)),
    "level": (Rules("partners", max_hands=1), range(12)),
    "moons off": (Rules("partners", moon="subtract", max_hands=5), range(12)),
    "negative": (HUGE, range(3)),
}


@cache
def games(name):
    rules, seeds = RULES[name]
    return [whole_game(rules, seed) for seed in seeds]


def seats_in(words, me):
    return {me if name == "You" else NAMES.index(name) for name in re.split(", | and ", words)}


def penalties(hand, seats):
    won = (card for trick in hand.tricks if trick.winner in seats for card in trick.cards)
    return hand.rules.penalty_cards.intersection(won)


def check_course(game, text, me, after):
    winners = {seat for seat, place in enumerate(game.places) if place == 1}
    others = set(range(game.rules.seats)) - winners
    if text == "Everyone finished level.":
        assert not others
        return "all level"
    who, how, margin = re.fullmatch(
        r"((?:[A-Z]\w+|, | and )+) (.*?)(?:, and won by |won by |, )(\d+) points?(?: ahead)?\.",
        text,
    ).groups()
    gaps = [totals[min(winners)] - min(totals[seat] for seat in others) for totals in after]
    assert (seats_in(who, me), int(margin)) == (winners, -gaps[-1])
    assert (how == "finished level") == (len(winners) > len(game.rules.side(0)))
    if how == "led from the first hand":
        assert max(gaps) < 0
    elif how == "never fell behind":
        assert max(gaps) == 0
    elif when := re.search(r"lead (back )?in (?:hand (\d+)|the last hand)", how):
        number = int(when[2] or len(gaps))
        assert gaps[number - 2] >= 0 > max(gaps[number - 1 :])
        assert not when[1] or min(gaps[: number - 1]) < 0
        if behind := re.search(r"from (\d+) points behind", how):
            assert int(behind[1]) == max(gaps)
    else:
        assert how == "finished level" or (how, len(gaps)) == ("", 1)
    return re.sub(r"\d+| in .*", "", how)


def check_detail(game, text, me, after):
    rules, seats = game.rules, range(game.rules.seats)
    if found := re.fullmatch(r"(.+) hit exactly (\d+) in hand (\d+), and dropped to (\d+)\.", text):
        hand = game.hands[int(found[3]) - 1]
        for seat in seats_in(found[1], me):
            assert hand.before[seat] + hand.scores[seat] == int(found[2])
            assert after[hand.number - 1][seat] == int(found[4])
        return "halved"
    if found := re.fullmatch(r"(.+) took no penalty points in (?:(\d+) of|any).*", text):
        side = seats_in(found[1], me)
        clean = [h for h in game.hands if not penalties(h, side) and h.scores[min(side)] <= 0]
        assert len(clean) == int(found[2] or len(game.hands))
        return "clean"
    if found := re.fullmatch(r"The lead changed (\d+) times\.", text):
        leaders = ([seat for seat in seats if totals[seat] == min(totals)] for totals in after)
        alone = [side for side in leaders if len(side) == len(rules.side(0))]
        assert sum(old != new for old, new in pairwise(alone)) == int(found[1])
        return "changes"
    if found := re.fullmatch(r"(.+) (went over|reached) (\d+), which ended the game\.", text):
        over = {seat for seat in seats if game.totals[seat] >= rules.end_score}
        assert (seats_in(found[1], me), int(found[3])) == (over, rules.end_score)
        assert (found[2] == "reached") == (rules.end_score in game.totals)
        return "over"
    if "tie" in text:
        assert Game(rules.switched("play_on_ties", False), hands=game.hands[:-1]).is_over
        return "played on"
    assert re.fullmatch(rf"The game was set to last {rules.max_hands} hands?\.", text)
    return "hand limit"


def check_moons(game, text, me):
    shooters = {seat for hand in game.hands for seat in hand.shooters}
    assert bool(text) == bool(shooters)
    if text:
        who, _, when = text.partition(" shot the moon")
        named = seats_in(who, me)
        assert named == (set(game.rules.side(me)) if me in shooters else shooters)
        if when.startswith(" in hand"):
            shot = [hand.number for hand in game.hands if set(hand.shooters) == named]
            assert [int(number) for number in re.findall(r"\d+", when)] == shot
    return "moon" if text else "no moon"


def test_every_kind_of_story_is_told_and_each_is_true():
    kinds = set()
    for game in (game for name in RULES for game in games(name)):
        after = [Game(game.rules, hands=game.hands[: hand.number]).totals for hand in game.hands]
        for me in (None, 0, 2):
            story = Story(game, NAMES[: game.rules.seats], me)
            kinds.add(check_course(game, story.course, me, after))
            kinds.add(check_detail(game, story.detail, me, after))
            kinds.add(check_moons(game, story.moons, me))
            assert story.is_won == (me is not None and game.places[me] == 1)
            assert (
                story.own_result == ""
                if me is None
                else f" {game.totals[me]} point" in story.own_result
            )
    assert kinds >= {
        *("all level", "finished level", "led from the first hand", "never fell behind"),
        *("took the lead", "took the lead back", "climbed from  points behind to take the lead"),
        *("halved", "clean", "changes", "over", "played on", "hand limit", "moon"),
    }


@pytest.mark.parametrize("name", ["standard", "ties", "partners"])
def test_the_headline_names_the_winners_and_the_reader_learns_their_place(name):
    for game in games(name):
        story, winners = Story(game, NAMES[:4], 1), game.places.count(1)
        who, verb = story.headline
        assert seats_in(who, 1) == {seat for seat, place in enumerate(game.places) if place == 1}
        assert verb == ("win!" if game.places[1] == 1 else "wins" if winners == 1 else "win")
        place = min(game.places[1], 2) if game.rules.partners else game.places[1]
        assert re.search(rf"came (joint )?{place}", story.own_result)


def test_each_feat_is_in_the_hands():
    kinds = set()
    for game in (game for name in RULES for game in games(name)):
        side = game.rules.side(0)
        for line in verdict.feats(game.hands, 0, NAMES):
            kinds.add(kind := line.split()[1])
            for number in re.findall(r"\d+", line) if "in hand" in line else ():
                hand = game.hands[int(number) - 1]
                if kind == "shot":
                    assert 0 in hand.shooters
                elif kind == "took":
                    assert (penalties(hand, side), hand.scores[0] <= 0) == (set(), True)
                else:
                    rivals = seats_in(re.search("kept (.+) from", line)[1], 0)
                    assert penalties(hand, {0})
                    assert penalties(hand, {0, *rivals}) == game.rules.penalty_cards
    assert kinds == {"shot", "kept", "took"}


def test_par_and_decisions_are_praised_only_when_they_were_good():
    first, second = games("standard")[0].hands[:2]
    pars = [(first, first.scores[0] + 2.2), (second, second.scores[0] + 6.8)]
    assert verdict.best_hand(pars, 0) == "You beat par by 7 points in hand 2."
    assert verdict.best_hand([(first, first.scores[0] + 0.4)], 0) == ""
    sound, mistake = Grade(0, Choice(()), ()), Grade(1, Choice(()), (), Choice(()))
    said = [
        verdict.sound_decisions([Analysis(grades, 0)])
        for grades in ((sound, sound), (sound, sound, mistake), (sound, mistake), ())
    ]
    assert said == [
        "You made 2 decisions with no clear mistake.",
        "2 of your 3 decisions had no clear mistake.",
        *("", ""),
    ]
