"""The reader that turns what a terminal sends into Textual's events, for every driver.

Textual's own parser types out the letters of any escape sequence that it does not know, and here
letters are commands. So each sequence is first cut out whole, and is then understood or dropped.
"""

import codecs
import re
import time
from collections.abc import Callable

from textual import events
from textual.constants import ESCAPE_DELAY
from textual.message import Message

from hearts_tui.players.thinking import note_redraw
from hearts_tui.terminal.textual_private import KEY_SEQUENCES, InputParser

SEQUENCE_WAIT = 1.0
"""Seconds for the rest of a sequence to follow its start, as over a slow connection."""
PASTE_WAIT = 5.0
LONGEST_PASTE = 1 << 16

_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
_BODY = r"[^\x00-\x1f]*"
_UNFINISHED = re.compile(
    rf"\x1b(\[(\[|M.{{0,2}}|(?!\d+\$)[ -?]*)|O[\d;]*|[\]PX^_]{_BODY}\x1b?|[(-+])?", re.DOTALL
)
_WHOLE = re.compile(
    rf"\x1b(\[(\[[A-E]|M...|\d+\$|[ -?]*[@-~]?)|O[\d;]*[@-~]?|[\]PX^_]{_BODY}(\a|\x1b\\)?"
    r"|[(-+][0-~]|[^\x00-\x1f])|.",
    re.DOTALL,
)
_LATE = re.compile(r"\[[ -?]*[@-~]|O[A-S]")
_REPORT = re.compile(r"\x1b\[([IO]|<\d{1,3}(;\d{1,5}){2}[Mm]|\?2026;\d\$y)", re.ASCII)
"""The reports that Textual may parse: focus, the mouse and synchronised output.

A report of the size (mode 2048) is left out. After one, Textual takes every click to be in pixels,
and divides by a size in pixels that may be zero.
"""
_MODIFIED = re.compile(r"\x1b\[(\d{1,7})[\d:]*?(?:;(\d{1,3})(:\d)?(?:;(\d{1,7}))?)?([A-HPQSu~])")
_MODIFIERS = {"alt": 2, "ctrl": 4, "shift": 1, "super": 8 | 16 | 32}
_AS_ESCAPES = str.maketrans({chr(c): f"\x1b{chr(c - 64)}" for c in b"\x8f\x90\x9b\x9c\x9d\x9f"})


class KeyReader:
    """A parser of terminal input.

    Pass input to `feed`, and call `tick` every 50 ms or so, because only time tells a lone Esc from
    the start of a sequence.
    """

    def __init__(self, encoding: str = "utf-8", now: Callable[[], float] = time.monotonic) -> None:
        self._decoder = codecs.getincrementaldecoder(encoding)(errors="replace")
        self._parser = InputParser(False)
        self._now, self._heard = now, now()
        self._pending = ""
        self._after_escape = False

    def feed(self, data: bytes | str) -> list[Message]:
        note_redraw(to_key=True)
        text = data if isinstance(data, str) else self._decoder.decode(data)
        if self._after_escape and self._silence < SEQUENCE_WAIT / 2 and _LATE.match(text):
            text = "\x1b" + text  # that was no Esc, but the start of this
        self._heard, self._after_escape = self._now(), False
        text = self._pending + text.replace("\0", "").translate(_AS_ESCAPES)
        found: list[Message] = []
        place = 0
        while not _UNFINISHED.fullmatch(text, place) and (piece := _WHOLE.match(text, place)):
            if piece[0] != _PASTE_START:
                found += self._events(piece[0])
                place = piece.end()
            elif (end := text.find(_PASTE_END, place)) >= 0:
                found.append(events.Paste(text[piece.end() : end][:LONGEST_PASTE]))
                place = end + len(_PASTE_END)
            else:
                break
        rest, room = text[place:], len(_PASTE_START) + LONGEST_PASTE
        self._pending = rest[:room] + rest[room:][-len(_PASTE_END) :]
        return found

    def tick(self) -> list[Message]:
        if self._pending == "\x1b" and self._silence >= ESCAPE_DELAY:
            self._pending, self._after_escape = "", True
            return self._events("\x1b")
        if self._silence >= (PASTE_WAIT if self._pending[:6] == _PASTE_START else SEQUENCE_WAIT):
            self._pending = ""
        return []

    @property
    def is_waiting(self) -> bool:
        """Whether the rest of a sequence is awaited. If not, `tick` has nothing to do."""
        return bool(self._pending)

    @property
    def _silence(self) -> float:
        return self._now() - self._heard

    def _events(self, piece: str) -> list[Message]:
        if piece == "\x1b":
            return [events.Key("escape", piece)]
        if piece == "\N{REPLACEMENT CHARACTER}":
            return []
        if len(piece) == 1 or _REPORT.fullmatch(piece):
            return list(self._parser.feed(piece))
        if modified := _MODIFIED.fullmatch(piece):
            return self._modified_key(*modified.groups(""))
        return self._known_key(piece)

    def _known_key(self, sequence: str) -> list[Message]:
        known = KEY_SEQUENCES.get(sequence)
        if isinstance(known, str):  # the keypad
            return self._events(known)
        return [events.Key(key.value, None) for key in known] if isinstance(known, tuple) else []

    def _modified_key(self, code: str, held: str, kind: str, more: str, end: str) -> list[Message]:
        """Parse a key with modifiers, in the form of xterm or of kitty's protocol.

        Another program may have left that protocol on.
        """
        if kind == ":3":  # the key's release
            return []
        bits = max(int(held or 1) - 1, 0)
        modifiers = [name for name, bit in _MODIFIERS.items() if bits & bit]
        if end == "u" or (code, end) == ("27", "~"):
            number = int(more or code)
            if not (0 < number < 0xD800 or 0xF900 <= number < 0x110000):  # kitty's own keys
                return []
            if modifiers == ["shift"] and chr(number).isprintable():
                return self._events(chr(number).upper()[0])
            keys = self._events(chr(number))
        else:
            keys = self._known_key(f"\x1b[{code}~" if end == "~" else f"\x1bO{end}")
        if not modifiers:
            return keys
        names = [key.key for key in keys if isinstance(key, events.Key)]
        return [events.Key("+".join([*modifiers, name]), None) for name in names]
