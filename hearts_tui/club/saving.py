"""The club's saver: it keeps the disk off the event loop, and rates each game as it ends."""

from collections.abc import Callable
from functools import partial

from hearts_tui.app.saving import GAMES, Saver
from hearts_tui.club.rating import is_rated, with_ratings
from hearts_tui.club.standings import Standings
from hearts_tui.storage.games import GameStore
from hearts_tui.table.contest import Contest


class ClubSaver(Saver):
    """`tell` and `crashed` may be called on any thread."""

    def __init__(
        self,
        games: GameStore,
        standings: Standings,
        tell: Callable[[str], object],
        crashed: Callable[[Exception], object],
    ) -> None:
        super().__init__(games, tell)
        self._standings = standings
        self.write_in_background(crashed)

    def store(self, contest: Contest) -> Contest:
        """Ratings are stored with the last card, so that no kill can count a game twice."""
        if not contest.game.is_over:
            return super().store(contest)
        with self._lock:
            if is_rated(contest) and not any(p.rating for p in contest.participants):
                contest = with_ratings(contest, self._standings.ratings)
                for participant in contest.participants:
                    if participant.person and participant.rating:
                        self._standings.note_rating(participant.person, participant.rating)
            people = [p.person for p in contest.participants if p.person]
            stored = super().store(contest)
            self.add_write(GAMES, partial(self._standings.note_results, people))
            return stored
