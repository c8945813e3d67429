"""How a draw divides people among tables."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, product
from random import Random

from hearts_tui.club.counting import with_seats
from hearts_tui.rules.house import Rules
from hearts_tui.rules.switches import RANGES

TRIES, SWAPS_EACH, MOST_SWAPS = 20, 30, 20_000
"""The search tries this many shuffles, and swaps for each person in one, up to a limit in all."""
Meetings = Mapping[tuple[str, str], int]
"""The number of games that two people have shared, under their ids in both orders."""


def table_rules(rules: Rules, people: int) -> list[Rules]:
    """Return the rules of each table, with as few seats for computers as there can be.

    Apart from that, as many tables as possible have the size that the rules themselves have.
    """
    allowed = {seats: sized for seats in RANGES["seats"] if (sized := with_seats(rules, seats))}
    allowed[own := rules.seats] = rules
    others = [seats for seats in allowed if seats != own]

    def layouts() -> Iterator[list[int]]:
        for counts in product(range(own), repeat=len(others)):
            odd = [seats for seats, count in zip(others, counts, strict=True) for _ in range(count)]
            yield [own] * max(-((sum(odd) - people) // own), 0) + odd

    best = min(layouts(), key=lambda sizes: (sum(sizes), len(sizes) - sizes.count(own)))
    return [allowed[seats] for seats in best]


def mix(
    people: Sequence[str], seats: Sequence[int], met: Meetings, random: Random
) -> list[list[str]]:
    """Divide people among tables of these sizes, so that those who have met least sit together."""
    sizes = list(seats)
    for _ in range(sum(seats) - len(people)):
        sizes[sizes.index(max(sizes))] -= 1

    def staleness(*tables: list[str]) -> int:
        return sum(met.get(pair, 0) ** 2 for table in tables for pair in combinations(table, 2))

    def attempt() -> list[list[str]]:
        shuffled = random.sample(people, len(people))
        tables = [[shuffled.pop() for _ in range(size)] for size in sizes]
        for _ in range(swaps if tables[1:] else 0):
            one, other = random.sample(tables, 2)
            a, b = random.randrange(len(one)), random.randrange(len(other))
            before = staleness(one, other)
            one[a], other[b] = other[b], one[a]
            if staleness(one, other) > before:
                one[a], other[b] = other[b], one[a]
        return tables

    swaps = min(SWAPS_EACH * len(people), MOST_SWAPS)
    attempts = (attempt() for _ in range(min(TRIES, MOST_SWAPS // swaps)))
    return min(attempts, key=lambda tables: staleness(*tables))
