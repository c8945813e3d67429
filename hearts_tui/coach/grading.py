"""The coach's one judgement of a position. The hint, the review and the puzzles all read it.

Every move is played out on the same imagined deals, which depend on the view alone. A move gets
more deals while it may be the best, or while it is unclear whether it is a mistake.
"""

from collections.abc import Mapping, Sequence
from math import log

import numpy as np
from msgspec.structs import replace

from hearts_tui.coach.analysis import CLEAR, LARGE_LOSS, LEAST_LOSS, Choice, Grade
from hearts_tui.coach.comparison import fears_queen, first_place
from hearts_tui.players.levels import choose
from hearts_tui.players.neural.beliefs import PROSPECT, Belief, believe, doubt_of
from hearts_tui.players.neural.bits import Flags, Floats, Ints
from hearts_tui.players.neural.budget import Budget
from hearts_tui.players.neural.lookahead import (
    Outcomes,
    candidates,
    stand_in,
    try_moves,
)
from hearts_tui.players.neural.worth import idle_moons, worth_of_the_standing
from hearts_tui.players.plain_errors import sensible
from hearts_tui.players.stakes import stakes_of
from hearts_tui.players.thinking import Stop, never, stream_for
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.view import SeatView

SEED = 1
USUAL_BUDGET = 26_000
LONGEST_BUDGET = 58_000
"""The cards played in imagination for any decision, and where a gap is unsure but may be large."""
LONGEST_PASS_BUDGET = 90_000
PASSES_TRIED = 5
UNLIKELY = -10.0
"""The log odds of a pass that the policy does not consider, and those added for a plain error."""
SLIGHT = 0.5
"""The least that the totals must add to a gap for it to be shown apart from the points."""
LEVEL = 0.4
"""Two ducks are level if the gap and its standard error come to less than this."""
LEAST_GAP = 0.01
"""The least gap to the best move, which keeps it first when another comes out level with it."""


def judge(view: SeatView, stop: Stop = never) -> tuple[Choice, ...]:
    """Return the moves with their figures, best first.

    They are every legal card, or the policy's likeliest passes and those of `normal` and `easy`.
    """
    odds = _log_odds(view)
    if view.must_pass:
        moves = *list(odds)[:PASSES_TRIED], choose(view, "normal"), choose(view, "easy")
        tried_as = {move: move for move in moves}
    else:
        tried_as = {(card,): (stand_in(view, card),) for card in view.legal}
    trial = _Trial(view, {move: odds.get(move, UNLIKELY) for move in tried_as.values()})
    choices = trial.run(stop)
    listed = (replace(choices[tried], cards=move) for move, tried in tried_as.items())
    return tuple(sorted(listed, key=lambda choice: choice.order))


def grade(view: SeatView, played: Cards, stop: Stop = never) -> Grade:
    """Grade a move. A pass that `judge` left out is tried against the best, which stays best."""
    choices, played = judge(view, stop), tuple(sorted(played))
    best = choices[0]
    if not (own := next((choice for choice in choices if choice.cards == played), None)):
        odds = _log_odds(view)
        pair = {move: odds.get(move, UNLIKELY) for move in (best.cards, played)}
        found = _Trial(view, pair, best.cards).run(stop)
        gap = found[played].points - found[best.cards].points
        own = replace(found[played], points=round(best.points + gap, 2))
        choices = tuple(sorted((*choices, own), key=lambda choice: choice.order))
    is_mistake = own.is_mistake_beside(best, stakes_of(view.rules).scale)
    return Grade(0, own, choices, best if is_mistake else None)


def _log_odds(view: SeatView) -> dict[Cards, float]:
    """Return each candidate's log odds against the policy's favourite, in the policy's order."""
    odds, allowed = candidates(view), set(sensible(view))
    top = max(odds.values())
    return {m: log(odds[m] / top) + (0 if allowed.issuperset(m) else UNLIKELY) for m in odds}


class _Trial:
    """Plays moves out in rounds. With a `champion`, the others are only measured against it."""

    def __init__(self, view: SeatView, log_odds: Mapping[Cards, float], champion: Cards = ()):
        self._view, self._log_odds, self._champion = view, log_odds, champion
        longest = LONGEST_PASS_BUDGET if view.must_pass else LONGEST_BUDGET
        self._budget = Budget(view, USUAL_BUDGET, longest)
        self._scale = stakes_of(view.rules).scale
        self._outcomes: dict[Cards, Outcomes] = {}
        self._points: dict[Cards, Ints] = {}

    def run(self, stop: Stop) -> dict[Cards, Choice]:
        rng = np.random.default_rng(stream_for(self._view, SEED).getrandbits(64))
        live = sorted(self._log_odds, key=self._log_odds.__getitem__, reverse=True)
        deals = self._budget.first_round(len(live))
        while deals:
            self._record(try_moves(self._view, live, deals, rng, stop))
            best = self._champion or self._best_of(live)
            gaps = {move: self._gain(move, over=best) for move in live if move != best}
            live = [move for move in live if move == best or _is_unsettled(gaps[move])]
            is_hard = any(_may_be_large(gaps[move]) for move in live if move != best)
            deals = self._budget.next_round(len(live), is_hard=is_hard) if live != [best] else 0
        best = self._highest_duck_like(best)
        return {move: self._choice(move, best) for move in self._log_odds}

    def _record(self, tried: Mapping[Cards, Outcomes]) -> None:
        for move, more in tried.items():
            outcomes = self._outcomes[move] + more if move in self._outcomes else more
            self._outcomes[move], self._points[move] = outcomes, points_of(self._view, outcomes)

    def _best_of(self, moves: Sequence[Cards]) -> Cards:
        """Return the best of moves that have met the same deals, given the favourite first."""
        return max(moves, key=lambda move: self._gain(move, over=moves[0]).gain)

    def _highest_duck_like(self, best: Cards) -> Cards:
        """Return the highest duck that comes out level with the best card, as the lessons teach."""
        trick = self._view.trick
        if trick is None or best[0].suit is not trick.suit:
            return best
        gaps = {m: self._gain(m, over=best) for m in self._points if best[0] < m[0] < trick.best}
        return max((m for m, gap in gaps.items() if gap.error - gap.gain < LEVEL), default=best)

    def _gain(self, move: Cards, over: Cards) -> Belief:
        """Return a move's gain over another on their shared deals, in standard-game points."""
        saved = _differences(self._points[over], self._points[move])
        gains = (saved + self._standing(move, over)) / self._scale
        log_odds = self._log_odds[move] - self._log_odds[over]
        return believe(log_odds, doubt_of(self._budget.cards_left), gains, is_open=True)

    def _standing(self, move: Cards, over: Cards) -> Floats:
        return worth_of_the_standing(self._view, self._outcomes[move], self._outcomes[over])

    def _choice(self, move: Cards, best: Cards) -> Choice:
        choice = choice_of(self._view, move, float(self._points[best].mean()), self._outcomes[move])
        if move == best:
            return choice
        gain, error = self._gain(move, over=best)
        gap = max(-gain * self._scale, LEAST_GAP)
        game = float(self._standing(best, over=move).mean())
        game = round(game, 2) if abs(game) >= SLIGHT * self._scale else 0
        points = round(choice.points + gap - game, 2)
        return replace(choice, points=points, game=game, error=round(error * self._scale, 2))


def _differences(one: Ints, other: Ints) -> Ints:
    """Return the differences on the deals that both have met."""
    deals = min(len(one), len(other))
    return one[:deals] - other[:deals]


def _is_unsettled(belief: Belief) -> bool:
    """Return whether the move may yet be the best, or may or may not be a mistake."""
    loss, error = -belief.gain, belief.error
    is_plain_mistake = loss >= max(LEAST_LOSS, (CLEAR + 1) * error)
    may_be_mistake = loss + 2 * error > LEAST_LOSS and not is_plain_mistake
    return may_be_mistake or PROSPECT * error - loss > 2 * LEAST_GAP


def _may_be_large(belief: Belief) -> bool:
    return 2 * belief.error - belief.gain > LARGE_LOSS / 2


def points_of(view: SeatView, outcomes: Outcomes) -> Ints:
    """Return the player's score on each deal, with a moon counted the same under any rules.

    A moon's points come off its shooter and go on to the rest, unless `idle_moons` marks it.
    """
    rules, scores, moons = view.rules, outcomes.scores, outcomes.moons
    sides = rules.seats // len(rules.side(0))
    bonuses = sum(rules.values.values()) - rules.moon_points
    excess = scores[:, :sides].sum(axis=1) - bonuses  # what a moon has put on or taken off in all
    shift = np.where(moons[:, 0], -np.maximum(excess, 0) // (sides - 1), np.maximum(-excess, 0))
    counts = moons.any(axis=1) & ~idle_moons(view, outcomes)
    return np.asarray(scores[:, 0] + np.where(counts, shift, 0))


def choice_of(view: SeatView, cards: Cards, points: float, outcomes: Outcomes) -> Choice:
    own_moon = outcomes.moons[:, 0]
    other_moon, leader = outcomes.moons.any(axis=1) & ~own_moon, first_place(view)
    queen = outcomes.took_queen & ~own_moon & fears_queen(view)
    columns: list[Flags | Ints] = [queen, own_moon, other_moon]
    if leader is not None:
        columns.append(outcomes.scores[:, view.rules.clockwise(view.seat).index(leader)])
    return Choice(cards, round(points, 2), *(round(float(each.mean()), 2) for each in columns))
