"""The `hearts club` command. Every action but `serve` works while the club is running too."""

import asyncio
import json
import os
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from hearts_tui.app.saving import Saver
from hearts_tui.cli import front, serving
from hearts_tui.cli.choices import chosen_rules
from hearts_tui.cli.club_tables import print_season, print_standings
from hearts_tui.cli.memory import collect_seldom
from hearts_tui.cli.streams import complain
from hearts_tui.club import log
from hearts_tui.club.address import CLUB, Address, addresses_shelf
from hearts_tui.club.backup import back_up
from hearts_tui.club.board import Board
from hearts_tui.club.club import Club
from hearts_tui.club.members import Member, Roster
from hearts_tui.club.seasons import Seasons
from hearts_tui.club.standings import Standings
from hearts_tui.net.addresses import addresses
from hearts_tui.net.web.links import link_warning
from hearts_tui.rules.errors import HeartsError
from hearts_tui.storage.database import Database
from hearts_tui.storage.files import UnavailableError, home
from hearts_tui.terminal.tuning import tune_textual
from hearts_tui.text import club as words

PATIENCE = 30
"""Seconds for which a command waits for a busy club to let go of the database."""


def run(options: Namespace) -> int:
    database = Database(home(), complain, patience=PATIENCE)
    try:
        if options.action not in ("serve", "backup"):  # these two do their own checks
            database.check()
        _ACTIONS[options.action](options, database)
    except UnavailableError as error:
        raise HeartsError(f"the club in {home()} cannot be used: {error}") from None
    return 0


def _roster(database: Database) -> Roster:
    roster = Roster(database)
    roster.refresh()
    return roster


def _serve(options: Namespace, database: Database) -> None:
    address = serving.wanted_address(options, addresses_shelf(database).get(CLUB))
    tune_textual()
    from hearts_tui.net.server import serve

    savers: list[Saver] = []

    async def stay_open() -> None:
        speed = {"speed": options.speed} if options.speed else {}
        club = Club(
            home(), lambda notice: None, serving.on_crash(lambda notice: None), for_this_run=speed
        )
        savers.append(club.saver)
        async with serve(club, address, any_port=options.port == 0, any_web_port=options.web == 0):
            front.favour_keys()
            collect_seldom()
            line = words.invitation("CODE", club.hosts[0], club.address.port)
            print(f"{address.title} is open at {line}", flush=True)
            print("hearts club invite NAME gives someone their code.", flush=True)
            serving.say_where(club)
            await asyncio.Future()

    serving.start_log()
    serving.run_until_stopped(stay_open())
    log.info("the club has closed")
    for saver in savers:
        saver.check_saved()


def _print_invitation(options: Namespace, database: Database, member: Member) -> None:
    address = addresses_shelf(database).get(CLUB) or Address()
    host = address.public or addresses(address.listen)[0]
    line, link = words.invitation(member.code, host, address.port), address.link(host, member.code)
    facts = {"name": member.name, "code": member.code, "ssh": line, "link": link or None}
    print(json.dumps(facts) if options.json else line)
    if link and not options.json:
        serving.print_link(link)
    if warning := link_warning(address, host):
        complain(warning)


def _invite(options: Namespace, database: Database) -> None:
    roster = _roster(database)
    known = roster.everyone
    if (member := roster.invite(options.member, is_organiser=options.organiser)).id in known:
        complain(words.back_again(member.name))
    _print_invitation(options, database, member)


def _line(options: Namespace, database: Database) -> None:
    _print_invitation(options, database, _roster(database).named(options.member))


def _renew(options: Namespace, database: Database) -> None:
    roster = _roster(database)
    _print_invitation(options, database, roster.renew(roster.named(options.member).id))


def _remove(options: Namespace, database: Database) -> None:
    roster = _roster(database)
    member = roster.remove(roster.named(options.member).id)
    print(f"{member.name} is removed. {words.RESULTS_STAY}")


def _organiser(options: Namespace, database: Database) -> None:
    roster = _roster(database)
    member = roster.set_organiser(roster.named(options.member).id, not options.no)
    print(f"{member.name} is {'no longer' if options.no else 'now'} an organiser.")


def _members(options: Namespace, database: Database) -> None:
    members = _roster(database).members
    if options.json:
        listed = [{"name": member.name, "organiser": member.is_organiser} for member in members]
        print(json.dumps({"members": listed}))
    else:
        names = [f"{m.name} (organiser)" if m.is_organiser else m.name for m in members]
        print(*names or ["No members yet. hearts club invite NAME adds one."], sep="\n")


def _backup(options: Namespace, database: Database) -> None:
    back_up(database, target := Path(os.path.expanduser(options.file)))
    print(f"The club is copied to {target}.")


def _board(database: Database) -> Board:
    board = Board(database)
    board.refresh()
    return board


def _rules(options: Namespace, database: Database) -> None:
    board, options.rules = _board(database), options.preset or options.rules
    if options.rules or options.rule:
        board.set_rules(chosen_rules(options, usual=board.rules))
    print(json.dumps(board.rules.to_dict()) if options.json else words.club_rules(board.rules))


def _notice(options: Namespace, database: Database) -> None:
    board = _board(database)
    if options.words or options.off:
        board.pin(" ".join(options.words))
    print(board.notice or "No notice is pinned.")


def _standings(options: Namespace, database: Database) -> None:
    print_standings(options, Standings(database, _roster(database)))


def _season(options: Namespace, database: Database) -> None:
    print_season(options, Seasons(database, _roster(database)))


def _new_season(options: Namespace, database: Database) -> None:
    seasons = Seasons(database, _roster(database))
    print(seasons.begin(options.season).headline, f"{seasons.current().name} begins.")


_ACTIONS: dict[str, Callable[[Namespace, Database], None]] = {
    "serve": _serve,
    "invite": _invite,
    "line": _line,
    "renew": _renew,
    "remove": _remove,
    "organiser": _organiser,
    "members": _members,
    "backup": _backup,
    "standings": _standings,
    "rules": _rules,
    "notice": _notice,
    "season": _season,
    "new-season": _new_season,
}
