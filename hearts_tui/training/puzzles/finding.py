"""Looks through self-play for positions that may make puzzles, with the cheap tests first."""

import time
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import takewhile
from random import Random

from hearts_tui.coach.analysis import PENALTIES, Cause, Choice, Part, Way
from hearts_tui.coach.ideas import explain
from hearts_tui.coach.puzzles import StoredPuzzle
from hearts_tui.coach.reasons import Idea, Motif
from hearts_tui.engine.hand import Hand
from hearts_tui.players import normal
from hearts_tui.players.levels import choose
from hearts_tui.rules.cards import QUEEN_OF_SPADES, Card, Cards, Suit, in_suit
from hearts_tui.rules.counting import Count
from hearts_tui.rules.view import SeatView
from hearts_tui.training.puzzles.making import Look, motif_of, passes_beside, puzzle_at, teaches
from hearts_tui.training.puzzles.positions import Position, late_in_the_game, positions
from hearts_tui.training.puzzles.without import CHANGED_GAMES, HABITS

FIRST_LOOK = Look(deals=40, seed=11, margin=0.7)
ONE_MOTIF = 0.6
"""No one reason may fill more than this share of what is wanted for its idea."""
RARE = Idea.STOP, Idea.SHOOT
"""Few positions can teach these ideas, so every one that might is tried."""
MANY_REASONS = set(Idea) - {Idea.DUCK, Idea.VOID, Idea.SMOKE}


class Stock:
    """What has been found, and so what is still wanted."""

    def __init__(self, found: Iterable[StoredPuzzle], wanted: int, ideas: Iterable[Idea]) -> None:
        self.counts, self._wanted, self._ideas = Counter[Idea | Motif | None](), wanted, {*ideas}
        for mined in found:
            self.add(mined)

    def add(self, mined: StoredPuzzle) -> None:
        self.counts.update([mined.idea, motif_of(mined.puzzle)])

    def lacks(self, idea: Idea) -> bool:
        return idea in self._ideas and self.counts[idea] < self._wanted

    def wants(self, idea: Idea, view: SeatView, best: Cards, trap: Cards) -> bool:
        """Return whether the reason would be a wanted one, if the look-ahead bore it out."""
        share = ONE_MOTIF if idea in MANY_REASONS else 1
        reasons = (
            explain(view, Choice(best), Choice(trap, cause=c)) for c in _causes(idea, view, trap)
        )
        motifs = (facts[0].motif for facts in reasons)
        return any(teaches(idea, m) and self.counts[m] < share * self._wanted for m in motifs)


def _causes(idea: Idea, view: SeatView, trap: Cards) -> list[Cause]:
    """Return the causes that a puzzle for the idea might turn out to have."""
    if idea is Idea.AIM:
        leader, last = (pick((1, 2, 3), key=view.scores.__getitem__) for pick in (min, max))
        return [Cause(Part.STANDING, Way.LATER, None, *aim) for aim in ((leader, 1), (last, -1))]
    if part := {Idea.SHOOT: Part.OWN_MOON, Idea.STOP: Part.OTHER_MOON}.get(idea):
        return [Cause(part, way, trap[0]) for way in (Way.NOW, Way.WINNING, Way.LOSING)]
    return [Cause(part, way) for part in PENALTIES for way in (Way.NOW, Way.LATER)]


def _is_wrong(position: Position, count: Count, card: Card) -> bool:
    """Return whether the card is neither one of those that stand out, nor the equal of one."""
    trick = count.view.trick
    between = (*count.out_in(card.suit), *(trick.cards if trick else ()))
    return all(
        card.suit is not good.suit
        or (card != good and QUEEN_OF_SPADES in (card, good))
        or any(min(card, good) < other < max(card, good) for other in between)
        for good in position.rated[: position.good]
    )


def _may_apply(idea: Idea, count: Count, best: Cards) -> bool:
    view, runner = count.view, count.moon_runner
    match idea:
        case Idea.STOP | Idea.SHOOT:
            is_near = runner is not None and count.penalties[runner] >= 5
            return is_near and (runner == 0) == (idea is Idea.SHOOT)
        case Idea.SMOKE:
            spades = count.out_in(Suit.SPADES)
            is_low_spade = best[0].suit is Suit.SPADES and best[0] < QUEEN_OF_SPADES
            return not view.trick and is_low_spade and QUEEN_OF_SPADES in spades and len(spades) < 6
        case Idea.GUARD:
            return QUEEN_OF_SPADES in view.hand
        case Idea.COUNT:
            return normal.choose(count, view.legal) == best
    return idea not in (Idea.SPADES, Idea.AIM)


def _prospects(position: Position, stock: Stock, random: Random) -> Iterator[tuple[Idea, Hand]]:
    """Yield each idea that might be taught here, with the hand in which it might."""
    count, best = Count(position.hand.view(0)), position.rated[:1]
    for late in late_in_the_game(position.hand, random) if stock.lacks(Idea.AIM) else ():
        others = [(card,) for card in position.rated[1:3]]
        if any(stock.wants(Idea.AIM, late.view(0), other, best) for other in others):
            yield Idea.AIM, late
    for idea in sorted(filter(stock.lacks, Idea), key=stock.counts.__getitem__):
        if _may_apply(idea, count, best) and _is_worth_a_trial(idea, position, count, stock):
            yield idea, position.hand


def _is_worth_a_trial(idea: Idea, position: Position, count: Count, stock: Stock) -> bool:
    """Return whether a player without the idea seems to go wrong, for a reason still wanted."""
    view, best = count.view, position.rated[:1]
    if idea in HABITS:
        trap = HABITS[idea](view)
    elif not any(stock.wants(idea, view, best, (c,)) for c in position.rated[position.good :]):
        return False
    elif idea in RARE:
        return True
    else:
        trap = choose(CHANGED_GAMES[idea](view), "hard")
    return _is_wrong(position, count, *trap) and stock.wants(idea, view, best, trap)


def _puzzle_in(position: Position, stock: Stock, random: Random) -> StoredPuzzle | None:
    view = position.hand.view(0)
    if not view.must_pass:
        moves: list[Cards] = [(card,) for card in view.legal]
        for idea, hand in _prospects(position, stock, random):
            return puzzle_at(hand, idea, moves, FIRST_LOOK)
    elif stock.lacks(Idea.SPADES):
        moves = passes_beside(view, choose(view, "hard"))
        differ = {*in_suit(moves[0], Suit.SPADES)} - {*HABITS[Idea.SPADES](view)}
        if differ and len(moves) == 3 and stock.wants(Idea.SPADES, view, *moves[:2]):
            return puzzle_at(position.hand, Idea.SPADES, moves, FIRST_LOOK)
    return None


def find(stock: Stock, seed: int, minutes: float, promise: float) -> Iterator[StoredPuzzle]:
    """Yield new puzzles for this many minutes of processor time, at most one from each deal."""
    end, used, random = time.process_time() + 60 * minutes, set(), Random(seed)
    only_moons = {*filter(stock.lacks, Idea)} <= {Idea.STOP, Idea.SHOOT}
    played = positions(seed, promise, only_moons=only_moons)
    for position in takewhile(lambda _: time.process_time() < end, played):
        deal = frozenset(position.hand.deal)
        if deal not in used and (mined := _puzzle_in(position, stock, random)):
            used.add(deal)
            stock.add(mined)
            yield mined
