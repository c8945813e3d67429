"""All that differs between a club, a table hosted for friends, and one with no host at it."""

from dataclasses import dataclass, replace

from hearts_tui.club import address, members, periods
from hearts_tui.table.contest import OWNER
from hearts_tui.text import club as words


@dataclass(frozen=True, kw_only=True)
class Policy:
    has_room: bool
    """Whether people open, join and leave tables. Without a room there is only table 1."""
    keeps_seats: bool
    """Whether a guest's seat is kept for them to take at any time, even in the middle of a hand."""
    leader: str | None = None
    """The one person who chooses the terms and says when to start, if there is one."""
    starts_when_full: bool = False
    never_comes: frozenset[str] = frozenset()
    """The people whom no table waits for, even if a stored game has a seat for them."""
    seats_the_cast: bool = False
    """Whether the cast may play. If not, each one's level takes their place."""
    lists_games_for_owner: bool
    rules_are_for: str
    """Words for when the level in a visitor's settings is used, or "" if it never is."""
    usual_period: str
    last_words: str
    members_shelf: str
    tables_shelf: str
    places_shelf: str
    address_key: str


CLUB = Policy(
    has_room=True,
    keeps_seats=False,
    lists_games_for_owner=False,
    rules_are_for="to the next table that you open",
    usual_period=periods.EVER,
    last_words=words.CLUB_CLOSED,
    members_shelf=members.MEMBERS,
    tables_shelf="tables",
    places_shelf="places",
    address_key=address.CLUB,
)
HOSTED = Policy(
    has_room=False,
    keeps_seats=True,
    leader=OWNER,
    seats_the_cast=True,
    lists_games_for_owner=True,
    rules_are_for="",
    usual_period=periods.TONIGHT,
    last_words=words.HOST_LEFT,
    members_shelf=members.GUESTS,
    tables_shelf="hosted table",
    places_shelf="guests' places",
    address_key=address.HOST,
)
UNATTENDED = replace(HOSTED, leader=None, starts_when_full=True, never_comes=frozenset({OWNER}))
