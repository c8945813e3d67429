"""Reads JSON as people and their tools really save it, within limits."""

import codecs
import json
import re
from typing import Any

from hearts_tui.rules.errors import HeartsError, quoted

MAX_BYTES = 1 << 20
MAX_NESTING = 32
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|[\[\]{}]', re.DOTALL)


def decode(data: bytes) -> str:
    """UTF-8 with or without a byte order mark, or UTF-16 with one."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        raise HeartsError(
            f"byte {error.start + 1} is not {encoding.upper()} text; save the file as UTF-8"
        ) from None
    if "\0" in text[:4]:
        raise HeartsError(
            "this is not text, or is UTF-16 with no byte order mark; save it as UTF-8"
        )
    return text.lstrip("\ufeff").rstrip("\x1a")


def read_object(data: bytes | str) -> dict[str, Any]:
    """The JSON object in the data, or an error that says where and why there is none."""
    if len(data) > MAX_BYTES:
        raise HeartsError("larger than the limit of 1 MB")
    text = decode(data) if isinstance(data, bytes) else data
    if not text.strip():
        raise HeartsError("empty")
    _check_nesting(text)
    try:
        value = json.loads(re.sub(r"\r\n?", "\n", text), object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise HeartsError(f"not JSON at {where}: {error.msg.removesuffix(' at')}") from None
    except ValueError:
        raise HeartsError("a number has too many digits") from None
    if not isinstance(value, dict):
        raise HeartsError("not a JSON object, which starts with {")
    return value


def _check_nesting(text: str) -> None:
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > MAX_NESTING:
            raise HeartsError(f"nested deeper than the limit of {MAX_NESTING} levels")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found and found[key] != value:
            raise HeartsError(f"the key {quoted(key)} appears twice with different values")
        found[key] = value
    return found
