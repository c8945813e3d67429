"""Who wins a season, with levels as the members: python -m tests.benchmarks.seasons [SEASONS].

A season has 13 nights of two rounds, at tables from the club's own draw, and is scored by the
club's own table. Each game is one of `POOL` real ones between those levels. A visitor who plays as
`hard` comes on one night. `expert` is too slow for so many games.
"""

import sys
from collections import Counter, defaultdict
from itertools import permutations
from random import Random

from hearts_tui.club.mixing import mix, table_rules
from hearts_tui.club.season_table import form_of, season_table
from hearts_tui.rules.house import Rules
from hearts_tui.table.contest import Participant, Rating
from hearts_tui.table.credit import outcomes
from tests.benchmarks import whole_games

NIGHTS, ROUNDS, POOL = 13, 2, 120
VISITOR = "visitor hard"
OTHERS = "regular normal", "regular easy", "half-time normal", "half-time casual"
CLUBS = {
    "The strongest comes every week": ("regular hard", "regular club", *OTHERS),
    "The strongest comes half the time": ("half-time hard", "regular club", *OTHERS),
    "The visitor is far the best": (
        "regular normal",
        "regular casual",
        "regular easy",
        "half-time casual",
        "half-time easy",
    ),
    "One plays the weakest privately too": (
        "regular hard",
        "regular club",
        "farming normal",
        *OTHERS[1:],
    ),
}
PRIVATE_GAMES = 6
"""The games a week that a member who is farming plays with `regular easy` and a computer."""


def level_of(member):
    return member.split()[1] if member else "normal"


def play(rules, people, random):
    """Each person's outcomes in one game. Computers take any other seats."""
    seats = sorted([*people, *[None] * (rules.seats - len(people))], key=level_of)
    Random(seed := random.randrange(POOL)).shuffle(seats)
    totals = whole_games.totals(rules, tuple(map(level_of, seats)), seed)
    players = tuple(Participant("", person=p, rating=p and Rating(0, 0)) for p in seats)
    return {p: outcomes(players, totals, rules, n) for n, p in enumerate(seats) if p}


def season(members, random):
    nights = {member: range(NIGHTS) for member in members}
    nights |= {
        m: random.sample(range(NIGHTS), random.choice((6, 7))) for m in members if "half" in m
    }
    nights[VISITOR] = [random.randrange(NIGHTS)]
    games, met = defaultdict(list), Counter()
    for night in range(NIGHTS):
        here, tables = [member for member in nights if night in nights[member]], []
        for _ in range(ROUNDS):
            each = table_rules(Rules(), len(here))
            drawn = mix(here, [rules.seats for rules in each], met, random)
            met.update(pair for people in drawn for pair in permutations(people, 2))
            tables += zip(each, drawn, strict=True)
        for farmer in (member for member in members if "farming" in member):
            tables += [(Rules("three"), [farmer, "regular easy"])] * PRIVATE_GAMES
        for rules, people in tables:
            for member, against in play(rules, people, random).items():
                games[member].append(against)
    forms = {m: form_of(own, has_come_back=len(nights[m]) > 1) for m, own in games.items()}
    return season_table(forms).lines


def main(seasons="200"):
    for name, members in CLUBS.items():
        tables = [season(members, Random(seed)) for seed in range(int(seasons))]
        winners = Counter(line.person for lines in tables for line in lines if line.rank == 1)
        print(f"{name}, in {seasons} seasons: {dict(winners.most_common())}")
        for who, left_out in (("anyone", None), ("a member who came back", VISITOR)):
            averages = (
                {x.person: x.average for x in lines if x.person != left_out} for lines in tables
            )
            best = Counter(max(each, key=each.get) for each in averages)
            print(f"  The best plain average of {who}: {dict(best.most_common())}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
