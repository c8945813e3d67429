"""The key by which guests' `ssh` knows this host. It is made on first use."""

from pathlib import Path

import asyncssh

from hearts_tui.rules.errors import HeartsError
from hearts_tui.storage.files import write_whole


def host_key(folder: Path) -> asyncssh.SSHKey:
    path = folder / "ssh_host_key"
    try:
        if not path.exists():
            write_whole(path, asyncssh.generate_private_key("ssh-ed25519").export_private_key())
        return asyncssh.read_private_key(path)
    except OSError as error:
        raise HeartsError(f"the host key {path} cannot be used: {error.strerror}") from None
    except asyncssh.KeyImportError:
        raise HeartsError(f"the host key {path} is damaged; delete it to get a new one") from None
