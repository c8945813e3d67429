"""python -m hearts_tui.training.pupil FILE [--level LEVEL] [--deals N] [--house]

Teaches a network to play like a hand-written level, which is itself too slow to train against.
Give the file to a run as a --rival.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.random import Generator

from hearts_tui.engine.hand import Hand
from hearts_tui.players.levels import LEVELS, choose
from hearts_tui.players.neural import bits
from hearts_tui.players.neural.bits import BIT, Flags, Ints
from hearts_tui.players.neural.features import Encoder
from hearts_tui.players.neural.network import Network, Offer
from hearts_tui.players.neural.simulator import LearnedStyle, Pile, Tables
from hearts_tui.players.neural.weights import HOUSE_WEIGHTS_FILE, WEIGHTS_FILE
from hearts_tui.rules.house import Rules
from hearts_tui.rules.passing import PASS_SIZE
from hearts_tui.training.mixtures import rules_for
from hearts_tui.training.models import Policy, fast_maths
from hearts_tui.training.selfplay import deal

TABLES = 200
"""How many hands are watched at a time."""
EPOCHS = 8
RATE = 0.001


class Example(NamedTuple):
    """One step at many tables. `is_right` marks the level's choices among the cards on offer."""

    offer: Offer
    is_right: Flags


def _moves(tables: Tables, row: int, level: str) -> list[int]:
    """Return the card of every step in the hand at one table, as the level plays it."""
    rules, offset, held = (
        tables.bit_rules.rules,
        tables.offset[row],
        tables.piles[row, :, Pile.HELD],
    )
    direction = next(way for way in rules.pass_cycle if rules.pass_offset(way) == offset)
    dealt = tuple(tuple(card for card in rules.pack if word & bits.word([card])) for word in held)
    hand = Hand.dealt(rules, direction, dealt, opener=int(tables.opener[row]))
    numbers = [] if offset else [0] * PASS_SIZE * rules.seats
    while hand.due:
        cards = choose(hand.view(hand.due[0]), level)
        numbers += [bits.NUMBER[card] for card in cards]
        hand = hand.after(hand.due[0], cards)
    return numbers


def examples(rules: Rules, level: str, count: int, rng: Generator) -> Iterator[Example]:
    """Yield the steps of some hands. The pupil learns to play alike in every style."""
    tables = deal(rules, count, rng)
    tables.styles = rng.integers(len(LearnedStyle), size=tables.styles.shape, dtype=np.uint8)
    steps: Ints = np.array([_moves(tables, row, level) for row in range(count)]).T
    for step, played in enumerate(steps):
        choices = tables.choices()
        if len(rows := np.flatnonzero(tables.matters(choices))):
            asked = tables.take(rows)
            offer = Offer.of(Encoder(asked), choices[rows])
            if tables.step < 0:  # any card that is left of the pass will do
                left = steps[step : step - step % PASS_SIZE + PASS_SIZE, rows]
                is_right = (left[:, offer.row] == offer.card).any(axis=0)
            else:
                runs = asked.take(offer.row).equals(offer.card)
                is_right = runs & BIT[played[rows][offer.row]] != 0
            yield Example(offer, is_right)
        tables.play(played)


def teach(pupil: Policy, lessons: list[Example], rng: Generator) -> Iterator[float]:
    """Go over the lessons several times, yielding the mean chance of a right card each time."""
    optimiser = torch.optim.Adam(pupil.parameters(), RATE, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, EPOCHS * len(lessons))
    for _ in range(EPOCHS):
        chances = []
        for place in rng.permutation(len(lessons)):
            offer, is_right = lessons[place]
            with fast_maths():
                odds = pupil(offer).exp() * torch.from_numpy(is_right)
            right = torch.zeros(len(offer.table)).index_add(0, torch.from_numpy(offer.row), odds)
            torch.autograd.backward(-(right + 1e-9).log().sum() / TABLES)
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
            chances.append(right.mean().item())
        yield float(np.mean(chances))


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--level", choices=LEVELS, default="casual")
    parser.add_argument("--deals", type=int, default=12_000)
    parser.add_argument("--house", action="store_true")
    options = parser.parse_args()
    torch.set_num_threads(1)
    rng, lessons = np.random.default_rng(0), list[Example]()
    for part in range(-(-options.deals // TABLES)):
        rules = rules_for(part, rng, house=options.house)
        lessons += examples(rules, options.level, TABLES, rng)
    pupil = Policy.of(Network.load(HOUSE_WEIGHTS_FILE if options.house else WEIGHTS_FILE))
    for chance in teach(pupil, lessons, rng):
        print(f"It chooses as {options.level} does {chance:.0%} of the time", flush=True)
    pupil.to_network({"pupil of": options.level, "deals": options.deals}).save(options.file)


if __name__ == "__main__":
    main()
