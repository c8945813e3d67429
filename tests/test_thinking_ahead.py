"""A hint and an expert's answers are made ready while the player thinks."""

import asyncio
import time
from functools import partial

import pytest

from hearts_tui.app import playing as playing_module
from hearts_tui.app.playing import Playing
from hearts_tui.app.review import Review
from hearts_tui.app.thinking import ThreadThinker, Urgency
from hearts_tui.club.thinking import Pool
from hearts_tui.coach import grading
from hearts_tui.coach.hints import hint
from hearts_tui.players.levels import choose
from hearts_tui.players.thinking import check
from hearts_tui.rules.house import Rules
from hearts_tui.table import foresight
from hearts_tui.tasks import alongside
from hearts_tui.text.commentary import advice
from tests.guests import until
from tests.helpers import advance, seated, submit
from tests.screens import in_loop


@pytest.fixture
def judged(monkeypatch, quick_coach):
    """The views that the coach has judged, in order."""
    views, judge = [], grading.judge

    def noting(view, stop):
        choices = judge(view, stop)
        views.append(view)
        return choices

    monkeypatch.setattr(grading, "judge", noting)
    monkeypatch.setattr(playing_module, "SETTLING", 0)
    return views


@in_loop
async def test_the_open_turn_is_judged_once_and_that_is_no_help_until_it_is_asked_for(home, judged):
    profile = seated(home)
    playing = Playing(profile, profile.seat)
    async with alongside(playing.drive):
        await until(lambda: profile.judgements)
        assert not playing.seat.is_assisted
        await playing.hint()
        await playing.seat.until_stored()
    assert (judged, playing.seat.is_assisted) == ([playing.seat.view], True)


@pytest.mark.parametrize("setting", ["hints", "analyse"])
@in_loop
async def test_nothing_is_judged_ahead_where_hints_or_analysis_are_off(home, judged, setting):
    profile = seated(home, **{setting: False})
    asked = []
    profile.thinker.run = lambda *work: asked.append(work) or asyncio.Future()
    async with alongside(Playing(profile, profile.seat).drive):
        await asyncio.sleep(0.1)
        assert not asked
        profile.change(**{setting: True})
        profile.seat.wake()
        await until(lambda: asked)


@in_loop
async def test_the_review_gives_the_words_of_each_hint_and_judges_nothing_again(home, judged):
    profile = seated(home, rules=Rules(max_hands=1))
    playing, said = Playing(profile, profile.seat), []
    while not profile.game.is_over:
        if (view := (turn := profile.next_turn()).view).seat:
            advance(profile, 1)
        elif len(view.legal) > 1 and not view.is_decided:
            cards, *words = await playing.hint()
            said.append(tuple(words))
            submit(profile.table, turn, cards)
        else:
            submit(profile.table, turn, choose(view))
    review = Review.at_table(profile, profile.seat)
    await review.analyse(0)
    again = [
        advice(view, hint(view, grade.judged, outlook), review.names)
        for view, grade, outlook in review.decisions(0).values()
        if not view.is_decided
    ]
    assert (again, len(judged), review.mistakes()) == (said, len(set(judged)), {})


@in_loop
async def test_an_expert_answers_at_once_what_it_has_thought_of_and_as_it_would_have(
    home, monkeypatch
):
    async def choose_noting(player, view, *, is_guess=False):
        asked.append(is_guess)
        return choose(view)

    monkeypatch.setattr(foresight, "SETTLING", 0)
    profile, asked = seated(home, level="expert"), []
    ahead = foresight.Foresight(profile.table, choose_noting)
    async with alongside(partial(ahead.run, lambda: True)):
        while not profile.game.hand.is_over:
            await until(lambda: asked and not ahead._next_question())
            player = profile.table.computer((turn := profile.next_turn()).view.seat)
            cards = choose(turn.view)
            if player and len(turn.view.legal) > 1:
                assert await ahead.choose(player, turn.view) == cards
            submit(profile.table, turn, cards)
    assert set(asked) == {True}


@in_loop
async def test_nobody_thinks_ahead_at_a_table_without_an_expert(home):
    assert foresight.Foresight(seated(home, level="hard").table, None)._next_question() is None


def counting(steps, name, stop):
    for _ in range(5):
        check(stop)
        steps.append(name)
        time.sleep(0.002)


@in_loop
async def test_at_home_the_analysis_rests_while_a_hint_is_made_ready():
    thinker, steps = ThreadThinker(), []
    urgencies = Urgency.AHEAD, Urgency.BACKGROUND
    await asyncio.gather(*(thinker.run(partial(counting, steps, u), u) for u in urgencies))
    assert steps == sorted(steps)


@in_loop
async def test_work_that_is_under_way_is_joined_and_goes_on_while_anyone_wants_it():
    thinker, steps = ThreadThinker(), []
    work = partial(counting, steps, "judgement")
    ahead = asyncio.create_task(thinker.run(work, Urgency.AHEAD, "a view"))
    asked = asyncio.create_task(thinker.run(work, Urgency.AWAITED, "a view"))
    await asyncio.sleep(0)
    ahead.cancel()
    await asked
    assert len(steps) == 5


def until_marked(mark, stop):
    while not mark.exists():
        check(stop)
        time.sleep(0.005)
    return "ahead"


def marking(mark, stop):
    mark.touch()
    return "analysis"


@in_loop
async def test_in_a_club_thinking_ahead_gives_up_its_process_and_then_goes_on(tmp_path):
    pool, mark = Pool(2), tmp_path / "mark"
    try:
        ahead = pool.run("ada", partial(until_marked, mark), Urgency.AHEAD)
        analysis = pool.run("bo", partial(marking, mark), Urgency.BACKGROUND)
        async with asyncio.timeout(60):
            assert await asyncio.gather(ahead, analysis) == ["ahead", "analysis"]
    finally:
        pool.close()
