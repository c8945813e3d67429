"""The key by which guests' `ssh` knows this host. It is made on first use."""

import os
import tempfile
from pathlib import Path

import asyncssh

from hearts_tui.rules.errors import HeartsError


def host_key(folder: Path) -> asyncssh.SSHKey:
    path = folder / "ssh_host_key"
    try:
        if not path.exists():
            folder.mkdir(parents=True, exist_ok=True)
            descriptor, draft = tempfile.mkstemp(".part", dir=folder)  # for its owner alone
            with open(descriptor, "wb") as file:
                file.write(asyncssh.generate_private_key("ssh-ed25519").export_private_key())
                file.flush()
                os.fsync(descriptor)
            os.replace(draft, path)
        return asyncssh.read_private_key(path)
    except OSError as error:
        raise HeartsError(f"the host key {path} cannot be used: {error.strerror}") from None
    except asyncssh.KeyImportError:
        raise HeartsError(f"the host key {path} is damaged; delete it to get a new one") from None
