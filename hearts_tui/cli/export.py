"""`hearts export`."""

from argparse import Namespace

from hearts_tui.cli.streams import complain
from hearts_tui.formats.record import write_record
from hearts_tui.rules.errors import HeartsError
from hearts_tui.storage.files import home
from hearts_tui.storage.games import GameStore


def run(options: Namespace) -> int:
    saved = GameStore(home(), complain).latest()
    if saved is None:
        raise HeartsError("there is no game to export yet; run hearts to play one")
    print(write_record(saved.record))
    return 0
