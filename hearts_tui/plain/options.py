"""Names and options, by typing."""

from hearts_tui.app.profile import Profile
from hearts_tui.formats.names import clean_name, names_for
from hearts_tui.plain.terminal import Terminal
from hearts_tui.rules.errors import HeartsError, quoted
from hearts_tui.rules.house import Rules
from hearts_tui.rules.switches import SWITCHES
from hearts_tui.storage.settings import Settings, checked_option
from hearts_tui.text.wording import SEAT_LABELS, sentence

_OPTIONS = ("level", "play_forced", "finish_early")
_ANSWERS = {"yes": True, "on": True, "true": True, "no": False, "off": False, "false": False}


def rename(profile: Profile, terminal: Terminal, seats: int) -> None:
    names: list[str] = []
    while len(names) < seats:
        label, old = (
            SEAT_LABELS[seats][len(names)],
            names_for(seats, profile.settings.names)[len(names)],
        )
        try:
            names.append(
                clean_name(terminal.read(f"{label}: type a name, or Enter for {old}") or old)
            )
        except HeartsError as error:
            terminal.say(sentence(error))
    profile.change(names=(*names, *profile.settings.names[seats:]))
    terminal.say(f"The players are {', '.join(names)}.")


def listing(settings: Settings) -> list[str]:
    values = {name: getattr(settings, name) for name in _OPTIONS}
    values |= {name: settings.rules.written(name) for name in ("preset", *SWITCHES)}
    words = {name: ("no", "yes")[v] if isinstance(v, bool) else v for name, v in values.items()}
    return [*(f"{name} {word}" for name, word in words.items()), "To change one: set level hard"]


def change(profile: Profile, words: str) -> str:
    name, _, word = words.lower().partition(" ")
    value = _ANSWERS.get(word.strip(), word)
    if name in _OPTIONS:
        profile.change(**{name: checked_option(name, value)})
    elif name == "preset":
        profile.change(rules=Rules(word))
    elif name in SWITCHES:
        profile.change(rules=profile.settings.rules.switched(name, value))
    else:
        raise HeartsError(f"{quoted(name)} is not an option; type options to list them")
    return "Saved." if name in _OPTIONS[1:] else "Saved. This applies from the next game."
