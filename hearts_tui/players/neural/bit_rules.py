"""The rules as the simulator reads them: sets of cards as words, and scores as arrays."""

from functools import lru_cache
from statistics import mode

import numpy as np

from hearts_tui.players.neural import bits
from hearts_tui.players.neural.bits import ALL, QUEEN, Flags, Ints, Words
from hearts_tui.players.stakes import is_classic, stakes_of
from hearts_tui.rules.cards import QUEEN_OF_SPADES, Suit, in_suit
from hearts_tui.rules.house import HANDICAP_QUEEN, Rules
from hearts_tui.rules.passing import PASS_SIZE
from hearts_tui.rules.scoring import NO_TRICKS_BONUS


class BitRules:
    """One set of rules in the simulator's form. Get one from `bit_rules_of`.

    Arrays have a row for each table and a column for each seat.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules, self.seats, values = rules, rules.seats, rules.values
        self.first_pick, self.end = -PASS_SIZE * rules.seats, len(rules.pack)
        self.is_classic, self.stakes = is_classic(rules), stakes_of(rules)
        self.queens, self.hearts, self.jacks = map(bits.word, self.stakes[:3])
        self.penalties = self.queens | self.hearts
        self.pack = bits.word(rules.pack)
        self.removed = ALL & ~self.pack
        self.opening = bits.word([rules.opening_card] if rules.opening_card else [])
        self.breakers = self.pack & bits.HEARTS
        if rules.queen_breaks_hearts:
            self.breakers |= self.pack & QUEEN
        usual = {suit: mode(values[card] for card in in_suit(rules.pack, suit)) for suit in Suit}
        self.unique = QUEEN | bits.word(c for c in rules.pack if values[c] != usual[c.suit])
        """The cards that are never the equal of a neighbour."""
        self._by_value = [
            (np.int64(value), bits.word(card for card in rules.pack if values[card] == value))
            for value in set(values.values()) - {0}
        ]
        self.allies = np.array(
            [np.isin(range(self.seats), rules.side(s)) for s in range(self.seats)]
        )
        self.sides = self.seats // len(rules.side(0))

    def value(self, cards: Words) -> Ints:
        """Return what each set of cards is worth, ignoring the handicap."""
        total = np.zeros(cards.shape, np.int64)
        for value, worth_it in self._by_value:
            total += value * np.bitwise_count(cards & worth_it)
        return total

    def points(self, taken: Words, handicapped: Flags) -> Ints:
        extra = HANDICAP_QUEEN - self.rules.values.get(QUEEN_OF_SPADES, 0)
        return self.value(taken) + np.where(handicapped & (taken & QUEEN != 0), extra, 0)

    def moons(self, taken: Words, handicapped: Flags) -> Flags:
        took_all = taken & self.penalties == self.penalties
        return np.asarray(took_all & ~handicapped & self.rules.can_shoot(1))

    def earns_bonus(self, taken: Words) -> Flags:
        """Return whether the cards taken so far leave the seat the bonus for no tricks."""
        return np.asarray((taken == 0) & self.rules.no_tricks_bonus)

    def scores(self, taken: Words, handicapped: Flags, totals: Ints | None, number: int) -> Ints:
        """Return the scores of finished hands. Without the totals before them, a moon is added."""
        rules, moons = self.rules, self.moons(taken, handicapped)
        shot = moons.any(axis=1, keepdims=True)
        points = self.points(taken, handicapped)
        points[self.earns_bonus(taken) & ~shot] += NO_TRICKS_BONUS
        suns = (taken == self.pack).any(axis=1, keepdims=True) & rules.sun
        worth = np.where(shot, rules.moon_points * np.where(suns, 2, 1), 0)
        subtracted: Ints = points - np.where(moons, rules.moon_points + worth, 0)
        added: Ints = subtracted + worth
        if totals is None or rules.moon != "safety":
            return subtracted if totals is not None and rules.moon == "subtract" else added
        after = self.totals_after(totals, added)
        behind = (moons & (after > after.min(axis=1, keepdims=True))).any(axis=1)
        return np.where((behind & self.ends_game(after, number))[:, None], subtracted, added)

    def totals_after(self, totals: Ints, scores: Ints) -> Ints:
        sums = totals + scores
        return np.where((sums == self.rules.end_score) & self.rules.exact_reset, sums // 2, sums)

    def ends_game(self, totals: Ints, number: int) -> Flags:
        rules, leaders = self.rules, totals == totals.min(axis=1, keepdims=True)
        is_tied = leaders.sum(axis=1) > len(rules.side(0))
        is_due = (totals.max(axis=1) >= rules.end_score) | (0 < rules.max_hands <= number)
        return np.asarray(is_due & ~(is_tied & rules.play_on_ties))


bit_rules_of = lru_cache(maxsize=32)(BitRules)
