"""What a finished game with friends counts as for each person, read from its participants."""

from collections.abc import Mapping

from hearts_tui.rules.house import Rules
from hearts_tui.rules.scoring import Scores, places
from hearts_tui.table.contest import Credit, Participants

AHEAD, LEVEL, BEHIND = 1.0, 0.5, 0.0
Outcomes = Mapping[str, float]
"""How a person finished against each of the other people in a game, by their ids."""


def credits_of(participants: Participants, totals: Scores) -> list[Credit]:
    """Return each seat's credit. A seat that was given none has its place by the totals."""
    return [p.credit or Credit(n) for p, n in zip(participants, places(totals), strict=True)]


def outcomes(participants: Participants, totals: Scores, rules: Rules, seat: int) -> Outcomes:
    """Return how a person finished against the others, apart from a partner.

    There are no outcomes in a friendly, or in a game that nobody played to the end.
    """
    credits = credits_of(participants, totals)
    rated = {n: p.person for n, p in enumerate(participants) if p.person and p.rating}
    if seat not in rated or all(credits[n].is_forfeit for n in rated):
        return {}

    def against(rival: int) -> float:
        if credits[seat].is_forfeit or credits[rival].is_forfeit:
            return BEHIND if credits[seat].is_forfeit else AHEAD
        own, other = totals[seat], totals[rival]
        return LEVEL if own == other else AHEAD if own < other else BEHIND

    return {person: against(n) for n, person in rated.items() if n not in rules.side(seat)}


def share_of(against: Outcomes) -> float:
    """Return the share of the others that a person finished ahead of. A tie counts as half."""
    return sum(against.values()) / len(against)
