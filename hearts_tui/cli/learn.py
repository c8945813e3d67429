"""The `hearts learn` command, which opens the course or exports its puzzles."""

import json
from argparse import Namespace

from hearts_tui.app.learn.course import Course
from hearts_tui.cli.front import open_profile, require_terminal, run_plain, run_screen
from hearts_tui.coach.puzzles import shipped


def run(options: Namespace) -> int:
    if options.export:
        for mined in shipped():
            line = {"idea": mined.idea, "record": mined.record, "good": mined.good}
            more = {"difficulty": mined.difficulty, "choices": sorted(mined.choices)}
            print(json.dumps(line | more))
        return 0
    course = Course(profile := open_profile(options))
    if options.plain:
        from hearts_tui.plain.learn import PlainCourse

        return run_plain(
            options, profile, lambda console: PlainCourse(profile, console, course).run()
        )
    require_terminal()
    from hearts_tui.handheld.pages.learn.course import LearnPage

    return run_screen(options, profile, lambda handheld: handheld.open(LearnPage(handheld, course)))
