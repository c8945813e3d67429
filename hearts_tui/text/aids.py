"""The aids, which say what a player who counts cards would know from the seat's view."""

from hearts_tui.formats.names import Names
from hearts_tui.rules.cards import Card, Cards, Suit, in_suit
from hearts_tui.rules.counting import Count
from hearts_tui.rules.house import Rules
from hearts_tui.rules.tricks import Trick, cards_taken, complete_tricks
from hearts_tui.rules.view import SeatView
from hearts_tui.text import wording

HINTS_OFF = "hints are switched off"
UNDO_OFF = "undo is switched off"
NO_LOOKING_BACK = "in this game you must remember the cards"


def notable_cards(rules: Rules) -> Cards:
    """Return the cards that score, other than penalty hearts, the largest value first."""
    values = rules.values
    worth = [c for c in rules.pack if values[c] < 0 or (values[c] and c.suit is not Suit.HEARTS)]
    return tuple(sorted(worth, key=lambda card: -abs(values[card])))


def aim_in_brief(rules: Rules) -> str:
    """Return one sentence that tells a newcomer what they are trying to do."""
    costly = [f"the {card.face}" for card in notable_cards(rules) if rules.values[card] > 0]
    has_hearts = rules.penalty_cards.issuperset(in_suit(rules.pack, Suit.HEARTS))
    if not has_hearts or len(costly) > 3:
        return "Avoid taking cards that cost points: low score wins."
    return f"Avoid taking {wording.listed(['hearts', *costly])}: low score wins."


def taker(view: SeatView, card: Card) -> int | None:
    return next((t.winner for t in complete_tricks(view.tricks) if card in t.cards), None)


def points_left(view: SeatView) -> int:
    """Return the penalty points that nobody has taken yet."""
    taken = set[Card]().union(*cards_taken(view.rules, view.tricks))
    return sum(view.rules.values[card] for card in view.rules.penalty_cards - taken)


def still_out(view: SeatView) -> list[str]:
    count = Count(view)
    return [
        f"{suit.plural.capitalize()} still out: "
        + (" ".join(card.index_mark for card in count.out_in(suit)) or "none")
        for suit in Suit
    ]


def voids(view: SeatView, names: Names) -> list[str]:
    count = Count(view)
    return [
        f"{names[seat]} has no {' or '.join(suit.plural for suit in sorted(lacks))}."
        for seat in count.others
        if (lacks := count.voids[seat])
    ]


def moon_warning(view: SeatView, names: Names) -> str:
    """Return a warning if an opponent is on the way to the moon, or else "".

    It starts when they have 30% of the penalty cards, or three that are worth half the points.
    """
    count, rules = Count(view), view.rules
    runner, left = count.moon_runner, points_left(view)
    if runner is None or view.reader in rules.side(runner) or not left:
        return ""
    cards, points = count.penalties[runner], rules.moon_points - left
    if cards < 0.3 * len(rules.penalty_cards) and (cards < 3 or points < left):
        return ""
    side = [names[seat] for seat in rules.side(runner)]
    verb = "have" if len(side) > 1 else "has"
    return (
        f"Moon alert: {wording.listed(side)} {verb} all {wording.counted(points, 'point')} so far"
    )


def moon_state(view: SeatView, names: Names) -> str:
    """Return a sentence about the chance of a moon, whether or not there is cause for alarm."""
    if warning := moon_warning(view, names):
        return f"{warning}."
    if (runner := Count(view).moon_runner) is not None:
        return (
            f"So far only {'you have' if runner == view.reader else f'{names[runner]} has'} scored."
        )
    is_open = points_left(view) == view.rules.moon_points
    if is_open and any(map(view.rules.can_shoot, range(view.rules.seats))):
        return "Nobody has taken a point yet."
    return "Nobody can shoot the moon in this hand."


def plays(trick: Trick, names: Names) -> str:
    return ", ".join(f"{names[seat]} {card.face}" for seat, card in trick.plays())


def tricks_so_far(view: SeatView, names: Names) -> list[str]:
    return [
        f"Trick {number}: {plays(trick, names)}. {wording.trick_result(view, trick, names)}."
        for number, trick in enumerate(complete_tricks(view.tricks), 1)
    ]
