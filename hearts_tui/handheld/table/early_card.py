"""A card that is chosen before the player's turn, to be played when the turn comes."""

from dataclasses import dataclass

from hearts_tui.rules.cards import Card


@dataclass
class EarlyCard:
    """It takes two steps, aiming and choosing, so that no press meant for a pause can do it."""

    aimed: Card | None = None
    chosen: Card | None = None

    def choose(self) -> None:
        """The card aimed at; or no card, if that one was chosen."""
        self.chosen = None if self.chosen == self.aimed else self.aimed

    def tap(self, card: Card) -> None:
        if card == self.aimed:
            self.choose()
        self.aimed = card

    def status(self, *, touch: bool) -> str:
        if self.aimed and self.aimed != self.chosen:
            return f"{'Tap again' if touch else 'Press Space'} to play it at your turn"
        return f"The {self.chosen.face} goes next, if it is legal" if self.chosen else ""
