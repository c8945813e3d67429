"""Makes the pictures in the docs from the real command: python -m tests.pictures.

It needs Pillow and the DejaVu Sans Mono font. It films in real time, so keep the machine idle.
"""

import tempfile
import time
from itertools import count, pairwise
from pathlib import Path

from PIL import Image

from hearts_tui.engine.game import Game
from hearts_tui.rules.cards import JACK, KING, QUEEN_OF_SPADES
from hearts_tui.rules.house import Rules
from hearts_tui.tui.cards import fan
from tests.camera import photograph
from tests.helpers import advance, play_hand, seated
from tests.terminal import ENTER, LEFT, RIGHT, Terminal

DOCS = Path(__file__).parents[1] / "docs"
LARGE = 144, 41
SHORTEST_FRAME = 0.03


def hearts(home, *arguments, size=(80, 24)):
    env = {"HEARTS_HOME": str(home), "COLORTERM": "truecolor", "TERM": "xterm-256color"}
    return Terminal("--mute", *arguments, env=env, size=size)


def cells(terminal):
    screen = terminal.screen
    return [[screen.buffer[y][x] for x in range(screen.columns)] for y in range(screen.lines)]


def develop(rows):
    return photograph([[(c.data, f"#{c.fg}", f"#{c.bg}", c.bold) for c in row] for row in rows])


def still(terminal, name):
    terminal.settle(0.5)
    develop(cells(terminal)).quantize(128).save(DOCS / f"{name}.png", optimize=True)


class Film:
    def __init__(self, terminal):
        self.terminal, self.frames = terminal, []

    def roll(self, seconds):
        """A frame is taken whenever the program has finished drawing."""
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            if data := self.terminal.receive(left):
                seen = time.monotonic()
                self.terminal.show(data)
                self.terminal.settle(0.002)
                if not self.frames or seen - self.frames[-1][0] > SHORTEST_FRAME:
                    self.frames.append([seen, None])
                self.frames[-1][1] = cells(self.terminal)

    def until(self, words):
        while words not in self.terminal.text:
            assert self.terminal.process.poll() is None, self.terminal.text
            self.roll(0.05)

    def press(self, key, pause):
        self.terminal.send(key)
        self.roll(pause)

    def choose(self, hand, card):
        """Walks the arrow to a card by the shorter way, and presses Enter."""
        self.until("▼")
        self.roll(0.5)
        row = next(line for line in self.terminal.text.splitlines() if "▼" in line)
        first = next(line for line in self.terminal.text.splitlines()[::-1] if "▏" in line)
        here = (row.index("▼") - first.index("▏") + 4) // 4
        steps = (fan(hand).index(card) - here + len(hand) // 2) % len(hand) - len(hand) // 2
        for _ in range(abs(steps)):
            self.press(RIGHT if steps > 0 else LEFT, 0.11)
        self.roll(0.2)
        self.press(ENTER, 0.3)

    def save(self, name):
        times = [*(seen for seen, _ in self.frames), time.monotonic()]
        pictures = [develop(rows) for _, rows in self.frames]
        sample = Image.new("RGB", (pictures[0].width, pictures[0].height * 8))
        for place, picture in enumerate(pictures[:: len(pictures) // 8][:8]):
            sample.paste(picture, (0, place * picture.height))
        palette = sample.quantize(63, Image.Quantize.MAXCOVERAGE, kmeans=2)
        first, *rest = (p.quantize(palette=palette, dither=Image.Dither.NONE) for p in pictures)
        lengths = [round(1000 * (end - start), -1) for start, end in pairwise(times)]
        first.save(DOCS / name, save_all=True, append_images=rest, duration=lengths, loop=0)


def a_good_start():
    """The first deal on which the player follows suit twice, then gives someone the queen."""
    seed = next(seed for seed in count() if is_worth_filming(played(seed)))
    return seed, [
        (before.held[0], move) for before, move in played(seed).history() if not move.seat
    ]


def played(seed):
    return play_hand(Game(Rules()).with_next_hand(seed)).hand


def is_worth_filming(hand):
    own = [dict(trick.plays())[0] for trick in hand.tricks]
    follows = all(
        card.suit is trick.suit and trick.leader
        for card, trick in zip(own[:2], hand.tricks, strict=False)
    )
    return follows and own[2] == QUEEN_OF_SPADES and hand.tricks[2].winner


def is_worth_a_picture(view):
    courts = [card for card in view.hand if JACK <= card.rank <= KING]
    is_varied = len({card.suit for card in view.hand}) == 4 and len({c.rank for c in courts}) == 3
    is_last = view.trick and len(view.trick.cards) == 3 and len(view.tricks) > 3
    return (
        is_varied and is_last and 1 < len(view.legal) < 5 and view.number > 1 and any(view.points)
    )


def film(home):
    seed, moves = a_good_start()
    with hearts(home, "--seed", str(seed)) as terminal:
        terminal.until("Menu")
        reel = Film(terminal)
        reel.frames.append([time.monotonic(), cells(terminal)])
        for hand, move in moves[:4]:
            for card in sorted(move.cards, key=fan(hand).index):
                reel.choose(hand, card)
            if move.is_pass:
                reel.roll(0.6)
                reel.press(ENTER, 0.3)
        reel.until("13 points")
        reel.roll(1.1)
        time.sleep(1)
        reel.save("hearts.gif")


def stills(home):
    profile = seated(home, seed=21)
    while not is_worth_a_picture(profile.seat.view):
        if advance(profile, 1).game.is_over:
            profile.new_game(profile.saved.seed + 1)
    profile.change(show_out=True, show_voids=True)
    with hearts(home, size=LARGE) as terminal:
        terminal.until("Your turn")
        still(terminal, "table")
        terminal.send("r")
        terminal.until("Next mistake")
        while "A Stop" in terminal.text:
            terminal.settle(0.3)
        terminal.send("n" + ENTER)
        still(terminal, "review")


if __name__ == "__main__":
    for make in (film, stills):
        with tempfile.TemporaryDirectory() as folder:
            make(Path(folder))
