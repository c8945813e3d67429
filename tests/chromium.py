"""The page in real Chromium, a real club to serve it, and a line that can be slowed or cut."""

import os
import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from threading import Thread

from playwright.sync_api import expect, sync_playwright

from hearts_tui.club.members import Roster
from hearts_tui.storage.database import Database
from tests.guests import LOOPBACK
from tests.helpers import HEARTS

CARD = re.compile(r"^\w+ of (clubs|diamonds|spades|hearts)")
expect.set_options(timeout=30_000)


@contextmanager
def chromium():
    """The system's, or else the one that `playwright install chromium` fetches."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


class RunningClub:
    def __init__(self, home, speed="instant"):
        self.home, self.speed, self.port = home, speed, 0
        self._roster = Roster(Database(home, print))

    def __enter__(self):
        options = "--listen", LOOPBACK, "--port", "0", "--web", "0", "--speed", self.speed
        self.process = subprocess.Popen(
            [HEARTS, "club", "serve", *options],
            env=os.environ | {"HEARTS_HOME": str(self.home)},
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        pages = (re.search(r"http://[\d.]+:(\d+)/", line) for line in self.process.stdout)
        self.port = int(next(filter(None, pages))[1])
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.communicate()

    def invite(self, name=None, **manner):
        return self._roster.invite(name or f"P{time.time_ns() % 10**9}", **manner).code

    def link(self, code, port=None):
        return f"http://{LOOPBACK}:{port or self.port}/#{code}"


class Relay:
    """Stands between a browser and a port of the loopback address, and delays each way."""

    def __init__(self, target, delay=0):
        self._target, self._delay, self._ends, self.is_down = target, delay, [], False
        self._muted = set()
        self._listener = socket.create_server((LOOPBACK, 0))
        self.port = self._listener.getsockname()[1]
        Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with suppress(OSError):
            while near := self._listener.accept()[0]:
                if self.is_down:
                    near.close()
                    continue
                ends = near, socket.create_connection((LOOPBACK, self._target))
                self._ends += ends
                for source, sink in (ends, ends[::-1]):
                    sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
                    queue = SimpleQueue()
                    Thread(target=self._take, args=(source, queue), daemon=True).start()
                    Thread(target=self._give, args=(sink, queue), daemon=True).start()

    def _take(self, source, queue):
        with suppress(OSError):
            while data := source.recv(1 << 16):
                if source not in self._muted:
                    queue.put((time.monotonic() + self._delay, data))
        queue.put(None)

    def _give(self, sink, queue):
        with suppress(OSError):
            for due, data in iter(queue.get, None):
                time.sleep(max(due - time.monotonic(), 0))
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)

    def mute(self):
        """The connections so far carry nothing more, as after a change of network."""
        self._muted = set(self._ends)

    def cut(self):
        self.is_down = True
        while self._ends:
            with self._ends.pop() as end, suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def close(self):
        self.cut()
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()


class Visitor:
    """Someone with a finger, or else with a mouse and keys."""

    def __init__(self, browser, size=(390, 844), ratio=2, touch=True):
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=ratio,
            has_touch=touch,
            is_mobile=touch,
        )
        self.page, self.touch, self.errors, self.requests = self.context.new_page(), touch, [], []
        self.page.on("pageerror", self.errors.append)
        self.page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.rows, self.news = self.page.locator("#rows"), self.page.get_by_role("log")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).last

    def tap(self, *names):
        for name in names:
            self.button(name).tap() if self.touch else self.button(name).click()

    def until(self, words):
        expect(self.rows).to_contain_text(words)

    @property
    def buttons(self):
        """Each one's name, with its left, top, right and bottom edges."""
        return self.page.eval_on_selector_all(
            "#spots button",
            """all => all.map(button => {
                const { left, top, right, bottom } = button.getBoundingClientRect();
                return [button.ariaLabel, left, top, right, bottom];
            })""",
        )

    @property
    def cards(self):
        return sorted(card[0] for name, *_ in self.buttons if (card := CARD.match(name)))

    def card(self, name):
        return self.page.get_by_role("button", name=name)

    def start_a_game(self):
        self.tap("Open a table", "Start")
        self.until("Pass 3")

    def drag(self, x, start, end):
        session = self.context.new_cdp_session(self.page)
        ys = range(start, end, 20 if end > start else -20)
        for kind, y in (("Start", start), *(("Move", y) for y in ys), ("End", None)):
            points = [{"x": x, "y": y}] if y else []
            session.send(
                "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points}
            )
