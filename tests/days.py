"""Daily deals and games against the cast, stored as if they had been played."""

from contextlib import contextmanager
from dataclasses import replace
from datetime import date, datetime
from functools import cache
from itertools import count
from types import SimpleNamespace
from unittest.mock import patch

from hearts_tui.app.daily import DailyDeal, DailySeries
from hearts_tui.app.level_games import StoredLevelGames, level_games_shelf, points_by_hand
from hearts_tui.arena.daily import DAILY_HANDS, DAILY_RULES
from hearts_tui.engine.deal import fingerprint
from hearts_tui.engine.game import Game
from hearts_tui.players import levels
from hearts_tui.players.levels import LEVELS, choose
from hearts_tui.players.opponents import Opponent
from hearts_tui.players.thinking import never
from hearts_tui.rules.house import Rules
from hearts_tui.table.contest import Conditions, Contest, GameKind, Participant
from tests.helpers import awaited, deal_next, play_hand, stored, submit, whole_game

TODAY = date(2026, 3, 18)


@contextmanager
def clock_at(day=TODAY, hour=12, minute=0):
    """For the daily deal and the store alone."""
    clock = SimpleNamespace(time=datetime(day.year, day.month, day.day, hour, minute).timestamp)
    with (
        patch("hearts_tui.app.daily.time", clock),
        patch("hearts_tui.storage.games.time", clock),
        patch("hearts_tui.table.contest.time", clock),
    ):
        yield


def quick_levels():
    """Each level plays at random in a way of its own, so a field is quick and never changes."""

    def at_random(view, level="normal", seed=0, stop=never):
        return choose(view, "random", len(level) * ord(level[0]))

    return patch.object(levels, "choose", at_random)


def begin_day(profile, day=None, series=None):
    """Makes the player's first pass, and gives the deal."""
    seat = (deal := DailyDeal(profile, series or DailySeries(profile.saver), day)).sit()
    seat.move(seat.turn, seat.view.hand[:3])
    stored(seat._table)
    return deal


def play_out(profile, level="normal", hands=4):
    """At the person's daily table."""
    table = profile.daily._table
    while len(table.game.finished.hands) < hands:
        deal_next(table)
        turn = table.turn(table.game.hand.due[0])
        submit(table, turn, levels.choose(turn.view, "hard" if turn.view.seat else level))


def store_day(profile, day=None, series=None, *, deadline=None, has_levels=False):
    """Played at random. Gives the deal, read afresh."""
    series = series or DailySeries(profile.saver)
    contest = DailyDeal(profile, series, day)._contest
    game = contest.game
    while not (game := play_hand(game, "random")).is_over:
        game = game.with_next_hand(contest.seed)
    conditions = replace(contest.conditions, deadline=deadline or contest.conditions.deadline)
    profile.games.save(replace(contest, game=game, conditions=conditions))
    deal = DailyDeal(profile, series, day)
    if has_levels:
        with quick_levels():
            awaited(deal.play_levels())
    return deal


def store_clubs_day(club, person, day, *, has_levels=False, deadline=1e10):
    """A member's deal, played at random in a way of their own. Gives their points by hand."""
    seed, game = club.daily.seed(day), Game(DAILY_RULES)
    for _ in range(DAILY_HANDS):
        game = game.with_next_hand(seed)
        while due := game.hand.due:
            way = sum(club.roster.everyone[person].name[:2].encode())
            game = game.after(due[0], choose(game.hand.view(due[0]), "random", way))
    seats = Participant("You", person=person), *map(Participant, "BCD")
    club.games.save(
        Contest(game, seed, seats, Conditions(GameKind.DAILY, day=day, deadline=deadline))
    )
    if has_levels:
        points = {level: (n, 13 - n, 2 * n, 4) for n, level in enumerate(LEVELS)}
        level_games_shelf(club.games.database).put(fingerprint(seed), StoredLevelGames({}, points))
    return points_by_hand(game)


@cache
def _game(rules, seed):
    return whole_game(rules, seed)


def store_game(profile, characters, *, is_won, assisted=False, rules=Rules()):  # noqa: B008
    """On a seed that the person has not played yet."""
    own = Participant("You", person=profile.person, assisted=assisted)
    seats = own, *(Participant(name, Opponent.current(name)) for name in characters)
    seed, game = next((s, g) for s in count() if ((g := _game(rules, s)).places[0] == 1) == is_won)
    contest = Contest(game, seed, seats, Conditions(GameKind.ALONE))
    played = len(profile.games.recent(profile.person, 0, 999))
    return profile.games.save(replace(contest, seed=seed + 1000 * played))
