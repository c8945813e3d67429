"""Makes the pictures in the docs from the real command: python -m tests.pictures.

It needs Pillow and the DejaVu Sans Mono font.
"""

import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from hearts_tui.text.glyphs import BARS
from tests.helpers import seated
from tests.screens import at_turn
from tests.terminal import Terminal

DOCS = Path(__file__).parents[1] / "docs"
WIDTH, HEIGHT = 12, 24


def photograph(terminal, name):
    terminal.settle(0.3)
    fonts = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", 20) for weight in ("", "-Bold")]
    picture = Image.new("RGB", (80 * WIDTH, 24 * HEIGHT))
    pen = ImageDraw.Draw(picture)
    cells = [
        (x * WIDTH, y * HEIGHT, terminal.screen.buffer[y][x]) for y in range(24) for x in range(80)
    ]
    for x, y, cell in cells:
        pen.rectangle((x, y, x + WIDTH, y + HEIGHT), f"#{cell.bg}")
    for x, y, cell in cells:
        if cell.data in BARS[1:]:
            top = y + HEIGHT - HEIGHT * BARS.index(cell.data) // 8
            pen.rectangle((x, top, x + WIDTH - 1, y + HEIGHT - 1), f"#{cell.fg}")
        else:
            pen.text((x, y), cell.data, f"#{cell.fg}", fonts[cell.bold])
    picture.quantize(128).save(DOCS / f"{name}.png", optimize=True)


def main():
    with tempfile.TemporaryDirectory() as folder:
        env = {"HEARTS_HOME": folder, "COLORTERM": "truecolor", "TERM": "xterm-256color"}
        profile = seated(Path(folder), 56 * 3 + 4 + 8, seed=21, level="hard")
        while len(getattr(at_turn(profile).game.hand.view(0).trick, "cards", ())) < 3:
            profile.table.submit(turn := profile.next_turn(), turn.view.legal[:1])
        with Terminal(env=env) as terminal:
            terminal.until("Your turn")
            photograph(terminal, "table")
            terminal.send("r")
            terminal.until("Expected points")
            while "Stop" in terminal.text:
                terminal.settle(0.3)
            terminal.send("n")
            photograph(terminal, "review")


if __name__ == "__main__":
    main()
