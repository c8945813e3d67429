"""The tips of the guided hand. Each is said once, when it first matters, whatever is played.

They explain the rules and leave the choice of a card to the hint, so that the two never disagree.
"""

from collections.abc import Iterator, Mapping

from hearts_tui.formats.names import Names
from hearts_tui.rules.cards import QUEEN_OF_SPADES, Suit, in_suit
from hearts_tui.rules.tricks import hearts_broken
from hearts_tui.rules.view import SeatView
from hearts_tui.text.wording import counted, listed

AIM = "In Hearts, points are bad: the aim is to take as few as you can. You have 13 cards to play."
PASSING = "One thing more. Before most hands, everyone passes three unwanted cards to another."
READY = (
    "That is the whole game. The pass goes left, then right, then across, and every fourth hand "
    "has none.",
    "Twelve short lessons under Learn will teach you to win.",
)

TIPS = {
    "open": "Whoever holds the 2♣ leads: plays the first card. That is you. {open}",
    "trick": "One card from each player makes a trick. The highest takes it, and aces are high.",
    "follow": "{taker} took that trick, so leads. You must follow suit: play one of your {suit}. "
    "{choose}",
    "points": "That trick was free. A trick costs 1 point for each heart in it, and 13 for the Q♠, "
    "the queen.",
    "lead": "You took that trick, so you lead: the others must follow the suit that you choose.",
    "unbroken": "You may not lead a heart yet: not until someone has played one on another suit.",
    "throw": "You have no {suit}, so you discard: any card will do, even the Q♠ with her 13 "
    "points.",
    "discard": "With no {suit} you discard: any card will do, and it cannot win the trick.",
    "led": "Only the suit that was led can win. The {discard} is a discard, so the {best} takes "
    "this trick.",
    "guard": "Careful: if your Q♠ wins this trick, you take her 13 points yourself.",
    "duck": "This trick has points in it. Play under the {best} and you lose it: that is ducking.",
    "queen": "{taker} took the queen: 13 of the 26 points in the pack, all at once.",
    "broken": "A heart has been played, so hearts are broken: from now on they may be led.",
    "hint": "In doubt? {hint}",
    "pass": "The Q♠ costs 13, and the K♠ or A♠ could win her. {passing}",
}


def result(scores: tuple[int, ...], names: Names) -> list[str]:
    others = listed([f"{name} {score}" for name, score in zip(names, scores, strict=True)][1:])
    return [
        f"All the cards are played, and that is one hand. You took {counted(scores[0], 'point')}; "
        f"{others}.",
        "Hands are dealt until someone's total reaches 100. Then the lowest total wins.",
        "There is one twist. Take every heart and the queen, and you shoot the moon: you score 0, "
        "and everyone else 26.",
    ]


class Guide:
    """The source of tips for one table.

    `how` has the front end's words for `open`, `choose`, `passing` and `hint`.
    """

    def __init__(self, names: Names, how: Mapping[str, str]) -> None:
        self._names, self.how, self._said = names, how, set[str]()

    def at_turn(self, view: SeatView) -> str:
        return self._first_unsaid(view, _for_turn(view))

    def after_trick(self, view: SeatView) -> str:
        """Return a new tip, or "". `view` is from just after the trick's last card."""
        return self._first_unsaid(view, _for_trick(view))

    def _first_unsaid(self, view: SeatView, topics: Iterator[str]) -> str:
        if not (topic := next((topic for topic in topics if topic not in self._said), None)):
            return ""
        self._said.add(topic)
        facts = dict(self.how)
        for trick in view.tricks[-1:]:
            taker = trick.winner if trick.is_complete else trick.leader
            facts |= {"suit": trick.suit.plural, "best": trick.best.face}
            facts |= {"taker": "You" if taker == view.seat else self._names[taker]}
            facts["discard"] = max(trick.cards, key=lambda card: card.suit is not trick.suit).face
        return TIPS[topic].format_map(facts)


def _for_turn(view: SeatView) -> Iterator[str]:
    if not view.tricks:
        yield "pass" if view.must_pass else "open"
        return
    if (trick := view.trick) is None:
        yield "lead"
        if in_suit(view.hand, Suit.HEARTS) and not hearts_broken(view.rules, view.tricks):
            yield "unbroken"
    elif held := in_suit(view.hand, trick.suit):
        yield "follow"
        if QUEEN_OF_SPADES in held and len(held) > 1 and trick.best < QUEEN_OF_SPADES:
            yield "guard"
        if held[0] < trick.best < held[-1] and view.rules.penalty_cards & {*trick.cards}:
            yield "duck"
    else:
        yield "throw" if QUEEN_OF_SPADES in view.hand else "discard"
    if len(view.tricks) > 3 and len(view.legal) > 1:
        yield "hint"


def _for_trick(view: SeatView) -> Iterator[str]:
    trick = view.tricks[-1]
    yield from ("trick", "points")
    if in_suit(trick.cards, trick.suit) != trick.cards:
        yield "led"
    if QUEEN_OF_SPADES in trick.cards:
        yield "queen"
    if hearts_broken(view.rules, view.tricks):
        yield "broken"
