"""A game under review: its analyses, kept between runs, and practice from any move."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, cached_property
from typing import NamedTuple, Self

from msgspec.structs import replace

from hearts_tui.app import drills
from hearts_tui.app.learning import Exercise
from hearts_tui.app.profile import Profile
from hearts_tui.coach.analysis import Analysis, Grade
from hearts_tui.coach.puzzles import Puzzle
from hearts_tui.engine.game import Game
from hearts_tui.formats.record import Record
from hearts_tui.players import levels
from hearts_tui.players.thinking import Stop, never
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.view import SeatView
from hearts_tui.storage.analyses import analysis_key, format_1_key
from hearts_tui.storage.progress import Progress
from hearts_tui.storage.saved import SavedGame
from hearts_tui.storage.shelves import Shelf
from hearts_tui.table.computers import seat_computers
from hearts_tui.table.events import Terms
from hearts_tui.table.seat import Seat
from hearts_tui.table.table import Table
from hearts_tui.text.wording import against_par, faces

NOTHING_TO_REVIEW = "there is no finished hand to review yet"


class Place(NamedTuple):
    """A move in the game: the index of its hand, and its index in that hand."""

    hand: int
    step: int


class Step(NamedTuple):
    """A move with every hand open, and the reviewed seat's view before and after it."""

    seat: int
    cards: Cards
    is_pass: bool
    held: tuple[Cards, ...]
    before: SeatView
    after: SeatView

    @property
    def moment(self) -> str:
        return "the pass" if self.is_pass else f"trick {len(self.after.tricks)}"

    @property
    def is_own_choice(self) -> bool:
        return self.seat == self.before.seat and len(self.before.legal) > 1


class Review:
    """Holds only the finished hands, so nothing built on it can show a hand still in play."""

    def __init__(
        self, profile: Profile, record: Record, seat: int = 0, game_id: str | None = None
    ) -> None:
        self.game = record.game.finished
        if not self.game.hands:
            raise HeartsError(NOTHING_TO_REVIEW)
        self.hands, self.names, self.seat = self.game.hands, record.players, seat
        self.level = record.level if levels.is_lineup(record.level) else None
        self.analyses: dict[int, Analysis] = {}
        self.steps = cache(self._steps)
        self._profile, self._edition = profile, record.edition
        self._opponents = self.game.rules.clockwise(seat)[1:]
        self._shelf = Shelf(profile.games.database, "analyses", Analysis)
        self._game_id = game_id

    @classmethod
    def at_table(cls, profile: Profile, seat: Seat) -> Self:
        game_id = profile.saver.open_id if seat is profile.seat else None
        return cls(profile, seat.record, seat.number, game_id)

    @classmethod
    def stored(cls, profile: Profile, game_id: str) -> Self:
        if (saved := profile.saver.load(game_id)) is None:
            raise HeartsError(NOTHING_TO_REVIEW)
        return cls(profile, saved.record, max(saved.seat, 0), saved.id)

    def _steps(self, index: int) -> list[Step]:
        history, whole = list(self.hands[index].history()), self.hands[index]
        views = [*(hand.view(self.seat) for hand, _ in history), whole.view(self.seat)]
        return [
            Step(*move, hand.deal if move.is_pass else hand.held, before, after)
            for (hand, move), before, after in zip(history, views, views[1:], strict=False)
        ]

    def at(self, place: Place) -> Step:
        return self.steps(place.hand)[place.step]

    def by_card(self, place: Place, way: int) -> Place:
        """One move on or back, into the next hand or the one before if need be."""
        hand, step = place.hand, place.step + way
        if 0 <= step < len(self.steps(hand)):
            return Place(hand, step)
        if not 0 <= hand + way < len(self.hands):
            return place
        return Place(hand + way, 0 if way > 0 else len(self.steps(hand + way)) - 1)

    def by_trick(self, place: Place, way: int) -> Place:
        """The player's own move in the next trick or the one before."""
        here, goal = (place.hand, self.at(place).moment), place
        while (onward := self.by_card(goal, way)) != goal:
            goal = onward
            if (goal.hand, self.at(goal).moment) != here and self.at(goal).seat == self.seat:
                return goal
        return place

    def by_hand(self, place: Place, way: int) -> Place:
        return Place((place.hand + way) % len(self.hands), 0)

    def grade(self, place: Place) -> Grade | None:
        grades = self.analyses[place.hand].grades if place.hand in self.analyses else ()
        return next((grade for grade in grades if grade.step == place.step), None)

    @property
    def is_analysed(self) -> bool:
        return len(self.analyses) == len(self.hands)

    def analyse(
        self, index: int, stop: Stop = never, progress: Callable[[float], None] = lambda done: None
    ) -> None:
        """Fetch or make a hand's analysis. It is safe in a worker thread, and survives the disk."""
        if index in self.analyses:
            return
        with self._profile.worksheet.one_hand:
            if not (result := self._kept(index)):
                result = self._work_out(index, stop, progress)
                with suppress(HeartsError):
                    self._shelf.put(analysis_key(self.hands[index], self.seat, self.level), result)
            self.analyses = self.analyses | {index: result}
            with suppress(HeartsError):
                self._count_for_the_player(index)

    def _kept(self, index: int) -> Analysis | None:
        hand, kept = self.hands[index], None
        with suppress(HeartsError):
            kept = self._shelf.get(analysis_key(hand, self.seat, self.level))
            if not kept and self.seat == 0:
                kept = self._shelf.get(format_1_key(hand, self.level))
        return kept

    @cached_property
    def _own_game(self) -> SavedGame | None:
        """The stored game, if this seat in it was the player's."""
        saved = self._profile.saver.known(self._game_id) if self._game_id else None
        is_this = saved and (saved.seat, saved.game.hands[0]) == (self.seat, self.hands[0])
        return saved if is_this else None

    def _count_for_the_player(self, index: int) -> None:
        if own := self._own_game:
            games = self._profile.games
            graded = ((self.steps(index)[g.step].before, g) for g in self.analyses[index].grades)
            if not own.friends:
                drills.remember(Progress(games.database), own, index, graded)
            if self.game.is_over and self.is_analysed:
                games.set_par(own.id, self.par)

    def grades_of(
        self, index: int, stop: Stop, progress: Callable[[float], None] = lambda done: None
    ) -> tuple[Grade, ...]:
        if kept := self._kept(index):
            return kept.grades
        grades, steps = [], self.steps(index)
        for number, step in enumerate(steps):
            if step.is_own_choice:
                grade = self._profile.worksheet.grade(step.before, step.cards, stop)
                grades.append(replace(grade, step=number))
                progress(0.8 * number / len(steps))
        return tuple(grades)

    def _work_out(self, index: int, stop: Stop, progress: Callable[[float], None]) -> Analysis:
        from hearts_tui.coach.par import par

        grades = self.grades_of(index, stop, progress)
        lineup = levels.lineup(self.level or "hard", self._opponents)
        return Analysis(grades, par(self.hands[index], self.seat, lineup, stop))

    @property
    def par(self) -> float:
        return round(sum(result.par for result in self.analyses.values()), 1)

    def mistakes(self) -> dict[Place, Grade]:
        """Those found so far, in the order made."""
        found = sorted(self.analyses.items())
        return {Place(hand, g.step): g for hand, result in found for g in result.mistakes}

    def next_mistake(self, after: Place) -> Place | None:
        """Going round to the first after the last."""
        places = list(self.mistakes())
        return next((place for place in places if place > after), places[0] if places else None)

    def costliest(self) -> dict[Place, str]:
        """The three worst decisions, each in a line."""
        worst = sorted(self.mistakes().items(), key=lambda item: -item[1].loss)[:3]
        return {
            place: f"Hand {place.hand + 1}, {self.at(place).moment}: {faces(grade.played.cards)} "
            f"cost about {grade.loss:.1f} points"
            for place, grade in worst
        }

    def try_again(self, place: Place) -> Exercise:
        """The mistake made there, as a puzzle. It counts for nothing."""
        puzzle = Puzzle.of_mistake(self.at(place).before, self.mistakes()[place])
        return Exercise(puzzle, self.names, f"not {faces(puzzle.trap)}")

    def score(self, index: int) -> int:
        return self.hands[index].scores[self.seat]

    def par_line(self) -> str:
        score, par = sum(map(self.score, range(len(self.hands)))), round(self.par)
        return f"You scored {score} and par was {par}: {against_par(score - par)}."

    def decide_again(self, place: Place, stop: Stop = never) -> str:
        """Put an opponent's view, and nothing else, to its level once more."""
        before, move = list(self.hands[place.hand].history())[place.step]
        if move.seat == self.seat:
            return "That move was yours. Step to an opponent's to have it decided again."
        if self.level is None:
            return "This record does not say which level played, so nothing can be decided again."
        level = levels.lineup(self.level, self._opponents)[move.seat]
        edition = levels.lineup(self._edition or "", self._opponents)[move.seat]
        cards = levels.choose(before.view(move.seat), level, stop=stop)
        outcome = (
            "as in the game" if cards == move.cards else f"and not {faces(move.cards)} as then"
        )
        text = f"From that seat's view alone, {level} chooses {faces(cards)} {outcome}."
        if edition != levels.edition(level):
            text += " The opponents have changed since this game was played."
        return text

    def practice(self, place: Place) -> Seat:
        """A table stored nowhere, from the last choice at or before the place, or the deal."""
        steps = self.steps(place.hand)[: place.step + 1]
        start = max((number for number, step in enumerate(steps) if step.is_own_choice), default=0)
        hand, _ = list(self.hands[place.hand].history())[start]
        game = Game(hand.rules, hands=(*self.hands[: place.hand], hand))
        table = Table(game, seed=0, terms=Terms(self.names, self.level or "hard"))
        seat_computers(table, self._opponents, self._profile.notices.append)
        return Seat(table, self.seat)
