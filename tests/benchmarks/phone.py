"""A phone's seat beside a game alone: python -m tests.benchmarks.phone [PART...].

The parts are size, opening, taps and memory. With none named, all are measured.
"""

import asyncio
import json
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

import psutil
from websockets.sync.client import connect

from hearts_tui.net.web.site import page_files
from tests.benchmarks.feel import game, repaint, spread
from tests.browsers import Phone
from tests.chromium import CARD, Relay, RunningClub, Visitor, chromium
from tests.guests import LOOPBACK, until
from tests.terminal import ENTER

DELAYS = 0, 150
"""Milliseconds added to each round trip."""
NOTE_THE_TABLE = """new MutationObserver(() => {
    if (document.querySelector("button[aria-label*=' of ']")) window.shownAt ??= performance.now();
}).observe(document, { childList: true, subtree: true })"""
TIME_TAPS = """async (button, count) => {
    const times = [];
    while (times.length < count) {
        const drawn = new Promise((done) => new MutationObserver((_, observer) => {
            observer.disconnect();
            done();
        }).observe(document.getElementById("sprites"), { attributes: true, subtree: true }));
        const start = performance.now();
        button.click();
        await drawn;
        times.push(performance.now() - start);
        await new Promise((done) => setTimeout(done, 12));
    }
    return times;
}"""

NOTE_THE_SOCKET = """WebSocket = class extends WebSocket {
    constructor(address) { super(address); window.socket = this; }
}"""
TIME_PINGS = """async (count) => {
    const [times, once] = [[], { once: true }];
    while (times.length < count) {
        const answered = new Promise((done) => socket.addEventListener("message", done, once));
        const start = performance.now();
        socket.send('{"type":"ping"}');
        await answered;
        times.push(performance.now() - start);
        await new Promise((done) => setTimeout(done, 12));
    }
    return times;
}"""


def size(club):
    files = page_files().values()
    print(f"The page: {sum(len(content) for _, content in files):,} bytes in {len(files)} files")


def at_the_pass(browser, club, port=None):
    """A new member's page, and one of their cards."""
    visitor = Visitor(browser)
    visitor.code = club.invite()
    visitor.page.add_init_script(NOTE_THE_SOCKET)
    visitor.page.goto(club.link(visitor.code, port))
    visitor.start_a_game()
    visitor.page.wait_for_timeout(1000)  # a tap on a card that has only just come does not count
    return visitor, visitor.cards[0]


def seated(browser, club):
    """The code of a member who is to pass, and one of their cards."""
    visitor, card = at_the_pass(browser, club)
    visitor.context.close()
    return visitor.code, card


def opening(club):
    with chromium() as browser:
        code, _ = seated(browser, club)
        for delay in DELAYS:
            times = []
            with closing(Relay(club.port, delay / 2000)) as relay:
                for _ in range(11):
                    visitor = Visitor(browser)
                    visitor.page.add_init_script(NOTE_THE_TABLE)
                    visitor.page.goto(club.link(code, delay and relay.port))
                    visitor.card(CARD).first.wait_for()
                    times.append(visitor.page.evaluate("window.shownAt"))
                    visitor.context.close()
            print(f"Link to table with an empty cache, {delay} ms of delay: {spread(times)}")


def on_the_wire(club, code, card, count):
    """As a key is timed: until the answer's bytes arrive. Gives the times, and the most bytes."""
    times, sizes, address = [], [], f"{LOOPBACK}:{club.port}"
    with connect(f"ws://{address}/socket", origin=f"http://{address}", proxy=None) as line:
        hello = {"type": "hello", "code": code, "columns": 39, "rows": 42, "touch": True}
        line.send(json.dumps(hello))
        time.sleep(1)
        for _ in range(count):
            line.send('{"type":"ping"}')
            while "ping" not in line.recv()[:16]:
                pass
            start = time.perf_counter()
            line.send(json.dumps({"type": "tap", "seen": 10**6, "x": 0, "y": 0, "name": card}))
            sizes.append(len(line.recv().encode()))
            times.append(1000 * (time.perf_counter() - start))
            time.sleep(0.012)
    return times, max(sizes)


def taps(club):
    """Each key or tap picks a card for the pass, or puts it back.

    The machine's speed drifts, so keys, taps and pings are timed by turns, twenty at a time.
    """
    keys, drawn, pings, arrived = [], [], [], []
    with game(club.home / "alone") as terminal, chromium() as browser:
        terminal.until("0 of 3")
        terminal.settle(2)
        visitor, card = at_the_pass(browser, club)
        code, other_card = seated(browser, club)
        for _ in range(15):
            keys += [repaint(terminal, ENTER) for _ in range(20)]
            drawn += visitor.card(card).evaluate(TIME_TAPS, 20)
            pings += visitor.page.evaluate(TIME_PINGS, 20)
            times, most = on_the_wire(club, code, other_card, 20)
            arrived += times
        with closing(Relay(club.port, DELAYS[-1] / 2000)) as relay:
            visitor, card = at_the_pass(browser, club, relay.port)
            delayed = visitor.card(card).evaluate(TIME_TAPS, 40)
    timed = {
        "A local key, until its bytes arrive": keys,
        f"A tap, until its bytes arrive ({most} of them)": arrived,
        "A tap, until it is drawn": drawn,
        "A ping from the page, which draws nothing": pings,
    }
    for name, times in timed.items():
        print(f"{name}: {spread(times)}, {median(times) / median(keys):.2f} times the key")
    print(f"A tap, until it is drawn, with {DELAYS[-1]} ms of delay: {spread(delayed)}")


async def fill_a_table(club):
    phones = [await Phone.join(club.port, club.invite()) for _ in range(4)]
    await phones[0].tap("Open a table")
    await phones[0].until("Table ")
    number = phones[0].text.split("Table ")[1].split()[0]
    for phone in phones[1:]:
        await phone.until("Open a table")
        for key in ("end", "enter"):
            await phone.press(key)
        await phone.until(f"Table {number}")
    await phones[0].tap("Start")
    for phone in phones:
        await until(lambda: "Pass 3" in phone.text, phone.__str__)  # noqa: B023
    return phones


def memory(club, tables=15):
    async def measure():
        phones, server = await fill_a_table(club), psutil.Process(club.process.pid)
        before = server.memory_info().rss
        for _ in range(tables):
            phones += await fill_a_table(club)
        each = (server.memory_info().rss - before) / 2**20 / (4 * tables)
        print(f"Each of {4 * tables} more phones, with its share of a table: {each:.2f} MiB")

    asyncio.run(measure())


PARTS = {"size": size, "opening": opening, "taps": taps, "memory": memory}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        with tempfile.TemporaryDirectory() as folder, RunningClub(Path(folder)) as running:
            PARTS[part](running)
