"""A JSON reader that accepts the usual encodings and line endings, and limits size and depth."""

import json
import re
from typing import Any

from hearts_tui.rules.errors import HeartsError, quoted

MAX_BYTES = 1 << 20
MAX_NESTING = 32
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|[\[\]{}]', re.DOTALL)


def read_object(data: bytes | str) -> dict[str, Any]:
    """Return the JSON object in the data, or raise an error that says what is wrong and where."""
    if len(data) > MAX_BYTES:
        raise HeartsError("larger than the limit of 1 MB")
    try:
        text = data if isinstance(data, str) else data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        fault = f"byte {error.start + 1} is not {error.encoding.upper()} text"
        raise HeartsError(f"{fault}; save the file as UTF-8") from None
    if not (text := text.lstrip("\ufeff").rstrip("\x1a")).strip():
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
