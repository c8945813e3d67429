"""The table of the real game, which leads on to score sheets and the next deal."""

import asyncio
from functools import cached_property
from typing import TYPE_CHECKING

from hearts_tui.handheld.core.actions import Action, Offered, menu_item, unless
from hearts_tui.handheld.core.handheld import Handheld, Page
from hearts_tui.handheld.pages.play.title import Title
from hearts_tui.handheld.pages.table.aids import why_no_review
from hearts_tui.handheld.pages.table.table import TablePage
from hearts_tui.players.thinking import note_redraw
from hearts_tui.table.events import Event, Kind
from hearts_tui.table.ladder import rung_of
from hearts_tui.table.seat import Seat
from hearts_tui.text import narration
from hearts_tui.text.aids import aim_in_brief
from hearts_tui.text.house_rules import short_name

# The pages that the table leads to are imported when first wanted, to keep them out of the start.
if TYPE_CHECKING:
    from hearts_tui.app.analyst import Analyst
    from hearts_tui.app.steps import Place
    from hearts_tui.handheld.pages.play.scores import HandOver

OFFER = "New to Hearts? {} to learn."
SETTLING = 1.0
"""Seconds that a table has to itself before the analysis begins."""


def show_table(handheld: Handheld, seat: Seat, *, resumed: bool) -> None:
    handheld.open_alone(table := LiveTable(handheld, seat))
    if not resumed and handheld.profile.settings.speed != "instant":
        handheld.open(Title(handheld, seat))
        table.pacer.deal()


def show_guided_hand(handheld: Handheld) -> None:
    from hearts_tui.handheld.pages.learn import course

    handheld.profile.solo.is_new = handheld.profile.is_newcomer = False
    course.show_guided_hand(handheld)


class LiveTable(TablePage):
    _sheet: Page | None = None
    """The open page of scores or of the result, which closes with the table."""
    _costliest: "Place | None" = None
    _has_moved = False

    def opened(self) -> None:
        super().opened()
        self.handheld.start(self._keep_analysing(), self)

    def refresh(self) -> None:
        super().refresh()
        note_redraw()

    def closed(self) -> None:
        super().closed()
        if self._sheet:
            self.handheld.close(self._sheet)

    @cached_property
    def _analyst(self) -> "Analyst":
        from hearts_tui.app.analyst import Analyst

        return Analyst(self.profile, self.seat)

    async def _keep_analysing(self) -> None:
        await asyncio.sleep(SETTLING)
        await self._analyst.run()

    async def _name_costliest(self, sheet: "HandOver") -> None:
        """Name the hand's worst mistake, unless this is the first hand that the player has had."""
        profile = self.profile
        is_first = len(self.seat.finished.hands) == 1
        if is_first and not await profile.saver.has_finished_a_game(profile.person):
            return
        if found := await self._analyst.costliest():
            self._costliest, sheet.remark = found
            self.handheld.redraw()

    @property
    def _is_welcoming(self) -> bool:
        """Whether the player is new, and has still to make their first move."""
        profile, view = self.profile, self.pacer.shown.view
        if profile.is_guest:
            is_untouched = len(view.hand) == view.rules.hand_size and not view.passed
            return profile.is_newcomer and is_untouched and not self._has_moved
        return profile.solo.is_new and self.seat is profile.solo.seat

    def aside(self) -> str:
        if not self._is_welcoming:
            return self.playing.remark(self.pacer.shown.view)
        offer = "" if self.touch else OFFER.format(self._guided_hand.instruction(touch=False))
        return f"{aim_in_brief(self.rules)}\n{offer}"

    def offers(self) -> list[Action]:
        return [self._guided_hand] if self._is_welcoming and self.touch else []

    def shown(self, event: Event) -> None:
        super().shown(event)
        handheld, self._costliest = self.handheld, None
        if event.actor == self.seat.number:
            self.profile.solo.is_new, self._has_moved = False, True
        if self._sheet and self._sheet in handheld.pages:  # the others have gone on
            handheld.close(self._sheet)
            handheld.hold_off_enter()
        if not event.is_result:
            return
        if event.kind is Kind.GAME_OVER:
            self.profile.is_newcomer &= self.seat.number is None
            handheld.speaker.play("game_over", self.profile.settings)
        handheld.device.announce(
            narration.result(event.finished, self.seat.names, self.seat.number, self.seat.places)
        )
        if event.finished.is_over:
            self._sheet = self.result_page()
        else:
            from hearts_tui.handheld.pages.play.scores import HandOver

            seen = self.pacer.note_attention
            self._sheet = sheet = HandOver(handheld, self.seat, self._go_on, self._review, seen)
            handheld.start(self._name_costliest(sheet), sheet)
        if self._sheet:
            handheld.open(self._sheet)

    def result_page(self) -> Page | None:
        from hearts_tui.handheld.pages.play.result_alone import ResultAlone

        return ResultAlone(
            self.handheld, self.seat, self.playing.remark(self.seat.view), show_table
        )

    def _go_on(self) -> None:
        if self._sheet and not self.pacer.is_stray_press():
            self._sheet.close()
            self.seat.go_on()

    def show_scores(self) -> None:
        from hearts_tui.handheld.pages.play.scores import ScoresPage

        self.handheld.open(ScoresPage(self.handheld, self.seat))

    def _review(self) -> None:
        from hearts_tui.handheld.pages.review.review import review_game

        review_game(self.handheld, self.seat, self._costliest)

    def _show_fair_play(self) -> None:
        from hearts_tui.handheld.pages.help import fair_play

        self.handheld.open(fair_play(self.handheld, self.seat))

    def game_actions(self) -> list[Action]:
        review = Action(
            "R",
            "Review",
            self._review,
            unless(self.seat.finished.hands, "There is no finished hand to review yet"),
            menu="View",
            about="Go through the finished hands with the coach",
            gives_way=3 if self.touch else 5,
        )
        scores = Action("S", "Scores", self.show_scores, menu="View", about="Show the scores")
        review = review.left_out_for(why_no_review(self.seat))
        return [scores, review, menu_item("Help", "Fair play", self._show_fair_play)]

    @property
    def _guided_hand(self) -> Action:
        return Action("G", "New? Learn to play", self.learn, offered=Offered.BY_KEY)

    def learn(self) -> None:
        show_guided_hand(self.handheld)

    def actions(self) -> list[Action]:
        return [*super().actions(), *([self._guided_hand] if self._is_welcoming else [])]

    def terms(self) -> list[str]:
        if number := rung_of(self.rules, self.seat.participants):
            return [f"ladder · table {number}"]
        parts = [short_name(self.rules, 18), self.seat.lineup.name]
        return [joined] if len(joined := " · ".join(parts)) <= 18 else parts

    def seat_note(self, seat: int) -> str:
        other = self.seat.participants[seat]
        is_plain = not (other.person or other.opponent.character)
        return other.opponent.level if is_plain and self.seat.lineup.is_mixed else ""
