"""The standings, by period and by rules, and each member's record against the others."""

from collections.abc import Mapping
from functools import partial

from hearts_tui.club.members import Member
from hearts_tui.club.standings import EVER, PERIODS, Standing
from hearts_tui.club.visit import Visit
from hearts_tui.handheld.core.actions import Action, unless
from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.drawing.canvas import Callback
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.pages.busy import after_reading
from hearts_tui.handheld.pages.listing import Column, Entry, ListPage
from hearts_tui.rules.house import Rules
from hearts_tui.storage.statistics import HeadToHead
from hearts_tui.text.club import PROVISIONAL
from hearts_tui.text.house_rules import short_name

_AVERAGES = "Place and points are averages, by the game and by the hand."


def show_standings(handheld: Handheld, visit: Visit) -> None:
    page = StandingsPage(handheld, visit)
    page.read(visit.club.policy.usual_period, None)


def _in_words(period: str) -> str:
    return "all time" if period == EVER else period


class StandingsPage(ListPage):
    verb, when_empty = "Head to head", "No game has been finished."
    columns = (
        Column(),
        Column("Games", is_figure=True),
        Column("Wins", is_figure=True),
        Column("Place", is_figure=True, spare=True),
        Column("Points", is_figure=True, spare=True),
        Column("Moons", is_figure=True, spare=True),
        Column("Rating", is_figure=True),
    )

    def __init__(self, handheld: Handheld, visit: Visit) -> None:
        super().__init__(handheld)
        self._standings, self._person = visit.club.standings, visit.person

    def read(self, period: str, rules: Rules | None) -> None:
        def show(found: tuple[list[Standing], list[Rules]]) -> None:
            table, played = found
            self._period, self._rules, self._choices = period, rules, [None, *played]
            self.title = f"Standings: {_in_words(period)}" + (
                f", {short_name(rules)}" if rules else ""
            )
            self._entries = [self._entry(standing) for standing in table]
            self._has_guess = any(standing.is_provisional for standing in table)
            if self not in self.handheld.pages:
                self.handheld.open(self)

        standings = self._standings
        after_reading(
            self.handheld,
            lambda: (standings.table(period, rules), standings.rules_played(period)),
            show,
        )

    def _entry(self, standing: Standing) -> Entry:
        member = standing.member
        ink = Ink.BOLD if member.id == self._person else Ink.TEXT
        return Entry(standing.cells, partial(self._show_meetings, member), ink)

    def _show_meetings(self, member: Member) -> None:
        title = f"{member.name}: {_in_words(self._period)}"
        after_reading(
            self.handheld,
            partial(self._standings.head_to_head, member.id, self._period),
            lambda records: self.handheld.open(Meetings(self.handheld, title, records)),
        )

    def entries(self) -> list[Entry]:
        return self._entries

    def foot(self) -> list[str]:
        return [_AVERAGES, PROVISIONAL if self._has_guess else ""] if self._entries else []

    def _turn(self, step: int) -> None:
        self.read(PERIODS[(PERIODS.index(self._period) + step) % len(PERIODS)], None)

    def _next_rules(self) -> None:
        place = self._choices.index(self._rules) if self._rules in self._choices else 0
        self.read(self._period, self._choices[(place + 1) % len(self._choices)])

    def cursor_keys(self) -> Mapping[str, Callback]:
        return {**super().cursor_keys(), "left": partial(self._turn, -1)}

    def actions(self) -> list[Action]:
        why_not = unless(len(self._choices) > 1, "No game has been finished")
        period = Action("→", "Period", partial(self._turn, 1))
        return [*super().actions(), period, Action("R", "Rules", self._next_rules, why_not)]


class Meetings(ListPage):
    when_empty = "No game with another member yet."
    columns = Column("Against"), *(Column(h, is_figure=True) for h in ("Ahead", "Behind", "Tied"))

    def __init__(
        self, handheld: Handheld, title: str, records: list[tuple[Member, HeadToHead]]
    ) -> None:
        super().__init__(handheld)
        self.title = title
        self._entries = [Entry((other.name, *map(str, record))) for other, record in records]

    def foot(self) -> list[str]:
        return ["Games finished ahead of each player, and behind."] if self._entries else []

    def entries(self) -> list[Entry]:
        return self._entries
