"""The `hearts export` command, which prints the record of the latest game."""

from argparse import Namespace

from hearts_tui.cli.streams import complain
from hearts_tui.formats.record import write_record
from hearts_tui.rules.errors import HeartsError
from hearts_tui.storage.files import home
from hearts_tui.storage.games import GameStore
from hearts_tui.table.contest import OWNER

_LOOK_BACK = 20


def run(options: Namespace) -> int:
    """Print the latest record, skipping games with no cards to show, such as a new rematch."""
    games = GameStore(home(), complain)
    stored = filter(None, (games.load(game.id) for game in games.recent(OWNER, 0, _LOOK_BACK)))
    if not (record := next((c.record for c in stored if c.record.game.hands), None)):
        if (latest := games.latest(OWNER)) is None:
            raise HeartsError("there is no game to export yet; run hearts to play one")
        record = latest.record
    print(write_record(record))
    return 0
