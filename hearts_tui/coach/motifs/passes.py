"""A pass as a whole: what it does with the spades, the suit that it empties, and what stays."""

from collections.abc import Iterator

from hearts_tui.coach.analysis import Choice
from hearts_tui.coach.comparison import HIGH, LOW, fears_queen
from hearts_tui.coach.motifs.moons import gains_by_shooting
from hearts_tui.coach.motifs.risks import ENOUGH_GUARDS
from hearts_tui.coach.reasons import Explanation, Fact, Motif
from hearts_tui.rules.cards import QUEEN, QUEEN_OF_SPADES, Card, Cards, Suit, in_suit
from hearts_tui.rules.counting import Count
from hearts_tui.rules.view import SeatView

MOON_PLAN = 0.25
"""A pass is all for the moon if it makes it this often."""
STOPPER = 0.7
"""A heart can be relied on to win a point if it beats this share of the others' hearts."""
FEWER_MOONS = 0.02

Found = Iterator[tuple[Fact, bool]]
"""Each fact, and whether it sets the good pass apart from the bad one."""


class Passes(Count):
    """Two passes side by side. They may be the same one, which is then described by itself."""

    def __init__(self, view: SeatView, good: Choice, bad: Choice) -> None:
        super().__init__(view)
        self.good, self.bad, self.gone = good, bad, good.cards
        self.kept = tuple(card for card in view.hand if card not in good.cards)
        self.kept_by_bad = tuple(card for card in view.hand if card not in bad.cards)
        self.spades = in_suit(view.hand, Suit.SPADES) if fears_queen(view) else ()
        """The spades, if they are to be judged by the danger of the queen and not by height."""
        self.high_spades = tuple(card for card in self.spades if card.rank >= QUEEN)

    def plan(self) -> Explanation:
        """Return the facts that describe the good pass, the most important first."""
        return tuple(sorted(fact for fact, _ in self._found()))

    def difference(self) -> Explanation:
        """Return the facts that set the good pass apart and then the rest, or none if none does."""
        found = sorted(self._found(), key=lambda row: (not row[1], row[0]))
        return tuple(fact for fact, _ in found) if found and found[0][1] else ()

    def _found(self) -> Found:
        is_gain = gains_by_shooting(self.view.rules, self.good, self.bad)
        winners = sorted(filter(self._is_high, self.kept), key=lambda card: (-card.rank, card))
        if not self.view.rules.can_shoot(self.view.seat):
            winners = []
        if winners and self.good.own_moon >= MOON_PLAN:
            yield _fact(Motif.SHOOT_PASS, tuple(winners[:4])), is_gain
            yield from self._emptied(())
            return
        if winners and is_gain:
            yield _fact(Motif.SHOOT_PASS_CHANCE, tuple(winners[:3])), True
        yield from self._spades()
        yield from self._emptied(self._worst_kept())
        yield from self._high_cards_gone()
        yield from self._cards_that_stay()

    def _height(self, card: Card) -> float:
        return len(self.lower(card)) / max(len(self.out_in(card.suit)), 1)

    def _is_high(self, card: Card) -> bool:
        return self._height(card) >= HIGH

    def _differ(self, cards: Cards) -> bool:
        """Return whether the bad pass treats any of these cards otherwise."""
        return any((card in self.gone) != (card in self.bad.cards) for card in cards)

    def _spades(self) -> Found:
        guards = tuple(card for card in self.spades if card.rank < QUEEN)
        gone = tuple(card for card in self.high_spades if card in self.gone)
        stay = tuple(card for card in self.high_spades if card in self.kept)
        if gone and len(guards) <= ENOUGH_GUARDS and QUEEN_OF_SPADES not in stay:
            motif = Motif.SPADES_PASS_QUEEN if gone[0].rank == QUEEN else Motif.SPADES_PASS_CATCHER
            yield _fact(motif, gone, len(guards)), self._differ(gone)
        left = tuple(card for card in guards if card in self.kept)
        if QUEEN_OF_SPADES in stay:
            others = len(left) + len(stay) - 1
            if others >= ENOUGH_GUARDS:
                is_apart = self._differ((QUEEN_OF_SPADES, *left))
                yield _fact(Motif.GUARD_PASS_QUEEN_STAYS, stay[:1], others), is_apart
        elif stay and len(left) >= ENOUGH_GUARDS - (not gone):
            yield _fact(Motif.SPADES_PASS_CATCHER_STAYS, stay, len(left)), self._differ(stay)
        if wasted := tuple(card for card in left if card in self.bad.cards):
            yield _fact(Motif.SPADES_PASS_KEEP_LOW, wasted), True

    def _worst_kept(self) -> Cards:
        """Return the kept card that is best thrown on an empty suit, if there is a bad one."""
        hearts = [card for card in in_suit(self.kept, Suit.HEARTS) if self._is_high(card)]
        stoppers = [
            fact.card for fact, _ in self._cards_that_stay() if fact.motif is Motif.STOP_PASS
        ]
        hearts = [card for card in hearts if card not in stoppers]
        spades = [card for card in self.high_spades if card in self.kept]
        return tuple(spades[:1] or hearts[-1:])

    def _empties(self, card: Card) -> bool:
        """Return whether the pass empties the card's suit.

        Spades do not count while the queen may be passed in.
        """
        return card not in self.spades and not in_suit(self.kept, card.suit)

    def _emptied(self, worst: Cards) -> Found:
        """Yield the facts about suits that the pass empties, or nearly.

        For emptied suits, the fact's `cards` has a card from each, and `other` is the worst card
        kept.
        """
        if last := {card.suit: card for card in self.gone if self._empties(card)}:
            cards = tuple(last.values())
            is_apart = any(in_suit(self.kept_by_bad, suit) for suit in last)
            yield Fact(Motif.VOID_PASS, cards[0], (*worst, *cards)[0], cards), is_apart
            return
        for suit in Suit.CLUBS, Suit.DIAMONDS:
            if in_suit(self.gone, suit) and len(left := in_suit(self.kept, suit)) == 1:
                is_apart = len(in_suit(self.kept_by_bad, suit)) > 1
                yield _fact(Motif.VOID_PASS_NEARLY, left), is_apart

    def _high_cards_gone(self) -> Found:
        def is_danger(card: Card) -> bool:
            is_top = all(kept < card for kept in in_suit(self.kept, card.suit))
            is_high = self._height(card) > (LOW if is_top and not self._empties(card) else 0.5)
            return is_high and card not in self.spades and self.view.rules.values[card] >= 0

        if cards := tuple(filter(is_danger, self.gone)):
            yield _fact(Motif.DISCARD_PASS_HIGH, cards), self._differ(cards)

    def _cards_that_stay(self) -> Found:
        """Yield reasons to keep a card that the bad pass gives, or a heart above one that goes."""
        rules, hearts = self.view.rules, in_suit(self.kept, Suit.HEARTS)
        spared = [card for card in self.kept if card in self.bad.cards and card not in self.spades]
        if (
            hearts
            and self._height(top := hearts[-1]) >= STOPPER
            and rules.can_shoot(self.view.receiver)
        ):
            stops_more = top in spared and self.bad.other_moon - self.good.other_moon >= FEWER_MOONS
            if stops_more or any(card < top for card in in_suit(self.gone, Suit.HEARTS)):
                yield _fact(Motif.STOP_PASS, (top,)), top in spared
                spared = [card for card in spared if card != top]
        for card in sorted(spared, key=self._height, reverse=True)[:1]:
            *lower, _ = (kept for kept in in_suit(self.kept, card.suit) if kept <= card)
            is_free = rules.opening_card and not rules.points_on_first_trick
            if self._height(card) <= LOW:
                yield _fact(Motif.EXIT_PASS_KEEP_LOW, (card,)), True
            elif is_free and in_suit(self.kept, Suit.CLUBS)[-1:] == (card,):
                if rules.opening_card not in self.kept and not rules.values[card]:
                    yield _fact(Motif.SPEND_PASS_CLUB_STAYS, (card,)), True
            elif len(lower) > 1 and self._height(lower[0]) <= LOW:
                yield _fact(Motif.EXIT_PASS_COVERED, (card,), len(lower)), True


def _fact(motif: Motif, cards: Cards, number: int = 0) -> Fact:
    return Fact(motif, cards[0], cards[0], cards, None, number)
