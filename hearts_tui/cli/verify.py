"""`hearts verify`."""

from argparse import Namespace

from hearts_tui.cli.records import record_from
from hearts_tui.cli.streams import complain
from hearts_tui.engine.deal import deal, fingerprint
from hearts_tui.engine.record import Record
from hearts_tui.rules.errors import HeartsError
from hearts_tui.storage.files import home
from hearts_tui.storage.games import GameStore
from hearts_tui.study import record_of
from hearts_tui.wording import counted


def run(options: Namespace) -> int:
    record = record_from(options.file) if options.file else _latest_finished()
    if record.seed is None:
        raise HeartsError("this record has no seed; a game shows its seed once it is over")
    if record.fingerprint not in (None, fingerprint(record.seed)):
        raise HeartsError("the seed does not match the fingerprint")
    for number, hand in enumerate(record.game.hands, 1):
        if hand.deal != deal(record.seed, number):
            raise HeartsError(f"hand {number} is not the deal that the seed gives")
    print(f"Seed {record.seed} gives the deals of {counted(len(record.game.hands), 'hand')}.")
    print(f"Its fingerprint is {fingerprint(record.seed)}.")
    print("If the game showed you that at the start, the deals were fixed before the first card.")
    return 0


def _latest_finished() -> Record:
    if saved := GameStore(home(), complain).latest(finished=True):
        return record_of(saved)
    raise HeartsError("there is no finished game to verify yet")
