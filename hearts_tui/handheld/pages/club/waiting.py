"""A table before its game: who sits where, and what they will play."""

from collections.abc import Mapping, Sequence
from functools import partial

from hearts_tui.club.seating import TIMERS
from hearts_tui.club.table import ClubTable
from hearts_tui.club.table_state import Label
from hearts_tui.club.visit import Visit
from hearts_tui.handheld.core.actions import Action, Offered
from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.core.layer import Layer
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.core.lcd_buttons import caption, draw_answer
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.canvas import Callback
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.drawing.wrapping import lines_of
from hearts_tui.handheld.pages.club.chat import chat_action
from hearts_tui.handheld.pages.club.people import keep_action
from hearts_tui.handheld.pages.club.seat_tiles import draw_seat_tile, seat_tiles
from hearts_tui.handheld.pages.form import Row
from hearts_tui.handheld.pages.listing import Column, Entry, ListPage, for_reading
from hearts_tui.handheld.pages.options.rules_form import RulesForm
from hearts_tui.handheld.pages.play.live import show_guided_hand
from hearts_tui.players.levels import LEVELS
from hearts_tui.players.opponents import Lineup
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import Rules
from hearts_tui.text.house_rules import aim
from hearts_tui.text.manual import LEVEL_NOTES
from hearts_tui.text.wording import sentence

_LEAST_BESIDE = 50
"""The columns in which the aim of the game can stand beside the offer of a guided hand."""


class Waiting(ListPage):
    """The list of a table's seats. The cursor is on the person's own, and moving it moves them."""

    layer, least_rows, keeps_screen_awake = Layer.SCREEN, 6, True
    columns = Column(is_figure=True), Column(), Column(is_figure=True)

    def __init__(self, handheld: Handheld, visit: Visit) -> None:
        super().__init__(handheld)
        self._visit, self._table = visit, visit.own_table
        self._is_club = visit.club.policy.has_room
        self.title = f"Table {self._table.number}" if self._is_club else "Hearts with friends"

    @property
    def rules(self) -> Rules:
        return self._table.seating.house_rules

    @property
    def _own_seat(self) -> int | None:
        people = self._table.seating.people
        return people.index(self._visit.person) if self._visit.person in people else None

    @property
    def _leads(self) -> bool:
        return self._is_club and self._table.leader == self._visit.person

    def refresh(self) -> None:
        self.go(self._own_seat or 0)

    def move(self, step: int) -> None:
        if self._is_club and self._own_seat is not None and not self.touch:
            self._visit.move_seat((self._own_seat + step) % len(self._table.chairs))

    def entries(self) -> list[Entry]:
        can_move = self._is_club and self._own_seat is not None
        return [
            Entry(
                (str(seat + 1), name, label),
                partial(self._visit.move_seat, seat) if can_move else None,
                Ink.BOLD if label is Label.HERE else Ink.FAINT,
            )
            for seat, (name, label) in enumerate(self._table.chairs)
        ]

    @property
    def _guided_hand(self) -> Action:
        return Action(
            "G",
            "Show me how",
            partial(show_guided_hand, self.handheld),
            offered=Offered.ON_LCD,
            about="Play a guided hand while you wait",
        )

    def draw_head(self, lcd: Lcd, room: Box) -> Box:
        """Tell a newcomer the aim of the game, and offer them the guided hand."""
        if not self.profile.is_newcomer:
            return room
        offer, text, words = self._guided_hand, aim(self.rules), for_reading(lcd, room)
        wide, is_beside = len(caption(lcd, offer)), words.width >= _LEAST_BESIDE
        if is_beside:
            words = words.cut_left(words.width - wide - 2)[0]
        rows = len(lines_of(text, words.width))
        if len(lines_of(by_clause := text.replace("; ", ";\n"), words.width)) == rows:
            text = by_clause
        words = words.cut_top(min(rows, max(room.height // 5, 2)))[0]
        with lcd.region("aim", words):
            lcd.paragraph(words, text, Ink.BOLD, centred=not is_beside)
        button = Box(words.right + 2, words.y, wide, lcd.pitch)
        if not is_beside:
            button = button._replace(x=room.middle - wide // 2, y=words.bottom + lcd.pitch - 1)
        draw_answer(lcd, button.x, button.y, offer)
        return room.below(max(words.bottom + 1, button.bottom + lcd.pitch - 1))

    def draw_list(self, lcd: Lcd, room: Box) -> None:
        """Draw the seats as pictures if there is room, or else as a list."""
        chairs = self._table.chairs
        if not (boxes := seat_tiles(room, len(chairs))):
            super().draw_list(lcd, room)
            return
        for seat, (box, entry) in enumerate(zip(boxes, self.entries(), strict=True)):
            name, label = chairs[seat]
            ink = Ink.INVERSE if seat == self._own_seat else entry.ink
            with lcd.region(f"seat {seat}", box):
                draw_seat_tile(lcd, box, (name, ink), label, is_own=seat == self._own_seat)
                if entry.do:
                    lcd.on_click(box, entry.do, f"Seat {seat + 1}: {name}, {label}")

    def foot(self) -> list[str]:
        table = self._table
        if self._leads:
            waiting = "Start when you like: computers take the empty seats."
        elif self._is_club or not self._start:
            waiting = (
                f"{table.waiting_line(self._visit.person) or 'Waiting for the game to start'}."
            )
        else:
            waiting = "The game starts when all are in, or when one of you starts it."
        counts, *terms = table.terms
        return [counts, waiting, table.absence_note, *terms, self._visit.conversation.last_words]

    @property
    def _start(self) -> Callback | None:
        return self._visit.start if self._table.may_start(self._visit.person) else None

    def _choose_rules(self) -> None:
        self.handheld.open(TableRules(self.handheld, self._table, self._visit.person))

    def cursor_keys(self) -> Mapping[str, Callback]:
        steps = {"up": -1, "left": -1, "down": 1, "right": 1}
        return {key: partial(self.move, step) for key, step in steps.items()}

    def how_to_move(self) -> Sequence[tuple[str, str]]:
        if not self._is_club or self._own_seat is None:
            return ()
        return (("A seat", "Tap it to sit there") if self.touch else ("← →", "Change your seat"),)

    def actions(self) -> list[Action]:
        offer = [self._guided_hand] if self.profile.is_newcomer else []
        visit, chat = self._visit, chat_action(self.handheld, self._visit)
        start = Action("S", "Start", visit.start, about="Start the game")
        shortcuts = self.handheld.shortcuts
        show_help = shortcuts.help._replace(gives_way=0)
        if not self._is_club:
            return [*offer, *([start] if self._start else []), chat, show_help, shortcuts.quit]
        if self._leads:
            rules = Action("O", "Rules", self._choose_rules, about="Choose the rules of this table")
            own = [
                start._replace(key="Enter"),
                rules,
                keep_action(self.handheld, visit),
                chat._replace(gives_way=1),
            ]
        elif self._own_seat is None:
            join = partial(visit.join, self._table.number)
            own = [Action("J", "Join", join, about="Take a seat"), chat]
        else:
            about = "Ring for whoever is to start"
            own = [
                start,
                Action("N", "Nudge", visit.nudge, menu="Game", about=about, gives_way=1),
                chat,
            ]
        leave = Action("Esc", "Leave", visit.leave_table, about="Go back to the room")
        return [*offer, leave, *own, show_help]


class TableRules(RulesForm):
    title, answer = "At this table", "Choose"

    def __init__(self, handheld: Handheld, table: ClubTable, person: str) -> None:
        super().__init__(handheld)
        self._table, self._person, seating = table, person, table.seating
        self._level = seating.lineup.levels[0]
        self.values |= {"level": self._level, "timer": seating.timer, "hints": seating.hints}
        self.offer(seating.house_rules)

    def other_rows(self) -> list[Row]:
        hints = {False: "Nobody gets a hint.", True: "Hints for all, so it is a friendly."}
        return [
            Row("level", "Computers", LEVELS, LEVEL_NOTES),
            Row("timer", "Timer", TIMERS, "A computer makes the move of anyone who takes longer."),
            Row("hints", "Hints", note=hints),
        ]

    def shown(self, row: Row) -> str:
        if row.key == "timer":
            return f"{self.values['timer']} seconds" if self.values["timer"] else "off"
        return super().shown(row)

    def save(self) -> None:
        values = self.values
        lineup = None if values["level"] == self._level else Lineup((values["level"],))
        try:
            self._table.choose(
                self._person, values["rules"], lineup, values["timer"], values["hints"]
            )
        except HeartsError as error:
            self.complaint = sentence(error)
        else:
            self.close()
            self.profile.change(level=self._table.seating.lineup)
