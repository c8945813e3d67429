"""The help that the game carries with it: the rules in force, advice, and fair play."""

from hearts_tui.formats.record import Record
from hearts_tui.rules.house import Rules

RULE_LABELS = {
    "passing": "Passing",
    "points_on_first_trick": "Points on the first trick",
    "must_break_hearts": "Hearts must be broken",
    "queen_breaks_hearts": "The queen breaks hearts",
    "hearts_instead_of_queen": "Lead a heart, not the queen",
    "jack_of_diamonds": "J♦ scores -10",
    "moon": "A moon",
    "end_score": "Game ends at",
    "handicap": "Handicap",
}
RULE_NOTES = {
    "passing": "Rotate goes left, right, across, then holds.",
    "points_on_first_trick": "Hearts and the Q♠ may be thrown on trick 1.",
    "must_break_hearts": "No heart is led until one has been played.",
    "queen_breaks_hearts": "Playing the Q♠ lets hearts be led too.",
    "hearts_instead_of_queen": "When you hold only hearts and the queen.",
    "jack_of_diamonds": "Its taker gets 10 points off.",
    "moon": "Safety adds 26, unless that loses you the game.",
    "end_score": "Or type any number from 10 to 1000.",
    "handicap": "For you alone: the Q♠ is 75, and no moon.",
}
LEVEL_NOTES = {
    "easy": "Beginners: they duck, and count nothing.",
    "casual": "They know the ideas, but forget the cards.",
    "normal": "Steady players who count cards and voids.",
    "club": "Sound players who wake up late to a moon.",
    "hard": "Strong players, trained by self-play.",
    "expert": "They look ahead, and play to win the game.",
}
PRESET_NOTES = {
    "standard": "The pass rotates; hearts must be broken.",
    "psion": "Always pass left; lead hearts at any time.",
    "omnibus": "Standard, and the J♦ takes 10 points off.",
    "shareware": "Psion, but the Q♠ costs you 75. No moon.",
}

ADVICE = (
    "Pass the Q♠, K♠ and A♠, unless four lower spades guard them. Keep low spades.",
    "Pass high hearts, and try to empty your clubs or diamonds: when that suit is led you can "
    "throw away your worst card.",
    "Duck with the highest card that loses. If you must win a trick, win it with your highest.",
    "Spend high clubs and diamonds early, while everyone can still follow suit.",
    "With no spade above the jack, lead spades again and again to flush out the queen.",
    "Notice who fails to follow suit. Never lead a suit that only you hold.",
    "If one player has taken every point so far, take a heart yourself before they shoot the moon.",
)

_PASSING = {
    "rotate": "Pass three cards left, then right, then across; every fourth hand has no pass.",
    "left": "Pass three cards to the left before every hand.",
    "none": "No cards are passed.",
}
_MOONS = {
    "add": "the others get 26 each.",
    "subtract": "you lose 26 points.",
    "safety": "the others get 26 each, or you lose 26 if that would end the game with you behind.",
}


def rules_in_force(rules: Rules) -> list[str]:
    lines = [
        "Take as few points as you can: each heart is 1 and the Q♠ is 13. When someone reaches "
        f"{rules.end_score}, the lowest total wins.",
        _PASSING.get(str(rules.passing), f"The pass goes {', '.join(rules.pass_cycle)}."),
        "The 2♣ leads first. Follow suit if you can. The highest card of the suit led takes the "
        "trick and leads next.",
        f"Hearts and the Q♠ may {'' if rules.points_on_first_trick else 'not '}be thrown on the "
        "first trick.",
    ]
    if rules.must_break_hearts:
        breaker = "a heart or the Q♠" if rules.queen_breaks_hearts else "one"
        unless = "only hearts and the Q♠" if rules.hearts_instead_of_queen else "nothing else"
        lines.append(f"No heart is led until {breaker} has been played, unless you hold {unless}.")
    else:
        lines.append("Hearts may be led at any time.")
    if rules.jack_of_diamonds:
        lines.append("Whoever takes the J♦ scores -10.")
    if rules.moon != "none":
        lines.append(f"Take every heart and the Q♠ to shoot the moon: {_MOONS[rules.moon]}")
    if rules.handicap:
        lines.append("Handicap: for you alone the Q♠ scores 75, and there is no moon.")
    return lines


def fair_play(record: Record) -> list[str]:
    fingerprint, seed = record.fingerprint, record.seed
    return [
        "Every deal of this game was fixed by one secret number, the seed, before the first card.",
        f"Fingerprint: {fingerprint}",
        "Seed: shown here when the game is over." if seed is None else f"Seed: {seed}",
        "Note the fingerprint now. After the game, `hearts verify` checks that the seed matches "
        "it and gives these very deals.",
        "Each opponent sees only its own cards and the table. In the review you can have any of "
        "their moves decided again from that alone.",
    ]
