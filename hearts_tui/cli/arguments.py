"""The command line, and its help."""

import argparse
import re
import sys
from collections.abc import Callable, Sequence
from functools import partial

from hearts_tui import __version__
from hearts_tui.cli.streams import complain
from hearts_tui.formats.house_rules import read_seed
from hearts_tui.formats.names import clean_name
from hearts_tui.players.cast import CAST
from hearts_tui.players.levels import DEFAULT_LEVEL, LEVELS
from hearts_tui.rules.errors import HeartsError, quoted
from hearts_tui.rules.house import PRESETS
from hearts_tui.rules.switches import SWITCHES
from hearts_tui.storage.settings import SPEEDS, THEMES

_PLAYERS = (*LEVELS, "random")
_FILE = "a game record, or - for standard input"
_LEVEL = (
    f"{', '.join(LEVELS)}; or one for each opponent clockwise, as in easy,hard,expert "
    "or, from the cast, pip,rex,luna"
)
_RULE = f"change one switch, as in end_score=50; may be repeated. Keys: {', '.join(SWITCHES)}"
_GAME_OPTIONS: dict[str, dict[str, object]] = {
    "bot": {"level": DEFAULT_LEVEL, "seed": 0},
    "host": {"new": False, "seed": None, "rules": None, "rule": None, "level": None},
    "club": {"rules": None, "rule": None},
    "arena": {"rules": "standard", "rule": None, "seed": 0},
}
"""The options of a new game that each command also takes, with its defaults for them."""


def _seed(text: str) -> int:
    try:
        return read_seed(text)
    except HeartsError as error:
        raise argparse.ArgumentTypeError(error) from None


def _up_to(limit: int, least: int = 1) -> Callable[[str], int]:
    def count(text: str) -> int:
        if not re.fullmatch(r"[0-9]{1,9}", text) or not least <= int(text) <= limit:
            span = f"from {least} to {limit:,}"
            raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number {span}")
        return int(text)

    return count


def _seconds(text: str) -> float:
    if not re.fullmatch(r"[0-9]{1,5}(\.[0-9]+)?", text) or not float(text):
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number of seconds above 0")
    return float(text)


def _player(text: str) -> str:
    if text.lower() in (*_PLAYERS, *CAST):
        return text.lower()
    if not re.match(r"cmd:\s*\S", text):
        raise argparse.ArgumentTypeError(
            f"{quoted(text)} is not {', '.join((*_PLAYERS, *CAST))} or cmd:COMMAND"
        )
    return text


def _theme(text: str) -> str:
    return text.lower().replace("color", "colour").replace("monochrome", "mono")


def _add_rules(add: Callable[..., object], dest: str = "later_rule") -> None:
    """Add `--rules` and `--rule`.

    A command's `--rule` has a list of its own, or it would hide those given before the command.
    """
    add("--rules", metavar="NAME", help=f"{', '.join(PRESETS)}, or rules that you have saved")
    add("--rule", action="append", dest=dest, metavar="KEY=VALUE", help=_RULE)


def _add_display(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("for this run only", argument_default=argparse.SUPPRESS)
    add = group.add_argument
    add("--speed", choices=SPEEDS, help="the pace of play")
    add("--theme", choices=THEMES, type=_theme, help="the colours of the screen")
    add("--ascii", action="store_true", help="draw with ASCII characters alone")
    add("--mute", action="store_true", help="make no sound")
    add("--plain", action="store_true", help="use lines of text, as for a screen reader")


def parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "hearts",
        description="Play Hearts against computer players. With no arguments, carry on "
        "with the game in progress or start one. Every move is saved.",
        epilog="HEARTS_HOME=DIR keeps the games and settings in DIR. "
        "Exit status: 0 done, 1 bad data, 2 bad usage.",
    )
    parser.add_argument("--version", action="version", version=f"hearts {__version__}")
    add = parser.add_argument_group("a new game (any of these starts one)").add_argument
    add("--new", action="store_true", help="an unfinished game is kept, to resume from the menu")
    add("--seed", type=_seed, metavar="N", help="the same seed gives the same deals")
    _add_rules(add, "rule")
    add("--level", type=str.lower, help=_LEVEL)
    _add_display(parser)
    parser.set_defaults(speed=None, theme=None, ascii=False, mute=False, plain=False)
    words = sys.argv[1:] if arguments is None else arguments
    # Building the subcommands takes time, so skip it when none is given.
    if not words or (words[0].startswith("--") and not {"-h", "--help"} & {*words}):
        options, rest = parser.parse_known_args(words, argparse.Namespace(command=None))
        if not rest:
            return _settled(options)
    _add_commands(parser)
    options = _settled(parser.parse_args(words))
    if options.command == "bot" and options.level not in _PLAYERS:
        parser.error(f"--level: a bot plays at one of {', '.join(_PLAYERS)}")
    return options


def _add_commands(parser: argparse.ArgumentParser) -> None:
    commands = parser.add_subparsers(dest="command", title="commands", metavar="[COMMAND]")

    def command(name: str, summary: str, more: str = "") -> argparse.ArgumentParser:
        description = f"{summary[0].upper()}{summary[1:]}. {more}"
        return commands.add_parser(name, help=summary, description=description)

    daily = command(
        "daily",
        "play today's deal: four hands, the same for everyone",
        "It is scored beside the six levels, and leaves the game in play alone.",
    )
    daily.add_argument(
        "--date", metavar="YYYY-MM-DD", help="an earlier day's, which counts as late"
    )
    daily.add_argument("--json", action="store_true", help="print its result instead")
    _add_display(daily)
    _add_host(
        command(
            "host",
            "play with friends, who need only ssh or a phone",
            "Last time's people keep their invitations. An unfinished table is taken up again, "
            "unless the options ask for a different one.",
        )
    )
    _add_club(command("club", "run a club for the same friends every week, and look after it"))
    command("export", "print the record of the latest game", "It is JSON, and shows every deal.")

    add = command("score", "check records move by move and print their scores").add_argument
    add("--json", action="store_true", help="print one line of JSON for each file")
    add("files", nargs="+", metavar="FILE", help=_FILE)

    review = command("review", "go through a game's finished hands with the coach")
    review.add_argument(
        "file", nargs="?", metavar="FILE", help=f"{_FILE} (default: the latest game)"
    )
    review.add_argument("--json", action="store_true", help="print the analysis instead")
    review.add_argument("--seat", type=int, metavar="N", help="whose play, from 0 (default: yours)")
    _add_display(review)

    learn = command("learn", "open the lessons, the puzzles and your own mistakes")
    learn.add_argument("--export", action="store_true", help="print each puzzle as a line of JSON")
    _add_display(learn)

    add = command("stats", "print your statistics").add_argument
    add("--json", action="store_true", help="print them as JSON")

    add = command("verify", "check that a finished game's seed gives its deals").add_argument
    add("file", nargs="?", metavar="FILE", help=f"{_FILE} (default: the latest finished game)")

    add = command(
        "bot",
        "answer the bot protocol on standard input and output",
        'Each line is a JSON request such as {"seat": 1, "pass": "left", "hand": "2C 5C ..."}, '
        'and is answered by {"cards": "QS"} or {"error": "..."}.',
    ).add_argument
    add = partial(add, default=argparse.SUPPRESS)
    add("--level", choices=_PLAYERS, type=str.lower, help="how well it plays")
    add("--seed", type=_seed, metavar="N", help="its randomness (default 0, as in a game)")

    _add_arena(
        command(
            "arena",
            "play A against B on duplicate deals",
            "The edge is the points a hand that a seat of B takes less those that a seat of A "
            "takes: above zero, A is better.",
        )
    )


def _settled(options: argparse.Namespace) -> argparse.Namespace:
    """Merge the options from before and after the command, and warn of any that it ignores."""
    if options.command:
        defaults = _GAME_OPTIONS.get(options.command, {})
        for name in ("new", "seed", "rules", "rule", "level"):
            if (given := getattr(options, name)) is None:
                setattr(options, name, defaults.get(name))
            elif given is not False and name not in defaults:
                complain(f"--{name} has no effect on {options.command}")
    options.rule = [*(options.rule or ()), *getattr(options, "later_rule", ())]
    return options


def _add_listening(add: Callable[..., object]) -> None:
    add(
        "--port",
        type=_up_to(65535, 0),
        metavar="N",
        help="0 is any free one (default: as last time, or 2323)",
    )
    add(
        "--listen",
        metavar="ADDRESS",
        help="one of this machine's (default: as last time, or all of IPv4)",
    )
    add(
        "--address",
        type=_host_name,
        metavar="NAME",
        help="the name or address to put in the invitations",
    )
    add(
        "--web",
        nargs="?",
        const=2324,
        type=_up_to(65535, 0),
        metavar="PORT",
        help="also serve a page for phones and browsers (default port 2324; 0 is any free one)",
    )
    add(
        "--certificate",
        nargs="+",
        metavar="FILE",
        help="serve the page over HTTPS: a PEM certificate, then its key if that is apart",
    )
    add("--web-url", type=_url, metavar="URL", help="the page's address behind your proxy")


def _url(text: str) -> str:
    """Return the URL in the form that a browser uses, ending with a slash."""
    form = r"(https?)://([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?((?:/[\w.~%-]+)*)/?"
    if len(text) > 200 or not (parts := re.fullmatch(form, text, re.ASCII | re.IGNORECASE)):
        raise argparse.ArgumentTypeError(
            f"{quoted(text)} is not a URL such as https://example.org/"
        )
    scheme, host, port = (part.lower() for part in parts.groups("")[:3])
    is_usual = (scheme, port) in (("http", ":80"), ("https", ":443"))
    return f"{scheme}://{host}{'' if is_usual else port}{parts[4]}/"


def _host_name(text: str) -> str:
    if not re.fullmatch(r"[\w.:-]{0,253}", text, re.ASCII) or text.startswith("-"):
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a host name or an address")
    return text


def _title(text: str) -> str:
    try:
        return clean_name(text)
    except HeartsError as error:
        raise argparse.ArgumentTypeError(error) from None


def _add_club(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", title="actions", metavar="ACTION", required=True)

    def action(
        name: str, summary: str, *, member: bool = False, json: bool = False
    ) -> Callable[..., object]:
        description = f"{summary[0].upper()}{summary[1:]}."
        add = actions.add_parser(name, help=summary, description=description).add_argument
        if member:
            add("member", metavar="NAME")
        if json:
            add("--json", action="store_true", help="print it as JSON")
        return add

    _add_listening(add := action("serve", "run the club until it is stopped"))
    add("--name", type=_title, help="what the room is called")
    add("--speed", choices=SPEEDS, default=argparse.SUPPRESS, help="at which every screen starts")
    add = action("invite", "add a member, and print their invitation", member=True, json=True)
    add("--organiser", action="store_true", help="they can look after the club from inside it")
    action("line", "print a member's invitation again", member=True, json=True)
    action("renew", "replace a member's code, and close their connection", member=True, json=True)
    action("remove", "end a member's code at once; their results stay", member=True)
    add = action("organiser", "let a member look after the club from inside it", member=True)
    add("--no", action="store_true", help="take that back")
    action("members", "list the members", json=True)
    action("backup", "copy the club whole, even while it runs")("file", metavar="FILE")
    add = action("rules", "set the club's own rules, or print them", json=True)
    add("preset", nargs="?", metavar="PRESET", help=f"{', '.join(PRESETS)} (default: as they are)")
    add("--rule", action="append", dest="later_rule", default=[], metavar="KEY=VALUE", help=_RULE)
    notice = actions.add_parser("notice", help="pin a notice in the room, or print it")
    add = notice.add_mutually_exclusive_group().add_argument
    add("words", nargs="*", default=[], metavar="WORDS")
    add("--off", action="store_true", help="take it down")
    add = action("new-season", "end the season, and begin the next")
    add("season", metavar="NAME", help="of the new season")
    season = actions.add_parser("season", help="print a season's table and its daily league")
    season.add_argument("season", nargs="?", metavar="NAME", help="(default: the one under way)")
    standings = actions.add_parser("standings", help="print the members' ratings and totals")
    for table in (season, standings):
        add = table.add_mutually_exclusive_group().add_argument
        add("--json", action="store_true", help="print it as JSON")
        add("--csv", action="store_true", help="print it for a spreadsheet")
    add = standings.add_mutually_exclusive_group().add_argument
    add("--tonight", action="store_true", help="since six in the morning")
    add("--month", nargs="?", const="", metavar="YYYY-MM", help="this month, or that one")
    add("period", nargs="?", metavar="YYYY-MM", help="the same as with --month")
    _add_rules(partial(standings.add_argument, default=argparse.SUPPRESS))


def _add_host(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    _add_listening(add)
    add("--guests", type=_up_to(5), metavar="N", help="seats for friends (default: all)")
    add("--unattended", action="store_true", help="take no seat, and start when all are in")
    add("--timer", choices=("off", "20", "45", "90"), help="seconds for a move (default off)")
    add("--hints", action="store_true", help="allow hints, for everyone")
    add = parser.add_argument_group("a new game", argument_default=argparse.SUPPRESS).add_argument
    add("--new", action="store_true", help="with new invitations")
    add("--seed", type=_seed, metavar="N", help="everyone is told that you chose it")
    _add_rules(add)
    add("--level", type=str.lower, help="of the computer players, and of stand-ins")
    _add_display(parser)


def _add_arena(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    players = f"{', '.join(_PLAYERS)}, one of the cast, or cmd:COMMAND for a bot"
    add("a", type=_player, metavar="A", help=players)
    add("b", type=_player, metavar="B", help="the same")
    length = parser.add_mutually_exclusive_group().add_argument
    many = _up_to(1_000_000)
    length("--hands", type=many, metavar="N", help="rounded up to whole deals (default 280)")
    length("--games", type=many, metavar="N", help="whole games, rounded up to whole seeds")
    shared = partial(add, default=argparse.SUPPRESS)
    shared("--seed", type=_seed, metavar="N", help="fixes the deals (default 0)")
    _add_rules(shared)
    add("--jobs", type=_up_to(60), metavar="N", help="processes to use (default: one a core)")
    add("--timeout", type=_seconds, default=10, metavar="S", help="for a bot's move (default 10)")
    add("--json", action="store_true", help="print the result as JSON")
