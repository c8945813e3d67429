"""The store of a club's table, which places and rates its players as the game ends."""

from concurrent.futures import Future
from dataclasses import replace

from hearts_tui.app.saving import SavedGame, Saver
from hearts_tui.club.counting import why_friendly, with_credits
from hearts_tui.club.rating import with_ratings
from hearts_tui.club.standings import Standings
from hearts_tui.table.contest import Contest


class RatedGame(SavedGame):
    """A saved game that is rated when it ends.

    The ratings are stored with the last card, so that a killed process cannot count a game twice.
    """

    def __init__(self, saver: Saver, contest: Contest, standings: Standings) -> None:
        super().__init__(saver, contest)
        self._standings = standings
        self._rated = contest if contest.game.is_over else None

    def __call__(self, contest: Contest) -> Future[Contest]:
        if contest.game.is_over:
            self._rated = self._rated or self._rate(contest)
            seats = zip(contest.participants, self._rated.participants, strict=True)
            rated = (replace(then, name=participant.name) for participant, then in seats)
            contest = replace(contest, participants=tuple(rated))
        return super().__call__(contest)

    def _rate(self, contest: Contest) -> Contest:
        contest = with_credits(contest)
        if not why_friendly(contest):
            contest = with_ratings(contest, self._standings.ratings)
            for participant in contest.participants:
                if participant.person and participant.rating:
                    self._standings.note_rating(participant.person, participant.rating)
        return contest

    def _save(self, dated: float) -> None:
        super()._save(dated)
        if self._stands.game.is_over:
            self._standings.note_results(p.person for p in self._stands.participants if p.person)
