"""Analysis in the background, and `hearts review --json`."""

import asyncio
import json

import pytest
from hypothesis import given

from hearts_tui.app.analyst import Analyst
from hearts_tui.app.grades import decisions
from hearts_tui.app.learn.course import skill_of
from hearts_tui.app.review import Review
from hearts_tui.app.review_cursor import ReviewCursor
from hearts_tui.app.steps import Place
from hearts_tui.cli import main
from hearts_tui.coach import grading, par
from hearts_tui.coach.analysis import Choice
from hearts_tui.formats.record import read_record, write_record
from hearts_tui.players.levels import choose
from hearts_tui.rules.house import Rules
from hearts_tui.storage.entries import AgainstPar
from hearts_tui.table.seat import Seat
from tests.days import store_game
from tests.helpers import (
    advance,
    any_rules,
    deal_next,
    random_hand,
    seated,
    seeds,
    submit,
    summaries,
)
from tests.screens import in_loop, playing


@pytest.fixture
def graded(monkeypatch):
    """A quick coach, for whom a mistake costs more the fewer cards are left, up to trick 6."""
    calls = []

    def judge(view, stop):
        calls.append(view)
        usual, loss = choose(view), (14 - len(view.hand)) * (len(view.hand) > 7)
        others = [view.legal[:3]] if view.must_pass else [(card,) for card in view.legal]
        return *(Choice(cards) for cards in others if cards != usual), Choice(usual, loss)

    monkeypatch.setattr(grading, "judge", judge)
    monkeypatch.setattr(par, "par", lambda *_: 4.0)
    return calls


async def rest(analyst):
    while await analyst._catch_up():
        pass


@given(any_rules, seeds)
def test_a_view_gives_back_every_choice_that_led_to_it(rules, seed):
    hand, seat = random_hand(rules, seed, seed % 60), seed % rules.seats
    made = [(then.view(seat), move.cards) for then, move in hand.history() if move.seat == seat]
    assert list(decisions(hand.view(seat))) == [pair for pair in made if len(pair[0].legal) > 1]


@in_loop
async def test_each_decision_is_graded_once_as_it_is_made_and_the_game_ends_analysed(home, graded):
    profile = seated(home, rules=Rules(max_hands=2))
    analyst = Analyst(profile, profile.seat)
    advance(profile, 56 + 30)
    await rest(analyst)
    assert [*decisions(profile.seat.view)][-1][0] in graded
    advance(profile, 26)
    await rest(analyst)
    result = summaries(profile.games)[0].results[0]
    assert result.par == AgainstPar(result.points - 8, 2)
    review = Review.at_table(profile, profile.seat)
    await review.analyse(0), await review.analyse(1)
    assert len(graded) == sum(len(analysis.grades) for analysis in review.analyses.values())
    assert all(review.at(place).cards == g.played.cards for place, g in review.mistakes().items())


@pytest.mark.parametrize("why", ["setting", "watcher"])
@in_loop
async def test_nothing_is_analysed_when_it_is_off(home, graded, why):
    profile = seated(home, 56, analyse=why != "setting")
    analyst = Analyst(profile, Seat(profile.table, None if why == "watcher" else 0))
    await asyncio.wait([asyncio.create_task(analyst.run())], timeout=0.05)
    assert (graded, await analyst.costliest()) == ([], None)


@in_loop
async def test_a_stand_ins_moves_are_neither_graded_nor_counted(home, graded):
    profile = seated(home, rules=Rules(max_hands=2))
    while not profile.game.is_over:
        deal_next(profile.table)
        view = (turn := profile.next_turn()).view
        is_away = (view.seat, view.number) == (0, 1) and len(view.hand) > 9
        submit(profile.table, turn, choose(view), by_stand_in=is_away)
    review = Review.stored(profile, profile.saved.id)
    await review.analyse(0), await review.analyse(1)
    assert max(len(view.hand) for view in graded if view.number == 1) <= 9
    assert skill_of(profile.progress).decisions == len(graded)
    assert summaries(profile.games)[0].results[0].par == AgainstPar(review.score(1) - 4, 1)
    again = Review(profile, read_record(write_record(profile.saved.record)))
    assert "A stand-in made that move" in ReviewCursor(again, Place(0, 0)).move_made


@in_loop
async def test_a_newcomers_first_scores_name_no_mistake(home, graded):
    async with playing(seated(home, 56)) as player:
        await player.until("is over")
        sheet, table = player.handheld.top, player.handheld.pages[0]
        assert await table._analyst.costliest()
        await table._name_costliest(sheet)
        assert sheet.remark == ""


@in_loop
async def test_the_scores_name_the_costliest_decision_and_r_goes_to_it(home, graded, monkeypatch):
    monkeypatch.setattr("hearts_tui.handheld.pages.play.live.SETTLING", 0)
    profile = seated(home, 56)
    store_game(profile, ("pip", "dot", "gus"), is_won=True)
    view, (card,) = [d for d in decisions(profile.seat.view) if len(d[0].hand) > 7][-1]
    async with playing(profile) as player:
        await player.until(f"Your costliest move: {card.face} at trick {14 - len(view.hand)}")
        await player.press("r")
        assert card.spoken in await player.until("A mistake")


def test_the_analysis_as_json_for_any_seat(home, graded, capsys, tmp_path):
    profile = seated(home, 70)
    (file := tmp_path / "game.json").write_text(write_record(profile.saved.record), "utf-8")
    for seat, arguments in ((0, []), (2, ["--seat", "2", str(file)])):
        assert main(["review", "--json", *arguments]) == 0
        (hand,), played = json.loads(capsys.readouterr().out)["hands"], profile.game.hands[0]
        assert (hand["score"], hand["par"]) == (played.scores[seat], 4)
        assert [(d["trick"], d["played"]) for d in hand["decisions"]] == [
            (0 if view.must_pass else 14 - len(view.hand), " ".join(map(str, cards)))
            for view, cards in decisions(played.view(seat))
        ]
        first = hand["decisions"][0]
        assert " ".join(first) == "trick played best loss mistake idea reason plan hint"
        assert (first["plan"], first["hint"][:5], hand["story"][:10]) == (
            "low",
            "Hint:",
            "Your cards",
        )
        assert (first["loss"], first["mistake"]) == (1, True)
    assert main(["review", "--json", "--seat", "4"]) == 1
    assert "no seat 4" in capsys.readouterr().err
