"""A game under review: its analyses, kept between runs, and practice from any move."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from typing import Self

from msgspec import structs

from hearts_tui.app.grades import as_judged, graded
from hearts_tui.app.learn import drills
from hearts_tui.app.level_games import LevelGames
from hearts_tui.app.profile import Profile
from hearts_tui.app.saving import PROGRESS
from hearts_tui.app.steps import THE_DEAL, Place, Step, deal_of, steps_of
from hearts_tui.app.thinking import Urgency
from hearts_tui.arena.daily import first_difference
from hearts_tui.coach.analysis import EDITION, Analysis, Grade
from hearts_tui.coach.plans import Decision, in_turn
from hearts_tui.engine.game import Game
from hearts_tui.engine.hand import Hand
from hearts_tui.formats.record import Record
from hearts_tui.players.opponents import Lineup, Opponent
from hearts_tui.players.thinking import Stop
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.errors import HeartsError
from hearts_tui.storage.analyses import analysis_key
from hearts_tui.storage.entries import AgainstPar
from hearts_tui.storage.shelves import Shelf
from hearts_tui.table.contest import Conditions, Contest, Participant, seat_of
from hearts_tui.table.seat import Seat
from hearts_tui.table.table import Table
from hearts_tui.text import daily, verdict, wording
from hearts_tui.text.hand_story import story
from hearts_tui.text.wording import against_par, faces

NOTHING_TO_REVIEW = "there is no finished hand to review yet"
SUBSTITUTE_OPPONENT = Opponent("hard")
"""The computer player that replaces a person, or an unknown player, in par and in practice."""


def _par(hand: Hand, seat: int, levels: Mapping[int, str], best_pass: Cards, stop: Stop) -> float:
    from hearts_tui.coach.par import par

    return par(hand, seat, levels, best_pass, stop)


def _opponents_in(record: Record, seat: int) -> dict[int, Opponent]:
    """Return the opponents by seat. A record names only the opponents of seat 0."""
    with suppress(HeartsError):
        if seat == 0 and record.level:
            count = record.game.rules.seats - 1
            names = Lineup.read(record.level).each(count)
            editions = (record.edition or "").split(",") * count
            return {n + 1: Opponent.named(names[n], editions[n]) for n in range(count)}
    return {}


class Review:
    """The review of a game. It holds only finished hands, so it cannot show one still in play.

    `seat` is `None` for a watcher, who gets no coaching. If `played` is given and the seat in it
    was the person's, what the coach finds counts towards their skill, drills and par.
    """

    def __init__(
        self,
        profile: Profile,
        record: Record,
        seat: int | None = 0,
        played: Seat | Contest | None = None,
    ) -> None:
        self.game = record.game.finished
        if not self.game.hands and played and played.conditions.day:
            raise HeartsError(wording.NOT_BEFORE_THE_END)
        if not self.game.hands:
            raise HeartsError(NOTHING_TO_REVIEW)
        self.hands, self.names, self.seat = self.game.hands, record.players, seat or 0
        self.is_coached = seat is not None
        self.analyses: dict[int, Analysis] = {}
        self._decisions: dict[int, dict[int, Decision]] = {}
        self.notes: dict[Place, str] = {}
        """A note at each first difference from the expert, in a daily deal."""
        self.steps = cache(partial(steps_of, self.hands, seat, frozenset(record.stand_ins)))
        """A function that returns the steps of the hand with a given index."""
        self._profile, self._level = profile, record.level if self.seat == 0 else None
        self._seed = played.seed if isinstance(played, Contest) else record.seed
        self._has_stand_ins = bool(record.stand_ins)
        self._is_daily = record.daily is not None
        self._shelf = Shelf(profile.games.database, "analyses", Analysis)
        self._own = (
            played if played and seat_of(played.participants, profile.person) == seat else None
        )
        self._computers = _opponents_in(record, self.seat)
        if played:
            seats = enumerate(played.participants)
            self._computers = {n: p.opponent for n, p in seats if not p.person and n != seat}

    @classmethod
    def at_table(cls, profile: Profile, seat: Seat) -> Self:
        return cls(profile, seat.record, seat.number, seat)

    @classmethod
    def stored(cls, profile: Profile, game_id: str) -> Self:
        if (contest := profile.saver.load(game_id)) is None:
            raise HeartsError(NOTHING_TO_REVIEW)
        return cls(profile, contest.record, seat_of(contest.participants, profile.person), contest)

    def at(self, place: Place) -> Step:
        if place.step == THE_DEAL:
            return deal_of(self.hands[place.hand], self.seat if self.is_coached else None)
        return self.steps(place.hand)[place.step]

    def grade(self, place: Place) -> Grade | None:
        grades = self.analyses[place.hand].grades if place.hand in self.analyses else ()
        return next((grade for grade in grades if grade.step == place.step), None)

    def decisions(self, index: int) -> dict[int, Decision]:
        """Return the decisions of an analysed hand, by step."""
        if index not in self._decisions:
            steps, grades = self.steps(index), self.analyses[index].grades
            views = (as_judged(steps[g.step].before, is_daily=self._is_daily) for g in grades)
            found = in_turn(zip(views, grades, strict=True))
            self._decisions[index] = {decision.grade.step: decision for decision in found}
        return self._decisions[index]

    def story(self, index: int) -> str:
        """Return the story of a hand, or "" until it has been analysed."""
        if index not in self.analyses:
            return ""
        decisions, had_stand_in = [*self.decisions(index).values()], bool(self._stood_in(index))
        return story(self.hands[index], self.seat, decisions, self.names, had_stand_in=had_stand_in)

    @property
    def unanalysed(self) -> list[int]:
        hands = range(len(self.hands)) if self.is_coached else ()
        return [index for index in hands if index not in self.analyses]

    @property
    def is_analysed(self) -> bool:
        return not self.unanalysed

    async def analyse(
        self,
        index: int,
        progress: Callable[[float], None] = lambda done: None,
        *,
        urgency: Urgency = Urgency.AWAITED,
    ) -> None:
        """Load or work out a hand's analysis. A disk error does not stop it."""
        if index not in self.unanalysed:
            return
        if self._own and self._own.conditions.day and self._seed is not None:
            await self._note_first_difference(self._seed, index)
        if not (result := await self._kept(index)):
            grades = await self._grades(index, progress, urgency=urgency)
            others = self.game.rules.clockwise(self.seat)[1:]
            levels = {seat: self._computers.get(seat, SUBSTITUTE_OPPONENT).level for seat in others}
            passes = (g.choices[0].cards for g in grades if self.steps(index)[g.step].is_pass)
            work = partial(_par, self.hands[index], self.seat, levels, next(passes, ()))
            par = await self._profile.thinker.run(work, urgency)
            result = Analysis(grades, par, EDITION)
            self._profile.saver.keep(PROGRESS, partial(self._shelf.put, self._key(index), result))
        self.analyses[index] = result
        self._count_for_the_player(index)

    async def _note_first_difference(self, seed: int, index: int) -> None:
        level_games = LevelGames(self._profile.saver, seed)
        await asyncio.to_thread(level_games.load)
        if (experts := level_games.games["expert"].hands[index : index + 1]) and (
            found := first_difference(self.hands[index], experts[0])
        ):
            self.notes[Place(index, found.step)] = daily.experts_way(found, experts[0])

    def _stood_in(self, index: int) -> list[int]:
        steps = self.steps(index) if self._has_stand_ins else []
        return [len(s.after.tricks) for s in steps if s.by_stand_in and s.seat == self.seat]

    def _key(self, index: int) -> str:
        hand, stood_in = self.hands[index], self._stood_in(index)
        return analysis_key(hand, self.seat, self._level, stood_in, is_daily=self._is_daily)

    async def _kept(self, index: int) -> Analysis | None:
        with suppress(HeartsError):
            kept = await asyncio.to_thread(self._shelf.get, self._key(index))
            return kept if kept and kept.is_current else None
        return None

    def _count_for_the_player(self, index: int) -> None:
        if not (own := self._own):
            return
        profile, assisted = self._profile, own.participants[self.seat].assisted
        decisions = [(self.steps(index)[g.step].before, g) for g in self.analyses[index].grades]
        key = f"{own.began:015.3f}/{own.id}/{index:04}"
        if decisions:
            remember = partial(drills.remember, profile.progress, key, decisions, assisted=assisted)
            profile.saver.keep(PROGRESS, remember)
        if self.game.is_over and self.is_analysed and (hands := self._own_hands()):
            par = AgainstPar(sum(map(self.score, hands)) - self.par, len(hands))
            profile.saver.keep(PROGRESS, partial(profile.games.set_par, own.id, self.seat, par))

    async def grades_of(self, index: int) -> tuple[Grade, ...]:
        """Return a hand's grades. This is quicker than `analyse`, which also works out par."""
        kept = self.analyses.get(index) or await self._kept(index)
        return kept.grades if kept else await self._grades(index)

    async def _grades(
        self,
        index: int,
        progress: Callable[[float], None] = lambda done: None,
        *,
        urgency: Urgency = Urgency.AWAITED,
    ) -> tuple[Grade, ...]:
        grades, steps = [], self.steps(index)
        for number, step in enumerate(steps):
            if step.is_own_choice:
                decision = as_judged(step.before, is_daily=self._is_daily), step.cards
                grade = await graded(self._profile, *decision, urgency)
                grades.append(structs.replace(grade, step=number))
                progress(0.8 * number / len(steps))
        return tuple(grades)

    def _own_hands(self) -> list[int]:
        """Return the indexes of the analysed hands in which no stand-in moved for the player."""
        return [index for index in self.analyses if not self._stood_in(index)]

    @property
    def par(self) -> float:
        return round(sum(self.analyses[index].par for index in self._own_hands()), 1)

    def mistakes(self) -> dict[Place, Grade]:
        """Return the mistakes found so far, in the order in which they were made."""
        found = sorted(self.analyses.items())
        return {Place(hand, g.step): g for hand, result in found for g in result.mistakes}

    def costliest(self) -> dict[Place, str]:
        """Return a line about each of the three worst decisions."""
        worst = sorted(self.mistakes().items(), key=lambda item: -item[1].loss)[:3]
        return {
            place: f"Hand {place.hand + 1}, {self.at(place).moment}: {faces(grade.played.cards)} "
            f"cost about {grade.loss:.1f} points"
            for place, grade in worst
        }

    def went_well(self) -> list[str]:
        """Return a line on each thing that went well. Some wait for the whole analysis.

        A hand in which a stand-in moved for the player is not counted as theirs.
        """
        own = [index for index in range(len(self.hands)) if not self._stood_in(index)]
        lines = verdict.feats([self.hands[index] for index in own], self.seat, self.names)
        if self.is_analysed:
            pars = [(self.hands[index], self.analyses[index].par) for index in own]
            lines.append(verdict.best_hand(pars, self.seat))
            lines.append(verdict.sound_decisions(list(self.analyses.values())))
        return [line for line in lines if line]

    def score(self, index: int) -> int:
        return self.hands[index].scores[self.seat]

    def par_line(self) -> str:
        if not (hands := self._own_hands()):
            return "A stand-in played in every hand, so there is no par."
        score, par = sum(map(self.score, hands)), round(self.par)
        opening = "You" if len(hands) == len(self.analyses) else "In your own hands you"
        return f"{opening} scored {score} and par was {par}: {against_par(score - par)}."

    async def decide_again(self, place: Place) -> str:
        """Have an opponent choose a move again from its view alone, and describe the outcome."""
        if place.step == THE_DEAL:
            return "Step to an opponent's move to have it decided again."
        before, move = list(self.hands[place.hand].history())[place.step]
        if move.seat == self.at(place).before.reader:
            return "That move was yours. Step to an opponent's to have it decided again."
        if not (opponent := self._computers.get(move.seat)):
            return "No computer player is known to have made that move."
        cards = await self._profile.thinker.choose(opponent, before.view(move.seat))
        outcome = (
            "as in the game" if cards == move.cards else f"and not {faces(move.cards)} as then"
        )
        who = self.names[move.seat] if opponent.character else opponent.level
        text = f"From that seat's view alone, {who} chooses {faces(cards)} {outcome}."
        if opponent.has_changed:
            text += " The opponents have changed since this game was played."
        return text

    def practice(self, place: Place) -> Seat:
        """Return a seat at an unsaved table, to play on from the place.

        Play starts at the player's last choice at or before the place, or else at the deal.
        """
        steps = self.steps(place.hand)[: place.step + 1]
        start = max((number for number, step in enumerate(steps) if step.is_own_choice), default=0)
        hand, _ = list(self.hands[place.hand].history())[start]
        game = Game(hand.rules, hands=(*self.hands[: place.hand], hand))
        participants = [
            Participant(name, self._computers.get(seat, SUBSTITUTE_OPPONENT))
            for seat, name in enumerate(self.names)
        ]
        participants[self.seat] = replace(participants[self.seat], person=self._profile.person)
        contest = Contest(game, 0, tuple(participants), Conditions(rehearses_daily=self._is_daily))
        return Seat(Table(contest), self.seat)
