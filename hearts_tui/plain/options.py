"""Names and options, by typing."""

from hearts_tui.plain.terminal import Terminal
from hearts_tui.rules.errors import HeartsError, quoted
from hearts_tui.rules.house import SWITCHES, preset
from hearts_tui.rules.names import clean_name
from hearts_tui.sitting import Sitting
from hearts_tui.storage.settings import Settings, checked_option
from hearts_tui.wording import SEAT_LABELS, sentence

_OPTIONS = ("level", "play_forced", "finish_early")
_ANSWERS = {"yes": True, "on": True, "true": True, "no": False, "off": False, "false": False}


def rename(sitting: Sitting, terminal: Terminal) -> None:
    names: list[str] = []
    while len(names) < len(SEAT_LABELS):
        label, old = SEAT_LABELS[len(names)], sitting.names[len(names)]
        try:
            names.append(
                clean_name(terminal.read(f"{label}: type a name, or Enter for {old}") or old)
            )
        except HeartsError as error:
            terminal.say(sentence(error))
    sitting.change(names=tuple(names))
    terminal.say(f"The players are {', '.join(names)}.")


def listing(settings: Settings) -> list[str]:
    values = {name: getattr(settings, name) for name in _OPTIONS}
    values |= {name: getattr(settings.rules, name) for name in ("preset", *SWITCHES)}
    words = {name: ("no", "yes")[v] if isinstance(v, bool) else v for name, v in values.items()}
    return [*(f"{name} {word}" for name, word in words.items()), "To change one: set level hard"]


def change(sitting: Sitting, words: str) -> str:
    name, _, word = words.lower().partition(" ")
    word = word.strip()
    value = int(word) if word.isascii() and word.isdigit() else _ANSWERS.get(word, word)
    if name in _OPTIONS:
        sitting.change(**{name: checked_option(name, value)})
    elif name == "preset":
        sitting.change(rules=preset(word))
    elif name in SWITCHES:
        sitting.change(rules=sitting.settings.rules.switched(name, value))
    else:
        raise HeartsError(f"{quoted(name)} is not an option; type options to list them")
    return "Saved." if name in _OPTIONS[1:] else "Saved. This applies from the next game."
