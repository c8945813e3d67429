"""The page's certificate, which is read again whenever its files change."""

import os
import ssl
from collections.abc import Callable

from hearts_tui.club import log
from hearts_tui.rules.errors import HeartsError


class Certificate:
    """A TLS certificate. If new files cannot be used, `report` is told and the old one stays."""

    def __init__(self, files: tuple[str, ...], report: Callable[[str], object]) -> None:
        self._files, self._report = files, report
        self._seen = self._look()
        self._context = _load_context(*files)

    def _look(self) -> list[tuple[int, ...]]:
        try:
            found = [os.stat(file) for file in self._files]
        except OSError:
            return []
        return [(each.st_ino, each.st_size, each.st_mtime_ns, each.st_ctime_ns) for each in found]

    def context(self) -> ssl.SSLContext:
        """Return the TLS context for a new connection, reloading the files if they have changed."""
        if (now := self._look()) != self._seen:
            self._seen = now
            try:
                self._context = _load_context(*self._files)
            except HeartsError as error:
                self._report(f"The page keeps its old certificate: {error}.")
            else:
                log.info("the page has its new certificate")
        return self._context


def _load_context(certificate: str, key: str | None = None) -> ssl.SSLContext:
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    files = f"{certificate} and {key}" if key else certificate
    try:
        context.load_cert_chain(certificate, key, password="")  # or it would ask for one
    except ssl.SSLError:
        raise HeartsError(
            f"{files} must hold a certificate and its private key, in PEM with no password"
        ) from None
    except OSError as error:
        raise HeartsError(f"cannot read {files}: {error.strerror}") from None
    return context
