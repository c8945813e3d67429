"""Makes the pictures in the docs from the real command: python -m tests.pictures.

It needs Pillow and the DejaVu Sans Mono font. It films in real time, so keep the machine idle.
"""

import tempfile
import time
from itertools import count, pairwise
from pathlib import Path

from PIL import Image

from hearts_tui.engine.game import Game
from hearts_tui.handheld.core.layout import HANDHELD, fit
from hearts_tui.handheld.table.hand import fan, places
from hearts_tui.handheld.table.plans import Needs
from hearts_tui.handheld.table.regions import table_regions
from hearts_tui.rules.cards import JACK, KING, QUEEN, QUEEN_OF_SPADES
from hearts_tui.rules.house import Rules
from tests.camera import photograph
from tests.helpers import play_hand, seated, whole_game
from tests.terminal import ENTER, LEFT, RIGHT, Terminal

DOCS = Path(__file__).parents[1] / "docs"
LARGE = 160, 45
SHORTEST_FRAME = 0.03


def hearts(home, *arguments, size=HANDHELD):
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
        deadline = time.monotonic() + 30
        while words not in self.terminal.text:
            assert time.monotonic() < deadline, self.terminal.text
            self.roll(0.05)

    def press(self, key, pause):
        self.terminal.send(key)
        self.roll(pause)

    def choose(self, hand, card):
        """Walks the arrow to a card by the shorter way, and presses Enter."""
        self.until("▼")
        self.roll(0.5)
        row = next(line for line in self.terminal.text.splitlines() if "▼" in line)
        layout = fit(*HANDHELD)
        first, *_ = places(table_regions(layout, Needs(4)).rack, fan(hand)).values()
        here = (row.index("▼") - layout.lcd.x - first.x) // first.width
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
    """Some tricks in, with all four suits to see, and a jack, a queen and a king."""
    if not (view.trick and view.legal and view.number > 1 and len(view.tricks) > 3):
        return False
    cards = view.hand + view.trick.cards
    is_varied = len({c.suit for c in cards}) == 4 and {JACK, QUEEN, KING} <= {c.rank for c in cards}
    return is_varied and len(view.trick.cards) > 1 and 1 < len(view.legal) < 5 and any(view.points)


def positions():
    for seed in count():
        hands = whole_game(Rules(max_hands=3), seed, "normal").hands
        for moves, (before, _) in enumerate(step for hand in hands for step in hand.history()):
            yield seed, moves, before.view(0)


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
    seed, moves, _ = next(found for found in positions() if is_worth_a_picture(found[2]))
    seated(home, moves, seed, level="rex,vera,mabel").change(show_out=True, show_voids=True)
    with hearts(home, size=LARGE) as terminal:
        terminal.until("Your turn")
        still(terminal, "table")
        terminal.send("r")
        terminal.until("Next mistake")
        terminal.until("Your mistakes")
        terminal.settle(1)
        terminal.send("n" + ENTER)
        still(terminal, "review")


if __name__ == "__main__":
    for make in (film, stills):
        with tempfile.TemporaryDirectory() as folder:
            make(Path(folder))
