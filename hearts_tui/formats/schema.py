"""What the record and the bot protocol have in common: typed fields, and errors with a place."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any, TypeVar

import msgspec

from hearts_tui.formats.names import printable
from hearts_tui.rules.errors import HeartsError

Total = Annotated[int, msgspec.Meta(ge=-1_000_000, le=1_000_000)]
_Shape = TypeVar("_Shape")


def shaped(fields: dict[str, Any], shape: type[_Shape]) -> _Shape:
    try:
        return msgspec.convert(fields, shape, strict=False)
    except msgspec.ValidationError as error:
        message = str(error).replace("`$.", "`").replace("Object missing", "Missing")
        raise HeartsError(printable(message[0].lower() + message[1:])[:200]) from None
    except UnicodeError:
        raise HeartsError("a string holds half of a surrogate pair") from None


@contextmanager
def at(place: str) -> Iterator[None]:
    """Put `place` before the message of any `HeartsError` raised in the block."""
    try:
        yield
    except HeartsError as error:
        raise HeartsError(f"{place}: {error}") from None
