"""The rules and the level that `--rules`, `--rule` and `--level` ask for."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from hearts_tui.cli.streams import complain
from hearts_tui.formats.house_rules import read_assignments
from hearts_tui.players.opponents import Lineup
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import PRESETS, Rules
from hearts_tui.storage.files import home
from hearts_tui.storage.settings import Settings
from hearts_tui.storage.settings_store import SettingsFile


class UsageError(HeartsError):
    """The command line asks for something impossible."""


@contextmanager
def reading(option: str) -> Iterator[None]:
    try:
        yield
    except HeartsError as error:
        raise UsageError(f"{option}: {error}") from None


def asks_for_new_game(options: Namespace) -> bool:
    given = options.seed, options.rules, options.level
    return bool(options.new or options.rule) or any(value is not None for value in given)


def chosen_rules(
    options: Namespace, settings: Settings | None = None, usual: Rules | None = None
) -> Rules:
    """Return the rules that the options ask for.

    Without `settings`, the default is `usual` or `standard`, and the settings file is read only to
    look up a saved name.
    """
    name = options.rules
    if settings is None:
        is_saved = name is not None and name.lower() not in PRESETS
        settings = SettingsFile(home()).load(complain) if is_saved else Settings()
    with reading("--rules"):
        rules = (usual or settings.rules) if name is None else settings.rules_named(name)
    with reading("--rule"):
        rules = rules.with_switches(read_assignments(options.rule))
        rules.check_ending()
    return rules


def chosen_level(options: Namespace, opponents: int) -> Lineup | None:
    """Return the lineup that `--level` asks for, or `None` to leave it to the settings."""
    with reading("--level"):
        return None if options.level is None else Lineup.read(options.level, opponents)
