"""The one server, for a club and for a hosted table alike."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from importlib import import_module
from pathlib import Path

from msgspec import structs

from hearts_tui.app.saving import OPTIONS
from hearts_tui.club.address import Address, Web, addresses_shelf
from hearts_tui.club.club import Club
from hearts_tui.net.addresses import addresses
from hearts_tui.net.gate import Gate
from hearts_tui.net.listening import listening_socket
from hearts_tui.net.ssh.server import serve_ssh
from hearts_tui.net.web.links import link_warning
from hearts_tui.rules.errors import HeartsError
from hearts_tui.storage.files import LockedError, UnavailableError, claimed

MENU = "hearts_tui.handheld.pages.menu"
"""A module to import at the start, since importing pages on first use would delay everyone."""


@asynccontextmanager
async def serve(
    club: Club,
    address: Address,
    prepare: Callable[[Club], object] = lambda club: None,
    *,
    any_port: bool = False,
    any_web_port: bool = False,
) -> AsyncIterator[Gate]:
    """Run the club and let people in.

    With `any_port` or `any_web_port`, a free port is used if the one in `address` fails.
    """
    gate = Gate(club)
    async with AsyncExitStack() as stack:
        _be_only_server(stack, club.folder)
        listener = stack.enter_context(
            listening_socket(address.listen, address.port, or_any=any_port)
        )
        await stack.enter_async_context(club.running(prepare))
        club.address = structs.replace(address, port=listener.getsockname()[1], web=None)
        club.hosts = (
            [address.public]
            if address.public
            else await asyncio.to_thread(addresses, address.listen)
        )
        await asyncio.to_thread(import_module, MENU)
        web = await stack.enter_async_context(AsyncExitStack())
        if address.web:
            await _open_web(gate, web, address.web, or_any=any_web_port)
        club.open_web = partial(_open_web, gate, web, Web(), or_any=True)
        club.link_warning = lambda: link_warning(club.address, club.hosts[0])
        await _remember_address(club)
        club.key_fingerprint = await stack.enter_async_context(serve_ssh(gate, listener))
        stack.callback(gate.close)
        yield gate


async def _open_web(gate: Gate, stack: AsyncExitStack, web: Web, *, or_any: bool) -> None:
    from hearts_tui.net.web.server import serve_web

    club = gate.club
    listener = listening_socket(club.address.listen, web.port, or_any=or_any, option="--web")
    await stack.enter_async_context(serve_web(gate, stack.enter_context(listener), web))
    web = structs.replace(web, port=listener.getsockname()[1])
    club.address = structs.replace(club.address, web=web)


async def _remember_address(club: Club) -> None:
    """Store the address before any invitation is printed. The commands build theirs from it."""
    shelf, key = addresses_shelf(club.games.database), club.policy.address_key
    write = partial(shelf.put, key, club.address)
    await club.saver.writer.run(partial(club.saver.write_now, OPTIONS, write))


def _be_only_server(stack: AsyncExitStack, folder: Path) -> None:
    try:
        stack.enter_context(claimed(folder))
    except LockedError:
        raise HeartsError(
            "a club or a table is being served from this data folder already; "
            "give this one a folder of its own with HEARTS_HOME"
        ) from None
    except UnavailableError as error:
        raise HeartsError(f"the data folder {folder} cannot be used: {error}") from None
