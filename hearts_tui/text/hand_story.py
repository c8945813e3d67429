"""The story of a finished hand: what the cards promised, where it turned, and by play or luck.

The turn is read from the real tricks. Whether it was play is read from the coach's judgements, so
a move is blamed only for a risk that could be seen when it was made.
"""

from collections.abc import Sequence
from itertools import pairwise

from hearts_tui.coach.analysis import Choice, Part
from hearts_tui.coach.hints import hard_to_find
from hearts_tui.coach.plans import TAKEN_UP, Decision, Plan
from hearts_tui.engine.hand import Hand
from hearts_tui.formats.names import Names
from hearts_tui.players.stakes import stakes_of
from hearts_tui.rules.cards import QUEEN_OF_SPADES, Card
from hearts_tui.rules.tricks import Trick
from hearts_tui.text.plans import percent
from hearts_tui.text.reasons import cost_of
from hearts_tui.text.wording import counted, faces, listed

SAFE, RISKY = 4.5, 9
"""Cards are safe if they promise fewer points in 26 than the first, and risky from the second."""
A_SWING = 3.5
"""A change of this many points in 26 is worth telling."""
MANY_HEARTS = 4
NEAR_A_MOON = 0.5
"""A side that alone took this share of the penalty cards came near a moon."""
TO_BLAME = 0.3
"""A mistake is to blame for what followed if it made this share of the risk."""
LIKELY, PAST_STOPPING = 0.5, 0.85


def story(hand: Hand, seat: int, decisions: Sequence[Decision], names: Names) -> str:
    if not decisions:
        return f"You had no choice to make in this hand, and scored {hand.scores[seat]}."
    teller = _Teller(hand, seat, decisions, names)
    return " ".join((teller.promise(), *teller.turn()))


def _move(decision: Decision) -> str:
    cards = faces(decision.grade.played.cards)
    return f"your {cards} at trick {decision.trick}" if decision.trick else f"your pass of {cards}"


def _about(points: float) -> str:
    return f"about {counted(round(points), 'point')}" if points >= 1 else "next to nothing"


def _chance(choice: Choice, part: Part) -> float:
    """Return the chance that things go wrong in this part of the score."""
    chances = {Part.OWN_MOON: 1 - choice.own_moon, Part.OTHER_MOON: choice.other_moon}
    return chances.get(part, choice.queen)


class _Teller:
    def __init__(self, hand: Hand, seat: int, decisions: Sequence[Decision], names: Names) -> None:
        self._hand, self._seat, self._decisions, self._names = hand, seat, decisions, names
        self._rules, self._stakes = hand.rules, stakes_of(hand.rules)
        self._side, penalties = hand.rules.side(seat), hand.rules.penalty_cards
        self._costly = {
            number: trick
            for number, trick in enumerate(hand.tricks, 1)
            if not penalties.isdisjoint(trick.cards)
        }
        """The tricks with a penalty card in them, by number."""
        self._own = {n: trick for n, trick in self._costly.items() if trick.winner in self._side}
        self._mistakes = [decision for decision in decisions if decision.grade.better]

    def _who(self, seat: int) -> str:
        return "you" if seat == self._seat else self._names[seat]

    def _card(self, card: Card) -> str:
        return "the queen" if card == QUEEN_OF_SPADES else f"the {card.face}"

    def _count(self, tricks: Sequence[Trick]) -> int:
        return sum(card in self._rules.penalty_cards for trick in tricks for card in trick.cards)

    def promise(self) -> str:
        first, *later = self._decisions
        best, scale = first.grade.choices[0], self._stakes.scale
        if first.outlook.plan is Plan.SHOOT:
            return f"Your cards were strong enough for the moon ({percent(best.own_moon)} chance)."
        kind = (
            "safe"
            if best.points < SAFE * scale
            else "risky"
            if best.points >= RISKY * scale
            else "middling"
        )
        words = f"Your cards were {kind}, and promised {_about(best.points)}"
        if first.trick or not later or later[0].trick > 2:
            return f"{words}."
        view, after = later[0].view, later[0].grade.choices[0]
        gift = f"the {faces(view.received)} from {self._names[view.giver]}"
        if later[0].outlook.plan is Plan.SHOOT:
            return f"{words}, until {gift} brought the moon in reach."
        if min(abs(after.points - c.points) for c in (best, first.grade.played)) >= A_SWING * scale:
            return f"{words}, but with {gift} it was {_about(after.points)}."
        return f"{words}."

    def turn(self) -> tuple[str, str]:
        """Return a sentence on the turn of the hand, and one on whether it was play or luck."""
        if shooters := self._hand.shooters:
            return self._own_moon() if self._seat in shooters else self._other_moon(shooters[0])
        return self._failed_moon() or self._stopped_moon() or self._queen() or self._hearts()

    def _own_moon(self) -> tuple[str, str]:
        hopes = [(d.trick, d.grade.played.own_moon) for d in self._decisions] + [(99, 1.0)]
        (before, chance), (after, _) = max(
            pairwise(hopes), key=lambda pair: pair[1][1] - pair[0][1]
        )
        spanned = [n for n in range(max(before, 1), after) if n <= len(self._hand.tricks)]
        costly = [number for number in spanned if number in self._costly]
        number = (costly or spanned or [1])[0]
        trick = self._hand.tricks[number - 1]
        how = f"{self._who(trick.winner)} won it with the {trick.best.face}"
        if trick.winner not in self._side:
            how = f"no point fell on {self._names[trick.winner]}'s {trick.best.face}"
        turn = f"You shot the moon, and the turn was trick {number}, when {how}."
        if praise := self._praise():
            return turn, praise
        if chance < LIKELY:
            return turn, f"It took some luck: before that, the chance was {percent(chance)}."
        return turn, "The cards were good for it, and you played them well enough."

    def _other_moon(self, shooter: int) -> tuple[str, str]:
        number = min(self._costly)
        turn = f"{self._names[shooter]} took the first point at trick {number} and shot the moon"
        hopes = [d.trick for d in self._decisions if d.grade.choices[0].other_moon < PAST_STOPPING]
        if hopes and number <= hopes[-1] < self._decisions[-1].trick:
            turn += f", which you could hardly stop after trick {hopes[-1]}"
        fallback = "That was the cards: no clear mistake of yours let it through."
        return f"{turn}.", self._blame(Part.OTHER_MOON, len(self._hand.tricks)) or fallback

    def _end_of_the_run(self) -> tuple[int, Trick, list[Trick]] | None:
        """Return the trick in which a second side took a point, and the first side's before it."""
        run: list[Trick] = []
        for number, trick in self._costly.items():
            if run and trick.winner not in self._rules.side(run[0].winner):
                return number, trick, run
            run.append(trick)
        return None

    def _failed_moon(self) -> tuple[str, str] | None:
        lost = [(n, trick) for n, trick in self._costly.items() if n not in self._own]
        tries = [d for d in self._decisions if d.outlook.plan is Plan.SHOOT]
        if not (lost and self._rules.can_shoot(self._seat)):
            return None
        (number, trick), taken = lost[0], self._hand.scores[self._seat]
        hope = max((decision.grade.choices[0].own_moon for decision in tries), default=0)
        run = self._count([each for n, each in self._own.items() if n < number])
        was_tried = hope >= LIKELY or (hope >= TAKEN_UP and taken >= RISKY * self._stakes.scale)
        if not (was_tried or run >= NEAR_A_MOON * len(self._rules.penalty_cards)):
            return None
        how = f"{self._names[trick.winner]} won a point with the {trick.best.face}"
        turn = f"Your moon failed at trick {number}, when {how}, and the hand cost you {taken}."
        if blame := self._blame(Part.OWN_MOON, number):
            return turn, blame
        if hope >= TAKEN_UP:
            return turn, f"That was luck: it was worth trying, at {percent(hope)}."
        fallback = "It was always a long shot, and the cards left you little else."
        return turn, self._blame(Part.QUEEN, number) or self._blame(Part.HEARTS, number) or fallback

    def _stopped_moon(self) -> tuple[str, str] | None:
        if not (end := self._end_of_the_run()) or end[2][0].winner in self._side:
            return None
        number, trick, run = end
        risks = (d.grade.played.other_moon for d in self._decisions if d.trick <= number)
        is_near = self._count(run) >= NEAR_A_MOON * len(self._rules.penalty_cards)
        if not (is_near or max(risks, default=0) >= LIKELY) or self._own_queens() - {number}:
            return None
        if not self._rules.can_shoot(run[0].winner):
            return None
        how = f"{self._who(trick.winner)} stopped the moon with the {trick.best.face}"
        turn = f"{self._names[run[0].winner]} had every point until trick {number}, when {how}."
        return turn, self._cost_or_credit(is_own_doing=trick.winner == self._seat)

    def _own_queens(self) -> set[int]:
        return {n for n, trick in self._own.items() if {*trick.cards} & {*self._stakes.queens}}

    def _queen(self) -> tuple[str, str] | None:
        if not (numbers := self._own_queens()):
            return None
        trick = self._own[number := min(numbers)]
        giver, queen = next((s, card) for s, card in trick.plays() if card in self._stakes.queens)
        whose = "your" if trick.winner == self._seat else f"{self._names[trick.winner]}'s"
        how = f"{self._who(giver)} put {self._card(queen)} on {whose} {trick.best.face}"
        if giver == trick.winner:
            how = f"{whose} own {self._card(queen).removeprefix('the ')} won the trick"
        total = self._hand.scores[self._seat]
        turn = f"It turned at trick {number}, when {how}, and you finished with {total}."
        if blame := self._blame(Part.QUEEN, number):
            return turn, blame
        before = [d.grade.played.queen for d in self._decisions if d.trick <= number] or [0]
        if queen != QUEEN_OF_SPADES or min(before[-3:]) >= LIKELY:
            return turn, "That was the cards: no clear mistake of yours brought her."
        least = percent(min(before[-2:]))
        return turn, f"That was bad luck, not bad play: just before, the risk was {least}."

    def _hearts(self) -> tuple[str, str]:
        count, promised = self._count([*self._own.values()]), self._decisions[0].grade.choices[0]
        is_good = self._hand.scores[self._seat] < min(promised.points, RISKY * self._stakes.scale)
        if count < MANY_HEARTS or (is_good and count <= MANY_HEARTS + 1):
            return self._escape(), self._cost_or_credit(is_own_doing=False)
        numbers = [n for n, trick in self._own.items() if self._count([trick]) > 1] or [*self._own]
        where = f"trick{'s' * (len(numbers) > 1)} {listed([str(number) for number in numbers])}"
        most = "all" if len(numbers) == len(self._own) else "most"
        turn = f"You took {count} {cost_of(self._rules, [Part.HEARTS])}, {most} of them in {where}."
        fallback = "That was the cards: no clear mistake of yours brought them."
        return turn, self._blame(Part.HEARTS, numbers[-1]) or fallback

    def _escape(self) -> str:
        """Tell how the worst card went to somebody else."""
        total, values = self._hand.scores[self._seat], self._rules.values
        end = f"you finished with {total}" if total else "you took nothing"
        if not (queen := max(self._stakes.queens, key=values.__getitem__, default=None)):
            return f"No trick cost you much, and {end}."
        number, trick = next(
            (n, trick) for n, trick in self._costly.items() if queen in trick.cards
        )
        taker, card = self._names[trick.winner], self._card(queen)
        is_own = (self._seat, queen) in trick.plays()
        how = f"you got rid of {card} to {taker}" if is_own else f"{card} fell to {taker}"
        return f"The danger passed at trick {number}, when {how}, and {end}."

    def _blame(self, part: Part, by_trick: int) -> str:
        """Name the mistake that did most to bring this about, if one did."""
        found = [
            decision
            for decision in self._mistakes
            if decision.trick <= by_trick
            and (cause := decision.grade.played.cause)
            and part in cause.parts
        ]
        if not (worst := max(found, key=lambda decision: decision.grade.loss, default=None)):
            return ""
        played, best, move = worst.grade.played, worst.grade.choices[0], _move(worst)
        if part is Part.HEARTS or _chance(played, part) <= _chance(best, part):
            change, loss = f"cost {_about(worst.grade.loss)}", worst.grade.loss
            score = max(self._hand.scores[self._seat], RISKY * self._stakes.scale / 2)
            is_to_blame = loss >= TO_BLAME * score
        elif part is Part.OWN_MOON:
            change = f"cut the chance from {best.own_moon:.0%} to {played.own_moon:.0%}"
            is_to_blame = played.own_moon <= (1 - TO_BLAME) * best.own_moon
        else:
            risk, least = _chance(played, part), _chance(best, part)
            change = f"raised the risk from {least:.0%} to {risk:.0%}"
            is_to_blame = least <= (1 - TO_BLAME) * risk
        opening = "That was play:" if is_to_blame else "That was mostly the cards, though"
        return f"{opening} {move} {change}."

    def _praise(self) -> str:
        """Praise the move that was hardest to find, if there was one."""
        found = [
            (missed.loss_beside(d.grade.played), _move(d))
            for d in self._decisions
            if (missed := hard_to_find(d))
        ]
        if not found:
            return ""
        saved, move = max(found)
        return f"That was play: {move} was well found, and worth {counted(round(saved), 'point')}."

    def _cost_or_credit(self, *, is_own_doing: bool) -> str:
        """Say how far a hand that ended well was earned."""
        if worst := max(self._mistakes, key=lambda decision: decision.grade.loss, default=None):
            risked = (
                f"{_move(worst)} was a mistake, worth {counted(round(worst.grade.loss), 'point')}"
            )
            expected = worst.grade.played.points - A_SWING * self._stakes.scale
            if self._hand.scores[self._seat] <= expected:
                return f"You were lucky: {risked}."
            return f"It could have gone better: {risked}."
        if praise := self._praise():
            return praise
        promised = self._decisions[0].grade.choices[0].points - 2 * A_SWING * self._stakes.scale
        if not is_own_doing and self._hand.scores[self._seat] <= promised:
            return "You made no clear mistake, and had some luck as well."
        return "That was sound play, with no clear mistake."
