"""The bot protocol: a seat's view as one line of JSON, and its cards as another."""

import json
from itertools import combinations
from typing import Annotated, Any

import msgspec

from hearts_tui.formats.reading import read_object
from hearts_tui.formats.schema import Total, at, shaped
from hearts_tui.rules.cards import Cards, first_repeat, parse_cards, write_cards
from hearts_tui.rules.counting import Count
from hearts_tui.rules.errors import HeartsError, quoted
from hearts_tui.rules.house import Rules
from hearts_tui.rules.legality import IllegalMoveError, check_play
from hearts_tui.rules.passing import PASS_SIZE, Direction, parse_direction
from hearts_tui.rules.tricks import Trick, Tricks, cards_played, whose_turn, with_card
from hearts_tui.rules.view import SeatView, check_seat


class _Request(msgspec.Struct):
    seat: int
    hand: str
    direction: str = msgspec.field(name="pass")
    rules: dict[str, Any] | None = None
    scores: tuple[Total, ...] | None = None
    passed: str | None = None
    received: str | None = None
    opener: int | None = None
    tricks: Annotated[list[str], msgspec.Meta(max_length=17)] | None = None
    number: Annotated[int, msgspec.Meta(ge=1)] | None = None


def write_request(view: SeatView) -> str:
    return json.dumps(
        {
            "rules": view.rules.to_dict(),
            "seat": view.seat,
            "scores": view.scores,
            "pass": view.direction,
            "hand": write_cards(view.hand),
            "passed": write_cards(view.passed),
            "received": write_cards(view.received),
            "opener": view.opener,
            "tricks": [write_cards(trick.cards) for trick in view.tricks],
            "number": view.number,
            "legal": write_cards(view.legal),
        }
    )


def read_reply(line: bytes) -> Cards:
    with at(f"answered {quoted(line.strip().decode(errors='replace'))}"):
        reply = read_object(line)
        if not isinstance(cards := reply.get("cards"), str) and "error" not in reply:
            raise HeartsError('the reply needs its cards in one string, as in {"cards": "QS"}')
    if not isinstance(cards, str):
        raise HeartsError(f"answered with no cards: {quoted(reply['error'], 120)}")
    with at("answered with bad cards"):
        return parse_cards(cards)


def read_request(line: bytes | str) -> SeatView:
    """Read the view in a request.

    Raise `HeartsError` unless a real game could have led to it and the seat has a move.
    """
    request = shaped(read_object(line), _Request)
    with at("pass"):
        direction = parse_direction(request.direction)
    piles = {}
    for name in ("hand", "passed", "received"):
        with at(name):
            piles[name] = tuple(sorted(parse_cards(getattr(request, name) or "")))
            if twice := first_repeat(piles[name]):
                raise HeartsError(f"{twice} appears twice")
    rules = Rules.from_dict(request.rules or {})
    rules.pass_offset(direction)
    with at("opener"):
        check_seat(rules, request.opener or 0)
    view = SeatView(
        rules,
        request.seat,
        request.scores or (0,) * rules.seats,
        direction,
        opener=request.opener,
        tricks=_read_tricks(rules, request.opener, request.tricks or []),
        number=request.number or 1,
        **piles,
    )
    _check_own_cards(view)
    if not view.must_pass:
        _check_turn(view)
        _check_other_hands(view)
    return view


def _read_tricks(rules: Rules, opener: int | None, written: list[str]) -> Tricks:
    tricks: Tricks = ()
    for number, text in enumerate(written, 1):
        with at(f"trick {number}"):
            if not (cards := parse_cards(text)):
                continue
            leader = whose_turn(rules, opener, tricks)
            if leader is None:
                raise HeartsError("a card is played, but opener is null")
            if len(cards) > rules.seats or (tricks and not tricks[-1].is_complete):
                raise HeartsError(
                    f"every trick but the last has {rules.seats} cards, and none more"
                )
            if not tricks and (first := rules.opening_card) and cards[0] != first:
                raise HeartsError(f"the {first.spoken} must be led")
            tricks = (*tricks, Trick(leader, cards, rules.seats))
    return tricks


def _check_own_cards(view: SeatView) -> None:
    if twice := first_repeat((*view.hand, *cards_played(view.tricks))):
        raise HeartsError(f"{twice} appears twice")
    if strangers := {*view.passed, *cards_played(view.tricks)} - set(view.rules.pack):
        raise HeartsError(f"these rules leave {min(strangers)} out of the pack")
    if view.must_pass and (view.tricks or view.received):
        raise HeartsError("passed is empty, but the pass is over")
    sizes = (0,) if view.direction is Direction.HOLD else (0, PASS_SIZE)
    if len(view.passed) not in sizes or len(view.received) not in sizes:
        raise HeartsError("passed and received have three cards each, or none on a hold hand")
    if view.opener is None and not view.must_pass:
        raise HeartsError("no pass is due and opener is null, so there is no move to make")
    plays = [play for trick in view.tricks for play in trick.plays()]
    held = [*view.hand, *(card for seat, card in plays if seat == view.seat)]
    if len(held) != view.rules.hand_size:
        due = view.rules.hand_size - len(held) + len(view.hand)
        raise HeartsError(f"hand: seat {view.seat} must hold {due} cards, not {len(view.hand)}")
    if set(view.passed) & set(held) or not set(view.received) <= set(held):
        raise HeartsError("the seat must have the cards received, and not the cards passed")
    tricks: Tricks = ()
    for seat, card in plays:
        if seat == view.seat:
            try:
                check_play(view.rules, tuple(held), tricks, card)
            except IllegalMoveError as error:
                raise HeartsError(f"seat {seat} played {card} but {error}") from None
            held.remove(card)
        tricks = with_card(view.rules, tricks, seat, card)


def _check_turn(view: SeatView) -> None:
    if view.turn != view.seat:
        whose = "no card is due" if view.turn is None else f"it is seat {view.turn}'s turn"
        raise HeartsError(f"seat {view.seat} has no move to make: {whose}")
    if not view.tricks and (first := view.rules.opening_card) and first not in view.hand:
        raise HeartsError(f"the opener must hold the {first.spoken}")


def _check_other_hands(view: SeatView) -> None:
    """Raise an error if some seats would have to hold more cards than they have room for."""
    count = Count(view)
    homes = [set(count.holders(card)) for card in count.out]
    for size in range(len(count.others)):
        for group in combinations(count.others, size):
            if sum(home <= set(group) for home in homes) > sum(count.sizes[s] for s in group):
                raise HeartsError(
                    "no deal fits the suits that the other seats have failed to follow"
                )
    receiver = view.receiver
    if any(card in count.out and card.suit in count.voids[receiver] for card in view.passed):
        raise HeartsError(f"seat {receiver} failed to follow with a card that it was passed")
