"""`hearts stats`."""

import json
import sys
from argparse import Namespace
from dataclasses import asdict, replace

from hearts_tui.app.learning import skill_of
from hearts_tui.cli.streams import carries_symbols, complain
from hearts_tui.storage.files import home
from hearts_tui.storage.games import GameStore
from hearts_tui.storage.progress import Progress
from hearts_tui.storage.settings import SettingsFile
from hearts_tui.storage.statistics import Statistics
from hearts_tui.text import skill
from hearts_tui.text.glyphs import to_ascii
from hearts_tui.text.statistics import report


def run(options: Namespace) -> int:
    names = SettingsFile(home(), complain).load().named_rules
    games = GameStore(home(), complain)
    statistics, play = Statistics.of(games.ledger(), names), skill_of(Progress(games.database))
    if options.json:
        figures = asdict(replace(statistics, sheets=[]))
        del figures["sheets"]
        print(json.dumps(figures.pop("overall") | figures | {"skill": skill.figures(play)}))
    else:
        text = "\n".join([*report(statistics), *skill.report(play)])
        print(text if carries_symbols(sys.stdout) else to_ascii(text))
    return 0
