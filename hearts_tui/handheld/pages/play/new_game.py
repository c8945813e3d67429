"""The New game form: the rules, a level or one of the cast for each opponent, and which deals."""

from typing import Any

from hearts_tui.app.solo import seat_names
from hearts_tui.formats.house_rules import SEED_DIGITS, read_seed
from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.core.text_field import TextField
from hearts_tui.handheld.pages.form import Row
from hearts_tui.handheld.pages.options.rules_form import RulesForm
from hearts_tui.handheld.pages.play.live import show_table
from hearts_tui.players.cast import CAST
from hearts_tui.players.levels import LEVELS
from hearts_tui.players.opponents import MOST_OPPONENTS, Lineup
from hearts_tui.rules.errors import HeartsError
from hearts_tui.text.manual import LEVEL_NOTES
from hearts_tui.text.wording import sentence

_OPPONENTS = tuple(f"opponent {n + 1}" for n in range(MOST_OPPONENTS))
_NEW, _AGAIN, _SEEDED = "new", "the same again", "from the seed"
_DEALS = {
    _NEW: "Shuffled by a secret seed, shown when the game ends.",
    _AGAIN: "The cards of your last game, for as many players. It is left out of the statistics.",
    _SEEDED: "Anyone who types this seed is dealt the same cards.",
}
_STYLES = {name: character.style for name, character in CAST.items()}
_SEED = Row("seed", "Seed", note="Type a whole number to play the deals that it gives.")


class NewGame(RulesForm):
    title, answer = "New game", "Deal"
    least_rows = 5 + len(_OPPONENTS)

    def __init__(self, handheld: Handheld) -> None:
        super().__init__(handheld)
        settings = self.profile.settings
        levels = settings.level.each(len(_OPPONENTS))
        self.values |= dict(zip(_OPPONENTS, levels, strict=True), deals=_NEW)
        self.fields["seed"] = TextField(
            "", SEED_DIGITS, f"a seed has room for {SEED_DIGITS} digits"
        )
        self.offer(settings.rules)

    @property
    def _opponents(self) -> tuple[str, ...]:
        return _OPPONENTS[: self.values["rules"].seats - 1]

    def other_rows(self) -> list[Row]:
        chosen = ["", *(self.values[key] for key in self._opponents)]
        names = seat_names(self.profile.settings.names, chosen)[1:]
        return [
            Row("level", "Opponents", LEVELS, LEVEL_NOTES),
            *(
                Row(key, f"  {name}", self._choices_for(key), LEVEL_NOTES | _STYLES)
                for key, name in zip(self._opponents, names, strict=True)
            ),
            Row("deals", "Deals", (_NEW, _AGAIN) if self.profile.solo.seat else (_NEW,), _DEALS),
            _SEED,
        ]

    def _choices_for(self, key: str) -> tuple[str, ...]:
        """Return the levels, and then the members of the cast who have no other seat."""
        seated = {self.values[other] for other in self._opponents if other != key}
        return *LEVELS, *(name for name in CAST if name not in seated)

    @property
    def _lineup(self) -> Lineup:
        return Lineup.of(self.values[key] for key in self._opponents)

    def value(self, key: str) -> Any:
        """Return a row's value. If the opponents differ, the level is that of the first."""
        if key == "deals" and self.fields["seed"].text:
            return _SEEDED
        return self._lineup.levels[0] if key == "level" else self.values[key]

    def set(self, key: str, value: Any) -> None:
        if key == "deals":
            self.fields["seed"].text = ""
            if value == _AGAIN:
                self._follow_open_game()
        elif key == "level":
            self.values |= dict.fromkeys(_OPPONENTS, value)
        super().set(key, value)

    def _follow_open_game(self) -> None:
        """Take the open game's rules and opponents, unless others have been chosen."""
        settings, seat = self.profile.settings, self.profile.solo.seat
        if seat and self._lineup == Lineup.of(settings.level.each(len(self._opponents))):
            self.values |= dict(zip(_OPPONENTS, seat.lineup.each(len(_OPPONENTS)), strict=True))
        if seat and self.values["rules"] == settings.rules:
            self.offer(seat.finished.rules)
            self.go([row.key for row in self.rows].index("deals"))

    def shown(self, row: Row) -> str:
        if row.key in _OPPONENTS and (character := CAST.get(self.values[row.key])):
            return f"{character.name}, {character.level}"
        return self._lineup.name if row.key == "level" else super().shown(row)

    def note(self, row: Row) -> str:
        is_mixed = row.key == "level" and self._lineup.is_mixed
        return "Each as chosen below." if is_mixed else super().note(row)

    def save(self) -> None:
        deals, solo = self.value("deals"), self.profile.solo
        try:
            seed = read_seed(self.fields["seed"].text) if deals == _SEEDED else None
        except HeartsError as error:
            self.go(self.rows.index(_SEED))
            self.complaint = sentence(error)
            return
        self.close()
        self.profile.change(rules=self.values["rules"], level=self._lineup)
        chosen = self.values["rules"], self._lineup
        seat = solo.same_deals_again(*chosen) if deals == _AGAIN else solo.new_game(seed)
        show_table(self.handheld, seat, resumed=False)
