"""Takes an idea away, to see whether a puzzle needs it: the answer must then be another.

For the moon and the totals, the moves are played out again in a game without them. The other ideas
are habits of mind, and a player who lacks the habit answers. A low spade is often a safe lead
as well, so smoking out the queen may also show itself in play-outs where she costs nothing.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from hearts_tui.coach.reasons import Idea
from hearts_tui.players import normal
from hearts_tui.players.levels import choose
from hearts_tui.rules.cards import Cards, Suit, in_suit
from hearts_tui.rules.counting import Count
from hearts_tui.rules.passing import PASS_SIZE
from hearts_tui.rules.view import SeatView
from hearts_tui.training.puzzles.trials import Trial

CHANGED = 0.2
"""In the changed game, a wrong move must beat every accepted one by this many points."""


def _with_a_harmless_queen(view: SeatView) -> SeatView:
    return replace(view, rules=view.rules.switched("card_points", {"QS": 0}))


def _with_no_moon(view: SeatView) -> SeatView:
    return replace(view, rules=view.rules.switched("moon", "none"))


def _with_level_totals(view: SeatView) -> SeatView:
    return replace(view, scores=(0,) * view.rules.seats)


CHANGED_GAMES: dict[Idea, Callable[[SeatView], SeatView]] = {
    Idea.SMOKE: _with_a_harmless_queen,
    Idea.STOP: _with_no_moon,
    Idea.SHOOT: _with_no_moon,
    Idea.AIM: _with_level_totals,
}


def _lowest(view: SeatView) -> Cards:
    return (min(view.legal, key=lambda card: card.rank),)


def _highest(view: SeatView) -> Cards:
    return (max(view.legal, key=lambda card: card.rank),)


def _plays_safe(view: SeatView) -> Cards:
    """Play the highest duck if there is one, and otherwise the lowest card."""
    trick = view.trick
    ducks = [card for card in in_suit(view.legal, trick.suit) if card < trick.best] if trick else []
    return tuple(ducks[-1:]) or _lowest(view)


def _throws_hearts(view: SeatView) -> Cards:
    """Play the highest heart if there is one, and otherwise the highest card."""
    return in_suit(view.legal, Suit.HEARTS)[-1:] or _highest(view)


def _passes_by_rank(view: SeatView) -> Cards:
    """Pass the three highest cards, whatever their suits."""
    return tuple(sorted(sorted(view.hand, key=lambda card: card.rank)[-PASS_SIZE:]))


def _minds_only_rank(view: SeatView) -> Cards:
    """Throw the highest card or lead the lowest, however long their suits are."""
    return _highest(view) if view.trick else _lowest(view)


def _ignores_the_queen(view: SeatView) -> Cards:
    """Play as `hard` would if the queen cost nothing."""
    return choose(_with_a_harmless_queen(view), "hard")


def _has_no_memory(view: SeatView) -> Cards:
    """Play as `normal` would if it knew only its hand and the trick on the table."""
    table = view.tricks[-1:] if view.trick else ()
    count = Count(replace(view, passed=(), tricks=table))
    count.view = view
    return normal.choose(count, view.legal)


HABITS: dict[Idea, Callable[[SeatView], Cards]] = {
    Idea.DUCK: _lowest,
    Idea.SPEND: _plays_safe,
    Idea.DISCARD: _throws_hearts,
    Idea.SPADES: _passes_by_rank,
    Idea.VOID: _minds_only_rank,
    Idea.SMOKE: _ignores_the_queen,
    Idea.GUARD: _ignores_the_queen,
    Idea.EXIT: _lowest,
    Idea.COUNT: _has_no_memory,
}


def answer_without(
    idea: Idea, view: SeatView, moves: Sequence[Cards], good: Sequence[Cards], deals: int, seed: int
) -> Cards | None:
    """Return the wrong move that is chosen without the idea, or `None` if the answer stays."""
    if idea is Idea.COUNT and normal.choose(Count(view), view.legal) not in good:
        return None  # then it is not for want of counting that `normal` goes wrong
    if idea in HABITS and (move := HABITS[idea](view)) not in good:
        return move
    if idea not in CHANGED_GAMES:
        return None
    trial = Trial(CHANGED_GAMES[idea](view), moves, deals, seed)
    best = trial.ranked[0]
    return best if min(map(trial.cost, good)) - trial.cost(best) >= CHANGED else None
