"""The moods and remarks of the cast. Both depend only on cards that everyone has seen."""

from collections.abc import Mapping
from typing import NamedTuple
from zlib import crc32

from hearts_tui.engine.game import Game
from hearts_tui.formats.names import Names
from hearts_tui.players.stakes import stakes_of
from hearts_tui.rules.cards import write_cards
from hearts_tui.rules.tricks import cards_played, cards_taken, complete_tricks
from hearts_tui.rules.view import SeatView
from hearts_tui.table.contest import Participants

MOODS = ("plain", "queen", "moon", "won")
"""A character's moods: as usual, took the queen, shot the moon, and won the game."""
QUEENS_PER_REMARK = 8
"""One queen in this many draws a remark from its taker, and another from whoever played it."""


class Remarks(NamedTuple):
    took_queen: str
    gave_queen: str
    moon: str
    won: str


REMARKS = {
    "pip": Remarks("No fair!", "Ha! Catch!", "I got ALL of them!", "Again! Again!"),
    "dot": Remarks("She's not a heart!", "Sorry!", "All my hearts!", "Did I win?"),
    "gus": Remarks("Bah.", "Heh, heh.", "Aces, you see.", "Still got it."),
    "mabel": Remarks("Kept her too long.", "For you, dear.", "Well, I never.", "Tea, anyone?"),
    "rex": Remarks("Yelp!", "Fetch!", "Awooo!", "Who's a good dog?"),
    "vera": Remarks("How tiresome.", "I had no use for it.", "A full set.", "Less is more."),
    "robin": Remarks("Ambushed!", "Bullseye.", "A fine haul.", "For the poor!"),
    "drake": Remarks("Forgot to duck.", "Off my back.", "Quack?!", "Just ducky."),
    "luna": Remarks("All in the plan.", "Not tonight.", "Full moon.", "Purrfect."),
    "hank": Remarks("Dang.", "You're served.", "I am the law.", "Case closed."),
    "cog": Remarks("Error 13.", "Delivery made.", "Orbit reached.", "As computed."),
    "olive": Remarks("Most instructive.", "Who, me?", "I hunt by night.", "Well played, all."),
}


class Expression(NamedTuple):
    """A character's mood, and their remark, which is nearly always empty."""

    mood: str
    remark: str


def expression(view: SeatView, finished: Game, seat: int, character: str) -> Expression:
    """Return the expression of the character in `seat` at the moment of `view`.

    The view may be anyone's. `finished` may run ahead of it: no later hand is read.
    """
    rules, remarks = view.rules, REMARKS[character]
    tricks = complete_tricks(view.tricks)
    is_last = finished.is_over and len(finished.hands) == view.number
    if is_last and len(tricks) == rules.hand_size and finished.places[seat] == 1:
        return Expression("won", remarks.won)
    taken = cards_taken(rules, tricks)[seat]
    if rules.can_shoot(seat) and rules.penalty_cards.issubset(taken):
        return Expression("moon", remarks.moon)
    earlier = finished.hands[: view.number - 1]
    if not view.tricks and earlier and seat in earlier[-1].shooters:
        return Expression("moon", "")
    queens = set(stakes_of(rules).queens)
    has_queen = any(trick.winner == seat and queens.intersection(trick.cards) for trick in tricks)
    return Expression("queen" if has_queen else "plain", _about_the_queen(view, seat, remarks))


def _about_the_queen(view: SeatView, seat: int, remarks: Remarks) -> str:
    """Return the seat's remark about a queen in the last complete trick, or ""."""
    tricks, queens = complete_tricks(view.tricks), stakes_of(view.rules).queens
    givers = [giver for trick in tricks[-1:] for giver, card in trick.plays() if card in queens]
    if not givers:
        return ""
    taker = tricks[-1].winner
    luck = crc32(write_cards(cards_played(tricks)).encode()) % QUEENS_PER_REMARK
    if luck == 0 and seat == taker:
        return remarks.took_queen
    if luck == 1 and seat == givers[0] and taker not in view.rules.side(seat):
        return remarks.gave_queen
    return ""


def expressions(
    view: SeatView, finished: Game, participants: Participants
) -> dict[int, Expression]:
    """Return the expression of each seat that one of the cast holds."""
    return {
        seat: expression(view, finished, seat, participant.opponent.character)
        for seat, participant in enumerate(participants)
        if participant.opponent.character in REMARKS and not participant.person
    }


def remark(shown: Mapping[int, Expression], names: Names) -> str:
    """Return the first remark with its speaker's name, or "". Only one speaks at a time."""
    said = (f'{names[seat]}: "{face.remark}"' for seat, face in shown.items() if face.remark)
    return next(said, "")
