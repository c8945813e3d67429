import json
from dataclasses import replace
from random import Random
from threading import Event

import pytest

from hearts_tui.players.opponents import Opponent
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import PRESETS, Rules
from hearts_tui.storage.database import Database
from hearts_tui.storage.entries import AgainstPar, GameEntry, SeatResult
from hearts_tui.storage.schema import put
from hearts_tui.storage.statistics import Statistics, head_to_head
from hearts_tui.table.contest import OWNER, Conditions, GameKind, Participant
from hearts_tui.text.statistics import rows
from tests.helpers import hearts, resumed, seated, summaries
from tests.screens import at_turn, in_loop, playing

WON, SHARED, LOST = (30, 40, 50, 100), (30, 30, 50, 100), (60, 40, 50, 100)
HOSTED = Conditions(GameKind.FRIENDS, is_hosted=True)


def entry(number, totals, people=(OWNER,), level="normal", par=None, points=None, **changes):
    seated = [*people, *[None] * 5][: len(totals)]
    usual = {
        "id": str(number), "created": number, "touched": number, "seed": str(number),
        "rules": Rules(seats=len(totals)).to_dict(),
        "participants": tuple(Participant("", Opponent(level), person) for person in seated),
        "conditions": Conditions(GameKind.ALONE), "over": True, "hands": 10, "totals": totals,
        "results": tuple(SeatResult(points or total, 2, 0, 1, par) for total in totals),
        "revision": 1, "moves": (),
    }  # fmt: skip
    return GameEntry(**usual | changes)


@pytest.fixture
def counted(home):
    def count(games, named=PRESETS):
        count.database = Database(home / str(len([*home.glob("*")])), print)
        count.database.write(lambda connection: [put(connection, game) for game in games])
        return Statistics.read(count.database, OWNER, named)

    return count


def test_seven_wins_in_ten_is_seventy_percent(counted):
    results = [WON, WON, WON, SHARED, LOST, WON, LOST, LOST, WON, WON]
    section = counted([entry(n, totals) for n, totals in enumerate(results)]).sections[0]
    tally = section.tally
    assert (tally.games, tally.wins, tally.win_percent, tally.places) == (10, 7, 70, (7, 0, 3, 0))
    assert (tally.streak, tally.best_streak, tally.points_per_hand) == (2, 4, 3.9)
    assert (tally.queens, tally.moons_allowed, rows(section)["Wins"]) == (20, 10, "7 (70%)")


def test_only_a_persons_first_game_on_a_seed_counts_even_if_it_was_abandoned(counted):
    games = [
        entry(1, LOST, over=False),
        entry(2, WON, seed="1"),
        entry(3, WON, people=["ada"]),
        entry(4, LOST, seed="3"),
        entry(5, WON, seed="3"),
    ]
    tally = counted(games).overall
    assert (tally.games, tally.wins) == (1, 0)


def test_games_are_split_by_level_and_preset_and_par_counts_where_known(counted):
    statistics = counted(
        [
            entry(1, WON, par=AgainstPar(-15, 10)),
            entry(2, LOST, level="hard", rules={"preset": "psion"}),
        ]
    )
    assert {section.heading: section.tally.wins for section in statistics.sections} == {
        "all games": 1, "standard": 1, "standard, against normal": 1,
        "psion": 0, "psion, against hard": 0,
    }  # fmt: skip
    assert ["Points a hand" in rows(s) for s in statistics.sections[:2]] == [False, True]
    assert ([*statistics.by_level], statistics.by_preset["psion"].games) == (["normal", "hard"], 1)
    assert (statistics.overall.against_par, statistics.overall.games_with_par) == (-1.5, 1)


def test_different_rules_count_apart_and_the_same_rules_together(counted):
    written = [
        {"preset": "standard"},
        {"preset": "standard", "sun": True},
        {"preset": "omnibus", "jack_of_diamonds": False, "sun": True},
        {"preset": "standard", "jack_of_diamonds": True},
        {"preset": "standard", "card_points": {"JD": -10, "QS": 13}},
        {"preset": "psion", "end_score": 50, "passing": ["left"]},
    ]
    games = [entry(n, WON, rules=rules) for n, rules in enumerate(written)]
    statistics = counted(games, PRESETS | {"Short": Rules("psion", end_score=50)})
    assert {name: tally.games for name, tally in statistics.by_rules.items()} == {
        "standard": 1, "omnibus": 2, "Short": 1, "standard with sun=yes": 2,
    }  # fmt: skip
    assert statistics.by_preset["standard"].games == 4


def test_places_suit_the_table_and_a_halved_total_leaves_the_points_taken(counted):
    three = counted([entry(1, (50, 10, 101), people=(None, OWNER), points=60)]).overall
    assert (three.places, three.points_per_hand) == ((1, 0, 0), 6)
    assert counted([entry(1, (9, 8, 7, 6, 5))]).overall.places == (0, 0, 0, 0, 1)


def test_games_with_friends_count_apart_and_not_at_all_without_a_seat(counted):
    games = [
        entry(1, LOST),
        entry(2, WON, people=(OWNER, "ada", "bo"), conditions=HOSTED),
        entry(3, WON, people=("ada", "bo"), conditions=HOSTED),
    ]
    figures = {name: (tally.games, tally.wins) for name, tally, _ in counted(games).sections}
    assert figures == {
        "standard": (1, 0), "standard, against normal": (1, 0), "standard, with friends": (1, 1),
    }  # fmt: skip
    assert head_to_head(counted.database, "ada") == {OWNER: (0, 1, 0), "bo": (2, 0, 0)}


def test_streaks_and_trends_run_across_any_number_of_kinds_of_game(counted):
    random = Random(1)
    ends = [(random.choice([WON, WON, LOST]), random.randrange(10, 200)) for _ in range(300)]
    games = [
        entry(n, t, rules={"preset": "standard", "end_score": e}) for n, (t, e) in enumerate(ends)
    ]
    tally, won = counted(games).overall, "".join("W" if t == WON else " " for t, _ in ends)
    assert (tally.wins, tally.best_streak) == (won.count("W"), max(map(len, won.split())))
    assert tally.trend == tuple(totals[0] / 10 for totals, _ in ends[-30:])
    counted.database.write(lambda db: db.execute("DELETE FROM games WHERE rowid > 9"))
    assert Statistics.read(counted.database, OWNER).overall.games == 9


def test_a_game_with_friends_is_listed_but_never_resumed_alone(home):
    alone = seated(home, 5)
    hosted = alone.games.save(replace(alone.saved, id="hosted", revision=0, conditions=HOSTED))
    assert resumed(home).saved.id == alone.saved.id
    assert alone.games.latest(OWNER) == hosted
    with pytest.raises(HeartsError, match="with friends"):
        alone.solo.resume(hosted.id)


@in_loop
async def test_the_keys_work_while_a_page_waits_for_the_disk(home, monkeypatch):
    profile, disk = at_turn(seated(home)), Event()
    read = profile.games.database.read
    monkeypatch.setattr(profile.games.database, "read", lambda work: disk.wait(30) and read(work))
    async with playing(profile) as player:
        player.waits_for_disk = False
        for title, item in (("Game", "Resume"), ("Game", "Review a"), ("View", "Statistics")):
            await player.menu(title, item)
            await player.until("Busy")
            await player.press("escape")
            assert len(player.handheld.pages) == 1
        await player.menu("View", "Statistics")
        disk.set()
        await player.until("No finished games yet")
        assert len(player.handheld.pages) == 2


def test_no_games_is_a_friendly_page_and_makes_no_file(home):
    assert "No finished games yet" in hearts("stats")[1]
    assert json.loads(hearts("stats", "--json")[1])["games"] == 0
    assert not home.exists()


def test_a_game_counts_once_however_often_it_is_reopened(home):
    profile = seated(home, 500, rules=Rules(end_score=20))
    for _ in range(2):
        resumed(home).solo.resume(profile.saved.id)
    figures = json.loads(hearts("stats", "--json")[1])
    assert (figures["games"], figures["wins"]) == (1, profile.game.places[0] == 1)
    assert figures["hands"] == len(profile.game.hands)
    assert "Points a hand" in hearts("stats")[1]


def test_reopening_or_renaming_a_finished_game_changes_no_figure(home):
    first = seated(home, 500, rules=Rules(end_score=20))
    first.games.set_par(first.saved.id, 0, AgainstPar(12, 2))
    seated(home, 500, seed=8, rules=Rules(end_score=20))
    under_way, before = seated(home, 5, seed=9), first.statistics()
    times = [game.touched for game in summaries(first.games)]
    first.change(names=("A", "B", "C", "D"))
    first.solo.resume(first.saved.id)
    assert (first.statistics(), [game.touched for game in summaries(first.games)]) == (
        before,
        times,
    )
    assert resumed(home).game == under_way.game
