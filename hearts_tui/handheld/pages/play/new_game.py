"""Game → New game: the rules, a level for each opponent, and which deals."""

from typing import Any

from hearts_tui.formats.names import names_for
from hearts_tui.formats.typed import SEED_DIGITS, fitted_lineup, read_seed
from hearts_tui.handheld.field import TextField
from hearts_tui.handheld.handheld import Handheld
from hearts_tui.handheld.pages.form import Form, Row
from hearts_tui.handheld.pages.options.house_rules import HouseRules
from hearts_tui.handheld.pages.play.live import show_table
from hearts_tui.players.levels import LEVELS
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import Rules
from hearts_tui.rules.switches import RANGES
from hearts_tui.text.house_rules import rules_note
from hearts_tui.text.manual import LEVEL_NOTES
from hearts_tui.text.wording import counted, rules_name, sentence

_OPPONENTS = tuple(f"opponent {n}" for n in range(1, RANGES["seats"][-1]))
_NEW, _AGAIN, _SEEDED = "new", "the same again", "from the seed"
_DEALS = {
    _NEW: "Shuffled by a secret seed, shown when the game ends.",
    _AGAIN: "The cards of your last game, for as many players. It is left out of the statistics.",
    _SEEDED: "Anyone who types this seed is dealt the same cards.",
}
_SWITCHES = Row("switches", "House rules", note="Press → to change any rule.")
_SEED = Row("seed", "Seed", note="Type a whole number to play the deals that it gives.")


class NewGame(Form):
    title, answer = "New game", "Deal"
    least_rows = 5 + len(_OPPONENTS)

    def __init__(self, handheld: Handheld) -> None:
        super().__init__(handheld)
        settings = self.profile.settings
        levels = settings.level.split(",") * len(_OPPONENTS)
        self.values |= dict(zip(_OPPONENTS, levels, strict=False), deals=_NEW)
        self.fields["seed"] = TextField("", SEED_DIGITS + 1)
        self._offered: dict[str, Rules] = {}
        self._offer(settings.rules)

    def _offer(self, rules: Rules) -> None:
        """Rules that have no name join the list, so that stepping through it cannot lose them."""
        own = {name: other for name, other in self._offered.items() if name.endswith("*")}
        self._offered = self.profile.settings.named_rules | own
        known = (name for name, other in self._offered.items() if other == rules)
        self._offered[name := next(known, rules_name(rules))] = rules
        self.set("preset", name)

    @property
    def _opponents(self) -> tuple[str, ...]:
        return _OPPONENTS[: self.values["rules"].seats - 1]

    def _lay_out(self) -> None:
        names = names_for(self.values["rules"].seats, self.profile.settings.names)[1:]
        self.rows = [
            Row("preset", "Rules", tuple(self._offered)),
            _SWITCHES,
            Row("level", "Opponents", LEVELS, {**LEVEL_NOTES, "mixed": "Each as chosen below."}),
            *(
                Row(key, f"  {name}", LEVELS, LEVEL_NOTES)
                for key, name in zip(self._opponents, names, strict=True)
            ),
            Row("deals", "Deals", (_NEW, _AGAIN) if self.profile.seat else (_NEW,), _DEALS),
            _SEED,
        ]

    @property
    def _lineup(self) -> str:
        levels = ",".join(self.values[key] for key in self._opponents)
        return fitted_lineup(levels, len(self._opponents))

    def value(self, key: str) -> Any:
        """Opponents who differ step on from the first one's level."""
        if key == "deals" and self.fields["seed"].text:
            return _SEEDED
        return self.values[_OPPONENTS[0] if key == "level" else key]

    def set(self, key: str, value: Any) -> None:
        if key == "preset":
            self.values["rules"] = self._offered[value]
        elif key == "deals":
            self.fields["seed"].text = ""
        self.values |= dict.fromkeys(_OPPONENTS if key == "level" else [key], value)
        self._lay_out()

    def turn(self, index: int, step: int) -> None:
        if self.rows[index] is _SWITCHES and step:
            self.go(index)
            self.handheld.open(HouseRules(self.handheld, self.values["rules"], self._offer))
        else:
            super().turn(index, step)

    def shown(self, row: Row) -> str:
        if row is _SWITCHES:
            changes = len(self.values["rules"].changes)
            return f"{counted(changes, 'change') if changes else 'none'}…"
        return "mixed" if row.key == "level" and "," in self._lineup else str(self.value(row.key))

    def note(self, row: Row) -> str:
        if row.key == "preset":
            return rules_note(self.values["preset"], self.values["rules"])
        return row.note if isinstance(row.note, str) else row.note[self.shown(row)]

    def save(self) -> None:
        deals, profile = self.value("deals"), self.profile
        try:
            seed = read_seed(self.fields["seed"].text) if deals == _SEEDED else None
        except HeartsError as error:
            self.go(self.rows.index(_SEED))
            self.complaint = sentence(error)
            return
        self.close()
        profile.change(rules=self.values["rules"], level=self._lineup)
        seat = profile.same_deals_again() if deals == _AGAIN else profile.new_game(seed)
        show_table(self.handheld, seat, resumed=False)
