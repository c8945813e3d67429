"""A card that is chosen before the player's turn, to be played when the turn comes."""

from dataclasses import dataclass

from hearts_tui.rules.cards import Card


@dataclass
class EarlyCard:
    """The card that the player has aimed at, and the one that they have chosen.

    There are two steps so that a press meant to skip a pause cannot choose a card.
    """

    aimed: Card | None = None
    chosen: Card | None = None

    def choose(self) -> None:
        """Choose the card that is aimed at, or cancel the choice if it is chosen already."""
        self.chosen = None if self.chosen == self.aimed else self.aimed

    def tap(self, card: Card) -> None:
        if card == self.aimed:
            self.choose()
        self.aimed = card

    def status(self, *, touch: bool) -> str:
        if self.aimed and self.aimed != self.chosen:
            return f"{'Tap again' if touch else 'Press Space'} to play it at your turn"
        return f"The {self.chosen.face} goes next, if it is legal" if self.chosen else ""
