"""What Help says about choosing cards, with keys and with a finger."""

WITH_KEYS = (
    ("← →", "Move the arrow. < and > jump to the ends"),
    ("↑ ↓ Tab", "To the next suit; to the next playable card"),
    ("2 to A", "To a card of that rank. The queen is shift+Q"),
    ("Enter", "Play the card, pick it to pass, or skip a pause"),
    ("Space", "The same. Before your turn, it chooses a card early"),
    ("Mouse", "Click a card, a button or a menu"),
)
BY_TOUCH = (
    ("A card", "Tap it to raise it, and again to play it. Tap three to pass them"),
    ("Early", "Two taps before your turn keep a card for it"),
    ("Table", "Tap it to skip a pause"),
)
