"""The table as it is being shown, which may lag a moment behind the game."""

from dataclasses import dataclass

from hearts_tui.rules.cards import Cards
from hearts_tui.rules.scoring import Scores, totals_after
from hearts_tui.rules.tricks import Trick
from hearts_tui.rules.view import SeatView


@dataclass(eq=False, repr=False)
class Shown:
    """What the table shows at one moment.

    A moving card is stored as a share of its journey, so that it finds its place after a resize.
    """

    view: SeatView
    points: Scores
    trick: Trick | None = None
    banner: str = ""
    held_before: Cards = ()
    arriving: float = 1
    """How far the trick's latest card has come."""
    leaving: float = 0
    """How far the trick has gone towards its taker."""
    heading: str = ""
    """Words to show in place of the hand's number."""

    @property
    def active(self) -> int | None:
        return self.trick.winner if self.trick and self.trick.is_complete else self.view.turn

    @property
    def moment(self) -> str:
        begun = len(self.view.tricks)
        trick = begun if self.trick else min(begun + 1, self.view.rules.hand_size)
        return "Passing" if self.view.is_passing else f"Trick {trick}"

    @property
    def has_cards(self) -> bool:
        """Whether cards are still in play, as they are until the last trick is gathered."""
        return bool(self.trick) or len(self.view.tricks) < self.view.rules.hand_size

    @property
    def totals(self) -> Scores:
        """The game's totals, which include this hand's points once it is over."""
        view = self.view
        return view.scores if self.has_cards else totals_after(view.rules, view.scores, self.points)

    def leads(self, seat: int) -> bool:
        totals = self.totals
        return totals[seat] == min(totals) < max(totals)
