"""The daily deal: at home, on the command line, and as duplicate Hearts in a club."""

import json
import time
from datetime import date, timedelta
from unittest.mock import Mock

import pytest

from hearts_tui.app.daily import DailyDeal, DailySeries, read_calendar
from hearts_tui.app.learn.course import Course
from hearts_tui.app.review import Review
from hearts_tui.app.review_cursor import ReviewCursor
from hearts_tui.arena.daily import seed_of
from hearts_tui.cli import main
from hearts_tui.club.records import finished_record
from hearts_tui.coach.analysis import EDITION, Analysis
from hearts_tui.players.levels import LEVELS
from hearts_tui.rules.errors import HeartsError
from hearts_tui.storage.days import Calendar, DayResult
from hearts_tui.storage.files import UnavailableError
from hearts_tui.text.daily import line_to_paste
from tests.days import TODAY, begin_day, clock_at, play_out, quick_levels, store_day
from tests.guests import club_at, until
from tests.helpers import Run, awaited, deal_next, make_move, resumed, seated, typed_alone
from tests.screens import in_loop, playing

DAY = timedelta(days=1)


@pytest.fixture(autouse=True)
def noon():
    with clock_at():
        yield


def todays(profile, day=None):
    return DailyDeal(profile, DailySeries(profile.saver), day)


def figures(capsys, *arguments):
    assert main(["daily", "--json", *arguments]) == 0
    return json.loads(capsys.readouterr().out)


def test_everyone_has_the_same_deal_and_each_day_and_club_another(tmp_path):
    hands = [todays(Run(tmp_path / name)).sit().view.hand for name in "ab"]
    assert hands[0] == hands[1] != todays(Run(tmp_path / "a"), TODAY - DAY).sit().view.hand
    assert seed_of(TODAY) != seed_of(TODAY, "secret")
    assert seed_of(date(2026, 12, 29)) % 10**6 == 687443  # a release must not change the deals


def test_a_level_of_the_field_scores_what_it_would_in_the_players_seat(home, monkeypatch):
    monkeypatch.setattr("hearts_tui.app.level_games.LEVELS", ("easy", "hard"))
    deal = todays(profile := Run(home))
    seat = deal.sit()
    for _ in range(4):
        while not profile.daily._table.game.hand.is_over:
            if turn := seat.turn:
                seat.move(turn, seat.participants[1].opponent(turn.view))
            make_move(profile.daily._table)
        deal_next(profile.daily._table)
    awaited(deal.play_levels())
    assert [hand.direction for hand in seat.finished.hands] == ["left", "right", "across", "hold"]
    assert deal.level_games.games["hard"] == seat.finished != deal.level_games.games["easy"]


def test_one_try_that_shows_nothing_early_and_leaves_the_game_in_play_alone(home, capsys):
    profile = seated(home, 9)
    seat = todays(profile).sit()
    with quick_levels():
        play_out(profile, hands=1)
    for refused, why in (
        (lambda: awaited(seat.hint(None)), "no hints"),
        (seat.undo, "no undo"),
        (lambda: Review.at_table(profile, seat), "once it is finished"),
        (lambda: Review.stored(profile, seat.id), "once it is finished"),
        (lambda: profile.solo.remove(seat.id), "played alone"),
        (lambda: profile.solo.resume(seat.id), "by its date"),
    ):
        with pytest.raises(HeartsError, match=why):
            refused()
    assert (seat.record.game.hands, seat.record.seed) == ((), None)
    assert resumed(home).game == profile.game
    assert todays(Run(home)).sit().finished == seat.finished
    assert figures(capsys).items() >= {"date": "2026-03-18", "points": None, "field": None}.items()


def test_the_result_is_kept_with_its_field(home, capsys):
    deal = store_day(Run(home))
    with quick_levels():  # the field was left unfinished, so the command plays it
        first = figures(capsys)
    assert list(first["field"]) == list(LEVELS)
    assert (first["points"], first["late"], first["streak"]) == (deal.result.points, False, 1)
    assert figures(capsys, "--date", "2026-03-18") == first
    assert Run(home).statistics().overall.games == 0


@pytest.mark.parametrize(
    ("typed", "status", "words"),
    [
        ("2026-03-19", 1, "before its day"),
        ("0001-01-01", 1, "begin on 2000-01-01"),
        *((typed, 2, "not a date") for typed in ("2026-02-30", "20260301", "", "monday")),
    ],
)
def test_a_bad_date_is_refused(home, capsys, typed, status, words):
    assert main(["daily", "--json", "--date", typed]) == status
    assert words in capsys.readouterr().err


def test_a_day_is_late_unless_it_is_finished_by_midnight_or_soon_after_it_began(home):
    profile = Run(home)
    for day, hour, ends in ((TODAY, 23, 0), (TODAY + DAY, 12, 0), (TODAY + 2 * DAY, 23, 1)):
        with clock_at(day, hour, 50):
            begin_day(profile)
        with clock_at(day + DAY, ends, 5):
            store_day(profile, day)
    with clock_at(TODAY + 3 * DAY):
        store_day(profile, TODAY - DAY)
        results = read_calendar(profile, DailySeries(profile.saver)).results
    assert [results[TODAY + n * DAY].is_late for n in (-1, 0, 1, 2)] == [True, False, True, True]


def test_one_save_with_the_clock_ahead_makes_no_later_deal_late(home):
    with clock_at(TODAY + 9 * DAY):
        profile = seated(home, 9)
    assert not store_day(profile).result.is_late
    latest, earlier = profile.games.recent(profile.person, 0, 2)
    assert [date.fromtimestamp(game.played_at) for game in (latest, earlier)] == [
        TODAY,
        TODAY + 9 * DAY,
    ]


def test_a_deal_that_waited_for_the_disk_is_dated_by_its_last_card(home, monkeypatch):
    todays(profile := Run(home)).sit()
    with monkeypatch.context() as full, quick_levels():
        full.setattr(profile.games, "save", Mock(side_effect=UnavailableError("full")))
        play_out(profile)
    with clock_at(TODAY + DAY):
        profile.saver.save_waiting()
        assert todays(Run(home), TODAY).result.is_late is False


def test_a_deal_begun_before_midnight_is_the_one_taken_up_while_it_has_time(home, capsys):
    with clock_at(TODAY, 23, 56):
        begin_day(Run(home))
    with clock_at(TODAY + DAY, 0, 57):
        assert figures(capsys)["date"] == "2026-03-19"
    with clock_at(TODAY + DAY, 0, 10), quick_levels():
        assert figures(capsys)["date"] == "2026-03-18"
        todays(profile := Run(home)).sit()
        play_out(profile)
        assert (todays(profile, TODAY).result.is_late, todays(profile).day) == (False, TODAY + DAY)


@pytest.fixture
def travel(monkeypatch):
    def to(zone):
        monkeypatch.setenv("TZ", zone)
        time.tzset()

    yield to
    monkeypatch.undo()
    time.tzset()


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="no time zones to set")
@pytest.mark.parametrize(
    ("start", "end", "day", "hour"),
    [
        ("EAST-9", "WEST+8", TODAY, 22),
        ("EAST-13", "WEST+11", TODAY - DAY, 20),
        ("WEST+8", "EAST-9", TODAY + DAY, 14),
    ],
)
def test_a_journey_makes_no_deal_late(home, travel, start, end, day, hour):
    travel(start)
    with clock_at(TODAY, 10):
        begin_day(Run(home))
    travel(end)
    with clock_at(day, hour), quick_levels():
        todays(profile := Run(home)).sit()
        play_out(profile)
    travel(start)
    with clock_at(TODAY + 5 * DAY):
        assert todays(profile, TODAY).result.is_late is False


def test_a_day_is_begun_by_the_first_pass_and_has_its_hour_from_then(home):
    series = DailySeries((profile := Run(home)).saver)
    seat = todays(profile).sit()
    while make_move(profile.daily._table):
        pass
    assert (read_calendar(profile, series).begun, todays(profile).is_begun) == (set(), False)
    assert profile.games.recent(profile.person) == []
    with clock_at(TODAY, 23, 50):
        seat.move(seat.turn, seat.view.hand[:3])
    with clock_at(TODAY + DAY, 0, 40):
        assert (read_calendar(profile, series).begun, todays(profile).day) == ({TODAY}, TODAY)


def test_an_open_course_has_a_new_puzzle_after_midnight(home, monkeypatch):
    monkeypatch.setattr("hearts_tui.app.learn.drills.today", TODAY.toordinal)
    run = (course := Course(Run(home))).daily()
    run.answer(run.exercise.puzzle.good[0])
    assert course.daily_state == "solved"
    monkeypatch.setattr("hearts_tui.app.learn.drills.today", (TODAY + DAY).toordinal)
    assert (course.daily_state, course.daily().exercise.puzzle != run.exercise.puzzle) == (
        "new",
        True,
    )


@in_loop
async def test_a_clubs_seed_is_kept_back_until_nobody_can_be_on_time(home):
    async with club_at(home) as served:
        ada = await served.come("Ada")
        profile, seed = served.club.visits[ada.person].profile, str(served.club.daily.seed(TODAY))
        store_day(profile, series=served.club.daily)
        ada.send("export\n")
        assert seed not in await ada.until('"daily": "2026-03-18"')
        for minute, is_shown in ((59, False), (61, True)):
            with clock_at(TODAY + DAY, *divmod(minute, 60)):
                assert (seed in finished_record(profile)) == is_shown
    store_day(Run(home / "alone"))
    assert str(seed_of(TODAY)) in finished_record(Run(home / "alone"))


def test_a_member_who_is_still_on_time_after_midnight_sees_no_result(home):
    profile = Run(home)
    series = DailySeries(profile.saver, "secret")
    with clock_at(TODAY, 23, 50):
        begin_day(profile, series=series)
    for hour, lines in ((0, 0), (1, len(LEVELS))):
        with clock_at(TODAY + DAY, hour, 5):
            assert len(DailyDeal(profile, series, TODAY).table()) == lines


def test_a_streak_lasts_until_a_day_is_missed_and_the_line_tells_no_hand():
    level_games = dict(zip(LEVELS, (40, 30, 21, 14, 9, 3), strict=True))
    days = {TODAY - back * DAY: DayResult(14, back == 3, level_games) for back in range(1, 7)}
    calendar = Calendar(TODAY, days)
    assert (calendar.streak, calendar.best_streak) == (2, 3)
    assert Calendar(TODAY + DAY, days).streak == 0
    assert line_to_paste(TODAY - DAY, calendar) == (
        "Hearts 2026-03-17 ★★★=·· 14 points, beat 3 of 6 levels, streak 2"
    )
    assert line_to_paste(TODAY - 3 * DAY, calendar).endswith("6 levels (late)")


def test_the_review_says_where_the_expert_went_another_way(home, monkeypatch):
    async def kept(*_):
        return Analysis((), 0, EDITION)

    monkeypatch.setattr(Review, "_kept", kept)
    deal = store_day(profile := Run(home), has_levels=True)
    place = next(iter(deal.differences()))
    review = Review.stored(profile, deal._id)
    awaited(review.analyse(place.hand))
    theirs = deal.review("expert").at(place).cards
    assert theirs != review.at(place).cards
    assert " ".join(card.face for card in theirs) in ReviewCursor(review, place).comment


def test_plain_mode_goes_to_the_deal_and_back(home):
    profile = seated(home)
    store_day(profile, TODAY - DAY, has_levels=True)
    said = typed_alone(profile, "daily", "hint", "back", "daily 2026-03-17", "back", "calendar")
    for words in (
        "Today's deal.",
        "no hints",
        "expert: ",
        "Hearts 2026-03-17",
        "18: not played yet",
    ):
        assert words in said
    assert said.count("Your hand") == 6


@in_loop
async def test_the_last_card_leads_to_the_result_and_then_back_to_the_game(home):
    profile = seated(home)
    with quick_levels():
        await todays(profile).play_levels()
        todays(profile).sit()
        play_out(profile, hands=3)
        async with playing(profile) as player:
            await player.menu("Game", "Today's deal")
            await player.until("Hand 3 is over")
            await player.press("enter")
            play_out(profile)
            await player.until("Share")
            await player.press("p")
            assert player.app.clipboard == todays(profile).line_to_paste != ""
            await player.press("enter", "d")
            await player.until("1 in a row")
            await player.press("escape", "escape")
            assert player.handheld.top.seat is profile.seat


@in_loop
async def test_members_play_one_secret_deal_and_see_nothing_of_it_until_they_finish(home):
    async with club_at(home) as served:
        club, ada, bo = served.club, await served.come("Ada"), await served.come("Bo")
        profiles = [club.visits[guest.person].profile for guest in (ada, bo)]
        seed = club.daily.seed(TODAY)
        assert seed != seed_of(TODAY)
        with quick_levels():
            level_games = club.daily.level_games(seed)
            await level_games.play(Run(home / "elsewhere").thinker)
        points = store_day(profiles[0], series=club.daily).result.points
        assert club.daily.finished_today == {ada.person}
        bo.send("daily\nreview\ncalendar 2026-03-18\nback\ncalendar\n")
        await until(lambda: str(bo).count("in a row") == 2)
        assert "once it is finished" in str(bo)
        assert not any(secret in str(bo) for secret in ("Ada:", "expert", str(seed)))
        with clock_at(TODAY + DAY):
            assert "Ada" in [
                line.name for line in DailyDeal(profiles[1], club.daily, TODAY).table()
            ]
        club.saver.writer.flush()
        store_day(profiles[1], series=club.daily)
        bo.send("daily\n")
        await bo.until("Hearts club 2026-03-18")
        assert f"= {points}" in next(line for line in str(bo).splitlines() if "Ada: " in line)
    async with club_at(home) as served:
        assert served.club.daily.seed(TODAY) == seed
        assert len(served.club.daily.finished_today) == 2
