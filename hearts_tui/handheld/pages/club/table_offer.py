"""The choice between watching a table and joining it."""

from collections.abc import Callable
from functools import partial

from hearts_tui.club.table import ClubTable
from hearts_tui.club.visit import Visit
from hearts_tui.handheld.core.actions import Action
from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.pages.dialog import Message
from hearts_tui.text.house_rules import rules_in_words
from hearts_tui.text.wording import sentence


class TableOffer(Message):
    """A dialog about a table, which follows what happens there. Enter only ever watches."""

    def __init__(self, handheld: Handheld, visit: Visit, table: ClubTable) -> None:
        super().__init__(handheld, f"Table {table.number}", ())
        self._visit, self._table, self._opened_at = visit, table, visit.table
        self._describe()

    def _describe(self) -> None:
        table, why_not = self._table, self._table.why_no_seat(self._visit.person)
        rules = rules_in_words(table.seating.house_rules)
        self._paragraphs = [
            f"{table.company}: {table.stage}.",
            f"Rules: {rules}. {'It is a friendly.' if table.why_friendly else ''}".strip(),
            sentence(why_not) if why_not else table.what_joining_means,
        ]

    def refresh(self) -> None:
        if self._table.is_closed or self._visit.table is not self._opened_at:
            self.close()
        else:
            self._describe()

    def _go(self, go: Callable[[int], object]) -> None:
        go(self._table.number)
        self.close()

    def actions(self) -> list[Action]:
        visit, table = self._visit, self._table
        can_join, joins_now = not table.why_no_seat(visit.person), not table.is_in_play
        watch = Action("W", "Watch", partial(self._go, visit.watch), also=("enter",))
        join = Action("J", "Join", partial(self._go, visit.join), is_main=joins_now)
        return [
            Action("Esc", "Back", self.close),
            watch._replace(is_main=not (can_join and joins_now)),
            *([join] if can_join else []),
        ]
