"""The `hearts host` command, and the menu item Game → Play with friends."""

import asyncio
from argparse import Namespace
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from hearts_tui.app.profile import Profile
from hearts_tui.cli import front, serving
from hearts_tui.cli.arguments import parse
from hearts_tui.cli.choices import UsageError, chosen_level, chosen_rules
from hearts_tui.cli.streams import say_notices
from hearts_tui.club.address import EVERY_ADDRESS, HOST, Address, addresses_shelf
from hearts_tui.club.club import Club
from hearts_tui.club.hosting import Hosting, HostOptions, attending, invitations, lay_table
from hearts_tui.club.policy import HOSTED, UNATTENDED
from hearts_tui.handheld.core.actions import Action
from hearts_tui.storage.files import home
from hearts_tui.terminal.tuning import tune_textual
from hearts_tui.text import club as words

if TYPE_CHECKING:
    from hearts_tui.handheld.core.handheld import Handheld


def run(options: Namespace) -> int:
    profile = front.open_profile(options)
    given = options, profile, _host_options(options, profile), _address(options, profile)
    if not (options.unattended or options.plain):
        front.require_terminal("add --unattended for a server, or --plain for lines of text")
        from hearts_tui.handheld.pages.club.hosting import Serving

        return front.run_screen(
            options, profile, lambda h: h.open(Serving(h, partial(_attended, *given)))
        )
    tune_textual()
    serving.run_until_stopped((_unattended if options.unattended else _in_lines)(*given))
    profile.saver.check_saved()
    return 0


def open_from_menu(handheld: "Handheld") -> None:
    """Ask the host to confirm, and only then start listening for guests."""
    from hearts_tui.handheld.pages.club.hosting import Serving
    from hearts_tui.handheld.pages.dialog import Confirmation

    options, profile = parse(["host"]), handheld.profile
    address = _address(options, profile)
    serve = partial(_attended, options, profile, _host_options(options, profile), address)
    where = "every network that it is on" if address.listen == EVERY_ADDRESS else address.listen
    paragraphs = [line.format(port=address.port, where=where) for line in words.WHAT_HOSTING_DOES]
    answer = Action("Y", "Start hosting", lambda: handheld.open(Serving(handheld, serve)))
    handheld.open(Confirmation(handheld, "Play with friends", paragraphs, answer))


def _host_options(options: Namespace, profile: Profile) -> HostOptions:
    rules = chosen_rules(options, profile.settings)
    room = rules.seats if options.unattended else rules.seats - 1
    if (guests := options.guests or room) > room:
        raise UsageError(f"--guests: this table has room for {room} guests, not {guests}")
    return HostOptions(
        profile.settings,
        takes_seat=not options.unattended,
        is_new=options.new,
        guests=options.guests,
        rules=rules if options.rules or options.rule else None,
        lineup=chosen_level(options, max(room - guests, 1)),
        seed=options.seed,
        timer=options.timer and int(options.timer.replace("off", "0")),
        hints=options.hints,
    )


def _address(options: Namespace, profile: Profile) -> Address:
    shelf = addresses_shelf(profile.games.database)
    kept = profile.saver.look_up(partial(shelf.get, HOST))
    return serving.wanted_address(options, kept)


@asynccontextmanager
async def _hosted(
    options: Namespace, profile: Profile, asked: HostOptions, address: Address
) -> AsyncIterator[Club]:
    await asyncio.to_thread(import_module, "hearts_tui.net.server")  # it takes half a second
    from hearts_tui.net.server import serve

    front.favour_keys()
    tell = (lambda notice: None) if options.unattended else profile.notices.append
    speed = {"speed": options.speed} if options.speed else {}
    policy = UNATTENDED if options.unattended else HOSTED
    club = Club(home(), tell, serving.on_crash(tell), policy, speed)
    prepare, any_port, any_web_port = (
        partial(lay_table, asked),
        options.port == 0,
        options.web == 0,
    )
    try:
        async with serve(club, address, prepare, any_port=any_port, any_web_port=any_web_port):
            yield club
    finally:
        profile.saver.take_over(club.saver)


@asynccontextmanager
async def _attended(
    options: Namespace, profile: Profile, asked: HostOptions, address: Address
) -> AsyncIterator[Hosting]:
    async with (
        _hosted(options, profile, asked, address) as club,
        attending(club, profile) as hosting,
    ):
        yield hosting


def _print_invitations(club: Club, options: Namespace) -> None:
    guests = [seat.guest for seat in invitations(club) if seat.guest]
    print(*map(club.invitation_for, guests), sep="\n", flush=True)
    for link in filter(None, map(club.link_of, guests)):
        serving.print_link(link, with_code=not (options.plain or options.ascii))
    serving.say_where(club)


async def _unattended(
    options: Namespace, profile: Profile, asked: HostOptions, address: Address
) -> None:
    serving.start_log()
    async with _hosted(options, profile, asked, address) as club:
        _print_invitations(club, options)
        say_notices()
        await asyncio.Future()


async def _in_lines(
    options: Namespace, profile: Profile, asked: HostOptions, address: Address
) -> None:
    from hearts_tui.plain.club import PlainVisit

    async with front.watching(profile), _attended(options, profile, asked, address) as hosting:
        _print_invitations(hosting.club, options)
        await PlainVisit(
            hosting.visit, front.keyboard(options, profile), lambda: hosting.warning
        ).run()
