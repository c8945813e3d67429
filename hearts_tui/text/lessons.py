"""The twelve lessons, and the wording for puzzles. Each term is explained before it is used."""

from hearts_tui.coach.analysis import Choice, Part
from hearts_tui.coach.puzzles import Puzzle
from hearts_tui.coach.reasons import Idea
from hearts_tui.rules.cards import Cards
from hearts_tui.text.wording import faces, listed

GUIDED, DAILY, DRILLS = "Guided first hand", "Puzzle of the day", "Your own mistakes"
SKILL, COUNTING = "Your skill", "Counting practice"
GRADES = ("easy", "fairly easy", "medium", "hard", "very hard", "very hard")
NO_DRILLS = "Clear mistakes from your games come back here"
ABOUT = {
    GUIDED: "One hand at the real table, with each rule told as it comes up. It does not count.",
    DAILY: "The same for everyone, and a new one every day.",
    DRILLS: "A clear mistake from one of your games comes back the next day. Answer it rightly "
    "and it waits 2, 6, 17 and 44 days; miss it and it starts again.",
    COUNTING: "Play a hand with the cards still out and the earlier tricks hidden. Five times you "
    "are asked: how many of a suit are left, who has none of one, where is the queen?",
    SKILL: "Wins are mostly luck. This is what your mistakes cost for each decision, and which "
    "ideas cost you most.",
}

TITLES = {
    Idea.DUCK: "Duck with your highest",
    Idea.SPEND: "Spend high cards safely",
    Idea.DISCARD: "Discard danger first",
    Idea.SPADES: "Pass high spades, keep low",
    Idea.VOID: "Empty a suit",
    Idea.SMOKE: "Smoke out the queen",
    Idea.GUARD: "Keep a guarded queen",
    Idea.EXIT: "Keep a way to lose the lead",
    Idea.COUNT: "Count the cards",
    Idea.STOP: "Stop a moon",
    Idea.SHOOT: "Shoot the moon",
    Idea.AIM: "Aim at first place",
}

LESSONS = {
    Idea.DUCK: (
        "To duck is to play under the best card of a trick, so that you lose it. Duck when the "
        "trick has points, or may get some.",
        "If several cards would lose, play the highest of them. Your low cards can duck again "
        "later; a middling one may not.",
        "A puzzle starts in the middle of a hand. The cards still out are those that the others "
        "hold between them.",
    ),
    Idea.SPEND: (
        "Every card must be played some time, and an ace kept to the end wins a trick full of "
        "points.",
        "So spend high cards when winning is cheap: on the first trick, when you play last to a "
        "trick with no points, or when you must win it anyway.",
    ),
    Idea.DISCARD: (
        "When you cannot follow suit you discard, and a discard never wins. It is your chance to "
        "be rid of your worst card.",
        "A low heart gives away 1 point, but is no danger to you. Throw first what could cost you "
        "many: the Q♠; the K♠ or A♠, which can catch her by winning her trick; then high cards.",
    ),
    Idea.SPADES: (
        "Spades below the queen are guards: you play them when spades are led, in place of your "
        "Q♠, K♠ or A♠.",
        "With only one or two guards, pass those high spades. Keep the low ones: they can never "
        "catch the queen, and you may be passed her.",
    ),
    Idea.VOID: (
        "With no cards of a suit you are void in it, and each time that it is led you can throw "
        "your worst card.",
        "So pass, lead or discard the last cards of a short suit. It matters most when you hold "
        "the queen, or a spade that could catch her.",
    ),
    Idea.SMOKE: (
        "If someone else has the queen and you hold neither the K♠ nor the A♠, spades cannot "
        "catch her for you.",
        "So lead them, again and again. Each lead takes a guard from her holder, who in the end "
        "must play her and win her. Leave her alone, and she may be thrown on a trick of yours.",
    ),
    Idea.GUARD: (
        "The queen is safest in your own hand if she has enough guards, for you choose when she "
        "falls: under the K♠ or A♠, or as a discard.",
        "So do not waste her guards, and never play her where she could be the highest spade.",
    ),
    Idea.EXIT: (
        "Late in a hand the lead is dangerous. If all your cards are high you win every trick "
        "that is left, with every point.",
        "Keep a card that is lower than the rest of its suit, a low heart above all. When you do "
        "have the lead, play the card that is surest to lose it.",
    ),
    Idea.COUNT: (
        "A card is high or low only against those still out. If nobody else has clubs, your 3♣ "
        "wins when you lead it, and they all throw points on it.",
        "Before you play, ask how many of the suit are out, whether the queen has gone, and who "
        "has shown a void.",
    ),
    Idea.STOP: (
        "A player who takes every heart and the queen shoots the moon, and costs you 26. Watch "
        "for one who has all the points so far and keeps winning.",
        "One point to anyone else stops it. Win a heart yourself, give one to a third player, or "
        "keep a high card that can win one later.",
    ),
    Idea.SHOOT: (
        "With cards too high to lose, take everything: the moon costs each of the others 26. It "
        "is on only while nobody else has a point.",
        "Now all is upside down. Keep your winners, lose your low cards on tricks with no points, "
        "and never discard a heart.",
    ),
    Idea.AIM: (
        "Only the lowest total wins, so it matters who takes the points. Look at the totals: a "
        "star marks first place.",
        "Give the queen to that player when you can. Do not give her to someone near 100 while "
        "you are behind: that ends the game, and you lose it.",
    ),
}

GLOSSARY = (
    "Trick    One card from each player. The highest card of the suit led takes it",
    "Lead     To play the first card of a trick",
    "Follow   To play the suit that was led, as you must if you can",
    "Discard  To throw any card, when you cannot follow. It never wins",
    "Duck     To play under the best card, and so lose the trick",
    "Void     With no cards of a suit",
    "Out      Not yet played, and not in your hand",
    "Queen    The Q♠, whose taker scores 13 by the usual rules",
    "Guard    A lower spade, to play in place of the Q♠, K♠ or A♠",
    "Broken   Hearts are, once one has been played; then they may be led",
    "Moon     Taking every card that costs points, which turns the score round",
    "Stay low To take as few points as you can, which is the usual plan",
    "Stopper  A card that can win a point, and so stop someone's moon",
    "Par      What an expert would score with your cards",
)


def outcomes(good: Choice, bad: Choice) -> list[str]:
    """Return a line on what to expect from each move, with the event that the gap is about."""
    choices = good, bad
    part = bad.cause.part if bad.cause else None
    if part is Part.STANDING:
        return [
            f"{faces(good.cards)}: expect {good.points:.1f} points, and better for the game",
            f"{faces(bad.cards)}: expect {bad.points:.1f} points, and worse for the game",
        ]
    event, shares = {
        Part.QUEEN: ("risk of the queen", (good.queen, bad.queen)),
        Part.OTHER_MOON: ("risk of a moon", (good.other_moon, bad.other_moon)),
        Part.OWN_MOON: ("chance of your moon", (good.own_moon, bad.own_moon)),
    }.get(part or Part.HEARTS, ("", (0, 0)))
    return [
        f"{faces(choice.cards)}: expect {choice.points:.1f} points"
        + (f", with {share:.0%} {event}" if max(shares) - min(shares) >= 0.05 else "")
        for choice, share in zip(choices, shares, strict=True)
    ]


def judgement(puzzle: Puzzle, answer: Cards) -> str:
    others = [faces(cards) for cards in puzzle.good if cards != answer]
    if answer not in puzzle.good:
        return f"No: the answer is {' or '.join(others)}."
    return f"Right. As good: {listed(others)}." if others else "Right."


def summary(right: int, tried: int) -> str:
    return f"You got {right} of {tried} right at the first try."
