"""Plain mode's commands for the house rules of the next game."""

import re
from collections.abc import Collection

from hearts_tui.app.profile import Profile
from hearts_tui.formats.house_rules import read_assignments, read_value, write_value
from hearts_tui.rules.house import Rules
from hearts_tui.storage.settings import Settings
from hearts_tui.text.house_rules import (
    CHOICE_NOTES,
    LABELS,
    TYPED_NOTES,
    rules_in_words,
    rules_note,
)


def listing(settings: Settings) -> list[str]:
    rules = settings.rules
    name = rules.name_among(settings.saved_rules) or rules.preset
    return [f"preset {name}", *(f"{switch} {write_value(rules, switch)}" for switch in LABELS)]


def explain(settings: Settings, name: str) -> list[str]:
    """Return lines that say what a switch, or `preset`, can be set to."""
    if name == "preset":
        named = settings.named_rules.items()
        return [f"{known}: {rules_note(known, rules)}" for known, rules in named]
    words: dict[object, str] = {True: "yes", False: "no"}
    choices = [f"{words.get(c, c)}: {note}" for c, note in CHOICE_NOTES.get(name, {}).items()]
    now = f"{LABELS[name]}: now {write_value(settings.rules, name)}."
    return [now, *choices, *filter(None, [TYPED_NOTES.get(name)])]


def changed(settings: Settings, name: str, typed: str) -> Rules:
    if name == "preset":
        return settings.rules_named(typed)
    rules = settings.rules.switched(name, read_value(name, typed))
    rules.check_ending()
    return rules


def typed_rules(
    typed: str, settings: Settings, usual: Rules, other_keys: Collection[str] = ()
) -> tuple[Rules, dict[str, str]]:
    """Read `[PRESET] [KEY=VALUE ...]`, and return the rules and the values of any other keys.

    A value may hold spaces, as in `passing=left right`.
    """
    name, *assignments = re.split(
        r"(?:^|\s+)(?=(?:sun|[a-z_-]{4,})\s*=)", typed, flags=re.IGNORECASE
    )
    keys = [assignment.partition("=")[0].strip().lower() for assignment in assignments]
    pairs = [*zip(keys, assignments, strict=True)]
    switches = read_assignments(whole for key, whole in pairs if key not in other_keys)
    others = {key: whole.partition("=")[2] for key, whole in pairs if key in other_keys}
    return (settings.rules_named(name) if name else usual).with_switches(switches), others


async def saved(profile: Profile) -> str:
    """Wait for the change that has just been made, and return words for how it went."""
    return "Kept for now" if await profile.preferences.trouble() else "Saved"


async def save(profile: Profile, name: str) -> str:
    if not name:
        return "The game is always saved. To keep the next game's rules, type save and a name."
    profile.check_chooses_rules()
    rules = profile.settings.rules
    profile.preferences.save_rules(name, rules)
    done = await saved(profile)
    command = "open" if profile.is_guest else "set preset"
    return f"{done}: {rules_in_words(rules)}. To play them, type {command} {name}"


def forget(profile: Profile, name: str) -> str:
    profile.preferences.forget_rules(name)
    return "Forgotten."
