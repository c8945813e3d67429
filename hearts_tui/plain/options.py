"""Plain mode's commands for names and options."""

import re

from hearts_tui.app.profile import Profile
from hearts_tui.formats.house_rules import switch_name
from hearts_tui.formats.names import check_unique, clean_name, names_for
from hearts_tui.plain import house_rules
from hearts_tui.plain.console import Console
from hearts_tui.rules.errors import HeartsError, quoted
from hearts_tui.rules.switches import SWITCHES
from hearts_tui.storage.settings import OPTIONS, Settings, checked_option
from hearts_tui.text.manual import LEVEL_NOTES
from hearts_tui.text.wording import SEAT_LABELS, sentence

_OPTIONS = "level", *(key for key, option in OPTIONS.items() if option.in_plain_mode)


async def rename(profile: Profile, console: Console, seats: int) -> None:
    names: list[str] = []
    while len(names) < seats:
        label, old = (
            SEAT_LABELS[seats][len(names)],
            names_for(seats, profile.settings.names)[len(names)],
        )
        try:
            name = await console.read(f"{label}: type a name, or Enter for {old}") or old
            check_unique([*names, name := clean_name(name)])
            names.append(name)
        except HeartsError as error:
            console.say(sentence(error))
    profile.change(names=(*names, *profile.settings.names[seats:]))
    console.say(f"The players are {', '.join(names)}.")


def listing(profile: Profile) -> list[str]:
    settings = profile.settings
    if not profile.rules_are_for:
        own = (_shown(settings, name) for name in _OPTIONS if name in OPTIONS)
        return [*own, "To change one: set show_out yes. The host chooses the rules and the level."]
    lines = [*(_shown(settings, name) for name in _OPTIONS), *house_rules.listing(settings)]
    return [*lines, "To change one: set level hard. To hear its choices: set preset"]


def _shown(settings: Settings, name: str) -> str:
    value = getattr(settings, name)
    return f"{name} {'yes' if value is True else 'no' if value is False else value}"


async def change(profile: Profile, words: str) -> list[str]:
    """Run `set NAME VALUE` and return the reply. With no value, explain the choices."""
    name, typed = [*re.split(r"\s*=\s*|\s+", words, maxsplit=1), ""][:2]
    name, settings = switch_name(name), profile.settings
    name = "preset" if name == "rules" else name
    if name not in (*_OPTIONS, "preset", *SWITCHES):
        raise HeartsError(f"{quoted(name)} is not an option; type options to list them")
    if name not in OPTIONS:
        profile.check_chooses_rules()
    if not typed and name == "level":
        return [f"{level}: {note}" for level, note in LEVEL_NOTES.items()]
    if not typed and name in OPTIONS:
        return [_shown(settings, name), OPTIONS[name].notes[getattr(settings, name)]]
    if not typed:
        return house_rules.explain(settings, name)
    if name in _OPTIONS:
        profile.change(**{name: checked_option(name, typed)})
    else:
        profile.change(rules=house_rules.changed(settings, name, typed))
    when = f"This applies {profile.rules_are_for}." if name == "level" else profile.when_rules_apply
    return [f"{await house_rules.saved(profile)}.{'' if name in OPTIONS else f' {when}'}"]
