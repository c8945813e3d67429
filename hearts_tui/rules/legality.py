"""Which cards may be played. One list of restrictions gives both the cards and the reasons."""

from collections.abc import Iterator
from enum import Enum

from hearts_tui.rules.cards import QUEEN_OF_SPADES, TWO_OF_CLUBS, Card, Cards, Suit, in_suit
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import Rules
from hearts_tui.rules.tricks import Tricks, hearts_broken, open_trick


class Reason(Enum):
    """Why a move is refused. Each value completes "Wes played 9H but ..."."""

    NOT_YOUR_TURN = "it was not their turn"
    NOT_HELD = "does not hold it"
    MUST_OPEN_WITH_TWO = "must open with the {lead}"
    MUST_FOLLOW_SUIT = "must follow {suit}"
    NO_POINTS_ON_FIRST_TRICK = "may not play points on the first trick"
    HEARTS_NOT_BROKEN = "may not lead a heart before hearts are broken"
    NO_PASS_DUE = "had no pass to make"
    PASS_THREE_CARDS = "must pass three different cards"
    PLAY_ONE_CARD = "must play one card"


class IllegalMoveError(HeartsError):
    """A move that the rules refuse. `suit` is the suit to follow, and `lead` the card to open."""

    def __init__(
        self, reason: Reason, cards: Cards = (), suit: Suit | None = None, lead: Card = TWO_OF_CLUBS
    ) -> None:
        super().__init__(reason, cards, suit, lead)
        self.lead = lead
        self.reason = reason
        self.cards = cards
        self.suit = suit

    def __str__(self) -> str:
        suit = "suit" if self.suit is None else self.suit.plural
        return self.reason.value.format(suit=suit, lead=self.lead.spoken)


def _restrictions(rules: Rules, held: Cards, tricks: Tricks) -> Iterator[tuple[Reason, Cards]]:
    """Yield each restriction in force, in order, with the cards that satisfy it."""
    trick = open_trick(tricks)
    if trick:
        yield Reason.MUST_FOLLOW_SUIT, in_suit(held, trick.suit)
    elif not tricks and rules.opening_card in held:
        yield Reason.MUST_OPEN_WITH_TWO, (rules.opening_card,)
    if len(tricks) == bool(trick) and not rules.points_on_first_trick:
        safe = tuple(card for card in held if card not in rules.penalty_cards)
        yield Reason.NO_POINTS_ON_FIRST_TRICK, safe
    if not trick and rules.must_break_hearts and not hearts_broken(rules, tricks):
        others = tuple(c for c in held if c.suit is not Suit.HEARTS)
        if not (rules.hearts_instead_of_queen and others == (QUEEN_OF_SPADES,)):
            yield Reason.HEARTS_NOT_BROKEN, others


def _narrowing(rules: Rules, held: Cards, tricks: Tricks) -> Iterator[tuple[Reason, Cards]]:
    """Yield the cards left after each restriction. One that would leave no card is waived."""
    yield Reason.NOT_HELD, (left := held)
    for reason, allowed in _restrictions(rules, held, tricks):
        left = tuple([card for card in allowed if card in left]) or left
        yield reason, left


def legal_cards(rules: Rules, held: Cards, tricks: Tricks) -> Cards:
    """Return the held cards that the seat on turn may play."""
    return [*_narrowing(rules, held, tricks)][-1][1]


def check_play(rules: Rules, held: Cards, tricks: Tricks, card: Card) -> None:
    """Raise `IllegalMoveError` unless the seat on turn may play the card."""
    for reason, left in _narrowing(rules, held, tricks):
        if card not in left:
            trick = open_trick(tricks)
            raise IllegalMoveError(reason, (card,), trick.suit if trick else None, rules.pack[0])
