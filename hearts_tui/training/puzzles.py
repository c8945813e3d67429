"""Mines the puzzles from self-play. It needs no torch.

python -m hearts_tui.training.puzzles mine FOUND --minutes 20   adds to FOUND, and can be run again
python -m hearts_tui.training.puzzles select FOUND              writes the file that ships
python -m hearts_tui.training.puzzles check                     another seed, four times the deals
"""

import argparse
import json
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, zip_longest
from pathlib import Path
from random import Random

import msgspec
import numpy as np

from hearts_tui.coach.analysis import Choice
from hearts_tui.coach.comparison import first_place
from hearts_tui.coach.grading import choice_of, gain_of, points_of
from hearts_tui.coach.ideas import idea_of
from hearts_tui.coach.puzzles import Mined, shipped
from hearts_tui.coach.reasons import Idea
from hearts_tui.engine.game import Game
from hearts_tui.engine.hand import Hand
from hearts_tui.formats.record import Record, write_record
from hearts_tui.players.levels import choose
from hearts_tui.players.neural.lookahead import Outcomes, candidates, stand_in, try_moves, worth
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
SURE = 0.85
"""Only where the policy is this sure of its two best moves is a clear answer likely."""

Tried = dict[Cards, Outcomes]


def positions(first_seed: int) -> Iterator[Hand]:
    """Every decision of one game after another, turned so that it is seat 0's."""
    for seed in count(first_seed):
        game, levels = Game(Rules()), Random(seed).choices(["normal", "hard"], k=4)
        while max(game.totals) < 80:
            game = game.with_next_hand(seed)
            while game.hand.due:
                seat = game.hand.due[0]
                game = game.after(seat, choose(game.hand.view(seat), levels[seat]))
            for hand, move in game.hand.history():
                if len(hand.held[move.seat]) > 2:
                    yield _turned(hand.as_dealt if move.is_pass else hand, move.seat)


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


def _hoped_for(view: SeatView, best: Cards, moves: Sequence[Cards]) -> set[Idea | None]:
    """The ideas that a position could teach, before anything is played out."""
    ideas = {idea_of(view, Choice(best), Choice(move)) for move in moves if move != best}
    seen, leader = Count(view), first_place(view)
    if (runner := seen.moon_runner) is not None and seen.penalties[runner] >= 3:
        ideas.add(Idea.STOP if runner else Idea.SHOOT)
    if leader is not None and view.trick and view.trick.winner == leader:
        ideas |= {Idea.AIM} if best == (QUEEN_OF_SPADES,) else set()
    if leader is not None and Idea.SMOKE in ideas and seen.holders(QUEEN_OF_SPADES) == (leader,):
        ideas.add(Idea.AIM)
    return ideas


def _traps(view: SeatView, ranked: Sequence[Choice], good: Sequence[Cards]) -> list[Choice]:
    """The wrong moves: first those that a weaker level makes, then the nearest to right."""
    made = [choose(view, level) for level in LEVELS[:2]]
    return sorted((c for c in ranked if c.cards not in good), key=lambda c: c.cards not in made)


def puzzle_at(hand: Hand, wanted: set[Idea], wanted_easy: set[Idea]) -> Mined | None:
    """An easy position is one where `easy` and `normal` both do as the policy does."""
    view = hand.view(0)
    if len(view.legal) < 2 or view.is_decided:
        return None
    odds = candidates(view)
    best = next(iter(odds))
    moves = _passes(view, best) if view.must_pass else [(card,) for card in view.legal]
    is_open = not view.must_pass and (len(odds) < 2 or sum([*odds.values()][:2]) < SURE)
    if is_open or len(moves) < 2 + view.must_pass:
        return None
    if not wanted & (hopes := _hoped_for(view, best, moves)):
        return None
    made = (choose(view, level)[0] for level in LEVELS[:2])
    if not view.must_pass and all((stand_in(view, card),) == best for card in made):
        wanted = wanted_easy
    if not wanted & hopes:
        return None
    if not view.must_pass:  # most positions fail on the policy's two best moves alone
        pair = list(odds)[:2] if len(odds) == 2 or odds[best] > SURE else list(odds)[:3:2]
        glance = _try(view, pair, GLANCE, 10)
        if abs(gain_of(view, *glance.values())[0]) < GAP:
            return None
    ranked = _ranked(view, tried := _try(view, moves, LOOK, 11))
    good = [choice.cards for choice in ranked if choice.points <= ranked[0].points + AS_GOOD]
    if min(_gaps(view, tried, good), default=(0, 0))[0] < GAP + 0.5:
        return None
    traps = (t for t in _traps(view, ranked, good) if idea_of(view, ranked[0], t) in wanted)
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
    view = hand.view(0)
    record = json.loads(write_record(Record(Game(hand.rules, hand.before, (hand,)))))
    record = {key: record[key] for key in ("format", "start_scores", "hands")}
    offered = [choice.cards for choice in ranked]

    def answer(level: str) -> Cards:
        """Of the passes on offer, a level takes the one that is most like its own."""
        cards = choose(view, level)
        return max(reversed(offered), key=lambda move: len({*move} & {*cards}))

    difficulty = sum(answer(level) not in good for level in LEVELS)
    figures = {write_cards(c.cards): msgspec.structs.astuple(c)[1:] for c in ranked}
    written = tuple(map(write_cards, good))
    return Mined(Idea.DUCK, difficulty, record, written, write_cards(trap), figures)


def _labelled(mined: Mined) -> Mined | None:
    idea = mined.puzzle.idea
    return msgspec.structs.replace(mined, idea=idea) if idea else None


def _read(found: Path) -> list[Mined]:
    lines = msgspec.json.Decoder(Mined).decode_lines(found.read_bytes()) if found.exists() else []
    return list({m.key: m for m in map(_labelled, lines) if m}.values())


def mine(found: Path, seed: int, minutes: float, each: int) -> None:
    """An idea is wanted until it has its number, of which a third at most are easy."""
    mined, end = _read(found), time.process_time() + 60 * minutes
    have = Counter(m.idea for m in mined)
    easy, used = Counter(m.idea for m in mined if not m.difficulty), set()
    for hand in positions(seed):
        wanted = {idea for idea in Idea if have[idea] < each}
        if not wanted or time.process_time() > end:
            break
        wanted_easy = {idea for idea in wanted if 3 * easy[idea] < each}
        if hand.deal not in used and (new := puzzle_at(hand, wanted, wanted_easy)):
            used.add(hand.deal)
            have[new.idea] += 1
            easy[new.idea] += not new.difficulty
            with found.open("ab") as file:
                file.write(msgspec.json.encode(new) + b"\n")
    print(*(f"{idea}: {have[idea]}" for idea in Idea), sep="\n")


def select(found: Path, each: int) -> None:
    """For each idea, as even a spread of difficulty as was found."""
    mined, chosen = _read(found), []
    for idea in Idea:
        by_difficulty = [
            [m for m in mined if (m.idea, m.difficulty) == (idea, d)] for d in range(4)
        ]
        spread = [m for row in zip_longest(*by_difficulty) for m in row if m][:each]
        chosen += sorted(spread, key=lambda m: (m.difficulty, len(m.choices)))
        print(f"{idea:22}", *(sum(m.difficulty == d for m in spread) for d in range(4)))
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
    parser.add_argument("--each", type=int, default=EACH, help="puzzles for each idea")
    options = parser.parse_args()
    if options.job == "mine":
        mine(options.found, options.seed, options.minutes, options.each)
    elif options.job == "select":
        select(options.found, options.each)
    else:
        check(options.seed)


if __name__ == "__main__":
    main()
