"""The form for the players' names, in the Edit menu."""

from hearts_tui.formats.names import NAME_CELLS, check_unique, clean_name, names_for
from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.core.text_field import TextField
from hearts_tui.handheld.pages.form import Form, Row
from hearts_tui.rules.errors import HeartsError
from hearts_tui.text.wording import SEAT_LABELS, sentence


class PlayerNames(Form):
    title = "Player names"
    value_width = NAME_CELLS

    def __init__(self, handheld: Handheld) -> None:
        super().__init__(handheld)
        names = names_for(handheld.rules_in_view().seats, self.profile.settings.names)
        labels = SEAT_LABELS[len(names)]
        note, seat = "Typing replaces the name.", self.profile.solo.seat
        if seat and seat.lineup.has_cast:
            note += " One of the cast goes by their own until you do."
        self.rows = [Row(label, label, note=note) for label in labels]
        self.fields = {k: TextField(name) for k, name in zip(labels, names, strict=True)}

    def save(self) -> None:
        names = []
        for index, field in enumerate(self.fields.values()):
            try:
                names.append(clean_name(field.text))
                check_unique(names)
            except HeartsError as error:
                self.go(index)
                self.complaint = sentence(error)
                return
        self.close()
        self.profile.change(names=(*names, *self.profile.settings.names[len(names) :]))
