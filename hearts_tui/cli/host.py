"""`hearts host`, and Game → Play with friends."""

import asyncio
import signal
import sys
from argparse import Namespace
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from importlib import import_module
from threading import Thread
from typing import TYPE_CHECKING

from msgspec import structs

from hearts_tui.app.friends.host import Host
from hearts_tui.app.friends.plan import Person, Plan, seating, unfinished_plan
from hearts_tui.app.profile import Profile
from hearts_tui.cli import front
from hearts_tui.cli.arguments import parse
from hearts_tui.cli.choices import UsageError, chosen_level, chosen_rules
from hearts_tui.cli.crash import log_crash
from hearts_tui.cli.streams import complain
from hearts_tui.rules.errors import HeartsError
from hearts_tui.storage.files import home
from hearts_tui.text import friends as words

if TYPE_CHECKING:
    from hearts_tui.handheld.handheld import Handheld

_NOTICE_SECONDS = 3


def run(options: Namespace) -> int:
    profile = front.open_profile(options)
    plan = _plan(options, profile)
    serve = partial(_serving, options, profile)
    if not (options.unattended or options.plain):
        front.require_terminal("add --unattended for a server, or --plain for lines of text")
        from hearts_tui.handheld.pages.club.invitations import Hosting

        return front.run_screen(options, profile, lambda h: h.open(Hosting(h, lambda: plan, serve)))

    async def host_in_lines() -> None:
        async with serve(plan) as host:
            await _in_lines(options, profile, host)

    front.tune_textual()
    with suppress(asyncio.CancelledError):
        asyncio.run(host_in_lines())
    return 0


def open_from_menu(handheld: "Handheld") -> None:
    from hearts_tui.handheld.pages.club.invitations import Hosting

    given = parse(["host"]), handheld.profile
    handheld.open(Hosting(handheld, partial(_plan, *given), partial(_serving, *given)))


@asynccontextmanager
async def _serving(options: Namespace, profile: Profile, plan: Plan) -> AsyncIterator[Host]:
    await asyncio.to_thread(import_module, "hearts_tui.net.server")  # it takes half a second
    from hearts_tui.net.server import serve

    def crashed(error: Exception) -> None:
        profile.notices.append(f"A guest's screen was stopped by {log_crash(error)}")

    front.favour_keys()
    manner = {"unattended": options.unattended, "any_port": options.port == 0}
    async with serve(profile, home(), plan, crashed, speed=options.speed, **manner) as host:
        yield host


def _plan(options: Namespace, profile: Profile) -> Plan:
    """The unfinished table, unless the options differ from it: a restart repeats its command."""
    rules = chosen_rules(options, profile.settings)
    try:
        host = None if options.unattended else Person(name=words.own_name(profile.settings.names))
        people = seating(rules, options.guests, host)
    except HeartsError as error:
        raise UsageError(f"--guests: {error}") from None
    level = chosen_level(options, max(people.count(None), 1))
    seed = None if options.seed is None else str(options.seed)
    plan = Plan(people, rules.to_dict(), level or profile.settings.level, seed)
    kept = None if options.new else profile.saver.look_up(partial(unfinished_plan, profile.games))
    if kept and not (
        (seed is not None and seed != kept.seed)
        or (level and level != kept.level)
        or ((options.rules or options.rule) and plan.rules != kept.rules)
        or (options.guests and options.guests != len(kept.guests))
        or (not kept.game_id and (kept.host_seat is None) != options.unattended)
    ):
        plan = kept
    asked = {"listen": options.listen, "port": options.port or None}
    asked["timer"] = options.timer and int(options.timer.replace("off", "0"))
    asked["hints"] = True if options.hints and not plan.game_id else None
    plan = structs.replace(
        plan, **{key: value for key, value in asked.items() if value is not None}
    )
    return structs.replace(plan, port=0) if options.port == 0 and plan.people is people else plan


async def _in_lines(options: Namespace, profile: Profile, host: Host) -> None:
    print(*filter(None, (line.command for line in host.invitations)), sep="\n", flush=True)
    complain(f"the host key is {host.key_fingerprint}")
    table = asyncio.create_task(host.run())
    if sys.platform != "win32":
        for number in (signal.SIGTERM, signal.SIGHUP):
            asyncio.get_running_loop().add_signal_handler(number, table.cancel)
    attend = (
        _watch(profile) if options.unattended or not host.friend else _play(options, profile, host)
    )
    person = asyncio.create_task(attend)
    try:
        done, _ = await asyncio.wait([table, person], return_when=asyncio.FIRST_COMPLETED)
        await done.pop()
    finally:
        table.cancel()
        person.cancel()
        await asyncio.wait([table, person])


async def _watch(profile: Profile) -> None:
    while True:
        while profile.notices:
            complain(profile.notices.pop(0))
        await asyncio.sleep(_NOTICE_SECONDS)


async def _play(options: Namespace, profile: Profile, host: Host) -> None:
    from hearts_tui.plain.friends import FedTerminal, play_with_friends

    local = front.lines_of_text(options, profile)
    terminal = FedTerminal(profile.notices, local.write, ascii_only=local.ascii_only)

    def type_ahead() -> None:
        with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as keyboard:
            while data := keyboard.read(4096):
                terminal.feed(data)
        terminal.feed(b"")

    Thread(target=type_ahead, daemon=True).start()
    assert host.friend
    try:
        start = None if host.has_begun else host.start
        await asyncio.to_thread(play_with_friends, profile, terminal, host.friend, start)
    finally:
        terminal.hang_up()
