"""Visitors who speak the page's protocol, with no browser."""

import asyncio
import json
from contextlib import asynccontextmanager, suppress
from http.client import parse_headers
from io import BytesIO
from time import monotonic

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from hearts_tui.club.address import Web
from hearts_tui.handheld.core import taps
from tests.guests import LOOPBACK, club_at, until

ANY_PORT = Web(0)


@asynccontextmanager
async def serving(home, **web):
    """A club with a page, and the `code` of its one member."""
    async with club_at(home, web=Web(0, **web)) as served:
        served.code = served.club.roster.invite("Ada").code
        yield served


async def fetch(port, path="/", headers=None, method="GET", ssl=None):
    """Gives the status, the headers and the body. The path is sent exactly as it is written."""
    reader, writer = await asyncio.open_connection(LOOPBACK, port, ssl=ssl)
    fields = {"Host": f"{LOOPBACK}:{port}"} | (headers or {})
    lines = [f"{method} {path} HTTP/1.1", *(f"{name}: {text}" for name, text in fields.items())]
    writer.write("\r\n".join([*lines, "", ""]).encode())
    answer = BytesIO(await reader.read())
    writer.close()
    return int(answer.readline().split()[1]), parse_headers(answer), answer.read()


def open_socket(port, ssl=None, **options):
    secure = "s" if ssl else ""
    usual = {"origin": f"http{secure}://{LOOPBACK}:{port}", "proxy": None, "ssl": ssl}
    return connect(f"ws{secure}://{LOOPBACK}:{port}/socket", **usual | options)


class Phone:
    """Does what the page does, with no browser."""

    def __init__(self, socket):
        self.socket, self.output, self.said = socket, [], []
        self.cells, self.state, self.seen, self.last_words = {}, {}, 0, None
        self._since, self.sprites = {}, {}
        self._reading = asyncio.create_task(self._read())

    @classmethod
    async def join(cls, port, code, size=(39, 42), touch=True, **options):
        phone = cls(await open_socket(port, **options))
        await phone.send("hello", code=code, columns=size[0], rows=size[1], touch=touch)
        return phone

    async def _read(self):
        with suppress(ConnectionClosed):
            async for data in self.socket:
                self.output.append(data)
                match json.loads(data):
                    case {"type": "picture"} as picture:
                        self._show(picture)
                    case {"type": "say", "line": line}:
                        self.said.append(line)
                    case {"type": "end", "words": words}:
                        self.last_words = words

    def _show(self, picture):
        self.seen, self.state = picture["number"], picture.get("state", self.state)
        shown = [(self.state["page"], name, *place) for name, place in self.state["spots"]]
        self._since = {spot: self._since.get(spot, monotonic()) for spot in shown}
        changed = self.sprites | picture.get("sprites", {})
        self.sprites = {name: look for name, look in changed.items() if look}
        for x, y, _, cells in picture["runs"]:
            self.cells |= {(x + i, y): cell for i, cell in enumerate(cells)}

    @property
    def text(self):
        """The cells, and then a line for each sprite that has words: its name, and the words."""
        columns, rows = (range(self.state.get(side, 0)) for side in ("columns", "rows"))
        lines = ["".join(self.cells[x, y] for x in columns) for y in rows]
        worded = sorted((name, *look[4:5]) for name, look in self.sprites.items() if any(look[4:5]))
        return "\n".join([*lines, *(f"{name} [{words}]" for name, words in worded)])

    @property
    def buttons(self):
        return dict(self.state.get("spots", ()))

    async def send(self, kind, **fields):
        await self.socket.send(json.dumps({"type": kind} | fields))

    def _has_stood(self, name):
        """Return the place of a button, once it has been there long enough to be aimed at."""
        if place := self.buttons.get(name):
            since = self._since[self.state["page"], name, *place]
            return monotonic() - since >= taps.REACTION_SECONDS and place
        return None

    async def tap(self, name, seen=None):
        x, y, *_ = await until(lambda: self._has_stood(name), self.__str__)
        await self.send("tap", seen=seen or self.seen, name=name, x=x, y=y)

    async def press(self, key, seen=None):
        character = key if len(key) == 1 else None
        await self.send("key", seen=seen or self.seen, key=key, character=character)

    async def type(self, text):
        await until(lambda: self.state.get("field"), self.__str__)
        await self.send("text", seen=self.seen, text=text)

    async def give_name(self, name):
        await self.type(name)
        await self.tap("Sit down")

    async def answered(self):
        """Until the server has dealt with all that was sent."""
        for _ in range(2):
            count = self.output.count('{"type":"ping"}')
            await self.send("ping")
            await until(lambda: self.output.count('{"type":"ping"}') > count)  # noqa: B023

    async def until(self, *wanted):
        return await until(lambda: any(w in self.text for w in wanted) and self.text, self.__str__)

    async def until_gone(self):
        await asyncio.wait_for(asyncio.shield(self._reading), 60)
        return self.last_words

    def __str__(self):
        return f"{self.text}\n{[*self.buttons]}\n{self.last_words}"


async def seat_phone(hosted, seat, name):
    phone = await Phone.join(hosted.web_port, hosted.code(seat))
    await phone.give_name(name)
    await until(lambda: hosted.is_here(seat), phone.__str__)
    return phone


def handheld_of(served, seat=None):
    """Of a hosted table's seat, or else of whoever came first."""
    stays = served.gate.stays
    return stays[next(iter(stays)) if seat is None else served.table.seating.people[seat]].handheld
