import json

from msgspec import structs

from hearts_tui.rules.house import Rules
from hearts_tui.storage.entries import Summary
from hearts_tui.storage.statistics import Statistics
from hearts_tui.text.statistics import rows
from tests.helpers import hearts, resumed, seated

WON, SHARED, LOST = (30, 40, 50, 100), (30, 30, 50, 100), (60, 40, 50, 100)


def summary(number, totals, **changes):
    usual = Summary(
        id=str(number), created=number, touched=number, seed=str(number), level="normal",
        rules={"preset": "standard"}, assisted=False, over=True, hands=10, totals=totals,
        queens=2, moons_shot=0, moons_allowed=1,
    )  # fmt: skip
    return structs.replace(usual, **changes)


def test_seven_wins_in_ten_is_seventy_percent():
    results = [WON, WON, WON, SHARED, LOST, WON, LOST, LOST, WON, WON]
    tally = Statistics.of(summary(n, totals) for n, totals in enumerate(results)).overall
    assert (tally.games, tally.wins, tally.win_percent, tally.places) == (10, 7, 70, (7, 0, 3, 0))
    assert (tally.streak, tally.best_streak, tally.points_per_hand) == (2, 4, 3.9)
    assert (tally.queens, tally.moons_allowed, rows(tally)["Wins"]) == (20, 10, "7 (70%)")


def test_only_the_first_game_on_a_seed_counts_even_if_it_was_abandoned():
    games = [
        summary(1, LOST, over=False),
        summary(2, WON, seed="1"),
        summary(3, LOST),
        summary(4, WON, seed="3"),
    ]
    tally = Statistics.of(games).overall
    assert (tally.games, tally.wins) == (1, 0)


def test_games_are_split_by_level_and_preset_and_par_counts_where_known():
    statistics = Statistics.of(
        [summary(1, WON, par=45), summary(2, LOST, level="hard", rules={"preset": "psion"})]
    )
    assert {name: tally.wins for name, tally in statistics.tallies.items()} == {
        "all games": 1, "normal": 1, "hard": 0, "standard": 1, "psion": 0,
    }  # fmt: skip
    assert (statistics.overall.against_par, statistics.overall.games_with_par) == (-1.5, 1)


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
