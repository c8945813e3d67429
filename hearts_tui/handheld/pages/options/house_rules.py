"""The house rules: a preset, its switches for those who want them, and a name to keep them by."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from hearts_tui.formats.house_rules import read_value, write_value
from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.core.text_field import LONGEST_TEXT, TextField
from hearts_tui.handheld.drawing.canvas import Callback
from hearts_tui.handheld.pages.form import Form, Row
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import PRESETS, Rules
from hearts_tui.rules.switches import read_switch
from hearts_tui.text.house_rules import CHOICE_NOTES, LABELS, TYPED_NOTES, choice_note, rules_note
from hearts_tui.text.wording import faces, sentence

_SPOT = PRESETS["spot"].card_points
_COMMON: Mapping[str, Sequence[Any]] = {
    "card_points": ({}, {"KS": 10, "AS": 7}, {"7C": 7}, {"TD": -10}, _SPOT),
    "end_score": (10, 25, 50, 75, 100, 101, 150, 200, 250, 500, 1000),
    "max_hands": (0, 1, 4, 8, 12, 16, 20),
}
"""The values that left and right step through, for switches where any other can be typed."""
_COMMONLY_REMOVED = {3: (None, "2C"), 4: (None,), 5: (None, "2D 2S")}
_IN_WORDS: Mapping[str, Mapping[Any, str]] = {
    "card_points": {_SPOT: "spot hearts"},
    "max_hands": {0: "no limit"},
    "opening": {"lowest_club": "lowest club", "dealers_left": "dealer's left"},
}
_SWITCHES = Row(
    "switches",
    "Details",
    ("hidden", "shown"),
    {"hidden": "Show them to change any rule.", "shown": "A * marks a rule that is changed."},
)
_FORGET = Row(
    "forget",
    "Forget these rules",
    note={False: "They stay in the list of rules.", True: "Save takes them off the list."},
)
_NAME = Row("name", "Save as", note="Type a name, to find these rules in the list again.")


def _typed_switch(text: str) -> TextField:
    return TextField(text, LONGEST_TEXT, f"a rule has room for {LONGEST_TEXT:,} letters")


class HouseRules(Form):
    """The form for the next game's rules. If `done` is given, it gets the rules instead."""

    title = "House rules for the next game"

    def __init__(
        self,
        handheld: Handheld,
        rules: Rules | None = None,
        done: Callable[[Rules], object] | None = None,
    ) -> None:
        super().__init__(handheld)
        self._done, self._offered = done, self.profile.settings.named_rules
        self._offered_as = ""
        if done or handheld.base.is_club:
            self.title = "House rules"
        self.values |= {"switches": "shown" if done else "hidden", "forget": False}
        self.fields["name"] = TextField()
        self._choose(rules or self.profile.settings.rules)

    @property
    def chosen(self) -> Rules:
        return self._offered[self._offered_as]

    def _choose(self, rules: Rules) -> None:
        """Choose these rules.

        Rules that have no name join the list, so that stepping through it cannot lose them.
        """
        known = (name for name, other in self._offered.items() if other == rules)
        self._offered_as = next(known, f"{rules.preset}*")
        self._offered[self._offered_as] = rules
        self._lay_out()

    def _lay_out(self) -> None:
        shown = self.values["switches"] == "shown"
        is_saved = self._offered_as in self.profile.settings.saved_rules
        self.values["forget"] &= is_saved
        self.rows = [
            Row("preset", "Rules", tuple(self._offered)),
            _SWITCHES,
            *(self._switch_row(switch) for switch in LABELS if shown),
        ]
        if shown or self._offered_as not in PRESETS:
            self.rows.append(_FORGET if is_saved else _NAME)

    def _switch_row(self, switch: str) -> Row:
        common = {**CHOICE_NOTES, **_COMMON, "removed": _COMMONLY_REMOVED[self.chosen.seats]}
        choices = [read_switch(switch, value) for value in common[switch]]
        if (now := getattr(self.chosen, switch)) not in choices:
            choices = sorted([*choices, now]) if isinstance(now, int) else [*choices, now]
        return Row(
            switch, LABELS[switch] + (" *" if switch in self.chosen.changes else ""), choices
        )

    def value(self, key: str) -> Any:
        if key in LABELS:
            return getattr(self.chosen, key)
        return self._offered_as if key == "preset" else self.values[key]

    def set(self, key: str, value: Any) -> None:
        try:
            if key in LABELS:
                self._choose(self.chosen.switched(key, value))
            elif key == "preset":
                self._offered_as = value
            else:
                self.values[key] = value
        except HeartsError as error:
            self.complaint = sentence(error)
        self._lay_out()

    def shown(self, row: Row) -> str:
        if row.key == "preset":
            is_named = self._offered_as in self.profile.settings.named_rules
            return self._offered_as if is_named else "your own"
        if row.key not in LABELS:
            return super().shown(row)
        value = self.value(row.key)
        if words := _IN_WORDS.get(row.key, {}).get(value):
            return words
        if row.key == "card_points" and value:
            return ", ".join(f"{card.face} {worth}" for card, worth in value)
        if row.key == "removed" and value:
            return faces(value)
        return write_value(self.chosen, row.key)

    def note(self, row: Row) -> str:
        if row.key == "preset":
            return rules_note(self._offered_as, self.chosen)
        if row.key in LABELS:
            note = choice_note(row.key, self.value(row.key), can_type=not self.touch)
            return f"* Changed. {note}" if row.key in self.chosen.changes else note
        return super().note(row)

    def go(self, index: int) -> None:
        if index == self.cursor or self._take_typing():
            super().go(index)
            self.takes_text |= self.rows[self.cursor].key in TYPED_NOTES

    def turn(self, index: int, step: int) -> None:
        if self._take_typing():
            super().turn(index, step)

    def type(self, text: str) -> None:
        """Take typed text. The first letter turns a switch that can be typed into a field."""
        key = self.rows[self.cursor].key
        if text == " " and not self.field:
            self.turn(self.cursor, 1)
            return
        if key in TYPED_NOTES:
            self.fields.setdefault(key, _typed_switch(""))
        super().type(text)

    def _edit(self) -> None:
        if (key := self.rows[self.cursor].key) in TYPED_NOTES:
            self.fields[key] = _typed_switch(write_value(self.chosen, key))
            self.fields[key].keys()["end"]()

    def _take_typing(self) -> bool:
        """Apply any typed switch. Return false, and set the complaint, if it is not valid."""
        if (key := self.rows[self.cursor].key) in TYPED_NOTES and (field := self.field):
            try:
                if field.text.strip():
                    self._choose(self.chosen.switched(key, read_value(key, field.text)))
            except HeartsError as error:
                self.complaint = sentence(error)
                return False
            del self.fields[key]
        return True

    def cancel(self) -> None:
        """Give up any switch that is being typed, or else close the dialog."""
        if (key := self.rows[self.cursor].key) in TYPED_NOTES and self.field:
            del self.fields[key]
            self.complaint = ""
        else:
            self.close()

    def cursor_keys(self) -> Mapping[str, Callback]:
        return {"backspace": self._edit, **super().cursor_keys()}

    def save(self) -> None:
        if not self._take_typing():
            return
        before, preferences = self.profile.settings, self.profile.preferences
        name = self.fields["name"].text.strip() if _NAME in self.rows else ""
        try:
            self.chosen.check_ending()
            if self.values["forget"]:
                preferences.forget_rules(self._offered_as)
            elif name:
                preferences.save_rules(name, self.chosen)
        except HeartsError as error:
            self.complaint = sentence(error)
            return
        self.close()
        if self._done:
            self._done(self.chosen)
            return
        self.profile.change(rules=self.chosen)
        if self.profile.settings != before:
            self.handheld.flash(f"Saved. {self.profile.when_rules_apply}".removesuffix("."))
