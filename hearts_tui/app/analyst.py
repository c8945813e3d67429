"""Analyses a game while it is played, so that its review is ready when it ends.

Each decision is graded as soon as it is made, from the seat's view alone. That leaves only par to
work out when a hand is over.
"""

import os
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace

from hearts_tui.app.profile import Profile
from hearts_tui.app.review import Place, Review
from hearts_tui.coach.analysis import Analysis
from hearts_tui.players.thinking import Stop, never, should_rest
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.tricks import Trick
from hearts_tui.rules.view import SeatView
from hearts_tui.table.seat import Seat
from hearts_tui.text import commentary

GIVE_WAY = 0.03
"""Seconds between looks at whether an opponent is still thinking, or the screen still busy."""


def decisions(view: SeatView) -> Iterator[tuple[SeatView, Cards]]:
    """Each choice that the seat has made in this hand, with its view at the time."""
    seats, held = view.rules.seats, set(view.hand)
    held |= {card for trick in view.tricks for seat, card in trick.plays() if seat == view.seat}
    if view.passed:
        dealt = tuple(held.difference(view.received).union(view.passed))
        opener = None if view.rules.opening_card else view.opener
        then = replace(view, hand=dealt, passed=(), received=(), opener=opener, tricks=())
        yield then, view.passed
    for number, trick in enumerate(view.tricks):
        place = (view.seat - trick.leader) % seats
        if place < len(trick.cards):
            under_way = [Trick(trick.leader, trick.cards[:place], seats)] * (place > 0)
            then = replace(view, hand=tuple(held), tricks=(*view.tricks[:number], *under_way))
            if len(then.legal) > 1:
                yield then, (trick.cards[place],)
            held.remove(trick.cards[place])


class Analyst:
    """Works on one thread, which sleeps when there is nothing to do. An opponent thinks first."""

    def __init__(self, profile: Profile, seat: Seat) -> None:
        self._profile, self._seat, self._game_id = profile, seat, profile.saver.open_id
        self._worker = ThreadPoolExecutor(1, "analyst")
        self._is_due = self._is_closed = False
        self.analyses: dict[int, Analysis] = {}
        seat.watch(self._wake)
        self._wake()

    @property
    def is_on(self) -> bool:
        """With friends, the processor is for their keys."""
        is_shared = self._profile.is_guest or self._seat.terms.with_friends
        is_wanted = self._profile.settings.analyse and "HEARTS_NO_ANALYSIS" not in os.environ
        return is_wanted and not (is_shared or self._is_closed)

    def close(self) -> None:
        self._is_closed = True

    def _wake(self) -> None:
        if self.is_on and not self._is_due:
            self._is_due = True
            self._worker.submit(self._catch_up)

    def _stop(self) -> bool:
        while self.is_on and (self._seat.others_are_thinking or should_rest()):
            time.sleep(GIVE_WAY)
        return not self.is_on

    def _review(self) -> Review:
        return Review(self._profile, self._seat.record, self._seat.number, self._game_id)

    def _catch_up(self) -> None:
        """An error only ends the round: the review meets it again, and reports it."""
        self._is_due, view = False, self._seat.view
        if len(self._seat.finished.hands) < view.number:
            for decision in decisions(view):
                self._profile.worksheet.grade(*decision, self._stop)
        if len(self.analyses) < len(self._seat.finished.hands):
            review = self._review()
            review.analyses = self.analyses
            review.analyse(max({*range(len(review.hands))} - self.analyses.keys()), self._stop)
            self.analyses = review.analyses
            self._wake()

    @property
    def is_abreast(self) -> bool:
        """Whether no more than the last two decisions are still to be graded."""
        graded = self._profile.worksheet.grades
        return sum(decision not in graded for decision in decisions(self._seat.view)) <= 2

    def costliest(self, stop: Stop = never) -> tuple[Place, str] | None:
        """The clearest mistake of the last finished hand, if it had one, and a line about it."""
        with suppress(HeartsError):
            if self.is_on:
                review = self._review()
                grades = review.grades_of(index := len(review.hands) - 1, stop)
                if grades and (worst := max(grades, key=lambda grade: grade.loss)).better:
                    place = Place(index, worst.step)
                    return place, commentary.costliest(review.at(place).moment, worst)
        return None
