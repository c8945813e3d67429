"""What the page and the server say to each other: one JSON object a message, told by its `type`.

`page/messages.d.ts` has the same shapes for the page.
"""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

Side = Annotated[int, Meta(ge=1)]
Word = Annotated[str, Meta(max_length=200)]


class WebMessage(Struct, tag=str.lower, omit_defaults=True):
    pass


class Hello(WebMessage):
    """The page's first message."""

    code: Word
    columns: Side
    rows: Side
    touch: bool = False


class Size(WebMessage):
    columns: Side
    rows: Side


class Ping(WebMessage):
    """The page sends these while it is in view. Each is answered, so it knows the line is up."""


class Hidden(WebMessage):
    """The page is out of view. Its next ping, key or tap says that it is back."""


class Input(WebMessage):
    """`seen` is the number of the picture that the player was looking at."""

    seen: int


class Key(Input):
    key: Word
    character: Annotated[str, Meta(min_length=1, max_length=1)] | None = None


class Tap(Input):
    x: int
    y: int
    name: str = ""


class Text(Input):
    """All that the field now holds."""

    text: str


Pen = tuple[str, str, bool]
"""Two colours, and whether it is bold."""
Run = tuple[int, int, int, str | list[str]]
"""Column, row, the pen's place in its list, and the cells: a string if each is one character."""
Place = tuple[int, int, int, int]
"""Column, row, width and height."""


class TypedField(Struct):
    """`since` changes with the field. `heard` counts the `Text` messages that led to `text`."""

    since: int
    name: str
    place: Place
    text: str
    is_selected: bool
    heard: int


class State(Struct):
    """All of a picture but its cells."""

    columns: int
    rows: int
    desk: str
    spots: list[tuple[str, Place]]
    field: TypedField | None
    your_turn: bool
    page: int
    """A number that changes with the page on top, whose buttons are all new."""


class Picture(WebMessage):
    """The cells that have changed, and the state if that has."""

    number: int
    pens: list[Pen]
    runs: list[Run]
    state: State | None = None


class Say(WebMessage):
    line: str


class Tune(WebMessage):
    """Each note as its pitch in hertz and its length in seconds."""

    notes: tuple[tuple[int, float], ...]


class Beckon(WebMessage):
    """The player is wanted. A hidden page gets no pictures, so it says this in its title."""


class Copy(WebMessage):
    text: str


class File(WebMessage):
    """For the browser to save."""

    name: str
    text: str


class End(WebMessage):
    """The last message. Unless it `retries`, the page shows the words until it is asked back."""

    words: str
    retries: bool = False


Heard = Size | Ping | Hidden | Key | Tap | Text
read_hello = msgspec.json.Decoder(Hello).decode
read = msgspec.json.Decoder(Heard).decode
