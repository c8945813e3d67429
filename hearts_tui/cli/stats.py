"""The `hearts stats` command, which prints the player's statistics."""

import asyncio
import json
import sys
from argparse import Namespace
from contextlib import suppress
from dataclasses import asdict, replace

from hearts_tui.app.ladder import records
from hearts_tui.app.learn.course import Course, skill_of
from hearts_tui.app.misjudged import mend
from hearts_tui.app.profile import HomeProfile
from hearts_tui.cli.streams import carries_symbols, complain, say_at_exit
from hearts_tui.storage.files import home
from hearts_tui.text import skill
from hearts_tui.text.cast import head_to_head
from hearts_tui.text.glyphs import to_ascii
from hearts_tui.text.statistics import report


def run(options: Namespace) -> int:
    profile = HomeProfile(home())
    say_at_exit(profile.notices, profile.saver.finish)
    if (play := skill_of(profile.progress)).waiting:
        complain(f"waiting for {skill.waiting(play)}, this once; ctrl+c leaves them out")
        with suppress(KeyboardInterrupt):
            asyncio.run(mend(profile, Course(profile)))
    statistics, play = profile.statistics(), skill_of(profile.progress)
    cast = records(profile)
    if options.json:
        figures = asdict(replace(statistics, sections=[]))
        del figures["sections"]
        figures["cast"] = {name: record._asdict() for name, record in cast.items()}
        print(json.dumps(figures.pop("overall") | figures | {"skill": skill.figures(play)}))
    else:
        text = "\n".join([*report(statistics), *head_to_head(cast), *skill.report(play)])
        print(text if carries_symbols(sys.stdout) else to_ascii(text))
    return 0
