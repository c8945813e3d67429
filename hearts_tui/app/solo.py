"""A person's games against computer players, of which one is open at a time."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from hearts_tui.app.preferences import Preferences
from hearts_tui.app.saving import SavedGame, Saver
from hearts_tui.engine.deal import new_seed
from hearts_tui.engine.game import Game
from hearts_tui.formats.names import DEFAULT_NAMES, Names, make_unique, names_for
from hearts_tui.players.cast import CAST
from hearts_tui.players.opponents import Lineup, Opponent
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import Rules
from hearts_tui.table.contest import Conditions, Contest, GameKind, Participant
from hearts_tui.table.seat import Seat
from hearts_tui.table.table import Table


def seat_names(own: Names, characters: Sequence[str]) -> Names:
    """Return the seats' names. The cast use their own, unless the player has renamed the seat."""
    seats = zip(names_for(len(characters), own), DEFAULT_NAMES, characters, strict=False)
    return make_unique(
        CAST[character].name if character in CAST and name == usual else name
        for name, usual, character in seats
    )


class Solo:
    """A person's open game against computer players. The person has seat 0."""

    def __init__(
        self,
        person: str,
        preferences: Preferences,
        saver: Saver,
        kind: GameKind = GameKind.ALONE,
    ) -> None:
        self._kind = kind
        self._person, self._preferences, self._saver = person, preferences, saver
        self._table: Table | None = None
        self._store: SavedGame | None = None
        self.seat: Seat | None = None
        self.changed: Callable[[], object] = lambda: None
        """A callback for when a game is opened or closed."""
        self.is_new = False
        """Whether the player had no game when this run began.

        The handheld clears it at their first move, or when they open the guided hand.
        """

    def resume_latest(self) -> Seat | None:
        """Open the game last played, if it is unfinished. Refuse newer data before any write."""
        games = self._saver.games
        latest = self._saver.look_up(lambda: games.latest(self._person, kinds=[GameKind.ALONE]))
        self.is_new = latest is None
        return self._open(latest) if latest and not latest.game.is_over else None

    def resume(self, game_id: str) -> Seat | None:
        contest = self._saver.load(game_id)
        return self.take_up(contest) if contest else None

    def take_up(self, contest: Contest, store: SavedGame | None = None) -> Seat:
        """Open a game and store it, so that it is the one which the next run resumes."""
        if contest.conditions.with_friends:
            raise HeartsError("that game is with friends; hearts host takes it up")
        if contest.conditions.counts_as is not self._kind:
            raise HeartsError("that is a daily deal; it is taken up by its date")
        return self._open(contest, store, is_stored_now=True)

    def new_game(
        self, seed: int | None = None, rules: Rules | None = None, lineup: Lineup | None = None
    ) -> Seat:
        settings, seed = self._preferences.settings, new_seed() if seed is None else seed
        game = Game(rules or settings.rules).with_next_hand(seed)
        if (worth := sum(game.rules.values.values())) <= 0 and not game.rules.max_hands:
            self._saver.tell(f"The cards add up to {worth}, so this game may never end.")
        names = (lineup or settings.level).each(game.rules.seats - 1)
        opponents = (Participant("", Opponent.current(name)) for name in names)
        participants = Participant("", person=self._person), *opponents
        return self.take_up(Contest(game, seed, participants, Conditions(GameKind.ALONE)))

    def same_deals_again(self, rules: Rules | None = None, lineup: Lineup | None = None) -> Seat:
        """Start a game on the open game's seed, by default with the same rules and opponents.

        If the open game is unfinished, it is marked as assisted.
        """
        if not ((table := self._table) and self.seat):
            return self.new_game(None, rules, lineup)
        if not table.game.is_over:
            table.amend(lambda contest: contest.with_participant(0, assisted=True))
        rules, lineup = rules or table.game.rules, lineup or self.seat.lineup
        return self.new_game(table.contest.seed, rules, lineup)

    def _open(
        self, contest: Contest, store: SavedGame | None = None, *, is_stored_now: bool = False
    ) -> Seat:
        if self._table:
            self._table.close()
        self._store = store or SavedGame(self._saver, contest)
        self._table = Table(self._named(contest), self._store)
        if is_stored_now:
            self._table.amend()
        self.seat = seat = Seat(self._table, 0)
        self.changed()
        return seat

    def _named(self, contest: Contest) -> Contest:
        characters = [p.opponent.character for p in contest.participants]
        names = seat_names(self._preferences.settings.names, characters)
        named = (replace(p, name=name) for p, name in zip(contest.participants, names, strict=True))
        return replace(contest, participants=tuple(named))

    def rename(self) -> None:
        """Give the open game the names in the settings."""
        if self._table:
            self._table.amend(self._named)

    def remove(self, game_id: str) -> None:
        """Take an unfinished game off the lists."""
        if self.seat and self.seat.id == game_id:
            raise HeartsError("that is the game in play; start another first")
        self._saver.games.remove(game_id)

    async def catch_up(self) -> None:
        """Follow another terminal that has played on in the open game."""
        if (table := self._table) and self._store and await self._store.is_behind():
            table.amend()

    def close(self) -> None:
        """Close the open game. Saves that are already queued still happen, but no more."""
        if self._table:
            self._table.close()
        self._table = self._store = self.seat = None
        self.changed()
