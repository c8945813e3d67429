"""The story of a finished hand: what the cards promised, where it turned, and by play or luck.

The turn is read from the real tricks. `text.play_or_luck` says what it was due to.
"""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from hearts_tui.coach.analysis import Part
from hearts_tui.coach.plans import TAKEN_UP, Decision, Plan
from hearts_tui.engine.hand import Hand
from hearts_tui.formats.names import Names
from hearts_tui.players.stakes import stakes_of
from hearts_tui.rules import scoring
from hearts_tui.rules.cards import KING, QUEEN_OF_SPADES, Card
from hearts_tui.rules.tricks import Trick
from hearts_tui.text.plans import percent, side_of
from hearts_tui.text.play_or_luck import A_SWING, LIKELY, PlayOrLuck, about
from hearts_tui.text.reasons import cost_of
from hearts_tui.text.wording import PLACES, faces, listed

SAFE, RISKY = 4.5, 9
"""Cards are safe if they promise fewer points in 26 than the first, and risky from the second."""
MANY_HEARTS = 4
NEAR_A_MOON = 0.5
"""A side that alone took this share of the penalty cards came near a moon."""
PAST_STOPPING = 0.85
Turn = tuple[str, str]
"""What happened, with no full stop, and a sentence on whether it was play or luck."""


def story(
    hand: Hand,
    seat: int,
    decisions: Sequence[Decision],
    names: Names,
    *,
    had_stand_in: bool = False,
) -> str:
    """Tell a hand. One that a stand-in had a part in gets no verdict on the player."""
    teller = _Teller(hand, seat, decisions, names)
    turn, verdict = teller.turn()
    if had_stand_in:
        return f"A stand-in played {'some of ' if decisions else ''}this hand for you. {turn}."
    if not decisions:
        return f"You had no choice to make in this hand. {turn}."
    return f"{teller.promise()} {turn}{teller.end_of_the_game()}. {verdict}"


def _named(card: Card) -> str:
    return "queen" if card == QUEEN_OF_SPADES else card.face


class _Teller:
    def __init__(self, hand: Hand, seat: int, decisions: Sequence[Decision], names: Names) -> None:
        self._hand, self._seat, self._decisions, self._names = hand, seat, decisions, names
        self._rules, self._stakes, self._score = (
            hand.rules,
            stakes_of(hand.rules),
            hand.scores[seat],
        )
        self._side, self._penalties = hand.rules.side(seat), hand.rules.penalty_cards
        tricks = enumerate(hand.tricks, 1)
        self._costly = {n: trick for n, trick in tricks if self._count([trick])}
        """The tricks with a penalty card in them, by number."""
        self._own = {n: trick for n, trick in self._costly.items() if trick.winner in self._side}
        self._own_queens = [n for n, t in self._own.items() if {*t.cards} & {*self._stakes.queens}]
        self._why = PlayOrLuck(decisions, self._score, self._stakes.scale)

    def _who(self, seat: int) -> str:
        return "you" if seat == self._seat else self._names[seat]

    def _winner(self, trick: Trick) -> str:
        whose = "your" if trick.winner == self._seat else f"{self._names[trick.winner]}'s"
        return f"{whose} {trick.best.face}"

    def _count(self, tricks: Sequence[Trick]) -> int:
        return sum(card in self._penalties for trick in tricks for card in trick.cards)

    def promise(self) -> str:
        first, *later = self._decisions
        best, scale = first.grade.choices[0], self._stakes.scale
        if first.outlook.plan is Plan.SHOOT:
            return f"Your cards were strong enough for the moon ({percent(best.own_moon)} chance)."
        kind = ("safe", "middling", "risky")[sum(best.points >= scale * at for at in (SAFE, RISKY))]
        words = f"Your cards were {kind}, and promised {about(best.points)}"
        if first.trick or not later or later[0].trick > 2:
            return f"{words}."
        view, after = later[0].view, later[0].grade.choices[0].points
        gift = f"the {faces(view.received)} from {self._names[view.giver]}"
        if later[0].outlook.plan is Plan.SHOOT:
            return f"{words}, until {gift} brought the moon in reach."
        if after >= max(best.points, first.grade.played.points) + A_SWING * scale:
            return f"{words}, but {gift} made that {about(after)}."
        return f"{words}."

    def end_of_the_game(self) -> str:
        """Return a clause on the player's place, if this hand ended a game of several."""
        hand = self._hand
        totals = scoring.totals_after(hand.rules, hand.before, hand.scores)
        if not (any(hand.before) and scoring.ends_game(hand.rules, totals, hand.number)):
            return ""
        sides = self._rules.seats // len(self._side)
        place = scoring.places(totals[:sides])[self._seat % sides]
        return f"; the game ended there, with you in {PLACES[place]} place"

    def turn(self) -> Turn:
        if shooters := self._hand.shooters:
            return self._own_moon() if self._seat in shooters else self._other_moon()
        return self._failed_moon() or self._stopped_moon() or self._queen() or self._hearts()

    def _own_moon(self) -> Turn:
        """Tell of the trick over which the chance of the moon rose most."""
        tricks = self._hand.tricks
        hopes = [(d.trick, d.grade.choices[0].own_moon) for d in self._decisions] or [(0, 0.0)]
        rises = pairwise([*hopes, (len(tricks) + 1, 1.0)])
        (first, chance), (last, _) = max(rises, key=lambda pair: pair[1][1] - pair[0][1])
        spanned = range(max(first, 1), max(last, 2))
        gifts = [(n, gift) for n in spanned if (gift := self._gift(n))]
        if gifts:
            number, how = gifts[0]
        elif won := [n for n in spanned if n in self._own]:
            number, how = won[0], f"{self._winner(tricks[won[0] - 1])} held"
        else:
            number, how = spanned[0], f"no point fell on {self._winner(tricks[spanned[0] - 1])}"
        return f"You shot the moon: it turned at trick {number}, when {how}", self._why.moon(chance)

    def _gift(self, number: int) -> str:
        """Tell of an ace or king that an opponent threw away, above a card that the player held."""
        trick, later = self._hand.tricks[number - 1], self._hand.tricks[number:]
        held = [card for each in later for seat, card in each.plays() if seat == self._seat]
        for seat, card in trick.plays():
            is_thrown = seat not in self._side and card.suit is not trick.suit and card.rank >= KING
            if is_thrown and any(own.suit is card.suit and own < card for own in held):
                return f"{self._names[seat]} threw the {card.face}"
        return ""

    def _other_moon(self) -> Turn:
        number, first = min(self._costly.items())
        turn = f"{side_of(self._rules, first.winner, self._names)} shot the moon"
        winners = {t.best for t in self._hand.tricks if t.winner in self._hand.shooters}
        if len(armed := [card for card in self._hand.passes[self._seat] if card in winners]) > 1:
            turn += f" with the {listed([card.face for card in armed])} that you passed"
        hopes = [d.trick for d in self._decisions if d.grade.choices[0].other_moon < PAST_STOPPING]
        if hopes and number < hopes[-1] < self._decisions[-1].trick:
            turn += f", and was hard to stop after trick {hopes[-1]}"
        else:
            turn += f", starting at trick {number}"
        return turn, self._why.misfortune(Part.OTHER_MOON, len(self._hand.tricks))

    def _failed_moon(self) -> Turn | None:
        lost = [(n, trick) for n, trick in self._costly.items() if n not in self._own]
        if not (lost and self._rules.can_shoot(self._seat)):
            return None
        (number, trick), is_costly = lost[0], self._score >= RISKY * self._stakes.scale
        tries = [d for d in self._decisions if d.outlook.plan is Plan.SHOOT]
        hope = max((decision.grade.played.own_moon for decision in tries), default=0)
        run = self._count([each for n, each in self._own.items() if n < number])
        was_tried = hope >= (TAKEN_UP if is_costly else LIKELY)
        if not (was_tried or run >= NEAR_A_MOON * len(self._penalties)):
            return None
        turn = f"Your moon failed at trick {number}, when {self._winner(trick)} won a point"
        return f"{turn}, and you scored {self._score}", self._why.failed_moon(hope, number)

    def _stopped_moon(self) -> Turn | None:
        tricks = list(self._costly.items())
        if not tricks or (runner := tricks[0][1].winner) in self._side:
            return None
        run = list(takewhile(lambda each: each[1].winner in self._rules.side(runner), tricks))
        if len(run) == len(tricks) or not self._rules.can_shoot(runner):
            return None
        number, trick = tricks[len(run)]
        risks = (d.grade.played.other_moon for d in self._decisions if d.trick <= number)
        is_near = self._count([each for _, each in run]) >= NEAR_A_MOON * len(self._penalties)
        if not (is_near or max(risks, default=0) >= LIKELY) or {*self._own_queens} - {number}:
            return None
        how, own = f"{self._winner(trick)} stopped the moon", dict(trick.plays())[self._seat]
        if trick.winner != self._seat and own in self._penalties and self._count([trick]) == 1:
            how = f"your {own.face} on {self._winner(trick)} stopped the moon"
        side = side_of(self._rules, runner, self._names)
        return f"{side} had every point until trick {number}, when {how}", self._why.escape()

    def _queen(self) -> Turn | None:
        if not self._own_queens:
            return None
        trick = self._own[number := self._own_queens[0]]
        giver, queen = next((s, card) for s, card in trick.plays() if card in self._stakes.queens)
        how = f"{self._who(giver)} put the {_named(queen)} on {self._winner(trick)}"
        if giver == trick.winner:
            how = f"{self._winner(trick)} {'was led and ' if trick.leader == giver else ''}won"
            if trick.leader != giver and trick.suit is queen.suit:
                how = f"a lead of {queen.suit.plural} drew {self._winner(trick)}, which won"
        turn = f"It turned at trick {number}, when {how}, and you scored {self._score}"
        if queen == QUEEN_OF_SPADES:
            return turn, self._why.queen(number)
        return turn, self._why.misfortune(Part.QUEEN, number)

    def _hearts(self) -> Turn:
        count, promised = self._count([*self._own.values()]), self._why.promised
        is_good = self._score < min(promised, RISKY * self._stakes.scale)
        if count < MANY_HEARTS or (is_good and count <= MANY_HEARTS + 1):
            return self._escape(), self._why.escape()
        tricks, taken = self._hand.tricks, f"{count} {cost_of(self._rules, [Part.HEARTS])}"
        stuck = len(list(takewhile(lambda t: t.winner in self._side, reversed(tricks))))
        if stuck > 1 and 2 * self._count(tricks[-stuck:]) > count:
            number = len(tricks) - stuck + 1
            how = f"{self._winner(tricks[-stuck])} won and you never lost the lead, taking {taken}"
        else:
            number = max(self._own, key=lambda n: self._count([self._own[n]]))
            most = self._count([self._own[number]])
            share = f"{most} of your {taken}" if most < count else taken
            how = f"{self._winner(self._own[number])} won {share}"
        for later, trick in self._costly.items():
            if later > number and (self._seat, QUEEN_OF_SPADES) in trick.plays():
                how += f"; you got rid of the queen at trick {later}"
        why = self._why.misfortune(Part.HEARTS, max(self._own))
        return f"It turned at trick {number}, when {how}", why

    def _escape(self) -> str:
        """Tell how the worst card went to somebody else."""
        end = f"you scored {self._score}" if self._score else "you took nothing"
        if not (queen := max(self._stakes.queens, key=self._rules.value, default=None)):
            return f"No trick cost you much, and {end}"
        number, trick = next((n, t) for n, t in self._costly.items() if queen in t.cards)
        taker, card = self._names[trick.winner], f"the {_named(queen)}"
        how = f"{card} fell to {taker}"
        if (self._seat, queen) in trick.plays():
            how = f"you got rid of {card} to {taker}"
        elif trick.leader == self._seat and trick.suit is queen.suit:
            how = f"your lead of the {trick.cards[0].face} drew {card} and {taker} took the trick"
        elif queen == QUEEN_OF_SPADES and 0 < (safe := self._why.safe_from()) < number - 1:
            return f"You were out of danger by trick {safe}, {how} at trick {number}, and {end}"
        return f"The danger passed at trick {number}, when {how}, and {end}"
