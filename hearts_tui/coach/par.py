"""Par: what the expert scores on average in the player's seat, with the same deal.

One replay says little, since a single close choice can move the queen. So the expert passes, and
the hand is then replayed many times with its policy drawing among its close choices. Full
look-ahead in every replay would take a hundred times as long. An opponent always answers the same
view alike, though, so for as long as a replay follows the real hand it plays as it really did.
"""

from functools import cache
from random import Random
from statistics import fmean

from hearts_tui.ai import levels
from hearts_tui.ai.learned.lookahead import candidates, stand_in
from hearts_tui.ai.thinking import Stop, check, never
from hearts_tui.engine.hand import Hand
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.seats import HUMAN
from hearts_tui.rules.view import SeatView

REPLAYS = 40


def par(hand: Hand, level: str, stop: Stop = never) -> float:
    """The other seats pass as they did, and play at `level`."""
    start = Hand.dealt(hand.rules, hand.direction, hand.deal, hand.before)
    for seat in start.due if start.opener is None else ():
        view = start.view(seat)
        cards = levels.choose(view, "expert", stop=stop) if seat == HUMAN else hand.passes[seat]
        start = start.after(seat, cards)
    random = Random(0)
    really = {before.view(move.seat): move.cards for before, move in hand.history()}

    @cache
    def odds(view: SeatView) -> dict[Cards, float]:
        played = really.get(view)
        if played and view.seat != HUMAN:
            return {played: 1}
        if len(view.legal) == 1 or (view.seat != HUMAN and level not in ("hard", "expert")):
            return {levels.choose(view, level): 1}
        chances = {move: chance**2 for move, chance in candidates(view).items()}
        if played:  # Of equal cards, the real one keeps the replay on the real hand.
            chances[played] = chances.pop((stand_in(view, played[0]),), 0)
        return chances

    def replay() -> int:
        check(stop)
        now = start
        while now.due:
            moves = odds(now.view(now.due[0]))
            now = now.after(now.due[0], random.choices(list(moves), list(moves.values()))[0])
        return now.scores[HUMAN]

    return round(fmean(replay() for _ in range(REPLAYS)), 1)
