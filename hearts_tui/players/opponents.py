"""Computer players as values: one opponent, and the levels chosen for a table of them."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import cycle, islice
from typing import Self

from hearts_tui.players import cast, levels
from hearts_tui.players.cast import CAST
from hearts_tui.players.levels import DEFAULT_LEVEL, LEVELS
from hearts_tui.players.thinking import Stop, never
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.switches import RANGES, one_of
from hearts_tui.rules.view import SeatView

MOST_OPPONENTS = RANGES["seats"][-1] - 1


def _level_of(name: str) -> str:
    return CAST[name].level if name in CAST else name


def _read_name(word: str) -> str:
    if word.lower() in CAST:
        return word.lower()
    try:
        return one_of(LEVELS, word)
    except HeartsError as error:
        raise HeartsError(f"{error}; or one of the cast: {', '.join(CAST)}") from None


@dataclass(frozen=True, slots=True)
class Opponent:
    """A computer player. Call it with a view to get its cards.

    `character` is one of the cast, or empty for the level's plain play. `edition` is the level's
    edition when the game began, but the opponent always plays as the current edition does.
    """

    level: str = DEFAULT_LEVEL
    character: str = ""
    edition: str = ""

    @classmethod
    def named(cls, name: str, edition: str) -> Self:
        """Return the opponent for the name of a level or of one of the cast."""
        return cls(_level_of(name), name if name in CAST else "", edition)

    @classmethod
    def current(cls, name: str) -> Self:
        return cls.named(name, levels.edition(_level_of(name)))

    @property
    def name(self) -> str:
        return self.character or self.level

    @property
    def has_changed(self) -> bool:
        return self.edition != levels.edition(self.level)

    def __call__(self, view: SeatView, stop: Stop = never) -> Cards:
        if self.character:
            return cast.choose(view, self.character, stop, level=self.level)
        return levels.choose(view, self.level, stop=stop)


@dataclass(frozen=True, slots=True)
class Lineup:
    """The opponents clockwise, each a level or one of the cast. If all are alike it holds one."""

    names: tuple[str, ...] = (DEFAULT_LEVEL,)

    @classmethod
    def of(cls, each: Iterable[str]) -> Self:
        listed = tuple(each)
        return cls(listed if len(set(listed)) > 1 else listed[:1])

    @classmethod
    def read(cls, typed: object, opponents: int | None = None) -> Self:
        """Read one name for all opponents or one for each, given as `easy,hard,luna` or a list."""
        text = " ".join(map(str, typed)) if isinstance(typed, list) else str(typed)
        listed = [_read_name(word) for word in text.replace(",", " ").split() or [text]]
        if opponents is None and len(listed) > MOST_OPPONENTS:
            raise HeartsError(f"must name at most {MOST_OPPONENTS} levels, not {len(listed)}")
        if opponents is not None and len(listed) not in (1, opponents):
            each = f", or one for each of the {opponents} opponents" if opponents > 1 else ""
            raise HeartsError(f"must name one level{each}, not {len(listed)}")
        return cls.of(listed)

    def __str__(self) -> str:
        return ",".join(self.names)

    @property
    def levels(self) -> tuple[str, ...]:
        return tuple(map(_level_of, self.names))

    @property
    def has_cast(self) -> bool:
        return self.names != self.levels

    @property
    def is_mixed(self) -> bool:
        return len(self.names) > 1

    @property
    def name(self) -> str:
        if self.has_cast:
            return "the cast"
        return "mixed" if self.is_mixed else str(self)

    def each(self, opponents: int) -> tuple[str, ...]:
        """Return a name for each of this many opponents, cutting or repeating the lineup to fit.

        A member of the cast takes only one seat, and their level takes any repeat.
        """
        names = list(islice(cycle(self.names), opponents))
        return tuple(_level_of(name) if name in names[:n] else name for n, name in enumerate(names))
