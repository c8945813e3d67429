"""House rules: the switches and the presets."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any, Literal, Self

from hearts_tui.rules.errors import HeartsError, quoted
from hearts_tui.rules.seats import Direction

END_SCORES = range(10, 1001)
CHOICES = {"passing": ("rotate", "left", "none"), "moon": ("add", "subtract", "safety")}


@dataclass(frozen=True, slots=True)
class Rules:
    """The rules of one game. `preset` names the set that the switches started from."""

    preset: str = "standard"
    passing: Literal["rotate", "left", "none"] = "rotate"
    points_on_first_trick: bool = False
    must_break_hearts: bool = True
    queen_breaks_hearts: bool = False
    hearts_instead_of_queen: bool = False
    jack_of_diamonds: bool = False
    moon: Literal["add", "subtract", "safety"] = "add"
    end_score: int = 100
    handicap: bool = False

    @staticmethod
    def from_dict(written: Mapping[str, Any]) -> "Rules":
        """Read a preset and the switches that differ from it."""
        switches = dict(written)
        rules = preset(switches.pop("preset", "standard"))
        for name, value in switches.items():
            rules = rules.switched(name, value)
        return rules

    def to_dict(self) -> dict[str, Any]:
        return {"preset": self.preset, **self.changes}

    @property
    def changes(self) -> dict[str, Any]:
        """The switches that differ from the preset."""
        usual = PRESETS[self.preset]
        return {s: getattr(self, s) for s in SWITCHES if getattr(self, s) != getattr(usual, s)}

    def switched(self, name: str, value: Any) -> Self:
        """These rules with one switch set, or an error that says what it takes."""
        if name not in SWITCHES:
            raise HeartsError(f"unknown rule {quoted(name)}; the rules are {', '.join(SWITCHES)}")
        if name in CHOICES:
            value = value.strip().lower() if isinstance(value, str) else value
            valid, wanted = value in CHOICES[name], "one of " + ", ".join(CHOICES[name])
        elif name == "end_score":
            value = int(value) if isinstance(value, float) and value.is_integer() else value
            valid = type(value) is int and value in END_SCORES
            wanted = f"a whole number from {END_SCORES[0]} to {END_SCORES[-1]}"
        else:
            valid, wanted = isinstance(value, bool), "true or false"
        if not valid:
            raise HeartsError(f"the rule {name} must be {wanted}, not {quoted(value)}")
        return replace(self, **{name: value})

    def direction(self, hand_number: int) -> Direction:
        """The pass of a hand; the first is number 1."""
        if self.passing == "rotate":
            return tuple(Direction)[(hand_number - 1) % 4]
        return Direction.LEFT if self.passing == "left" else Direction.HOLD


SWITCHES = tuple(field.name for field in fields(Rules) if field.name != "preset")

_PSION = Rules("psion", "left", points_on_first_trick=True, must_break_hearts=False, end_score=101)
PRESETS = {
    "standard": Rules(),
    "psion": _PSION,
    "omnibus": Rules("omnibus", jack_of_diamonds=True),
    "shareware": replace(_PSION, preset="shareware", handicap=True),
}


def preset(name: object) -> Rules:
    rules = PRESETS.get(name.strip().lower()) if isinstance(name, str) else None
    if rules is None:
        raise HeartsError(f"unknown preset {quoted(name)}; the presets are {', '.join(PRESETS)}")
    return rules
