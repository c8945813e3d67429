"""The key by which guests' `ssh` knows this host. It is made on first use."""

import asyncssh

from hearts_tui.club.backup import HOST_KEY, forget_restored_key, restored_key
from hearts_tui.rules.errors import HeartsError
from hearts_tui.storage.database import Database
from hearts_tui.storage.files import write_whole


def host_key(database: Database) -> asyncssh.SSHKey:
    path = database.path.with_name(HOST_KEY)
    try:
        if restored := restored_key(database):
            write_whole(path, restored.encode())
            forget_restored_key(database)
        elif not path.exists():
            write_whole(path, asyncssh.generate_private_key("ssh-ed25519").export_private_key())
        return asyncssh.read_private_key(path)
    except OSError as error:
        raise HeartsError(f"the host key {path} cannot be used: {error.strerror}") from None
    except asyncssh.KeyImportError:
        raise HeartsError(f"the host key {path} is damaged; delete it to get a new one") from None
