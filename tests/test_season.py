"""A season's table, its daily league, past seasons and past months."""

import csv
import io
import json
import shutil
from datetime import date, timedelta
from itertools import count
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearts_tui.app.daily import DailySeries, club_secret
from hearts_tui.app.saving import Saver
from hearts_tui.cli import main
from hearts_tui.club.members import Roster
from hearts_tui.club.season_table import daily_league, form_of, matchpoints, season_table
from hearts_tui.club.seasons import Seasons
from hearts_tui.players.levels import LEVELS
from hearts_tui.rules.house import Rules
from hearts_tui.storage.games import GameStore
from hearts_tui.table.contest import Conditions, Contest, GameKind, Participant, Rating
from tests.days import TODAY, clock_at, quick_levels, store_clubs_day
from tests.guests import club_at, until
from tests.helpers import whole_game
from tests.screens import in_loop
from tests.test_club import told

SEEDS = count()
GAME = next(g for n in count() if (g := whole_game(Rules(max_hands=1), n)).places == (1, 2, 3, 4))
WEEK = timedelta(7)


def printed(capsys, *words, status=0):
    capsys.readouterr()
    assert main(["club", *words]) == status
    return capsys.readouterr()[status != 0]


def season(capsys, *name):
    return json.loads(
        printed(capsys, "season", "--json", "--", *name)
        if name
        else printed(capsys, "season", "--json")
    )


def scores(lines):
    return [(line["name"], line["score"]) for line in lines]


@pytest.fixture
def club(home):
    games = GameStore(home, print)
    roster, series = (
        Roster(games.database),
        DailySeries(Saver(games, print), club_secret(games.database, "secret")),
    )
    ids = {name: roster.invite(name).id for name in ("Ada", "Bo", "Cy", "Di", "Eve")}

    def finish(order, day=TODAY, hour=20, is_hosted=False, counts=True):
        """A game whose members finished in this order."""
        people = [
            Participant(name, person=ids[name], rating=Rating(1500, 99) if counts else None)
            for name in order.split()
        ]
        seats = (*people, *[Participant("Wes")] * 4)[:4]
        with clock_at(day, hour):
            games.save(
                Contest(GAME, next(SEEDS), seats, Conditions(GameKind.FRIENDS, is_hosted=is_hosted))
            )

    return SimpleNamespace(games=games, roster=roster, daily=series, ids=ids, finish=finish)


def table_of(*games, once=""):
    """Each game is a string of its members' initials, from the winner down."""
    forms = {
        me: form_of(
            [{o: float(g.index(me) < g.index(o)) for o in g if o != me} for g in games if me in g],
            has_come_back=me not in once,
        )
        for me in sorted({*"".join(games)})
    }
    return {line.person: line for line in season_table(forms).lines}


def test_a_game_scores_the_share_of_the_other_members_beaten_and_a_game_alone_nothing(club, capsys):
    for order in ("Ada Bo Cy Di", "Bo Cy Ada", "Ada Di", "Eve"):
        club.finish(order)
    club.finish("Di Ada", is_hosted=True)
    assert scores((now := season(capsys))["table"]) == [
        ("Bo", 83.3),
        ("Ada", 66.7),
        ("Cy", 41.7),
        ("Di", 0),
    ]
    assert [(line["games"], line["wins"]) for line in now["table"]] == [
        (2, 1),
        (3, 2),
        (2, 0),
        (2, 0),
    ]


def test_half_the_games_can_win_and_fewer_are_spread_thin():
    regulars = ["ABCD", "BACD", "CDAB", "DCBA"] * 3
    assert table_of(*regulars, *["EAB", "ECD"] * 3, "AEB", "CED")["E"].rank == 1
    lines = table_of(*regulars, "EAB", "ECD")
    assert (lines["E"].average, lines["E"].score, lines["E"].rank) == (100, 28.6, 5)


@given(st.lists(st.permutations("ABCV").map("".join), min_size=1, max_size=9), st.integers(0, 20))
def test_whatever_a_visitor_does_on_one_evening_they_do_not_win(games, wins):
    lines = table_of(*games, *["VABC"] * wins, once="V")
    assert ([*lines][-1], lines["V"].rank) == ("V", None)
    assert (found := [line.score for line in lines.values()]) == sorted(found, reverse=True)


def test_an_evening_runs_past_midnight_and_a_visitor_is_ranked_on_coming_again(club, capsys):
    club.finish("Cy Ada Bo"), club.finish("Cy Ada Bo", TODAY + timedelta(1), hour=1)
    assert season(capsys)["table"][0]["name"] == "Cy"
    club.finish("Ada Bo", TODAY + WEEK)
    assert [(x["name"], x["rank"]) for x in season(capsys)["table"]] == [
        ("Ada", 1),
        ("Bo", 2),
        ("Cy", None),
    ]
    club.finish("Cy Bo", TODAY + WEEK)
    assert season(capsys)["table"][0]["name"] == "Cy"


def test_beating_one_weak_member_again_and_again_does_not_win_but_a_family_is_left_alone():
    nights = ["ABCD", "ACBE", "BADE", "ADCB", "CABE"] * 2
    lines = table_of(*nights, *["DE"] * 40)
    assert (lines["D"].average > lines["A"].average, lines["A"].rank) == (True, 1)
    assert lines["D"].score < 67
    for family in (["AB"] * 30, ["ABC", "BAC"] * 15, nights):
        assert all(line.score == line.average for line in table_of(*family).values())


def test_a_hand_is_matchpointed_so_that_a_moon_is_only_one_bottom():
    members = {"steady": (3, 3, 3, 26), "plain": (4, 4, 4, 4)}
    assert matchpoints(members, [(4, 9, 0, 0)]) == {"steady": 0.625, "plain": 0.3125}
    assert matchpoints({"alone": (0, 0, 0, 0)}, []) == {"alone": 0.5}


@given(st.lists(st.floats(0, 1), min_size=2, max_size=20), st.data())
def test_leaving_a_daily_deal_unfinished_never_helps(own, data):
    def score(days):
        return next(line.score for line in daily_league(days).lines if line.person == "Ada")

    days, left = (
        [{"Ada": share, "Bo": 0.5} for share in own],
        data.draw(st.integers(0, len(own) - 1)),
    )
    assert score([*days[:left], {"Bo": 0.5}, *days[left + 1 :]]) <= score(days)


def test_the_league_is_against_members_and_levels_and_leaves_out_late_deals(club, capsys):
    ada, bo, cy = (club.ids[name] for name in ("Ada", "Bo", "Cy"))
    hands = {
        "Ada": store_clubs_day(club, ada, TODAY),
        "Bo": store_clubs_day(club, bo, TODAY, has_levels=True),
    }
    store_clubs_day(club, cy, TODAY, deadline=1)
    field = [*hands.values(), *((n, 13 - n, 2 * n, 4) for n in range(6))]
    for line in (daily := season(capsys)["daily"]):
        own = hands[line["name"]]
        halves = sum(
            (own[n] < other[n]) + (own[n] <= other[n]) for other in field for n in range(4)
        )
        assert (line["days"], line["score"]) == (1, round(100 * (halves - 4) / (2 * 4 * 7), 1))
    assert len(daily) == 2


@in_loop
async def test_the_club_has_the_levels_finish_a_deal_that_their_member_has_left(home, monkeypatch):
    async def run(thinker, work, *_):
        return work(lambda: False)

    monkeypatch.setattr("hearts_tui.club.thinking.PoolThinker.run", run)
    with quick_levels():
        async with club_at(home) as served:
            club = served.club
            store_clubs_day(club, club.roster.invite("Ada").id, TODAY)
            games = club.daily.level_games(club.daily.seed(TODAY))
            assert (await club.scorer.score()).daily.rows[0].line.score == 50
            await until(lambda: games.is_complete and not club.seasons.scores.levels_wanted)
            assert (
                (await club.scorer.score()).daily.rows[0].line.score != 50,
                len(games.points),
            ) == (True, len(LEVELS))


def test_a_past_season_is_final_and_the_next_begins_empty_whatever_the_clock_does(club, capsys):
    club.finish("Ada Bo"), store_clubs_day(club, club.ids["Cy"], TODAY)
    before = season(capsys)
    said = printed(capsys, "new-season", "Spring  2027")
    assert (
        said
        == "First season is over. Ada won it, and Cy won its daily league. Spring 2027 begins.\n"
    )
    assert (season(capsys)["table"], season(capsys)["daily"]) == ([], [])
    club.finish("Bo Ada", TODAY - WEEK)
    main(["club", "new-season", "Summer"]), main(["club", "new-season", "Autumn"])
    past = season(capsys, "first SEASON")
    assert (past["table"], past["daily"], past["over"]) == (before["table"], before["daily"], True)
    assert scores(season(capsys, "Spring 2027")["table"]) == [("Bo", 100), ("Ada", 0)]
    assert [(one["name"], one["winners"]) for one in season(capsys)["past"]] == [
        ("Summer", []),
        ("Spring 2027", ["Bo"]),
        ("First season", ["Ada"]),
    ]


def test_a_table_that_is_kept_up_to_date_is_the_one_that_is_read_afresh(club):
    kept = Seasons(club.games.database, club.roster)
    for week, order in enumerate(("Ada Bo Cy", "Di Ada", "Eve Bo Di Ada", "Cy Eve")):
        club.finish(order, TODAY + week * WEEK)
        store_clubs_day(
            club, club.ids[order.split()[0]], TODAY + week // 2 * WEEK, has_levels=week % 2
        )
        assert kept.current() == Seasons(club.games.database, club.roster).current()


def test_a_repair_and_a_backup_keep_the_seasons_the_rules_and_the_notice(
    club, home, capsys, tmp_path
):
    club.finish("Ada Bo"), main(["club", "new-season", "Next"]), club.finish("Bo Cy")
    store_clubs_day(club, club.ids["Di"], TODAY, has_levels=True)
    main(["club", "rules", "omnibus"]), main(["club", "notice", "Thursday"])

    def everything():
        return [
            season(capsys),
            season(capsys, "First season"),
            printed(capsys, "rules"),
            printed(capsys, "notice"),
        ]

    before, path = everything(), home / "games.sqlite3"
    main(["club", "backup", str(tmp_path / "copy")])
    path.write_bytes(bytes(100) + path.read_bytes()[100:])
    assert everything() == before
    shutil.copy(tmp_path / "copy", path)
    assert everything() == before


def test_the_clubs_rules_are_standard_until_they_are_set_and_a_switch_changes_only_itself(capsys):
    assert printed(capsys, "rules") == "The club's rules: standard.\n"
    (
        main(["club", "rules", "Omnibus", "--rule", "end_score=50"]),
        main(["club", "rules", "--rule", "sun=yes"]),
    )
    assert json.loads(printed(capsys, "rules", "--json")) == {
        "preset": "omnibus",
        "sun": True,
        "end_score": 50,
    }
    assert "never counts" in printed(capsys, "rules", "shareware")


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        (["new-season", " \u200d"], 1, "needs a name"),
        (["new-season", "x" * 41], 1, "room for 40 letters"),
        (["new-season", "first  Season"], 1, "already a season called First season"),
        (["season", "Winter"], 1, "no season is called 'Winter'; try 'First season'"),
        (["notice", "x" * 201], 1, "room for 200 letters"),
        (["rules", "wizard"], 2, "no rules are called 'wizard'"),
        (["rules", "--rule", "seats=9"], 2, "from 3 to 5"),
        (["standings", "2026-13"], 2, "'2026-13' is not a month"),
        (["standings", "--month", "0001-01"], 2, "is not a month"),
    ],
)
def test_a_bad_command_gets_one_line_and_changes_nothing(club, home, capsys, words, status, cause):
    before = (home / "games.sqlite3").read_bytes()
    (error,) = printed(capsys, *words, status=status).splitlines()
    assert (cause in error, (home / "games.sqlite3").read_bytes()) == (True, before)


def test_a_seasons_name_and_a_notice_stay_text(club, capsys):
    (
        main(["club", "new-season", '=A1,"[b]\x1b[2J\n<i>']),
        main(["club", "notice", "[red]\x1b]0;x\a", "y\r\nz"]),
    )
    club.roster.rename(club.ids["Ada"], "@Ada"), club.finish("Ada Bo")
    first, _ = csv.DictReader(io.StringIO(printed(capsys, "season", "--csv")))
    assert (first["season"], first["name"], first["score"]) == (
        "'=A1,\"[b][2J <i>",
        "'@Ada",
        "100.0",
    )
    assert printed(capsys, "season").startswith('=A1,"[b][2J <i>: @Ada leads.')
    assert printed(capsys, "notice") == "[red]]0;x y z\n"
    assert printed(capsys, "notice", "--off") == "No notice is pinned.\n"


def test_wins_in_friendlies_do_not_lead_a_month(club, capsys):
    club.finish("Bo Cy"), club.finish("Ada Cy", counts=False), club.finish("Ada Bo", counts=False)
    rows = json.loads(printed(capsys, "standings", f"{TODAY:%Y-%m}", "--json"))["members"]
    assert [(row["name"], row["wins"]) for row in rows] == [("Bo", 1), ("Ada", 2), ("Cy", 0)]


@in_loop
async def test_any_past_month_can_be_looked_up(club, home, capsys):
    club.finish("Ada Bo", date(2025, 11, 30)), club.finish("Ada Cy", date(2025, 12, 1), hour=1)
    club.finish("Di Eve", date(2025, 12, 1))
    for words in (["2025-11"], ["--month", "2025-11"]):
        rows = json.loads(printed(capsys, "standings", *words, "--json"))["members"]
        assert [(row["name"], row["games"]) for row in rows] == [("Ada", 2), ("Bo", 1), ("Cy", 1)]
    async with club_at(home) as served:
        ada = await served.come("Ada")
        said = await told(ada, "standings 2025-11", "first guess")
        assert ("Standings: November 2025." in said, "Ada: games 2" in said, "Di" in said) == (
            True,
            True,
            False,
        )
        await told(ada, "standings 2025-14", "is not a month")
        assert "30 Nov 2025: 1500" in await told(ada, "rating", "1 Dec 2025: 1500")


@in_loop
async def test_a_running_club_follows_the_commands_and_its_room_says_who_leads(club, home):
    club.finish("Ada Bo")
    async with club_at(home) as served:
        ada, bo = await served.come("Ada"), await served.come("Bo", (80, 24))
        assert ("First season: Ada leads." in ada.text, "Ada leads" in bo.text) == (True, True)
        main(["club", "notice", "[b]Thursday"]), main(["club", "new-season", "Spring"])
        await ada.until("First season is over. Ada won it. Spring begins.")
        await bo.until("Ada won the last"), await bo.until("[b]Thursday")
        main(["club", "rules", "omnibus"])
        await told(ada, "open", "Rules: omnibus")
        await told(ada, "season first season", "1. Ada: score 100.0%, 1 game, 1 won")
        await told(ada, "seasons", "Ada won it")
