"""A game under review: its analyses, kept between runs, and practice from any move."""

from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from typing import NamedTuple, Self

from hearts_tui.ai import levels
from hearts_tui.ai.thinking import Stop, never
from hearts_tui.coach import analysis
from hearts_tui.coach.analysis import Analysis, Grade
from hearts_tui.coach.commentary import moment
from hearts_tui.engine.game import Game
from hearts_tui.engine.hand import Hand, Move
from hearts_tui.engine.record import Record
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.names import Names
from hearts_tui.rules.seats import HUMAN
from hearts_tui.session import Session, Turn
from hearts_tui.storage.games import GameStore
from hearts_tui.storage.saved import SavedGame
from hearts_tui.wording import against_par, faces

NOTHING_TO_REVIEW = "there is no finished hand to review yet"


def record_of(saved: SavedGame) -> Record:
    return Record(
        saved.game, saved.players, saved.level, saved.edition, saved.fingerprint, saved.shown_seed
    )


class Place(NamedTuple):
    """A move in the game: the index of its hand, and its index in that hand."""

    hand: int
    step: int


class Study:
    """Holds only the finished hands, so nothing built on it can show a hand still in play."""

    def __init__(self, record: Record, store: GameStore, game_id: str | None = None) -> None:
        self.hands = record.game.finished_hands
        if not self.hands:
            raise HeartsError(NOTHING_TO_REVIEW)
        self.names = record.players
        self.level = record.level if record.level in levels.LEVELS else None
        self.analyses: dict[int, Analysis] = {}
        self._edition = record.edition
        self._store = store
        self._game_id = game_id if record.game.is_over else None
        self._steps: dict[int, list[tuple[Hand, Move]]] = {}

    @classmethod
    def of(cls, saved: SavedGame, store: GameStore) -> Self:
        return cls(record_of(saved), store, saved.id)

    def steps(self, hand: int) -> list[tuple[Hand, Move]]:
        if hand not in self._steps:
            self._steps[hand] = list(self.hands[hand].history())
        return self._steps[hand]

    def at(self, place: Place) -> tuple[Hand, Move]:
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
        here, goal = (place.hand, place.step // 4), place
        while (onward := self.by_card(goal, way)) != goal:
            goal = onward
            if (goal.hand, goal.step // 4) != here and self.at(goal)[1].seat == HUMAN:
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
        self, hand: int, stop: Stop = never, progress: Callable[[float], None] = lambda done: None
    ) -> None:
        """Fetch or make a hand's analysis. It is safe in a worker thread, and survives the disk."""
        if hand in self.analyses:
            return
        key, kept = self._key(hand), None
        with suppress(HeartsError):
            kept = self._store.analysis(key)
        result = Analysis.from_text(kept) if kept else self._work_out(hand, stop, progress)
        self.analyses = self.analyses | {hand: result}
        with suppress(HeartsError):
            if not kept:
                self._store.keep_analysis(key, result.to_text())
            if self._game_id and self.is_analysed:
                self._store.set_par(self._game_id, self.par)

    def _key(self, index: int) -> str:
        hand = self.hands[index]
        facts = hand.rules.to_dict(), hand.before, hand.direction.value, hand.deal, hand.moves
        method = analysis.REVISION, levels.edition("expert"), self.level
        return sha256(repr((facts, method)).encode()).hexdigest()

    def _work_out(self, hand: int, stop: Stop, progress: Callable[[float], None]) -> Analysis:
        from hearts_tui.coach.grading import grade
        from hearts_tui.coach.par import par

        grades, steps = [], self.steps(hand)
        for step, (before, move) in enumerate(steps):
            if move.seat == HUMAN and before.offers_choice(HUMAN):
                grades.append(grade(before.view(HUMAN), move.cards, step, stop))
                progress(0.8 * step / len(steps))
        return Analysis(tuple(grades), par(self.hands[hand], self.level or "hard", stop))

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
            place: f"Hand {place.hand + 1}, {moment(*self.at(place))}: {faces(grade.played.cards)} "
            f"cost {grade.loss:.1f}; {faces(grade.better.cards)} was better"
            for place, grade in worst
            if grade.better
        }

    def par_line(self) -> str:
        score = sum(hand.scores[HUMAN] for hand in self.hands)
        par = round(self.par)
        return f"You scored {score} and par was {par}: {against_par(score - par)}."

    def decide_again(self, place: Place, stop: Stop = never) -> str:
        """Put an opponent's view, and nothing else, to its level once more."""
        before, move = self.at(place)
        if move.seat == HUMAN:
            return "That move was yours. Step to an opponent's to have it decided again."
        if self.level is None:
            return "This record does not say which level played, so nothing can be decided again."
        cards = levels.choose(before.view(move.seat), self.level, stop=stop)
        outcome = (
            "as in the game" if cards == move.cards else f"and not {faces(move.cards)} as then"
        )
        text = f"From that seat's view alone, {self.level} chooses {faces(cards)} {outcome}."
        if self._edition != levels.edition(self.level):
            text += " The opponents have changed since this game was played."
        return text

    def practice(self, place: Place) -> "Practice":
        """From the player's last choice at or before the place, or else the first."""
        steps = self.steps(place.hand)[: place.step + 1]
        choices = [h for h, move in steps if move.seat == HUMAN and h.offers_choice(HUMAN)]
        hand = choices[-1] if choices else steps[0][0]
        game = Game(hand.rules, hands=(*self.hands[: place.hand], hand))
        return Practice(
            game, self.level or "hard", self.names, self.hands[place.hand].scores[HUMAN]
        )


class Practice:
    """The rest of one hand, played like a `Sitting`'s game and stored nowhere."""

    def __init__(self, game: Game, level: str, names: Names, real_score: int) -> None:
        self.session = Session(game, seed=0)
        self.level, self.names = level, names
        self._real_score = real_score

    def submit(self, turn: Turn, cards: Cards) -> bool:
        return self.session.submit(turn, cards)

    def undo(self) -> Cards:
        return self.session.undo()

    def mark_assisted(self) -> None:
        """Practice counts for nothing, so help is free."""

    def do_without(self, weights: levels.WeightsError) -> None:
        self.level = "normal"

    def result(self) -> str:
        score = self.session.game.hand.scores[HUMAN]
        return (
            f"In this practice you score {score}. In the real game you scored {self._real_score}."
        )
