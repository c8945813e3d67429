"""The club's latest results, and what one game counted as for each of its players."""

from functools import partial

from hearts_tui.club.results import Result
from hearts_tui.club.visit import Visit
from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.pages.busy import after_reading
from hearts_tui.handheld.pages.listing import Column, Entry, ListPage
from hearts_tui.storage.entries import Summary
from hearts_tui.text.season import FRIENDLY
from hearts_tui.text.statistics import last_played

BATCH = 50


class LatestResults(ListPage):
    """A list that reads only as far as the cursor has come."""

    title, when_empty = "Latest results", "No game has been finished."
    columns = Column(), Column(spare=True), Column(spare=True)

    def __init__(self, handheld: Handheld, visit: Visit, games: list[Summary]) -> None:
        super().__init__(handheld)
        self._visit, self._entries = visit, dict[str, Entry]()
        self._add(games)

    @classmethod
    def show(cls, handheld: Handheld, visit: Visit) -> None:
        read = partial(visit.club.games.club_results, 0, BATCH)
        after_reading(handheld, read, lambda games: handheld.open(cls(handheld, visit, games)))

    def _add(self, games: list[Summary]) -> None:
        before = len(self._entries)
        self._entries |= {game.id: self._entry(game) for game in games}
        self._has_more = len(games) == BATCH and len(self._entries) > before

    def _entry(self, game: Summary) -> Entry:
        result, when, handheld = Result.stored(game), last_played(game), self.handheld
        people = ", ".join(one.name for one in result.people if one.place)
        cells = people, when, "" if result.is_rated else "friendly"
        ink = Ink.BOLD if self._visit.person in game.people else Ink.TEXT
        return Entry(cells, lambda: handheld.open(ResultInFull(handheld, when, result)), ink)

    def go(self, index: int) -> None:
        super().go(index)
        if self._has_more and self.cursor == len(self._entries) - 1:
            read = partial(self._visit.club.games.club_results, len(self._entries), BATCH)
            after_reading(self.handheld, read, self._add)

    def entries(self) -> list[Entry]:
        return [*self._entries.values()]

    def foot(self) -> list[str]:
        return ["Members stand in the order in which they finished."] if self._entries else []


class ResultInFull(ListPage):
    def __init__(self, handheld: Handheld, title: str, result: Result) -> None:
        super().__init__(handheld)
        self.title, self._result = title, result
        figures = {
            "Points": [str(one.total) for one in result.finishers],
            "Rating": [one.rating for one in result.finishers],
            "Change": [one.change for one in result.finishers],
            "Season": [one.share for one in result.finishers],
        }
        figures = {heading: cells for heading, cells in figures.items() if any(cells)}
        rest = (Column(heading, is_figure=True, spare=heading != "Points") for heading in figures)
        self.columns = Column(is_figure=True), Column(), *rest
        self._entries = [
            Entry((one.place, one.name, *cells), ink=Ink.TEXT if one.is_person else Ink.FAINT)
            for one, *cells in zip(result.finishers, *figures.values(), strict=True)
        ]

    def entries(self) -> list[Entry]:
        return self._entries

    def foot(self) -> list[str]:
        return ["" if self._result.is_rated else FRIENDLY, *self._result.notes]
