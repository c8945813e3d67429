"""The moves that a person would make, which are those that the best move is explained against."""

from collections.abc import Sequence

from hearts_tui.coach.analysis import Choice
from hearts_tui.players.levels import choose
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.view import SeatView


def usual_moves(view: SeatView) -> list[Cards]:
    """Return the move of `normal`, which plays by rules of thumb, and that of a beginner."""
    return [choose(view, level) for level in ("normal", "easy")]


def temptations(view: SeatView, best: Cards) -> list[Cards]:
    """Return the moves that a person might make in place of the best, the likeliest first.

    If the best card would win the trick, the likeliest is the highest duck. After the usual moves
    comes the highest discard.
    """
    moves = usual_moves(view)
    if (trick := view.trick) and best[0].suit is trick.suit:
        moves = [(card,) for card in view.legal if card < trick.best < best[0]][-1:] + moves
    elif trick:
        moves.append((max(view.legal, key=lambda card: (card != best[0], card.rank)),))
    return [move for move in dict.fromkeys(moves) if move != best]


def in_order_of_temptation(view: SeatView, choices: Sequence[Choice]) -> list[Choice]:
    """Return all but the best of some choices: the tempting ones, and then the nearest in cost."""
    best, *others = choices
    places = {move: place for place, move in enumerate(temptations(view, best.cards))}
    return sorted(others, key=lambda choice: places.get(choice.cards, len(places)))
