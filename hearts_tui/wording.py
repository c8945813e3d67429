"""Reasons and results as sentences, for every front end. The human is always "you"."""

from collections.abc import Iterable, Sequence

from hearts_tui.engine.game import Game
from hearts_tui.engine.hand import Hand
from hearts_tui.rules import scoring
from hearts_tui.rules.cards import QUEEN_OF_SPADES, Card, in_suit
from hearts_tui.rules.house import Rules
from hearts_tui.rules.legality import IllegalMoveError, Reason
from hearts_tui.rules.names import Names
from hearts_tui.rules.seats import HUMAN, SEATS, Direction
from hearts_tui.rules.tricks import Trick
from hearts_tui.rules.view import SeatView

PLACES = {1: "1st", 2: "2nd", 3: "3rd", 4: "4th"}
SEAT_LABELS = ("You", "Left", "Across", "Right")

_REFUSALS = {
    Reason.NOT_YOUR_TURN: "It is not your turn.",
    Reason.NOT_HELD: "You do not hold the {cards}.",
    Reason.MUST_OPEN_WITH_TWO: "The 2♣ must lead the first trick.",
    Reason.MUST_FOLLOW_SUIT: "You have {suit}, so you must follow suit.",
    Reason.NO_POINTS_ON_FIRST_TRICK: "No hearts and no Q♠ on the first trick.",
    Reason.HEARTS_NOT_BROKEN: "You cannot lead a heart until one has been played.",
    Reason.NO_PASS_DUE: "There is no pass to make now: play one card.",
    Reason.PASS_THREE_CARDS: "Pass three different cards.",
    Reason.PLAY_ONE_CARD: "Play one card.",
}


def faces(cards: Iterable[Card]) -> str:
    return " ".join(card.face for card in cards)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if abs(count) == 1 else f"{count} {noun}s"


def listed(items: Sequence[str]) -> str:
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} and {items[-1]}"


def sentence(error: Exception | str) -> str:
    text = str(error)
    return f"{text[:1].upper()}{text[1:]}."


def does(names: Names, seat: int, verb: str) -> str:
    """`You take`, `Wes takes`."""
    ending = "es" if verb.endswith("s") else "s"
    return f"You {verb}" if seat == HUMAN else f"{names[seat]} {verb}{ending}"


def refusal(error: IllegalMoveError) -> str:
    suit = "" if error.suit is None else error.suit.plural
    return _REFUSALS[error.reason].format(cards=faces(error.cards), suit=suit)


def pass_route(view: SeatView, names: Names) -> str:
    return f"{view.direction} to {names[view.direction.receiver(view.seat)]}"


def received(view: SeatView, names: Names) -> str:
    return f"{names[view.direction.giver(view.seat)]} passed you {faces(view.received)}."


def passes(view: SeatView, names: Names) -> list[str]:
    """What the human gave and got."""
    if view.direction is Direction.HOLD:
        return ["No cards were passed in this hand."]
    gave = [f"You passed {faces(view.passed)} {pass_route(view, names)}."] if view.passed else []
    return [*gave, received(view, names)] if view.received else gave


def prompt(view: SeatView) -> str:
    if not view.tricks:
        return "Your turn: lead the 2♣"
    if view.trick is None:
        return "Your turn: lead a card"
    suit = view.trick.suit
    if in_suit(view.hand, suit):
        return f"Your turn: follow {suit.plural}"
    return f"Your turn: you have no {suit.plural}, so discard"


def trick_result(rules: Rules, trick: Trick, names: Names) -> str:
    points = scoring.points(rules, trick.winner, trick.cards)
    what = "the queen" if QUEEN_OF_SPADES in trick.cards else "the trick"
    cost = f": {counted(points, 'point')}" if points else ""
    return f"{does(names, trick.winner, 'take')} {what}{cost}"


def moon(hand: Hand, names: Names) -> str | None:
    if (shooter := hand.shooter) is None:
        return None
    added = min(hand.scores) > -scoring.MOON_POINTS
    return (
        f"{'You' if shooter == HUMAN else names[shooter]} shot the moon! "
        f"{'26 points to everyone else' if added else '26 points off'}."
    )


def game_result(game: Game, names: Names) -> str:
    winners = [seat for seat in SEATS if game.places[seat] == 1]
    if len(winners) == 1:
        return f"Game over. {does(names, winners[0], 'win')}{'!' if winners == [HUMAN] else '.'}"
    sharers = listed(["You" if seat == HUMAN else names[seat] for seat in winners])
    return f"Game over. {sharers} share the win."


def final_standing(game: Game, names: Names) -> list[str]:
    """The result, and a line for each player from first place down."""
    return [
        game_result(game, names),
        *(
            f"{PLACES[game.places[seat]]}: {names[seat]}, {game.totals[seat]}"
            for seat in sorted(SEATS, key=game.places.__getitem__)
        ),
    ]


def rules_name(rules: Rules) -> str:
    return rules.preset + ("*" if rules.changes else "")


def against_par(over: float) -> str:
    if abs(over) < 0.5:
        return "level with par"
    return f"{abs(over):.0f} {'worse' if over > 0 else 'better'} than par"
