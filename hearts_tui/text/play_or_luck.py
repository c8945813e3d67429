"""The last sentence of a hand's story, which says whether its turn was due to play or to luck.

It reads only the coach's judgements, so a move is blamed only for a risk that could be seen.
"""

from collections.abc import Sequence
from itertools import takewhile

from hearts_tui.coach.analysis import Choice, Part
from hearts_tui.coach.hints import hard_to_find
from hearts_tui.coach.plans import TAKEN_UP, Decision
from hearts_tui.text.plans import percent
from hearts_tui.text.wording import counted, faces

A_SWING = 3.5
"""A change of this many points in 26 is worth telling."""
TO_BLAME = 0.3
"""A mistake is to blame for what followed if it made this share of the risk, or of the score."""
LIKELY, NO_RISK = 0.5, 0.03


def about(points: float) -> str:
    return f"about {counted(round(points), 'point')}" if points >= 1 else "next to nothing"


def _move(decision: Decision) -> str:
    cards = faces(decision.grade.played.cards)
    return f"your {cards} at trick {decision.trick}" if decision.trick else f"your pass of {cards}"


def _cost(decision: Decision) -> str:
    return f"{_move(decision)} cost {about(max(decision.grade.loss, 1))}"


def _risk(choice: Choice, part: Part) -> float:
    """Return the chance that things go wrong in this part of the score, if that is an event."""
    risks = {Part.OWN_MOON: 1 - choice.own_moon, Part.OTHER_MOON: choice.other_moon}
    return risks.get(part, choice.queen if part is Part.QUEEN else 0)


def _worst(mistakes: Sequence[Decision]) -> Decision | None:
    return max(mistakes, key=lambda decision: decision.grade.loss, default=None)


class PlayOrLuck:
    """The verdicts that a hand's decisions allow. `scale` is as in `Stakes`."""

    def __init__(self, decisions: Sequence[Decision], score: int, scale: float) -> None:
        self._decisions, self._score, self._scale = decisions, score, scale
        self._mistakes = [decision for decision in decisions if decision.grade.better]
        self.promised = decisions[0].grade.choices[0].points if decisions else 0.0

    def safe_from(self) -> int:
        """Return the trick from which the queen was no more risk, or 0 if none is known."""
        safe = takewhile(lambda d: d.grade.played.queen < NO_RISK, reversed(self._decisions))
        return min((max(decision.trick, 1) for decision in safe), default=0)

    def moon(self, chance: float) -> str:
        """Judge a moon that was shot, and that had this chance before it turned."""
        if worst := _worst(self._mistakes):
            return f"You needed some luck, since {_move(worst)} was a mistake."
        if praise := self._praise():
            return praise
        if chance < LIKELY:
            return f"That took sound play and some luck, since the chance was {percent(chance)}."
        return "That was sound play with good cards."

    def failed_moon(self, hope: float, by_trick: int) -> str:
        if blame := self._blame(Part.OWN_MOON, by_trick):
            return blame
        if hope >= TAKEN_UP:
            return self._unless_mistaken("That was luck", f"it was worth a try at {percent(hope)}")
        return self._blame(Part.QUEEN, by_trick) or self.misfortune(Part.HEARTS, by_trick)

    def queen(self, trick: int) -> str:
        """Judge the taking of the queen of spades, by the risk as the trick drew near."""
        risks = [d.grade.played.queen for d in self._decisions if d.trick <= trick][-2:]
        if self._blame(Part.QUEEN, trick) or min(risks, default=1) >= LIKELY:
            return self.misfortune(Part.QUEEN, trick)
        why = f"just before, the risk was {percent(min(risks))}"
        return self._unless_mistaken("That was bad luck", why)

    def misfortune(self, part: Part, by_trick: int) -> str:
        blame = self._blame(part, by_trick)
        return blame or self._unless_mistaken("That was the cards", "you made no clear mistake")

    def escape(self) -> str:
        """Say how far a hand that ended well was earned."""
        if worst := _worst(self._mistakes):
            was_lucky = self._score <= worst.grade.played.points - A_SWING * self._scale
            if was_lucky:
                return f"You were lucky, since {_move(worst)} was a mistake."
            return f"It could have gone better: {_cost(worst)}."
        if praise := self._praise():
            return praise
        if self._score <= self.promised - 2 * A_SWING * self._scale:
            return "You made no clear mistake, and had some luck as well."
        return "That was sound play, with no clear mistake."

    def _unless_mistaken(self, verdict: str, why: str) -> str:
        """Give a verdict that blames nobody, but own up to a mistake that had another cause."""
        worst = _worst(self._mistakes)
        return f"{verdict}, though {_cost(worst)}." if worst else f"{verdict}: {why}."

    def _blame(self, part: Part, by_trick: int) -> str:
        """Name the mistake that brought this about, if one did."""
        earlier = (decision for decision in self._mistakes if decision.trick <= by_trick)
        worst = _worst([d for d in earlier if (c := d.grade.played.cause) and part in c.parts])
        if not worst:
            return ""
        played, best = worst.grade.played, worst.grade.choices[0]
        risk, least = _risk(played, part), _risk(best, part)
        if risk <= least:
            change, is_to_blame = _cost(worst), worst.grade.loss >= TO_BLAME * self._score
        elif part is Part.OWN_MOON:
            change = f"{_move(worst)} cut the chance from {1 - least:.0%} to {1 - risk:.0%}"
            is_to_blame = played.own_moon <= (1 - TO_BLAME) * best.own_moon
        else:
            change = f"{_move(worst)} raised the risk from {least:.0%} to {risk:.0%}"
            is_to_blame = least <= (1 - TO_BLAME) * risk
        return f"That was play: {change}." if is_to_blame else ""

    def _praise(self) -> str:
        """Praise the move that was hardest to find, if there was one."""
        found = [
            (missed.loss_beside(decision.grade.played), _move(decision))
            for decision in self._decisions
            if (missed := hard_to_find(decision))
        ]
        if not found:
            return ""
        saved, move = max(found)
        return f"That was play: {move} was well found, and saved {about(saved)}."
