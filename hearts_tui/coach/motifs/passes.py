"""What sets one pass apart from another: the spades, a suit emptied, and the cards that stay."""

from collections.abc import Iterator

from hearts_tui.coach.analysis import Cause, Part
from hearts_tui.coach.comparison import HIGH, LOW, fears_queen
from hearts_tui.coach.motifs import scope
from hearts_tui.coach.motifs.risks import ENOUGH_GUARDS
from hearts_tui.coach.reasons import Explanation, Fact, Motif
from hearts_tui.rules.cards import QUEEN, QUEEN_OF_SPADES, Card, Cards, Suit, in_suit
from hearts_tui.rules.counting import Count
from hearts_tui.rules.view import SeatView

LONG_SUIT = 5


class Passes(Count):
    """Two passes side by side. `gone` is the good one."""

    def __init__(self, view: SeatView, good: Cards, bad: Cards, cause: Cause) -> None:
        super().__init__(view)
        self.gone, self.cause = good, cause
        self.kept = tuple(card for card in view.hand if card not in good)
        self.kept_by_bad = tuple(card for card in view.hand if card not in bad)
        self.shed = tuple(card for card in good if card not in bad)
        """The cards that only the good pass gives away."""
        self.spared = tuple(card for card in bad if card not in good)
        """The cards that only the good pass keeps."""
        self.spades = in_suit(view.hand, Suit.SPADES) if fears_queen(view) else ()
        """The spades, if they are to be judged by the danger of the queen and not by height."""
        self.high_spades = tuple(card for card in self.spades if card.rank >= QUEEN)

    def difference(self) -> Explanation:
        """Return the one or two facts that tell the cause of the bad pass's loss."""
        match self.cause.part:
            case Part.QUEEN | Part.HEARTS:
                return self._of_penalties()
            case Part.OWN_MOON:
                facts = [*self._shooting()]
            case Part.OTHER_MOON if self.cause.card in self.spared:
                facts = [self._fact(Motif.STOP_PASS, (self.cause.card,))]
            case Part.OTHER_MOON if high := tuple(filter(self._is_high, self.spared)):
                facts = [self._fact(Motif.STOP_PASS_HIGH, high)._replace(seat=self.view.receiver)]
            case _:
                facts = []
        return tuple(facts) or (self._fact(Motif.COST_PASS_ODDS, self.gone),)

    def _fact(self, motif: Motif, cards: Cards, number: int = 0) -> Fact:
        return Fact(motif, cards[0], cards[0], cards, None, number, self.cause.parts)

    def _height(self, card: Card) -> float:
        return len(self.lower(card)) / max(len(self.out_in(card.suit)), 1)

    def _is_high(self, card: Card) -> bool:
        return self._height(card) >= HIGH

    def _shooting(self) -> Iterator[Fact]:
        winners = sorted(filter(self._is_high, self.kept), key=lambda card: (-card.rank, card))
        tops = (in_suit(self.kept, card.suit) for card in winners if card.rank > QUEEN)
        if len(longest := max(tops, key=len, default=())) >= LONG_SUIT:
            heads = tuple(card for card in winners if card in longest)
            yield self._fact(Motif.SHOOT_PASS_LONG, heads[:3], len(longest))
        elif winners:
            winners.sort(key=lambda card: card not in self.spared)
            yield self._fact(Motif.SHOOT_PASS_WINNERS, tuple(winners[:3]))
        if losers := tuple(card for card in self.shed if not self._is_high(card)):
            yield self._fact(Motif.SHOOT_PASS_LOSERS, losers)

    def _of_penalties(self) -> Explanation:
        """Return the strongest facts, starting with any about the card that the cause names."""
        found = (
            *self._spades(),
            *self._emptied(),
            *self._high_cards_gone(),
            *self._cards_that_stay(),
        )
        facts = sorted(filter(scope.fits_the_part, found))
        facts.sort(key=lambda fact: self.cause.card not in (*fact.cards, fact.other))
        if any(map(scope.names_the_part, facts[:2])):
            return tuple(facts[:2])
        return (*facts[:1], self._fact(Motif.COST_PASS, self.gone))

    def _spades(self) -> Iterator[Fact]:
        guards = tuple(card for card in self.spades if card.rank < QUEEN)
        gone = tuple(card for card in self.high_spades if card in self.gone)
        stay = tuple(card for card in self.high_spades if card in self.kept)
        left = tuple(card for card in guards if card in self.kept)
        if {*gone} & {*self.shed} and len(guards) <= ENOUGH_GUARDS and QUEEN_OF_SPADES not in stay:
            motif = Motif.SPADES_PASS_QUEEN if gone[0].rank == QUEEN else Motif.SPADES_PASS_CATCHER
            yield self._fact(motif, gone, len(guards))
        if QUEEN_OF_SPADES in stay:
            others = len(left) + len(stay) - 1
            if others >= ENOUGH_GUARDS and {*stay, *left} & {*self.spared}:
                yield self._fact(Motif.GUARD_PASS_QUEEN_STAYS, stay[:1], others)
        elif {*stay} & {*self.spared} and len(left) >= ENOUGH_GUARDS - (not gone):
            yield self._fact(Motif.SPADES_PASS_CATCHER_STAYS, stay, len(left))
        if wasted := tuple(card for card in left if card in self.spared):
            yield self._fact(Motif.SPADES_PASS_KEEP_LOW, wasted)

    def _worst_kept(self) -> Cards:
        """Return the kept card that is best thrown on an empty suit, if there is a bad one."""
        if self.cause.card in self.kept and self._is_high(self.cause.card):
            return (self.cause.card,)
        hearts = [card for card in in_suit(self.kept, Suit.HEARTS) if self._is_high(card)]
        spades = [card for card in self.high_spades if card in self.kept]
        if Part.QUEEN in self.cause.parts:
            return tuple(
                spades[:1]
                or [c for c in self.kept if self._is_high(c) and c not in self.spades][-1:]
            )
        return tuple(hearts[-1:])

    def _empties(self, card: Card) -> bool:
        """Return whether the pass empties the card's suit.

        Spades do not count while the queen may be passed in.
        """
        return card not in self.spades and not in_suit(self.kept, card.suit)

    def _emptied(self) -> Iterator[Fact]:
        """Yield a fact if only the good pass empties a suit, or nearly, for a bad card to go on.

        The fact's `cards` has a card from each such suit, and its `other` is the bad card if
        one is held already.
        """
        worst = self._worst_kept()
        if last := tuple({card.suit: card for card in self.shed if self._empties(card)}.values()):
            yield self._fact(Motif.VOID_PASS, last)._replace(other=(*worst, *last)[0])
            return
        for suit in {Suit.CLUBS, Suit.DIAMONDS} - {worst[0].suit} if worst else ():
            if len(left := in_suit(self.kept, suit)) == 1 < len(in_suit(self.kept_by_bad, suit)):
                yield self._fact(Motif.VOID_PASS_NEARLY, left)._replace(other=worst[0])

    def _high_cards_gone(self) -> Iterator[Fact]:
        def is_danger(card: Card) -> bool:
            is_high = self._height(card) > (LOW if card == self.cause.card else 0.5)
            fits = card.suit is not Suit.HEARTS or Part.HEARTS in self.cause.parts
            return (
                is_high and fits and card not in self.spades and self.view.rules.values[card] >= 0
            )

        if cards := tuple(filter(is_danger, self.shed)):
            yield self._fact(Motif.DISCARD_PASS_HIGH, cards)

    def _cards_that_stay(self) -> Iterator[Fact]:
        """Yield a reason to keep the highest card that only the bad pass gives away."""
        rules, spared = self.view.rules, (card for card in self.spared if card not in self.spades)
        for card in sorted(spared, key=self._height, reverse=True)[:1]:
            *lower, _ = (kept for kept in in_suit(self.kept, card.suit) if kept <= card)
            is_free = rules.opening_card and not rules.points_on_first_trick
            if self._height(card) <= LOW:
                yield self._fact(Motif.EXIT_PASS_KEEP_LOW, (card,))
            elif is_free and in_suit(self.kept, Suit.CLUBS)[-1:] == (card,):
                if rules.opening_card not in self.kept and not rules.values[card]:
                    yield self._fact(Motif.SPEND_PASS_CLUB_STAYS, (card,))
            elif len(lower) > 1 and self._height(lower[0]) <= LOW:
                yield self._fact(Motif.EXIT_PASS_COVERED, (card,), len(lower))
