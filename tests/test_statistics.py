import json
from dataclasses import replace
from random import Random
from threading import Event

import pytest
from msgspec import structs

from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import PRESETS, Rules
from hearts_tui.storage.entries import Summary
from hearts_tui.storage.games import GameStore
from hearts_tui.storage.ledger import Ledger
from hearts_tui.storage.saved import SavedGame
from hearts_tui.storage.statistics import Statistics
from hearts_tui.text.statistics import rows
from tests.helpers import hearts, resumed, seated, whole_game
from tests.screens import at_turn, in_loop, playing

WON, SHARED, LOST = (30, 40, 50, 100), (30, 30, 50, 100), (60, 40, 50, 100)


def summary(number, totals, **changes):
    usual = Summary(
        id=str(number), created=number, touched=number, seed=str(number), level="normal",
        rules={"preset": "standard"}, assisted=False, over=True, hands=10, totals=totals,
        queens=2, moons_shot=0, moons_allowed=1,
    )  # fmt: skip
    return structs.replace(usual, **changes)


def counted(games, named=PRESETS):
    return Statistics.of(Ledger.of(games), named)


def test_seven_wins_in_ten_is_seventy_percent():
    results = [WON, WON, WON, SHARED, LOST, WON, LOST, LOST, WON, WON]
    sheet = counted([summary(n, totals) for n, totals in enumerate(results)]).sheets[0]
    tally = sheet.tally
    assert (tally.games, tally.wins, tally.win_percent, tally.places) == (10, 7, 70, (7, 0, 3, 0))
    assert (tally.streak, tally.best_streak, tally.points_per_hand) == (2, 4, 3.9)
    assert (tally.queens, tally.moons_allowed, rows(sheet)["Wins"]) == (20, 10, "7 (70%)")


def test_only_the_first_game_on_a_seed_counts_even_if_it_was_abandoned():
    games = [
        summary(1, LOST, over=False),
        summary(2, WON, seed="1"),
        summary(3, LOST),
        summary(4, WON, seed="3"),
    ]
    tally = counted(games).overall
    assert (tally.games, tally.wins) == (1, 0)


def test_games_are_split_by_level_and_preset_and_par_counts_where_known():
    statistics = counted(
        [summary(1, WON, par=45), summary(2, LOST, level="hard", rules={"preset": "psion"})]
    )
    assert {sheet.heading: sheet.tally.wins for sheet in statistics.sheets} == {
        "all games": 1, "standard": 1, "standard, against normal": 1,
        "psion": 0, "psion, against hard": 0,
    }  # fmt: skip
    assert ["Points a hand" in rows(sheet) for sheet in statistics.sheets[:2]] == [False, True]
    assert (list(statistics.by_level), statistics.by_preset["psion"].games) == (
        ["normal", "hard"],
        1,
    )
    assert (statistics.overall.against_par, statistics.overall.games_with_par) == (-1.5, 1)


def test_different_rules_count_apart_and_the_same_rules_together():
    written = [
        {"preset": "standard"},
        {"preset": "standard", "sun": True},
        {"preset": "omnibus", "jack_of_diamonds": False, "sun": True},
        {"preset": "standard", "jack_of_diamonds": True},
        {"preset": "standard", "card_points": {"JD": -10, "QS": 13}},
        {"preset": "psion", "end_score": 50, "passing": ["left"]},
    ]
    games = [summary(n, WON, rules=rules) for n, rules in enumerate(written)]
    statistics = counted(games, PRESETS | {"Short": Rules("psion", end_score=50)})
    assert {name: tally.games for name, tally in statistics.by_rules.items()} == {
        "standard": 1, "omnibus": 2, "Short": 1, "standard with sun=yes": 2,
    }  # fmt: skip
    assert statistics.by_preset["standard"].games == 4


def test_places_suit_the_table_and_a_halved_total_leaves_the_points_taken():
    three = counted([summary(1, (50, 10, 101), seat=1, points=60)]).overall
    assert (three.places, three.points_per_hand) == ((1, 0, 0), 6)
    assert counted([summary(1, (9, 8, 7, 6, 5))]).overall.places == (0, 0, 0, 0, 1)


def test_games_with_friends_count_apart_and_not_at_all_without_a_seat():
    games = summary(1, LOST), summary(2, WON, friends=True), summary(3, WON, friends=True, seat=-1)
    figures = {name: (tally.games, tally.wins) for name, tally, _ in counted(games).sheets}
    assert figures == {
        "standard": (1, 0), "standard, against normal": (1, 0), "standard, with friends": (1, 1),
    }  # fmt: skip


def test_a_game_with_friends_is_listed_but_never_resumed_alone(home):
    alone = seated(home, 5)
    hosted = alone.games.save(replace(alone.saved.copy(), friends=True, seat=-1))
    assert resumed(home).saved.id == alone.saved.id
    assert [game.id for game in alone.games.recent(0, 9, unfinished=True)] == [alone.saved.id]
    assert alone.games.latest() == alone.games.load(alone.games.recent(0, 1)[0].id) == hosted
    with pytest.raises(HeartsError, match="with friends"):
        alone.resume(hosted.id)


@in_loop
async def test_the_keys_work_while_a_page_waits_for_the_disk(home, monkeypatch):
    profile, disk = at_turn(seated(home)), Event()
    read = profile.games.database.read
    monkeypatch.setattr(profile.games.database, "read", lambda work: disk.wait(30) and read(work))
    async with playing(profile) as player:
        player.waits_for_disk = False
        for title, item in (("Game", "Resume"), ("Game", "Review a"), ("View", "Statistics")):
            await player.menu(title, item)
            assert "Busy" in player.text
            await player.press("escape")
            assert len(player.handheld.pages) == 1
        await player.menu("View", "Statistics")
        disk.set()
        await player.until("No finished games yet")
        assert len(player.handheld.pages) == 2


def test_the_running_totals_agree_with_a_count_from_the_start(home, monkeypatch):
    store, random = GameStore(home, print), Random(1)
    ends = [whole_game(Rules(preset, max_hands=1), 5) for preset in ("standard", "five", "spot")]
    games = [
        SavedGame(end.with_hand(end.hand.as_dealt), 5, "easy", "", (), friends=not n % 5)
        for n, end in enumerate(ends * 6)
    ]
    games = [store.save(replace(game, seed=random.randrange(12))) for game in games]
    monkeypatch.setattr("hearts_tui.storage.games.recount", None)
    for n in random.choices(range(len(games)), k=40):
        games[n] = store.save(replace(games[n], game=ends[n % 3], assisted=random.random() < 0.3))
        store.set_par(random.choice(games).id, random.randrange(40) / 4)
    assert store.ledger() == Ledger.of(store.summaries())
    assert Statistics.of(store.ledger()).overall.games > 3
    store.database.write(lambda db: db.execute("DELETE FROM games WHERE rowid < 9"))
    assert store.ledger() == Ledger.of(store.summaries())


def test_no_games_is_a_friendly_page_and_makes_no_file(home):
    assert "No finished games yet" in hearts("stats")[1]
    assert json.loads(hearts("stats", "--json")[1])["games"] == 0
    assert not home.exists()


def test_a_game_counts_once_however_often_it_is_reopened(home):
    profile = seated(home, 500, rules=Rules(end_score=20))
    for _ in range(2):
        resumed(home).resume(profile.saved.id)
    figures = json.loads(hearts("stats", "--json")[1])
    assert (figures["games"], figures["wins"]) == (1, profile.game.places[0] == 1)
    assert figures["hands"] == len(profile.game.hands)
    assert "Points a hand" in hearts("stats")[1]


def test_reopening_or_renaming_a_finished_game_changes_no_figure(home):
    first = seated(home, 500, rules=Rules(end_score=20))
    first.games.set_par(first.saved.id, 12)
    seated(home, 500, seed=8, rules=Rules(end_score=20))
    under_way, before = seated(home, 5, seed=9), first.games.summaries()
    first.change(names=("A", "B", "C", "D"))
    first.resume(first.saved.id)
    assert first.games.summaries() == before
    assert resumed(home).game == under_way.game
