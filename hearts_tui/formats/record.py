"""The game record: a game as JSON that other programs can read and write."""

import json
from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple

import msgspec

from hearts_tui.engine.game import Game
from hearts_tui.engine.hand import Hand
from hearts_tui.formats.names import DEFAULT_NAMES, Names, make_name, printable
from hearts_tui.formats.reading import read_object
from hearts_tui.formats.schema import Total, at, shaped
from hearts_tui.rules.cards import Cards, parse_cards, write_cards
from hearts_tui.rules.errors import HeartsError, quoted
from hearts_tui.rules.house import Rules
from hearts_tui.rules.legality import IllegalMoveError
from hearts_tui.rules.passing import parse_direction

FORMAT = 1
MAX_HANDS = 1000


class StandIn(NamedTuple):
    """A move that a computer player made in a person's seat. Trick 0 is the pass."""

    hand: int
    seat: int
    trick: int


@dataclass(frozen=True, slots=True)
class Record:
    """A game, its players, and whatever is known of how it was dealt and who played it."""

    game: Game
    players: Names = ()
    level: str | None = None
    edition: str | None = None
    fingerprint: str | None = None
    seed: int | None = None
    stand_ins: tuple[StandIn, ...] = ()
    daily: date | None = None
    """The date of the daily deal, if the game is one."""

    def __post_init__(self) -> None:
        seats = self.game.rules.seats
        object.__setattr__(self, "players", tuple(self.players or DEFAULT_NAMES[:seats]))
        if len(self.players) != seats or not all(isinstance(name, str) for name in self.players):
            raise HeartsError(f"players: {seats} seats need {seats} names")


class _WrittenHand(msgspec.Struct):
    direction: str = msgspec.field(name="pass")
    deal: list[str]
    opener: int | None = None
    passes: list[str] | None = None
    tricks: list[str] | None = None


class _Written(msgspec.Struct):
    hands: list[_WrittenHand]
    rules: dict[str, Any] | None = None
    players: list[str] | None = None
    start_scores: tuple[Total, ...] | None = None


def read_record(data: bytes | str) -> Record:
    """Read a record and check it move by move; `HeartsError` names the first fault."""
    fields = read_object(data)
    _check_format(fields.get("format"))
    if isinstance(hands := fields.get("hands"), list) and len(hands) > MAX_HANDS:
        raise HeartsError(f"more than the limit of {MAX_HANDS:,} hands")
    written = shaped(fields, _Written)
    rules = Rules.from_dict(written.rules or {})
    with at("start_scores"):
        game = Game(rules, written.start_scores or ())
    names = tuple(map(make_name, Record(game, tuple(written.players or ())).players, DEFAULT_NAMES))
    for number, hand in enumerate(written.hands, 1):
        game = _with_written_hand(game, hand, f"hand {number}", names)
    # A bad value in these keys is ignored, as another program may use the same names.
    notes = {key: fields.get(key) for key in ("level", "edition", "fingerprint")}
    texts = {key: printable(text[:64]) for key, text in notes.items() if isinstance(text, str)}
    seed, stand_ins = _read_seed(fields.get("seed")), _read_stand_ins(fields.get("stand_ins"))
    daily = _read_day(fields.get("daily"))
    return Record(game, names, seed=seed, stand_ins=stand_ins, daily=daily, **texts)


def _check_format(version: object) -> None:
    if version is None:
        raise HeartsError(f'not a game record: it has no "format": {FORMAT}')
    if isinstance(version, int) and version > FORMAT:
        raise HeartsError(
            f"format {quoted(version)} is newer than this version reads ({FORMAT}); upgrade hearts"
        )
    if version not in (FORMAT, str(FORMAT)) or version is True:
        raise HeartsError(f"unknown format {quoted(version)}; this version reads format {FORMAT}")


def _read_seed(seed: object) -> int | None:
    try:
        return int(seed) if isinstance(seed, str | int) else None
    except ValueError:
        return None


def _read_day(written: object) -> date | None:
    try:
        return msgspec.convert(written, date)
    except msgspec.ValidationError:
        return None


def _read_stand_ins(written: object) -> tuple[StandIn, ...]:
    try:
        return msgspec.convert(written, tuple[StandIn, ...])
    except msgspec.ValidationError:
        return ()


def _with_written_hand(game: Game, written: _WrittenHand, place: str, names: Names) -> Game:
    with at(f"{place}, pass"):
        direction = parse_direction(written.direction)
    with at(f"{place}, deal"):
        cards = tuple(map(parse_cards, written.deal))
    with at(place):
        game = game.with_deal(cards, direction, written.opener)
    hand = game.hand
    with at(f"{place}, pass"):
        if written.passes and len(written.passes) != len(names):
            raise HeartsError(f"passes needs an entry for each of the {len(names)} seats")
        for seat, text in enumerate(written.passes or ()):
            if passed := parse_cards(text):
                if not hand.is_passing:
                    raise HeartsError(f"{names[seat]} passed cards, but this is a hold hand")
                hand = _after(hand, seat, passed, f"{names[seat]} passed")
    for number, text in enumerate(written.tricks or (), 1):
        with at(f"{place}, trick {number}"):
            hand = _with_trick(hand, parse_cards(text), number, names)
    return game.with_hand(hand)


def _with_trick(hand: Hand, cards: Cards, number: int, names: Names) -> Hand:
    if not cards:
        return hand
    if hand.is_passing:
        raise HeartsError(f"a card is played before {names[hand.due[0]]} has passed")
    if number > hand.rules.hand_size:
        raise HeartsError(f"a hand has only {hand.rules.hand_size} tricks")
    if len(cards) > len(names):
        raise HeartsError(f"a trick has {len(names)} cards, not {len(cards)}")
    if sum(trick.is_complete for trick in hand.tricks) != number - 1:
        raise HeartsError(f"trick {number - 1} has fewer than {len(names)} cards")
    for card in cards:
        (seat,) = hand.due
        hand = _after(hand, seat, (card,), f"{names[seat]} played")
    return hand


def _after(hand: Hand, seat: int, cards: Cards, doing: str) -> Hand:
    try:
        return hand.after(seat, cards)
    except IllegalMoveError as error:
        raise HeartsError(f"{doing} {write_cards(error.cards[:13])} but {error}") from None


def write_record(record: Record) -> str:
    """Return the record as JSON in plain ASCII, laid out to be read."""
    game = record.game
    head = {
        "format": FORMAT,
        "rules": game.rules.to_dict(),
        "players": record.players,
        "start_scores": game.start_scores,
        "level": record.level,
        "edition": record.edition,
        "fingerprint": record.fingerprint,
        "seed": None if record.seed is None else str(record.seed),
        "stand_ins": record.stand_ins or None,
        "daily": record.daily and record.daily.isoformat(),
    }
    lines = [f'  "{key}": {json.dumps(value)},' for key, value in head.items() if value is not None]
    hands = ",\n".join(map(_write_hand, game.hands))
    return "\n".join(["{", *lines, '  "hands": [', hands, "  ]", "}"])


def _write_hand(hand: Hand) -> str:
    fields = {
        "pass": hand.direction,
        **({} if hand.rules.opening_card else {"opener": hand.opener}),
        "deal": [write_cards(cards) for cards in hand.deal],
        "passes": [write_cards(cards) for cards in hand.passes],
        "tricks": [write_cards(trick.cards) for trick in hand.tricks],
    }
    return "    {" + ",\n     ".join(f'"{k}": {json.dumps(v)}' for k, v in fields.items()) + "}"
