"""Photographs every page in Chromium: python -m tests.gallery FOLDER [WIDTHxHEIGHT...] [PAGE...].

Each picture is what the server would send, shown by the real page. A size that ends in `k` has a
keyboard instead of a touch screen. The pictures are also put side by side on sheets.
"""

import asyncio
import re
import shutil
import sys
import tempfile
from contextlib import asynccontextmanager
from io import BytesIO
from pathlib import Path

import msgspec
from PIL import Image
from playwright.async_api import async_playwright

from hearts_tui.handheld.drawing.capabilities import Capabilities
from hearts_tui.net.web.messages import Hello
from hearts_tui.net.web.screen import WebScreen
from hearts_tui.net.web.site import page_files
from tests.pages import AIDS, MIDWAY, PAGES, Game, Rules, touring

SIZES = "360x640", "390x844", "844x390"
SHEET_WIDTH, SHEET_HEIGHT = 2000, 1720
NO_SOCKET = """WebSocket = class {
    static OPEN = 1;
    readyState = 1;
    constructor() { window.line = this; setTimeout(() => this.onopen()); }
    send(data) { if (data.includes("hello")) window.hello = data; else this.onmessage({data}); }
    close() {}
}"""


def _at_tables():
    """The pass, the play, a review and the result, for each number of seats and for partners."""
    for preset in ("black-maria", "standard", "partners", "five"):
        rules = Rules(preset)
        hand = len(rules.pack) + rules.seats
        midway = Game(hand + 5 * rules.seats + 2, rules)
        yield f"{preset}-pass", (Game(0, rules), ["enter", "right"], "1 of 3")
        yield f"{preset}-first", (Game(rules.seats, rules), [], "Your turn")
        yield f"{preset}-play", (midway, [], "Your turn")
        yield f"{preset}-aids", (midway._replace(settings=AIDS), [], "Your turn")
        yield f"{preset}-scores", (midway, ["s"], "Total")
        yield f"{preset}-review", (midway, ["r", "down", "down", "down", "right"], "Hand 1")
        yield f"{preset}-result", (Game(999, Rules(preset, end_score=50)), [], "Review")


def in_a_browser(player):
    """Some pages choose their words as they open."""
    handheld, usual = player.handheld, player.handheld.capabilities
    handheld.capabilities = usual._replace(is_browser=True)
    player.until_next_page.callback(setattr, handheld, "capabilities", usual)


EVERY_PAGE = PAGES | dict(_at_tables())
EVERY_PAGE["fair-play"] = MIDWAY, [in_a_browser, "Help/Fair play"], "Proof"


@asynccontextmanager
async def phone(browser, size):
    """Yield a function that photographs a handheld on a page of this size."""
    (width, height), touch = map(int, re.findall(r"\d+", size)), not size.endswith("k")
    viewport, files = {"width": width, "height": height}, page_files()
    page = await browser.new_page(
        viewport=viewport, device_scale_factor=2, has_touch=touch, is_mobile=touch
    )

    async def serve(route):
        kind, body = files[route.request.url.removeprefix("http://hearts.test")]
        await route.fulfill(content_type=kind, body=body)

    await page.route("**", serve)
    await page.add_init_script(NO_SOCKET)
    await page.goto("http://hearts.test/#code")
    hello = await (await page.wait_for_function("() => window.hello")).json_value()

    async def photograph(player):
        sent, handheld = [], player.handheld
        screen = WebScreen(sent.append, msgspec.json.decode(hello, type=Hello))
        screen.handheld = handheld
        screen.show(player.drawn_at(*screen.size, touch=touch, is_browser=True))
        await page.evaluate("data => line.onmessage({data})", msgspec.json.encode(sent[0]).decode())
        return Image.open(BytesIO(await page.screenshot())).convert("RGB")

    yield photograph
    await page.close()


def save_sheets(pictures, path):
    width, height = (side // 2 + 10 for side in pictures[0].size)
    across, down = SHEET_WIDTH // width, max(SHEET_HEIGHT // height, 1)
    for number, first in enumerate(range(0, len(pictures), across * down), 1):
        some = pictures[first : first + across * down]
        rows = -(-len(some) // across)
        sheet = Image.new("RGB", (min(across, len(some)) * width, rows * height), "white")
        for place, picture in enumerate(some):
            sheet.paste(picture.reduce(2), (place % across * width, place // across * height))
        sheet.save(f"{path}-{number}.png")


async def main(folder, sizes, names):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for size in sizes:
            pictures = []
            with tempfile.TemporaryDirectory() as home:
                async with (
                    phone(browser, size) as photograph,
                    touring(Path(home), Capabilities()) as go_to,
                ):
                    for name in names:
                        pictures.append(await photograph(await go_to(EVERY_PAGE[name])))
                        pictures[-1].save(folder / f"{size}-{name}.png")
            save_sheets(pictures, folder / f"sheet-{size}")


if __name__ == "__main__":
    target, *asked = sys.argv[1:]
    Path(target).mkdir(parents=True, exist_ok=True)
    chosen = [word for word in asked if word[0].isdigit()]
    named = [word for word in asked if word not in chosen]
    asyncio.run(main(Path(target), chosen or SIZES, named or [*EVERY_PAGE]))
