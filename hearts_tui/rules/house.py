"""House rules, which decide the seats, the pack, the values of the cards and the pass."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from hearts_tui.rules.cards import (
    DECK,
    JACK_OF_DIAMONDS,
    QUEEN_OF_SPADES,
    Card,
    Cards,
    Suit,
    parse_cards,
    write_cards,
)
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.passing import Direction
from hearts_tui.rules.switches import PRESET_CHANGES, STANDARD, SWITCHES, preset_name, read_switch

HANDICAP_QUEEN = 75
_USUALLY_REMOVED = {3: parse_cards("2D"), 4: (), 5: parse_cards("2C 2D")}


@dataclass(frozen=True, init=False)
class Rules:
    """The rules of one game: a preset, and any switches that differ from it.

    Invalid rules raise `HeartsError` when they are made.
    """

    preset: str
    passing: str | tuple[Direction, ...]
    points_on_first_trick: bool
    must_break_hearts: bool
    queen_breaks_hearts: bool
    hearts_instead_of_queen: bool
    jack_of_diamonds: bool
    moon: str
    end_score: int
    handicap: bool
    seats: int
    removed: Cards | None
    opening: str
    card_points: tuple[tuple[Card, int], ...]
    sun: bool
    no_tricks_bonus: bool
    exact_reset: bool
    play_on_ties: bool
    max_hands: int
    partners: bool

    def __init__(self, preset: str = "standard", *in_order: Any, **switches: Any) -> None:
        preset = preset_name(preset)
        given = dict(zip(SWITCHES, in_order, strict=False)) | switches
        written = STANDARD | PRESET_CHANGES[preset] | given
        vars(self).update({n: read_switch(n, value) for n, value in written.items()}, preset=preset)
        self._check_combination()

    def _check_combination(self) -> None:
        if self.partners and self.seats != 4:
            raise HeartsError(f"the rule partners needs four seats, not {self.seats}")
        if self.partners and self.handicap:
            raise HeartsError("the rules partners and handicap cannot be played together")
        if Direction.ACROSS in self.pass_cycle and self.seats != 4:
            raise HeartsError(f"the rule passing cannot go across with {self.seats} seats")
        if self.removed is not None and len(self.removed) != len(DECK) % self.seats:
            wanted = ("no cards", "one card", "two cards")[len(DECK) % self.seats]
            raise HeartsError(f"the rule removed must name {wanted} with {self.seats} seats")

    def check_ending(self) -> None:
        """Raise `HeartsError` if a game could never end. A single hand needs no such check."""
        if not self.penalty_cards and not self.max_hands:
            raise HeartsError("the rule card_points leaves no penalty card, so max_hands is needed")
        is_always_moon = len(self.penalty_cards) == 1 and not self.handicap
        if is_always_moon and self.moon == "subtract" and not self.max_hands:
            raise HeartsError(
                "with one penalty card every hand is a moon, and with moon=subtract no total "
                "ever rises, so max_hands is needed"
            )
        if self.play_on_ties and not any(self.values.values()) and not self.no_tricks_bonus:
            raise HeartsError("the rule play_on_ties never ends a game in which no card scores")

    @property
    def tricks_score(self) -> bool:
        """Whether a trick can change a score with no scoring card in it."""
        return self.sun or self.no_tricks_bonus

    @staticmethod
    def from_dict(written: Mapping[str, Any]) -> "Rules":
        """Read a preset and the switches that differ from it."""
        switches = {n: read_switch(n, value) for n, value in written.items() if n != "preset"}
        return Rules(written.get("preset", "standard"), **switches)

    def to_dict(self) -> dict[str, Any]:
        return {"preset": self.preset, **self.changes}

    @cached_property
    def changes(self) -> Mapping[str, Any]:
        """The switches that differ from the preset, as they are written."""
        usual = PRESETS[self.preset]
        return {s: self.written(s) for s in SWITCHES if getattr(self, s) != getattr(usual, s)}

    def plays_like(self, other: "Rules") -> bool:
        """Return whether both give the same game, however their switches are written."""
        return self.as_played == other.as_played

    @cached_property
    def as_played(self) -> Mapping[str, Any]:
        switches = {s: getattr(self, s) for s in SWITCHES if s != "jack_of_diamonds"}
        return switches | {
            "passing": " ".join(self.pass_cycle),
            "removed": write_cards(card for card in DECK if card not in self.pack),
            "card_points": {str(card): worth for card, worth in self.values.items() if worth},
        }

    def name_among(self, named: Mapping[str, "Rules"]) -> str | None:
        return next((name for name, rules in named.items() if self.plays_like(rules)), None)

    def written(self, switch: str) -> Any:
        """Return a switch's value as it is written in a record."""
        value = getattr(self, switch)
        if not isinstance(value, tuple):
            return value
        if switch == "card_points":
            return {str(card): points for card, points in value}
        return write_cards(value) if switch == "removed" else [str(way) for way in value]

    def switched(self, name: str, value: Any) -> Self:
        """Return these rules with one switch set. A bad value raises `HeartsError`."""
        return self.with_switches({name: value})

    def with_switches(self, switches: Mapping[str, Any]) -> Self:
        """Return these rules with several switches set at once, as one may depend on another."""
        read = {name: read_switch(name, value) for name, value in switches.items()}
        if read.get("seats", self.seats) != self.seats:  # the old cards cannot suit the new table
            read.setdefault("removed", None)
        return replace(self, **read)

    @cached_property
    def pack(self) -> Cards:
        removed = _USUALLY_REMOVED[self.seats] if self.removed is None else self.removed
        return tuple(card for card in DECK if card not in removed)

    @cached_property
    def hand_size(self) -> int:
        return len(self.pack) // self.seats

    @cached_property
    def opening_card(self) -> Card | None:
        """The card that must lead the first trick, if one must."""
        return self.pack[0] if self.opening == "lowest_club" else None

    @cached_property
    def values(self) -> Mapping[Card, int]:
        """The points that each card of the pack is worth, ignoring the handicap."""
        special = {QUEEN_OF_SPADES: 13, JACK_OF_DIAMONDS: -10 if self.jack_of_diamonds else 0}
        special.update(self.card_points)
        return {card: special.get(card, int(card.suit is Suit.HEARTS)) for card in self.pack}

    def value(self, card: Card, taker: int | None = None) -> int:
        if card == QUEEN_OF_SPADES and self.is_handicapped(taker):
            return HANDICAP_QUEEN
        return self.values[card]

    def is_handicapped(self, seat: int | None) -> bool:
        return self.handicap and seat == 0

    @cached_property
    def penalty_cards(self) -> frozenset[Card]:
        return frozenset(card for card, value in self.values.items() if value > 0)

    @cached_property
    def moon_points(self) -> int:
        return sum(self.values[card] for card in self.penalty_cards)

    def can_shoot(self, seat: int) -> bool:
        return self.moon != "none" and self.moon_points > 0 and not self.is_handicapped(seat)

    def side(self, seat: int) -> tuple[int, ...]:
        """Return the seats that score as one with this seat, itself included."""
        return (seat % 2, seat % 2 + 2) if self.partners else (seat,)

    def clockwise(self, seat: int) -> tuple[int, ...]:
        """Return every seat in clockwise order, starting from this one."""
        return (*range(seat, self.seats), *range(seat))

    @cached_property
    def pass_cycle(self) -> tuple[Direction, ...]:
        if isinstance(self.passing, tuple):
            return self.passing
        if self.passing == "rotate":
            return tuple(d for d in Direction if d is not Direction.ACROSS or self.seats == 4)
        return (Direction.HOLD if self.passing == "none" else Direction(self.passing),)

    def direction(self, hand_number: int) -> Direction:
        """Return the direction of the pass in a hand. The first hand is number 1."""
        return self.pass_cycle[(hand_number - 1) % len(self.pass_cycle)]

    def pass_offset(self, direction: Direction) -> int:
        """Return how many seats clockwise the passed cards travel."""
        if direction == Direction.ACROSS and self.seats != 4:
            raise HeartsError(f"there is no passing across with {self.seats} seats")
        return {"left": 1, "across": 2, "right": self.seats - 1, "hold": 0}[direction]

    def receiver(self, seat: int, direction: Direction) -> int:
        return (seat + self.pass_offset(direction)) % self.seats

    def giver(self, seat: int, direction: Direction) -> int:
        return (seat - self.pass_offset(direction)) % self.seats


PRESETS = {name: Rules(name) for name in PRESET_CHANGES}
