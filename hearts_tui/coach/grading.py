"""The coach's one judgement of a position. The hint, the review and the puzzles all read it.

Every move is played out on the same imagined deals, which depend on the view alone. A move gets
more deals while it may be the best, or while it is unclear whether it is a mistake. So does the
most tempting of the others, while it is unclear why it is worse.
"""

from collections.abc import Mapping, Sequence
from math import log

import numpy as np
from msgspec.structs import replace

from hearts_tui.coach.analysis import CLEAR, LARGE_LOSS, LEAST_LOSS, LEVEL, Choice, Grade
from hearts_tui.coach.causes import Gap, points_of
from hearts_tui.coach.comparison import fears_queen
from hearts_tui.coach.temptations import temptations, usual_moves
from hearts_tui.players.neural import bits, hard
from hearts_tui.players.neural.beliefs import PROSPECT, Belief, believe, doubt_of
from hearts_tui.players.neural.bit_rules import bit_rules_of
from hearts_tui.players.neural.bits import Flags, Floats, Ints
from hearts_tui.players.neural.budget import Budget
from hearts_tui.players.neural.lookahead import (
    Playouts,
    candidates,
    stand_in,
    try_moves,
)
from hearts_tui.players.neural.worth import worth_of_the_standing
from hearts_tui.players.plain_errors import sensible
from hearts_tui.players.stakes import stakes_of
from hearts_tui.players.thinking import Stop, never, stream_for
from hearts_tui.rules.cards import QUEEN_OF_SPADES, Cards, Suit
from hearts_tui.rules.view import SeatView

SEED = 1
USUAL_BUDGET = 26_000
LONGEST_BUDGET = 58_000
"""The cards played in imagination for any decision, and where a gap is unsure but may be large."""
LONGEST_PASS_BUDGET = 90_000
MOST_DEALS = 800
PASSES_TRIED = 5
UNLIKELY = -10.0
"""The log odds of a pass that the policy does not consider, and those added for a plain error."""
SLIGHT = 0.5
"""The least that the totals must add to a gap for it to be shown apart from the points."""
LEVEL_DUCKS = 0.4
"""Two ducks are level if the gap and its standard error come to less than this."""
LEAST_GAP = 0.01
"""The least gap to the best move, which keeps it first when another comes out level with it."""


def judge(view: SeatView, stop: Stop = never) -> tuple[Choice, ...]:
    """Return the moves with their figures, best first.

    They are every legal card. For a pass they are the policy's likeliest, the usual ones, and the
    best that keeps all of the policy's three cards, which shows what those would cost.
    """
    odds = _log_odds(view)
    if view.must_pass:
        likeliest = list(odds)[:PASSES_TRIED]
        moves = *likeliest, *usual_moves(view), _foil(view, likeliest[0])
        tried_as = {move: move for move in moves}
    else:
        tried_as = {(card,): (stand_in(view, card),) for card in view.legal}
    trial = _Trial(view, {move: odds.get(move, UNLIKELY) for move in tried_as.values()})
    choices = trial.run(stop)
    listed = (replace(choices[tried], cards=move) for move, tried in tried_as.items())
    return tuple(sorted(listed, key=lambda choice: choice.order))


def _foil(view: SeatView, cards: Cards) -> Cards:
    """Return the policy's pass if it must keep these cards. It keeps low spades too, if it can."""
    others = tuple(card for card in view.hand if card not in cards)
    plain = tuple(c for c in others if not (c.suit is Suit.SPADES and c < QUEEN_OF_SPADES))
    return hard.choose(view, plain if len(plain) >= len(cards) else others, SEED)


def grade(view: SeatView, played: Cards, stop: Stop = never) -> Grade:
    choices, played = judge(view, stop), tuple(sorted(played))
    is_listed = any(choice.cards == played for choice in choices)
    unlisted = None if is_listed else another_pass(view, choices[0], played, stop)
    return Grade.of(played, choices, stakes_of(view.rules).scale, unlisted)


def another_pass(view: SeatView, best: Choice, cards: Cards, stop: Stop = never) -> Choice:
    """Try a pass that `judge` left out against the best, which stays best."""
    odds = _log_odds(view)
    pair = {move: odds.get(move, UNLIKELY) for move in (best.cards, cards)}
    found = _Trial(view, pair, best.cards).run(stop)
    gap = found[cards].points - found[best.cards].points
    return replace(found[cards], points=round(best.points + gap, 2))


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
        self._budget = Budget(view, USUAL_BUDGET, longest, MOST_DEALS)
        self._scale = stakes_of(view.rules).scale
        self._outcomes: dict[Cards, Playouts] = {}
        self._points: dict[Cards, Ints] = {}

    def run(self, stop: Stop) -> dict[Cards, Choice]:
        rng = np.random.default_rng(stream_for(self._view, SEED).getrandbits(64))
        live = sorted(self._log_odds, key=self._log_odds.__getitem__, reverse=True)
        deals = self._budget.first_round(len(live))
        while deals:
            self._record(try_moves(self._view, live, deals, rng, stop))
            best = self._champion or self._best_of(live)
            gaps = {move: self._gain(move, over=best) for move in live if move != best}
            puzzling = self._puzzling(best, gaps)
            live = [m for m in live if m == best or m in puzzling or _is_unsettled(gaps[m])]
            is_hard = bool(puzzling) or any(_may_be_large(gaps[m]) for m in live if m != best)
            deals = self._budget.next_round(len(live), is_hard=is_hard) if live != [best] else 0
        best = self._highest_duck_like(best)
        return {move: self._choice(move, best) for move in self._log_odds}

    def _record(self, tried: Mapping[Cards, Playouts]) -> None:
        for move, more in tried.items():
            outcomes = self._outcomes[move] + more if move in self._outcomes else more
            self._outcomes[move], self._points[move] = outcomes, points_of(self._view, outcomes)

    def _best_of(self, moves: Sequence[Cards]) -> Cards:
        """Return the best of moves that have met the same deals, given the favourite first."""
        return max(moves, key=lambda move: self._gain(move, over=moves[0]).gain)

    def _puzzling(self, best: Cards, gaps: Mapping[Cards, Belief]) -> list[Cards]:
        """Return the moves that a hint would be explained against, if the cause is not clear."""
        view = self._view
        tempting = [] if self._champion else temptations(view, best)
        tried_as = (move if view.must_pass else (stand_in(view, move[0]),) for move in tempting)
        rivals = [move for move in (*tried_as, *gaps) if move in gaps and -gaps[move].gain > LEVEL]
        rivals[1:] = [move for move in rivals[1:] if view.must_pass and {*move}.isdisjoint(best)]
        return [move for move in rivals if not self._gap(move, best).is_clear]

    def _gap(self, move: Cards, best: Cards) -> Gap:
        return Gap(self._view, self._outcomes[best], self._outcomes[move])

    def _highest_duck_like(self, best: Cards) -> Cards:
        """Return the highest duck that comes out level with the best card, as the lessons teach."""
        trick = self._view.trick
        if trick is None or best[0].suit is not trick.suit:
            return best
        gaps = {m: self._gain(m, over=best) for m in self._points if best[0] < m[0] < trick.best}
        return max(
            (m for m, gap in gaps.items() if gap.error - gap.gain < LEVEL_DUCKS), default=best
        )

    def _gain(self, move: Cards, over: Cards) -> Belief:
        """Return a move's gain over another on their shared deals, in standard-game points."""
        saved = _differences(self._points[over], self._points[move])
        gains = (saved + self._standing(move, over)) / self._scale
        log_odds = self._log_odds[move] - self._log_odds[over]
        return believe(log_odds, doubt_of(self._budget.cards_left), gains, is_open=True)

    def _standing(self, move: Cards, over: Cards) -> Floats:
        ends = self._outcomes[move].scores, self._outcomes[over].scores
        return worth_of_the_standing(self._view, *ends)

    def _choice(self, move: Cards, best: Cards) -> Choice:
        outcomes = self._outcomes[move], self._outcomes[best]
        choice = choice_of(self._view, move, float(self._points[best].mean()), *outcomes)
        if move == best:
            return choice
        gain, error = self._gain(move, over=best)
        gap = max(-gain * self._scale, LEAST_GAP)
        game = float(self._standing(best, over=move).mean())
        game = round(game, 2) if abs(game) >= SLIGHT * self._scale else 0
        points, error = round(choice.points + gap - game, 2), round(error * self._scale, 2)
        cause = self._gap(move, best).cause()
        return replace(choice, points=points, game=game, error=error, cause=cause)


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


def choice_of(view: SeatView, cards: Cards, points: float, own: Playouts, best: Playouts) -> Choice:
    """Return a move with its chances, corrected for the luck of the deals that it has met.

    The best move may have met more deals, and shows how lucky the first of them were.
    """
    chances, of_best = _events(view, own).mean(axis=1), _events(view, best)
    luck = of_best[:, : len(own)].mean(axis=1) - of_best.mean(axis=1)
    chances = np.where((chances == 0) | (chances == 1), chances, (chances - luck).clip(0, 1))
    return Choice(cards, round(points, 2), *chances.round(2).tolist())


def _events(view: SeatView, playouts: Playouts) -> Flags:
    """Return on which deals the player takes the queen, shoots the moon, and has another shoot."""
    own_moon = playouts.moons[:, 0]
    is_own = bit_rules_of(view.rules).allies[0][playouts.winners]
    took_queen = (is_own & (playouts.tricks & bits.QUEEN != 0)).any(axis=1) & fears_queen(view)
    return np.array([took_queen & ~own_moon, own_moon, playouts.moons.any(axis=1) & ~own_moon])
