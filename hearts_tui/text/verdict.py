"""What the coach says went well in a game, from its analysis and from the hands themselves."""

from collections.abc import Sequence

from hearts_tui.coach.analysis import Analysis
from hearts_tui.engine.hand import Hand
from hearts_tui.formats.names import Names
from hearts_tui.rules.tricks import cards_taken
from hearts_tui.text.story import in_hands, is_clean
from hearts_tui.text.wording import counted, listed

ABOUT_PAR = "Par is what the best computer player would expect to score with your cards."
HAD_HELP = "You had help in this game: a hint, an undo or deals that you had seen."


def sound_decisions(analyses: Sequence[Analysis]) -> str:
    """Count the decisions with no clear mistake, or return "" unless they are most of them."""
    made = sum(len(analysis.grades) for analysis in analyses)
    sound = made - sum(len(analysis.mistakes) for analysis in analyses)
    if 2 * sound <= made:
        return ""
    if sound == made:
        return f"You made {counted(made, 'decision')} with no clear mistake."
    return f"{sound} of your {made} decisions had no clear mistake."


def best_hand(pars: Sequence[tuple[Hand, float]], seat: int) -> str:
    """Name the hand that beat its par by most, or return "" if none beat it by a point."""
    gains = ((round(par) - hand.scores[seat], hand.number) for hand, par in pars)
    gain, number = max(gains, default=(0, 0))
    return f"You beat par by {counted(gain, 'point')} in hand {number}." if gain > 0 else ""


def feats(hands: Sequence[Hand], seat: int, names: Names) -> list[str]:
    """Return a line each for the seat's moons, a moon that it stopped, and its clean hands."""
    lines = []
    if moons := [hand.number for hand in hands if seat in hand.shooters]:
        lines.append(f"You shot the moon {in_hands(moons)}.")
    for hand in hands:
        if thwarted := [names[other] for other in _stopped(hand, seat)]:
            lines.append(f"You kept {listed(thwarted)} from the moon in hand {hand.number}.")
            break
    if clean := [hand.number for hand in hands if is_clean(hand, seat)]:
        lines.append(f"You took no penalty points {in_hands(clean)}.")
    return lines


def _stopped(hand: Hand, seat: int) -> tuple[int, ...]:
    """Return the side that took every penalty card but the few that this seat won, if any did."""
    rules = hand.rules
    won = {card for trick in hand.tricks if trick.winner == seat for card in trick.cards}
    spoils = won & rules.penalty_cards
    if not 0 < 4 * sum(rules.values[card] for card in spoils) <= rules.moon_points:
        return ()
    return tuple(
        other
        for other, taken in enumerate(cards_taken(rules, hand.tricks))
        if other not in rules.side(seat)
        and rules.can_shoot(other)
        and rules.penalty_cards.difference(taken) == spoils
    )
