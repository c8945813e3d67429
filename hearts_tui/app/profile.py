"""One person's settings, games and notices, for one run of the program."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any

from hearts_tui.app.saving import Saver
from hearts_tui.app.worksheet import Worksheet
from hearts_tui.engine.deal import new_seed
from hearts_tui.engine.game import Game
from hearts_tui.formats.names import Names, names_for
from hearts_tui.formats.typed import fitted_lineup
from hearts_tui.players import levels
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import Rules
from hearts_tui.storage.files import NewerDataError, UnavailableError
from hearts_tui.storage.games import GameStore
from hearts_tui.storage.saved import SavedGame
from hearts_tui.storage.settings import Settings, SettingsFile
from hearts_tui.table.computers import seat_computers
from hearts_tui.table.events import Terms
from hearts_tui.table.seat import Seat
from hearts_tui.table.table import Table

if TYPE_CHECKING:
    from hearts_tui.storage.statistics import Statistics


class Profile:
    """It opens tables, and gives out the person's seat. Front ends show and clear `notices`."""

    is_guest = False

    def __init__(self, folder: Path, for_this_run: Mapping[str, Any] | None = None) -> None:
        self.notices: list[str] = []
        self.games = GameStore(folder, self.notices.append)
        self.saver = Saver(self.games, self.notices.append)
        self._file = SettingsFile(folder, self.notices.append)
        self.settings: Settings = replace(self._file.load(self._last_names), **for_this_run or {})
        self.seat: Seat | None = None
        self.worksheet, self.is_new = Worksheet(), False
        """A new player had no game when this run began."""
        self._table: Table | None = None
        self._unsaved: dict[str, Any] = {}
        self._saving_settings = Lock()

    def _last_names(self) -> Names:
        latest = self.saver.look_up(lambda: self.games.latest(friends=False))
        return latest.players if latest else Settings().names

    def resume_latest(self) -> Seat | None:
        """The game last played, if it is unfinished. Newer data is refused before any write."""
        latest = self.saver.look_up(lambda: self.games.latest(friends=False))
        self.is_new = latest is None
        return self._open(latest) if latest and not latest.game.is_over else None

    def resume(self, game_id: str) -> Seat | None:
        """Take up a stored game, which becomes the one that the next run resumes."""
        saved = self.saver.load(game_id)
        return self.take_up(saved) if saved else None

    def take_up(self, saved: SavedGame) -> Seat:
        if saved.friends:
            raise HeartsError("that game is with friends; hearts host takes it up")
        return self._open(saved, store=True)

    def statistics(self) -> "Statistics":
        from hearts_tui.storage.statistics import Statistics

        return Statistics.of(self.games.ledger(), self.settings.named_rules)

    def new_game(
        self, seed: int | None = None, rules: Rules | None = None, level: str | None = None
    ) -> Seat:
        seed, level = new_seed() if seed is None else seed, level or self.settings.level
        game = Game(rules or self.settings.rules).with_next_hand(seed)
        if (worth := sum(game.rules.values.values())) <= 0 and not game.rules.max_hands:
            self.notices.append(f"The cards add up to {worth}, so this game may never end.")
        level = fitted_lineup(level, game.rules.seats - 1)
        return self._open(SavedGame(game, seed, level, levels.edition(level), ()), store=True)

    def same_deals_again(self) -> Seat:
        """A new game on the open one's seed. If that is unfinished, it now counts as assisted."""
        if self._table and not self._table.game.is_over:
            self._table.amend(assisted=True)
        return self.new_game(self._table.seed if self._table else None)

    def _open(self, saved: SavedGame, *, store: bool = False) -> Seat:
        if self._table:
            self._table.close()
        self.saver.keep(saved)
        rules = saved.game.rules
        names = names_for(rules.seats, self.settings.names)
        terms = Terms(names, saved.level, saved.edition, saved.assisted)
        self._table = Table(saved.game, saved.seed, terms=terms, store=self._store)
        seat_computers(self._table, rules.clockwise(saved.seat)[1:], self.notices.append)
        if store:
            self._table.amend()
        self.seat = Seat(self._table, saved.seat)
        return self.seat

    def _store(self, game: Game, terms: Terms) -> Game:
        self._save_settings()
        return self.saver.store(game, terms)

    def catch_up(self) -> None:
        """Follow another terminal that has played on in the open game."""
        if self._table and self.saver.is_behind():
            self._table.amend()

    def change(self, **changes: Any) -> None:
        """Change settings and remember them."""
        changes = {key: new for key, new in changes.items() if new != getattr(self.settings, key)}
        self.settings = replace(self.settings, **changes)
        if "names" in changes and self._table:
            self._table.amend(names=names_for(self._table.game.rules.seats, self.settings.names))
        is_news = not (self._unsaved or self.saver.trouble)
        if (trouble := self._save_settings(**changes)) and is_news:
            self.notices.append(f"Your names and options are not being saved: {trouble}.")

    def save_again(self) -> None:
        """Try whatever the disk would not take before."""
        self.saver.save_waiting()
        self._save_settings()

    def _save_settings(self, **changes: Any) -> Exception | None:
        with self._saving_settings:
            self._unsaved |= changes
            try:
                if self._unsaved:
                    self._file.save(self._unsaved)
            except (UnavailableError, NewerDataError) as error:
                return error
            self._unsaved = {}
        return None
