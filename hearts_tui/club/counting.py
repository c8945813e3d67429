"""Which games count, and what a finished game counts as for each person in it."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from math import inf

from hearts_tui.players.levels import DEFAULT_LEVEL, LEVELS
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import PRESETS, Rules
from hearts_tui.table.contest import Contest, Credit, Participants

MOSTLY = 0.5
"""A person forfeits a game if a stand-in made more than this share of their moves."""


@lru_cache(maxsize=64)
def with_seats(rules: Rules, seats: int) -> Rules | None:
    """Return the rules for a table of this size, or `None` if they do not allow one."""
    with suppress(HeartsError):
        resized = rules.switched("seats", seats)
        resized.check_ending()
        return PRESETS.get(resized.name_among(PRESETS) or "", resized)
    return None


@lru_cache(maxsize=1024)
def are_approved(rules: Rules, club_rules: Rules) -> bool:
    """Return whether these are an unchanged preset, or the club's own at any size of table."""
    own = with_seats(club_rules, rules.seats)
    return bool(rules.name_among(PRESETS) or (own and rules.plays_like(own)))


def why_friendly(contest: Contest) -> str:
    """Return why a game with friends does not count, or "" if it does."""
    conditions, cast = contest.conditions, (p.opponent.character for p in contest.participants)
    reasons = {
        "it has a handicap": contest.game.rules.handicap,
        "its rules are not the club's or a preset": conditions.has_other_rules,
        "hints are allowed": conditions.hints,
        "the host chose the deals": conditions.seed_was_chosen,
        "the cast are playing": any(cast),
        "someone's computer partner outclasses an opponent": conditions.has_strong_partner,
    }
    return next((reason for reason, holds in reasons.items() if holds), "")


def has_strong_partner(seats: Participants, rules: Rules) -> bool:
    """Return whether a computer could win a new game for its partner. People count as `normal`."""
    levels = [LEVELS.index(DEFAULT_LEVEL if p.person else p.opponent.level) for p in seats]
    people = {n for n, participant in enumerate(seats) if participant.person}
    partners = {n for person in people for n in rules.side(person)} - people
    return any(levels[n] > min(levels[n - 1], levels[n - 3]) for n in partners)


def has_missed_a_hand(contest: Contest, seat: int) -> bool:
    """Return whether a computer has made as many moves in this seat as there are in a hand."""
    return contest.moves_stood_in(seat) >= contest.game.rules.hand_size


def _has_result(contest: Contest, seat: int) -> bool:
    """A late-comer gets no result, nor does someone who was drawn and never moved."""
    participant = contest.participants[seat]
    if not participant.person or (participant.came_late and has_missed_a_hand(contest, seat)):
        return False
    has_not_come = contest.conditions.was_drawn and contest.share_stood_in(seat) == 1
    return participant.gave_up or not has_not_come


def _is_forfeit(contest: Contest, seat: int) -> bool:
    excused = contest.moves_excused(seat)
    is_absent = contest.moves_stood_in(seat) - excused > MOSTLY * (contest.moves_each - excused)
    return is_absent or contest.participants[seat].gave_up


class Finish:
    """The order in which a game's players finished, which a forfeit changes.

    Whoever gave up is last. Whoever left most of the game to a stand-in is never first, and is
    behind the people who played. A partner who played keeps the pair's own place.
    """

    def __init__(self, contest: Contest) -> None:
        self._participants, self._game = contest.participants, contest.game
        self.seats = {n for n in range(len(contest.participants)) if _has_result(contest, n)}
        """The seats of the people who get a result."""
        self.forfeits = {seat for seat in self.seats if _is_forfeit(contest, seat)}
        self.excused = {n for n in self.seats - self.forfeits if contest.share_stood_in(n) > MOSTLY}
        """Those who missed most of the game because the others played on. They lose only a win."""

    def places_for(self, seat: int, absent: set[int]) -> tuple[int, ...]:
        """Return every seat's place as it counts for this one, with the `absent` put back."""
        game, played = self._game, self.seats - absent
        lowered = {
            member: one
            for one in sorted(absent, key=lambda n: n == seat)
            if one == seat or not played.intersection(game.rules.side(one))
            for member in game.rules.side(one)
        }
        totals = dict(enumerate(game.totals))
        kept = {n: total for n, total in totals.items() if n not in lowered}
        best = min(kept.values(), default=-inf)
        worst_played = max((kept[n] for n in played & kept.keys()), default=best)

        def order(n: int) -> tuple[float, float]:
            if n not in lowered:
                return totals[n], -inf
            if self._participants[lowered[n]].gave_up:
                return inf, 0
            bar = worst_played if lowered[n] in self.forfeits else best
            return (bar, totals[n]) if totals[n] <= bar else (totals[n], -inf)

        return tuple(1 + sum(order(other) < order(n) for other in totals) for n in totals)

    def credit(self, seat: int) -> Credit:
        rules, absent = self._game.rules, self.forfeits | self.excused
        place = self.places_for(seat, absent)[seat]
        if seat not in absent:
            return Credit(place, seat in self.seats or not self._participants[seat].person)
        least = rules.seats if self._participants[seat].gave_up else 1 + len(rules.side(seat))
        return Credit(max(place, least), is_forfeit=seat in self.forfeits)


def with_credits(contest: Contest) -> Contest:
    """Return a finished game with each seat's place added."""
    finish = Finish(contest)
    credited = (replace(p, credit=finish.credit(n)) for n, p in enumerate(contest.participants))
    return replace(contest, participants=tuple(credited))
