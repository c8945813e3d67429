"""What finished games counted as for those who played them, and the club's latest results."""

from typing import NamedTuple, Self

from hearts_tui.rules.house import Rules
from hearts_tui.rules.scoring import Scores
from hearts_tui.storage.entries import Summary
from hearts_tui.table.contest import Participant, Participants
from hearts_tui.table.credit import credits_of, outcomes, share_of
from hearts_tui.table.seat import Seat
from hearts_tui.text.glyphs import NO_BREAK
from hearts_tui.text.season import FRIENDLY, percent
from hearts_tui.text.wording import PLACES, counted


class Finisher(NamedTuple):
    """One seat's result, in words. Whatever does not apply to it is empty."""

    name: str
    place: str
    total: int
    is_person: bool
    rating: str = ""
    change: str = ""
    share: str = ""
    note: str = ""
    """Why the place is not simply that of the total."""

    def __str__(self) -> str:
        rating = f"rating {self.rating}{self.change and f' ({self.change})'}" if self.rating else ""
        share = self.share and f"{self.share} for the season"
        facts = self.place, counted(self.total, "point"), self.note, rating, share
        return f"{self.name}: {', '.join(filter(None, facts))}"


class Result(NamedTuple):
    """A finished game's seats, from the first down."""

    finishers: list[Finisher]

    @classmethod
    def at(cls, seat: Seat) -> Self:
        game = seat.finished
        return cls._of(seat.participants, game.totals, game.rules, seat.conditions.is_hosted)

    @classmethod
    def stored(cls, game: Summary) -> Self:
        rules = Rules.from_dict(game.rules)
        return cls._of(game.participants, game.totals, rules, game.conditions.is_hosted)

    @classmethod
    def _of(cls, seats: Participants, totals: Scores, rules: Rules, is_hosted: bool) -> Self:
        credits, finishers = credits_of(seats, totals), []
        for n in sorted(range(len(seats)), key=lambda n: (credits[n].place, totals[n])):
            seat, (place, has_result, _, change) = seats[n], credits[n]
            against = {} if is_hosted else outcomes(seats, totals, rules, n)
            finishers.append(
                Finisher(
                    seat.name,
                    PLACES[(place - 1) // len(rules.side(n)) + 1] if has_result else "",
                    totals[n],
                    bool(seat.person),
                    str(round(seat.rating.mean)) if seat.rating else "",
                    "" if change is None else f"{change:+}",
                    percent(100 * share_of(against)) if against else "",
                    _note(seat),
                )
            )
        return cls(finishers)

    @property
    def is_rated(self) -> bool:
        return any(finisher.rating for finisher in self.finishers)

    @property
    def people(self) -> list[Finisher]:
        return [finisher for finisher in self.finishers if finisher.is_person]

    @property
    def notes(self) -> list[str]:
        """A sentence for each person whose place is not simply that of their total."""
        return [
            f"{one.name} {one.note}, and {f'is {one.place}' if one.place else 'has no result'}."
            for one in self.people
            if one.note
        ]

    @property
    def in_full(self) -> list[str]:
        """A line for each person, unless the game was a friendly with nothing odd about it."""
        lines = [*map(str, self.people)] if self.is_rated or self.notes else []
        return lines if self.is_rated else [*lines, FRIENDLY]

    @property
    def summary(self) -> str:
        """Each rating's change and each odd place, in as few words as will do."""
        changes = ", ".join(
            f"{one.name}{NO_BREAK}{one.change}" for one in self.people if one.change
        )
        ratings = [f"Ratings: {changes}."] if changes else [] if self.is_rated else [FRIENDLY]
        return " ".join([*ratings, *self.notes])


def _note(seat: Participant) -> str:
    if seat.credit and not seat.credit.has_result:
        return "missed the start" if seat.came_late else "made no move"
    if seat.credit and seat.credit.is_forfeit:
        return "gave up" if seat.gave_up else "missed most of the game"
    return "was away for part of it" if seat.excused_from is not None else ""
