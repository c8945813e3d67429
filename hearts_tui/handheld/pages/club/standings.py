"""The standings, by period and by rules, and each member's record against the others."""

from collections.abc import Callable, Mapping
from functools import partial

from hearts_tui.club.members import Member
from hearts_tui.club.periods import period_in_words
from hearts_tui.club.standings import Standing, notes_on
from hearts_tui.club.visit import Visit
from hearts_tui.handheld.core.actions import Action, unless
from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.drawing.canvas import Callback
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.pages.busy import after_reading
from hearts_tui.handheld.pages.club.rating import show_rating
from hearts_tui.handheld.pages.listing import Column, Entry, ListPage
from hearts_tui.rules.house import Rules
from hearts_tui.storage.statistics import HeadToHead
from hearts_tui.text.house_rules import short_name

_AVERAGES = "Place and points are averages, by the game and by the hand."


def show_standings(handheld: Handheld, visit: Visit) -> None:
    page = StandingsPage(handheld, visit)
    page.read(visit.club.policy.usual_period, None)


class StandingsPage(ListPage):
    verb, when_empty = "Head to head", "No game has been finished."
    least_rows = 8
    columns = (
        Column(is_figure=True),
        Column(),
        Column("Games", is_figure=True),
        Column("Wins", is_figure=True, spare=True),
        Column("Place", is_figure=True, spare=True),
        Column("Points", is_figure=True, spare=True),
        Column("Moons", is_figure=True, spare=True),
        Column("Rating", is_figure=True),
    )

    def __init__(self, handheld: Handheld, visit: Visit) -> None:
        super().__init__(handheld)
        self._visit, self._standings = visit, visit.club.standings

    def read(self, period: str, rules: Rules | None) -> None:
        def show(found: tuple[list[Standing], list[Rules], list[str]]) -> None:
            table, played, self._periods = found
            self._period, self._rules, self._choices = period, rules, [None, *played]
            self.title = f"Standings: {period_in_words(period)}" + (
                f", {short_name(rules)}" if rules else ""
            )
            self._entries = [self._entry(standing) for standing in table]
            self._notes = notes_on(table)
            if self not in self.handheld.pages:
                self.handheld.open(self)

        standings = self._standings
        after_reading(
            self.handheld,
            lambda: (
                standings.table(period, rules),
                standings.rules_played(period),
                standings.periods(),
            ),
            show,
        )

    def _entry(self, standing: Standing) -> Entry:
        member = standing.member
        ink = Ink.BOLD if member.id == self._visit.person else Ink.TEXT
        return Entry(
            (str(standing.rank or ""), *standing.cells), partial(self._show_meetings, member), ink
        )

    def _show_meetings(self, member: Member) -> None:
        title = f"{member.name}: {period_in_words(self._period)}"
        rating = partial(show_rating, self.handheld, self._visit, member)
        after_reading(
            self.handheld,
            partial(self._standings.head_to_head, member.id, self._period),
            lambda records: self.handheld.open(Meetings(self.handheld, title, records, rating)),
        )

    def entries(self) -> list[Entry]:
        return self._entries

    def foot(self) -> list[str]:
        return [*self._notes, _AVERAGES] if self._entries else []

    def _turn(self, step: int) -> None:
        periods = self._periods
        place = periods.index(self._period) if self._period in periods else 0
        self.read(periods[(place + step) % len(periods)], None)

    def _choose_period(self) -> None:
        self.handheld.open(
            Periods(self.handheld, self._periods, lambda period: self.read(period, None))
        )

    def _next_rules(self) -> None:
        place = self._choices.index(self._rules) if self._rules in self._choices else 0
        self.read(self._period, self._choices[(place + 1) % len(self._choices)])

    def cursor_keys(self) -> Mapping[str, Callback]:
        turns = {"left": partial(self._turn, -1), "right": partial(self._turn, 1)}
        return {**super().cursor_keys(), **turns}

    def actions(self) -> list[Action]:
        why_not = unless(len(self._choices) > 1, "No game has been finished")
        period = Action("P", "Period", self._choose_period, about="Choose tonight, or any month")
        return [*super().actions(), period, Action("R", "Rules", self._next_rules, why_not)]


class Periods(ListPage):
    title, verb, columns = "Standings for", "Choose", (Column(),)

    def __init__(
        self, handheld: Handheld, periods: list[str], choose: Callable[[str], object]
    ) -> None:
        super().__init__(handheld)

        def pick(period: str) -> None:
            self.close()
            choose(period)

        self._entries = [
            Entry((period_in_words(p).capitalize(),), partial(pick, p)) for p in periods
        ]

    def entries(self) -> list[Entry]:
        return self._entries


class Meetings(ListPage):
    when_empty = "No game with another member yet."
    columns = Column("Against"), *(Column(h, is_figure=True) for h in ("Ahead", "Behind", "Tied"))

    def __init__(
        self,
        handheld: Handheld,
        title: str,
        records: list[tuple[Member, HeadToHead]],
        show_rating: Callback,
    ) -> None:
        super().__init__(handheld)
        self.title, self._show_rating = title, show_rating
        self._entries = [Entry((other.name, *map(str, record))) for other, record in records]

    def actions(self) -> list[Action]:
        rating = Action("R", "Rating", self._show_rating, about="Show the rating over time")
        return [*super().actions(), rating]

    def foot(self) -> list[str]:
        return ["Games finished ahead of each player, and behind."] if self._entries else []

    def entries(self) -> list[Entry]:
        return self._entries
