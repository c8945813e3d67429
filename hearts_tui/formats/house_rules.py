"""House rules and seeds as a person types them: on the command line, in plain mode, in a dialog."""

import json
import re
from collections.abc import Iterable
from typing import Any

from hearts_tui.rules.errors import HeartsError, quoted
from hearts_tui.rules.house import Rules
from hearts_tui.rules.switches import read_switch

SEED_DIGITS = 100
_VALUE = re.compile(r"([^=:]+)[=:]\s*([^\s,;]+)[\s,;]*")


def switch_name(typed: str) -> str:
    return typed.strip().lower().replace("-", "_")


def read_value(name: str, typed: str) -> Any:
    """Read a switch's value as a person types it.

    It may be JSON, a bare word, `left right hold` for passing, or `7C=7 TD=-10` for card_points.
    """
    try:
        value = json.loads(typed, object_pairs_hook=list)
    except (ValueError, RecursionError):
        if typed.count("[") != typed.count("]") or typed.count("{") != typed.count("}"):
            raise HeartsError(f"a bracket in {quoted(typed)} has no partner") from None
        # Some shells eat the quotes of JSON, so none are needed.
        value = re.sub(r"""[][{}"']""", "", typed).strip()
        if name == "passing" and (typed.lstrip()[:1] == "[" or len(_words(value)) > 1):
            value = _words(value)
        elif name == "card_points" and (value.lower() == "none" or not typed.strip()):
            value = {}
        elif name == "card_points" and 0 < len(value) < 1000 and not _VALUE.sub("", value):
            value = _VALUE.findall(value)
    return read_switch(name, value)


def write_value(rules: Rules, name: str) -> str:
    """Return a switch's value in the simplest form that `read_value` accepts."""
    match rules.written(name):
        case bool(value):
            return "yes" if value else "no"
        case None:
            return "usual"
        case list(directions):
            return " ".join(directions) if len(directions) > 1 else f"[{directions[0]}]"
        case dict(points):
            return " ".join(f"{card}={worth}" for card, worth in points.items()) or "none"
        case value:
            return str(value) or "none"


def write_changes(rules: Rules) -> str:
    """Describe the rules in the form `standard with end_score=50, sun=yes`."""
    changes = ", ".join(f"{name}={write_value(rules, name)}" for name in rules.changes)
    return f"{rules.preset} with {changes}" if changes else rules.preset


def read_assignments(assignments: Iterable[str]) -> dict[str, Any]:
    """Read switches written as `KEY=VALUE`. Two different values for one switch are an error."""
    switches: dict[str, Any] = {}
    for assignment in assignments:
        key, equals, typed = assignment.partition("=")
        if not equals:
            raise HeartsError(f"write KEY=VALUE, as in end_score=50, not {quoted(assignment)}")
        value = read_value(name := switch_name(key), typed)
        if switches.setdefault(name, value) != value:
            raise HeartsError(f"the rule {name} is given twice with different values")
    return switches


def read_seed(typed: str) -> int:
    if not re.fullmatch(rf"-?[0-9]{{1,{SEED_DIGITS}}}", typed.strip()):
        raise HeartsError(f"{quoted(typed)} is not a whole number of up to {SEED_DIGITS} digits")
    return int(typed)


def _words(text: str) -> list[str]:
    return text.replace(",", " ").split()
