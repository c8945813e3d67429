"""Mines the puzzles from self-play. It needs no torch.

python -m hearts_tui.training.puzzles mine FOUND --minutes 20   adds to FOUND, and can be run again
python -m hearts_tui.training.puzzles select FOUND              writes the file that ships
python -m hearts_tui.training.puzzles check                     another seed, four times the deals
"""

import argparse
import json
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import count, takewhile, zip_longest
from pathlib import Path
from random import Random

import msgspec
import numpy as np

from hearts_tui.coach.analysis import Choice
from hearts_tui.coach.grading import choice_of, gain_of, points_of
from hearts_tui.coach.ideas import explain
from hearts_tui.coach.puzzles import Mined, shipped
from hearts_tui.coach.reasons import Idea, Point, Reason
from hearts_tui.engine.game import Game
from hearts_tui.engine.hand import Hand
from hearts_tui.formats.record import Record, write_record
from hearts_tui.players.levels import choose
from hearts_tui.players.neural.features import Encoder
from hearts_tui.players.neural.lookahead import Outcomes, candidates, stand_in, try_moves, worth
from hearts_tui.players.neural.network import Offer, network_for
from hearts_tui.players.neural.position import table_of
from hearts_tui.players.thinking import never, stream_for
from hearts_tui.rules.cards import QUEEN, QUEEN_OF_SPADES, Cards, Suit, in_suit, write_cards
from hearts_tui.rules.counting import Count
from hearts_tui.rules.house import Rules
from hearts_tui.rules.view import SeatView

SHIPPED = Path(__file__).parents[1] / "coach" / "puzzles.jsonl"
GAP, ERRORS = 2.0, 3.0
"""Every good move beats every other by this many points, and this many standard errors."""
MARGIN = 2.0
"""When it is mined, a puzzle clears that gap by this many more errors."""
AS_GOOD = 0.8
GLANCE, LOOK, DEALS = 16, 48, 256
"""Deals for the two rounds that find a puzzle, and the fresh ones that confirm it."""
EACH = 28
LEVELS = ("easy", "normal", "hard")
SOLVERS = ("easy", "casual", "normal", "club", "hard")
FEW = 4
"""Each kind of reason is wanted until it has this many puzzles, even if its idea has enough."""
VAGUE = {Point.MOON_ODDS, Point.STOP_ODDS, Point.MOON_RISK, Point.SHED_HIGHER, Point.SHORTEN}
"""These reasons teach too little for a puzzle."""
PROMISE = 2.6
"""About one position in five shows this much, and two in three of those that make a puzzle."""

Tried = dict[Cards, Outcomes]


def positions(first_seed: int) -> Iterator[Hand]:
    """Every decision of one game after another, turned so that it is seat 0's."""
    for seed in count(first_seed):
        game, levels = Game(Rules()), Random(seed).choices(LEVELS, k=4)
        while max(game.totals) < 80:
            game = game.with_next_hand(seed)
            while game.hand.due:
                seat = game.hand.due[0]
                game = game.after(seat, choose(game.hand.view(seat), levels[seat]))
            for hand, move in game.hand.history():
                if len(hand.held[move.seat]) > 2:
                    yield _turned(hand.as_dealt if move.is_pass else hand, move.seat)


def _with_a_target(hand: Hand) -> Hand:
    """First place goes to whoever could be given the queen. No card's worth in points changes."""
    totals, view = list(hand.before), hand.view(0)
    if QUEEN_OF_SPADES in (view.hand if view.trick else view.passed):
        first = totals.index(min(totals))
        target = view.trick.winner if view.trick else view.receiver
        totals[first], totals[target] = totals[target], totals[first]
    return replace(hand, before=tuple(totals))


def _turned(hand: Hand, seat: int) -> Hand:
    order = hand.rules.clockwise(seat)
    return replace(
        hand,
        before=tuple(hand.before[s] for s in order),
        deal=tuple(hand.deal[s] for s in order),
        held=tuple(hand.held[s] for s in order),
        passes=tuple(hand.passes[s] for s in order),
        opener=None if hand.opener is None else (hand.opener - seat) % 4,
        tricks=tuple(type(t)((t.leader - seat) % 4, t.cards) for t in hand.tricks),
    )


def _passes(view: SeatView, best: Cards) -> list[Cards]:
    """The policy's pass, and two that a beginner might make which treat the spades otherwise."""
    spades = in_suit(view.hand, Suit.SPADES)
    rest = sorted((card for card in view.hand if card not in spades), key=lambda c: -c.rank)
    low = [card for card in spades if card.rank < QUEEN][::-1]
    tempting = [rest[:3], [*low[:2], *rest][:3], [*spades[::-1][:2], *rest][:3]]
    if not any(card.rank >= QUEEN for card in in_suit(best, Suit.SPADES)):
        tempting = tempting[1:]
    return list(dict.fromkeys([best, *(tuple(sorted(cards)) for cards in tempting[:2])]))


def _try(view: SeatView, moves: Sequence[Cards], deals: int, seed: int) -> Tried:
    stands = {m: m if view.must_pass else (stand_in(view, m[0]),) for m in moves}
    rng = np.random.default_rng(stream_for(view, seed).getrandbits(64))
    tried = try_moves(view, list(dict.fromkeys(stands.values())), deals, rng, never)
    return {move: tried[stand] for move, stand in stands.items()}


def _ranked(view: SeatView, tried: Tried) -> list[Choice]:
    choices = (choice_of(view, m, float(points_of(view, o).mean()), o) for m, o in tried.items())
    return sorted(choices, key=lambda choice: choice.points)


def _gaps(view: SeatView, tried: Tried, good: Sequence[Cards]) -> list[tuple[float, float]]:
    return [gain_of(view, tried[bad], tried[m]) for m in good for bad in tried if bad not in good]


def is_clear(view: SeatView, tried: Tried, good: Sequence[Cards], margin: float = 0) -> bool:
    gaps = _gaps(view, tried, good)
    return bool(gaps) and all(g >= max(GAP + margin * e, ERRORS * e) for g, e in gaps)


def _promise(view: SeatView) -> float:
    """How far some cards stand out from the rest to the network, without playing anything out."""
    table = table_of(view)
    offer = Offer.of(Encoder(table), table.choices())
    logits, savings = network_for(view.rules).logits_and_savings(offer, np.ones(1, bool))
    steps = (np.diff(np.sort(figures))[-3:].max(initial=0) for figures in (logits / 10, savings))
    return float(sum(steps))


def _hoped_for(view: SeatView, best: Cards, moves: Sequence[Cards]) -> list[Reason]:
    """The reasons that a position could teach, as if the look-ahead bore the policy out."""
    runner = (seen := Count(view)).moon_runner
    moon = 0.9 * (runner is not None and seen.penalties[runner] >= 3)
    aimed = 9 * (best[0].suit is Suit.SPADES and best[0].rank <= QUEEN)
    good = Choice(best, own_moon=moon * (runner == 0), leader=aimed)
    bad = (Choice(move, other_moon=moon * (runner != 0)) for move in moves if move != best)
    return [reason for choice in bad if (reason := explain(view, good, choice))]


def _traps(view: SeatView, ranked: Sequence[Choice], good: Sequence[Cards]) -> list[Choice]:
    """The wrong moves: first those that a weaker level makes, then the nearest to right."""
    made = [choose(view, level) for level in LEVELS[:2]]
    return sorted((c for c in ranked if c.cards not in good), key=lambda c: c.cards not in made)


class Stock:
    """What has been found, and so what is still wanted. A third of an idea should not be easy."""

    def __init__(self) -> None:
        self.counts = Counter[object]()

    def add(self, mined: Mined) -> None:
        self.counts.update([mined.idea, _point(mined), (mined.idea, mined.difficulty > 0)])

    def wants(self, reason: Reason | None, view: SeatView, *, is_hard: bool) -> bool:
        if reason is None or reason.idea is None or reason.point in VAGUE:
            return False
        is_short = self.counts[reason.idea] < EACH
        if view.must_pass:
            return is_short and reason.idea is Idea.SPADES
        lacks_hard = is_hard and 3 * self.counts[reason.idea, True] < EACH
        return is_short or lacks_hard or self.counts[reason.point] < FEW


def _point(mined: Mined) -> Point | None:
    puzzle = mined.puzzle
    reason = explain(puzzle.view, puzzle.choices[0], puzzle.choice(puzzle.trap))
    return reason.point if reason else None


def puzzle_at(hand: Hand, stock: Stock, promise: float) -> Mined | None:
    hand = _with_a_target(hand) if 3 * stock.counts[Idea.AIM, True] < EACH else hand
    view = hand.view(0)
    if view.must_pass and stock.counts[Idea.SPADES] >= EACH:
        return None
    if len(view.legal) < 2 or view.is_decided or not (view.must_pass or _promise(view) > promise):
        return None
    best, *others = odds = candidates(view)
    moves = _passes(view, best) if view.must_pass else [(card,) for card in view.legal]
    is_hard = any(stand_in(view, choose(view, level)[0]) not in best for level in LEVELS[:2])
    wanted = partial(stock.wants, view=view, is_hard=is_hard)
    if len(moves) < 2 + view.must_pass or not any(map(wanted, _hoped_for(view, best, moves))):
        return None
    if not view.must_pass:  # most positions fail against the best of the unlikely moves
        rival = next((move for move in others if odds[move] < 0.01), [*odds][-1])
        if rival == best or gain_of(view, *_try(view, [rival, best], GLANCE, 10).values())[0] < GAP:
            return None
    ranked = _ranked(view, tried := _try(view, moves, LOOK, 11))
    good = [choice.cards for choice in ranked if choice.points <= ranked[0].points + AS_GOOD]
    if 3 * len(good) > 2 * len(moves) or min(_gaps(view, tried, good))[0] < GAP + 0.5:
        return None
    traps = (t for t in _traps(view, ranked, good) if wanted(explain(view, ranked[0], t)))
    if (trap := next(traps, None)) is None:
        return None
    ranked = _ranked(view, tried := _try(view, moves, DEALS, 12))
    gains = {move: worth(view, outcomes).mean() for move, outcomes in tried.items()}
    also_wins = min(gains[m] for m in good) > max(gains[m] for m in moves if m not in good)
    are_equal = ranked[len(good) - 1].points - ranked[0].points <= AS_GOOD
    if not (is_clear(view, tried, good, MARGIN) and also_wins and are_equal):
        return None
    return _labelled(_written(hand, ranked, good, trap.cards))


def _written(hand: Hand, ranked: Sequence[Choice], good: Sequence[Cards], trap: Cards) -> Mined:
    record = json.loads(write_record(Record(Game(hand.rules, hand.before, (hand,)))))
    record = {key: record[key] for key in ("format", "start_scores", "hands")}
    figures = {write_cards(c.cards): msgspec.structs.astuple(c)[1:] for c in ranked}
    written = tuple(map(write_cards, good))
    return Mined(Idea.DUCK, 0, record, written, write_cards(trap), figures)


def _difficulty(mined: Mined) -> int:
    """A level's pass is right if it treats the spade in question as the answer does."""
    puzzle = mined.puzzle
    moves = [choose(puzzle.view, level) for level in SOLVERS]
    reason = explain(puzzle.view, *puzzle.pair(puzzle.trap))
    if not (puzzle.view.must_pass and reason):
        return sum(move not in puzzle.good for move in moves)
    spade = reason.card if reason.card.suit is Suit.SPADES else reason.other
    return sum((spade in move) != (spade in puzzle.good[0]) for move in moves)


def _labelled(mined: Mined) -> Mined | None:
    """With its idea and difficulty; or `None` if that is vague, or most answers are right."""
    idea = mined.puzzle.idea
    if mined.puzzle.view.must_pass:
        is_apt = idea is Idea.SPADES and len(mined.good) == 1
    else:
        is_apt = 3 * len(mined.good) <= 2 * len(mined.choices)
    is_apt &= _point(mined) not in VAGUE
    return (
        msgspec.structs.replace(mined, idea=idea, difficulty=_difficulty(mined))
        if idea and is_apt
        else None
    )


def _read(found: Path) -> list[Mined]:
    lines = msgspec.json.Decoder(Mined).decode_lines(found.read_bytes()) if found.exists() else []
    return list({m.key: m for m in map(_labelled, lines) if m}.values())


def mine(found: Path, seed: int, minutes: float, promise: float) -> None:
    """At most one puzzle comes from a deal."""
    stock, end, used = Stock(), time.process_time() + 60 * minutes, set()
    for mined in _read(found):
        stock.add(mined)
    for hand in takewhile(lambda _: time.process_time() < end, positions(seed)):
        if (deal := frozenset(hand.deal)) not in used and (new := puzzle_at(hand, stock, promise)):
            used.add(deal)
            stock.add(new)
            with found.open("ab") as file:
                file.write(msgspec.json.encode(new) + b"\n")
    print(*(f"{idea}: {stock.counts[idea]}" for idea in Idea), sep="\n")


def _in_turn(puzzles: Sequence[Mined], kind: Callable[[Mined], object]) -> list[Mined]:
    """One of each kind, the rarest first; then a second of each."""
    kinds = defaultdict(list)
    for mined in puzzles:
        kinds[kind(mined)].append(mined)
    return [
        mined for row in zip_longest(*sorted(kinds.values(), key=len)) for mined in row if mined
    ]


def select(found: Path) -> None:
    """For each idea, as even a spread of reasons and of difficulty as was found."""
    mined, chosen = _read(found), []
    for idea in Idea:
        own = sorted(
            (m for m in mined if m.idea is idea), key=lambda m: len(m.good) / len(m.choices)
        )
        spread = _in_turn(own, lambda m: (_point(m), m.difficulty))[:EACH]
        grades = [_in_turn([m for m in spread if m.difficulty == d], _point) for d in range(6)]
        chosen += [m for grade in grades for m in grade]
        print(f"{idea:22}", *map(len, grades))
    SHIPPED.write_bytes(msgspec.json.Encoder().encode_lines(chosen))


def check(seed: int) -> None:
    clear = best = 0
    for mined in shipped():
        puzzle = mined.puzzle
        tried = _try(puzzle.view, [choice.cards for choice in puzzle.choices], 4 * DEALS, seed)
        clear += is_clear(puzzle.view, tried, puzzle.good)
        best += _ranked(puzzle.view, tried)[0].cards in puzzle.good
    print(f"Of {len(shipped())} puzzles, {best} keep their answer and {clear} the whole gap")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=("mine", "select", "check"))
    parser.add_argument("found", type=Path, nargs="?", default=Path("found.jsonl"))
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--minutes", type=float, default=20, help="of processor time")
    parser.add_argument("--promise", type=float, default=PROMISE, help="lower looks at more")
    options = parser.parse_args()
    if options.job == "mine":
        mine(options.found, options.seed, options.minutes, options.promise)
    elif options.job == "select":
        select(options.found)
    else:
        check(options.seed)


if __name__ == "__main__":
    main()
