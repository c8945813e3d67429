"""The messages between the page and the server. Each is a JSON object with a `type`.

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
    is_calm: bool = False
    """Whether the browser asks for reduced motion."""


class Size(WebMessage):
    columns: Side
    rows: Side


class Ping(WebMessage):
    """A sign that the page is in view. Each is answered, so the page knows that it is connected."""


class Hidden(WebMessage):
    """Word that the page is out of view. Its next ping, key or tap says that it is back."""


class Input(WebMessage):
    """Something that the player did. `seen` is the number of the picture that they were seeing."""

    seen: int


class Key(Input):
    key: Word
    character: Annotated[str, Meta(min_length=1, max_length=1)] | None = None


class Tap(Input):
    x: int
    y: int
    name: str = ""


class Text(Input):
    """The whole text of the field that is being typed in."""

    text: str


Pen = tuple[str, str, bool]
"""A foreground colour, a background colour, and whether the text is bold."""
Run = tuple[int, int, int, str | list[str]]
"""A column, a row, an index into `pens`, and the cells: a string if each is one character."""
Place = tuple[int, int, int, int]
"""A box, as its column, row, width and height."""


class Look(Struct, array_like=True, omit_defaults=True):
    """The place and state of a sprite. All places are in cells, and need not be whole numbers.

    `art` is the number of its picture, or 0 for a plain tile. A higher `layer` lies on top.
    """

    place: tuple[float, float, float, float]
    layer: int
    art: int
    pen: Pen
    words: str = ""
    spoken: str = ""
    comes_from: tuple[int, int] | None = None
    goes_to: tuple[int, int] | None = None


Art = tuple[int, str]
"""A picture's width, and a letter for each dot. A number before a letter repeats it."""


class TypedField(Struct):
    """The field that is being typed in.

    `since` is the number of the first picture that showed this field. `heard` counts the `Text`
    messages that led to `text`.
    """

    since: int
    name: str
    place: Place
    text: str
    is_selected: bool
    heard: int


class State(Struct):
    """Everything about a picture apart from its cells."""

    columns: int
    rows: int
    desk: str
    spots: list[tuple[str, Place]]
    field: TypedField | None
    your_turn: bool
    page: int
    """A number that changes whenever another page comes on top, with buttons that are all new."""
    slide: float
    """The seconds that a sprite takes to move."""
    stays_awake: bool
    """Whether the screen should not go to sleep, because a game is being played on it."""


class Picture(WebMessage):
    """The cells and sprites that have changed, and the state if that has changed too.

    A sprite that has gone is `None`. `art` has the pictures that this connection has not yet had,
    and `palette` the colours of their letters, whenever those change.
    """

    number: int
    pens: list[Pen]
    runs: list[Run]
    state: State | None = None
    sprites: dict[str, Look | None] = {}
    art: dict[int, Art] = {}
    palette: dict[str, str] = {}


class Say(WebMessage):
    line: str


class Tune(WebMessage):
    """A tune to play. Each note is a pitch in hertz and a length in seconds."""

    notes: tuple[tuple[int, float], ...]


class Beckon(WebMessage):
    """A call for the player. A hidden page gets no pictures, so it shows the call in its title."""


class Buzz(WebMessage):
    """A call that can be felt in a pocket."""


class Copy(WebMessage):
    text: str


class File(WebMessage):
    """A file for the browser to save."""

    name: str
    text: str


class End(WebMessage):
    """The last message, with words to show.

    With `retries` the page connects again by itself. Otherwise it waits until the player asks.
    """

    words: str
    retries: bool = False


Heard = Size | Ping | Hidden | Key | Tap | Text
read_hello = msgspec.json.Decoder(Hello).decode
read = msgspec.json.Decoder(Heard).decode
