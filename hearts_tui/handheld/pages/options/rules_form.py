"""A form that begins with a choice of rules, and leads on to their switches."""

from typing import Any

from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.pages.form import Form, Row
from hearts_tui.handheld.pages.options.house_rules import HouseRules
from hearts_tui.rules.house import Rules
from hearts_tui.text.house_rules import rules_in_words, rules_note
from hearts_tui.text.wording import counted

_SWITCHES = Row("switches", "House rules", note="Open this to change any rule.")


class RulesForm(Form):
    """A form that keeps the chosen rules in `values["rules"]`.

    A subclass must call `offer` with the rules to start from.
    """

    def __init__(self, handheld: Handheld) -> None:
        super().__init__(handheld)
        self._offered: dict[str, Rules] = {}

    def other_rows(self) -> list[Row]:
        raise NotImplementedError

    def offer(self, rules: Rules) -> None:
        """Choose these rules.

        Rules that have no name join the list, so that stepping through it cannot lose them.
        """
        self._offered = self._offered | self.profile.settings.named_rules
        known = (name for name, other in self._offered.items() if other == rules)
        self._offered[name := next(known, rules_in_words(rules))] = rules
        self.set("preset", name)

    def set(self, key: str, value: Any) -> None:
        self.values[key] = value
        self.values["rules"] = self._offered[self.values["preset"]]
        self.rows = [Row("preset", "Rules", tuple(self._offered)), _SWITCHES, *self.other_rows()]

    def turn(self, index: int, step: int) -> None:
        if self.rows[index] is _SWITCHES and step:
            self.go(index)
            self.handheld.open(HouseRules(self.handheld, self.values["rules"], self.offer))
        else:
            super().turn(index, step)

    def shown(self, row: Row) -> str:
        if row is _SWITCHES:
            changes = len(self.values["rules"].changes)
            return f"{counted(changes, 'change') if changes else 'choose'}…"
        return super().shown(row)

    def note(self, row: Row) -> str:
        if row.key == "preset":
            return rules_note(self.values["preset"], self.values["rules"])
        return super().note(row)
