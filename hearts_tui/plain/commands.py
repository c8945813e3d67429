"""Looking up typed commands by name, and running them."""

from collections.abc import Callable, Mapping
from inspect import isawaitable

from hearts_tui.plain.console import Console
from hearts_tui.rules.errors import HeartsError
from hearts_tui.text.wording import sentence

Command = Callable[[str], object]
"""A function that takes whatever was typed after its name. It may be a coroutine function."""
Commands = Mapping[str, Command]


def with_initials(commands: Commands) -> dict[str, Command]:
    return {name[0]: command for name, command in commands.items()} | dict(commands)


def command_in(answer: str, commands: Commands) -> Command | None:
    word, _, rest = answer.partition(" ")
    word = "help" if word == "?" else word.lower()
    # A letter with more after it may be a rank, as in "a spades".
    return None if rest and len(word) == 1 else commands.get(word)


async def obey(console: Console, commands: Commands, answer: str) -> bool:
    """Run the command that the answer names, and return whether there was one."""
    if command := command_in(answer, commands):
        try:
            if isawaitable(result := command(answer.partition(" ")[2].strip())):
                await result
        except HeartsError as error:
            console.say(sentence(error))
    return command is not None
