"""Par: what the expert scores on average in the player's seat, with the same deal.

One replay says little, since a single close choice can move the queen. So the best pass is made,
and the hand is then replayed many times with the policy drawing among its close choices. Full look-
ahead in every replay would take a hundred times as long. An opponent always answers the same view
alike, though, so for as long as a replay follows the real hand it plays as it really did.
"""

from collections.abc import Mapping
from functools import cache
from random import Random
from statistics import fmean

from hearts_tui.engine.hand import Hand
from hearts_tui.players.levels import choose
from hearts_tui.players.neural.lookahead import candidates, stand_in
from hearts_tui.players.thinking import Stop, check, never
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.view import SeatView

REPLAYS = 40


def par(
    hand: Hand, own: int, levels: Mapping[int, str], best_pass: Cards = (), stop: Stop = never
) -> float:
    """Return par for the seat `own`. The others pass as they did, and play at their `levels`.

    `best_pass` saves a search, if the coach has judged the pass already.
    """
    start = hand.as_dealt
    for seat in start.due if start.is_passing else ():
        cards = best_pass if seat == own else hand.passes[seat]
        start = start.after(seat, cards or choose(start.view(seat), "expert", stop=stop))
    random = Random(0)
    really = {before.view(move.seat): move.cards for before, move in hand.history()}

    @cache
    def odds(view: SeatView) -> dict[Cards, float]:
        played, level = really.get(view), levels.get(view.seat, "expert")
        if played and view.seat != own:
            return {played: 1}
        if len(view.legal) == 1 or level not in ("hard", "expert"):
            return {choose(view, level): 1}
        chances = {m: chance**2 for m, chance in candidates(view).items()}
        if played:  # Among equal cards, play the real one, to stay on the real hand.
            chances[played] = chances.pop((stand_in(view, played[0]),), 0)
        return chances

    def replay() -> int:
        now = start
        while now.due:
            check(stop)
            moves = odds(now.view(now.due[0]))
            now = now.after(now.due[0], random.choices(list(moves), list(moves.values()))[0])
        return now.scores[own]

    return round(fmean(replay() for _ in range(REPLAYS)), 1)
