"""kill -9 at random moments: python -m tests.benchmarks.kills [KILLS] [SEED].

After each kill, the stored games must extend those stored before it, move for move, and must hold
every card that the screen had shown.
"""

import re
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from hearts_tui.handheld.core.layout import HANDHELD, fit
from hearts_tui.handheld.table.regions import Needs, table_regions
from hearts_tui.rules.tricks import cards_played
from hearts_tui.storage.games import GameStore
from hearts_tui.table.contest import OWNER
from tests.helpers import summaries
from tests.terminal import ENTER, RIGHT, Terminal


def cards_on_table(text):
    rows, layout = text.splitlines(), fit(*HANDHELD)
    places = (chair.card[:2] for chair in table_regions(layout, Needs(4)).chairs)
    corners = ((layout.lcd.x + x, layout.lcd.y + y) for x, y in places)
    shown = (rows[y + 1][x + 1 : x + 3].strip() + rows[y + 2][x + 1] for x, y in corners)
    return {face for face in shown if re.fullmatch(r"(10|[2-9JQKA])[♣♦♠♥]", face)}


def progress(store):
    saved = store.latest(OWNER)
    return sum(len(hand.moves) for hand in saved.game.hands) if saved else 0


def kill_and_check(home, random, kills):
    """Gives the number of moves that were stored."""
    store, known = GameStore(home, sys.exit), {}
    for kill in range(kills):
        with Terminal("--speed", "instant", "--mute", env={"HEARTS_HOME": str(home)}) as terminal:
            if kill % 10 == 9:  # during the start, or the making of a game
                time.sleep(random.uniform(0, 0.25))
            else:
                output = b""
                while b"Menu" not in output:
                    output += terminal.receive(1)
                before = progress(store)
                while progress(store) == before:  # however busy the machine, play is under way
                    terminal.send(ENTER + RIGHT + "n")
                    output += terminal.receive(0.02)
                deadline = time.monotonic() + random.uniform(0.01, 0.12)
                while time.monotonic() < deadline:
                    terminal.send(ENTER + RIGHT)
                    time.sleep(0.004)
                    output += terminal.receive(0)
                terminal.process.kill()
                terminal.show(output)
            terminal.process.kill()
            terminal.wait()
        if (saved := store.latest(OWNER)) is None:
            continue
        moves = {  # a card has its place in the hand, and the passes come in any order
            (hand.number, None if move.is_pass else place, move)
            for hand in saved.game.hands
            for place, move in enumerate(hand.moves)
        }
        assert moves >= known.get(saved.id, set())
        known[saved.id] = moves
        if shown := re.search(r"│ Hand (\d+)", terminal.text):
            played = cards_played(saved.game.hands[int(shown[1]) - 1].tricks)
            assert cards_on_table(terminal.text) <= {card.face for card in played}
    assert {summary.id for summary in summaries(store)} == known.keys()
    return sum(map(len, known.values()))


def main(kills=1000, seed=1):
    with tempfile.TemporaryDirectory() as folder:
        moves = kill_and_check(Path(folder), Random(seed), kills)
    print(f"{kills} kills over {moves} moves; nothing lost, nothing twice")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
