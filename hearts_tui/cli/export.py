"""`hearts export`."""

from argparse import Namespace

from hearts_tui.cli.streams import complain
from hearts_tui.engine.record import write_record
from hearts_tui.rules.errors import HeartsError
from hearts_tui.storage.files import home
from hearts_tui.storage.games import GameStore
from hearts_tui.study import record_of


def run(options: Namespace) -> int:
    saved = GameStore(home(), complain).latest()
    if saved is None:
        raise HeartsError("there is no game to export yet; run hearts to play one")
    print(write_record(record_of(saved)))
    return 0
