"""What is said while an example hand is played out."""

from hearts_tui.engine.game import Game
from hearts_tui.formats.names import Names
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.view import SeatView
from hearts_tui.text import aids, wording

OPENING = "One way that the cards could lie."
NONE_FOUND = "it did no harm on the deals tried"
NO_DEAL = "no deal was found that fits this play"


def stage(view: SeatView, names: Names) -> str:
    """Describe the pass just made, or the trick just finished."""
    if not view.tricks:
        return f"You pass {wording.faces(view.passed)} {wording.pass_route(view, names)}."
    trick = view.tricks[-1]
    return f"{aids.plays(trick, names)}. {wording.trick_result(view, trick, names)}."


def result(game: Game, me: int, move: Cards, names: Names) -> str:
    words = f"After {wording.faces(move)} you score {game.hand.scores[me]}"
    if shooters := game.hand.shooters:
        words += (
            " and shoot the moon" if me in shooters else f" as {names[shooters[0]]} shoots the moon"
        )
    return f"{words}. {wording.ending(game, me)}".strip()
