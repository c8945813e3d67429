"""The wording for counting practice."""

from hearts_tui.coach.questions import NOBODY, PLAYED, SEVERAL, Question, Topic
from hearts_tui.formats.names import Names
from hearts_tui.rules.cards import QUEEN_OF_SPADES, Card, in_suit
from hearts_tui.rules.counting import Count
from hearts_tui.rules.view import SeatView
from hearts_tui.text.wording import counted, faces, listed

REMINDER = "Watch every card: you will be asked about them."

_ASKED = {
    Topic.HOW_MANY: "How many {suit} do the others hold between them?",
    Topic.QUEEN: "Where is the queen of spades?",
    Topic.VOID: "Who has shown that they have no {suit}?",
    Topic.HIGHEST: "Which is the highest of the others' {suit}?",
}


def asked(question: Question) -> str:
    return _ASKED[question.topic].format(suit=question.suit.plural)


def option(question: Question, value: int, names: Names) -> str:
    match question.topic:
        case Topic.HOW_MANY:
            return str(value)
        case Topic.HIGHEST:
            return Card(question.suit, value).face
        case Topic.QUEEN:
            words = {PLAYED: "Played already", SEVERAL: "Still out, with one of several"}
            return words.get(value) or f"{names[value]} must have her"
        case Topic.VOID:
            words = {NOBODY: "Nobody", SEVERAL: "More than one player"}
            return words.get(value) or f"Only {names[value]}"


def working(view: SeatView, question: Question, names: Names) -> str:
    """Explain how the answer could have been worked out."""
    count, suit = Count(view), question.suit
    out, mine = count.out_in(suit), len(in_suit(view.hand, suit))
    match question.topic:
        case Topic.HOW_MANY:
            total = len(in_suit(view.rules.pack, suit))
            sums = (
                f"{total} {suit.plural}, less {total - mine - len(out)} played and {mine} of yours"
            )
            return f"{sums}, leave {len(out)}" + (f": {faces(out)}." if out else ".")
        case Topic.HIGHEST:
            return f"The others hold {counted(len(out), suit.plural[:-1])}: {faces(out)}."
        case Topic.QUEEN:
            return _where_the_queen_is(count, names)
        case Topic.VOID:
            return _who_has_shown_out(view, question, names)


def _where_the_queen_is(count: Count, names: Names) -> str:
    view, holders = count.view, [names[seat] for seat in count.holders(QUEEN_OF_SPADES)]
    for number, trick in enumerate(view.tricks, 1):
        if QUEEN_OF_SPADES in trick.cards:
            taker = "You" if trick.winner == view.seat else names[trick.winner]
            return f"{taker} took her, in trick {number}."
    if QUEEN_OF_SPADES in view.passed:
        return f"You passed her to {holders[0]}, who has not played her."
    if len(holders) == 1:
        return f"She has not been played, and only {holders[0]} can still have spades."
    return f"She has not been played, and {' or '.join(holders)} could have her."


def _who_has_shown_out(view: SeatView, question: Question, names: Names) -> str:
    first: dict[int, str] = {}
    for number, trick in enumerate(view.tricks, 1):
        for seat, card in trick.plays():
            if seat != view.seat and trick.suit is question.suit is not card.suit:
                first.setdefault(seat, f"{names[seat]} threw the {card.face} in trick {number}")
    if not first:
        return f"The others have followed to every lead of {question.suit.plural}."
    return f"When {question.suit.plural} were led, {listed([*first.values()])}."


def summary(right: int, asked: int) -> str:
    return f"You got {right} of {asked} right."
