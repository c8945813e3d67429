"""The wording of the coach's reasons. The facts all come from `coach.ideas`."""

import re
from collections.abc import Sequence

from hearts_tui.coach.analysis import Part
from hearts_tui.coach.ideas import names_the_cause
from hearts_tui.coach.reasons import Explanation, Fact, Motif
from hearts_tui.formats.names import Names
from hearts_tui.players.stakes import stakes_of
from hearts_tui.rules.cards import QUEEN_OF_SPADES, Suit
from hearts_tui.rules.house import Rules
from hearts_tui.rules.view import SeatView
from hearts_tui.text.wording import counted, listed

LONGEST = 150
"""The most characters in a reason, unless it needs more to name its cause."""

_FACE = r"\w+[♣♦♠♥]"
_PASSED = "the queen that you passed"
_AIMS = {
    Part.BONUS: "a bonus",
    Part.OWN_MOON: "your moon",
    Part.OTHER_MOON: "stopping a moon",
    Part.STANDING: "your place in the game",
}

WORDS = {
    Motif.SHOOT_PASS_LONG: "Your {number} {suit}, headed by the {cards}, can draw the rest and "
    "then win trick after trick.",
    Motif.SHOOT_PASS_WINNERS: "You need your {cards} to win tricks.",
    Motif.SHOOT_PASS_LOSERS: "The {cards} would lose tricks that you must win.",
    Motif.SHOOT_TAKE: "The {card} can win this trick, and the {other} lets it go.",
    Motif.SHOOT_HOLD_POINTS: "Keep the {other}: a point to an opponent ends your moon. The {card} "
    "gives nothing away.",
    Motif.SHOOT_WITH_WINNER: "Nobody can beat the {card}, but the {other} can lose a point to the "
    "{cards}.",
    Motif.SHOOT_LOSER_FIRST: "Lead the {card} before the {other}: if it loses, it is best lost "
    "now, on a trick that may have no points.",
    Motif.SHOOT_LOSER_GOES: "Play the {card} now, before the {other}: kept, it could lose a trick "
    "with a point in it.",
    Motif.SHOOT_RUN_SUIT: "Nobody else has {suit}, so lead the {card} before the {other}: they "
    "must discard, and may throw the cards that beat yours.",
    Motif.SHOOT_KEEP_HIGH: "You need winners, so keep the {other} and let the weaker {card} go.",
    Motif.SHOOT_WITH_HIGHER: "You must win every trick with points, and the {card} is likelier to "
    "hold this one than the {other}.",
    Motif.SHOOT_NOW: "The {other} is likelier than the {card} to let a point go on this trick.",
    Motif.SHOOT_WEAK_SPOT: "Your weak spot is the {cards}, which loses a point more often after "
    "the {other} than after the {card}.",
    Motif.SHOOT_ODDS: "After the {other}, an opponent wins a point later on more often than after "
    "the {card}.",
    Motif.STOP_PASS: "Keep the {card}, which can win a point and stop it.",
    Motif.STOP_PASS_HIGH: "Keep the {cards}, which could help {name} to the moon.",
    Motif.STOP_TAKE: "Try to win a point with the {card}, and there is no moon. The {other} may "
    "let the chance go.",
    Motif.STOP_GIVE: "{side} cannot win this trick, so the {card} gives someone else a point and "
    "ends the moon. The {other} does not.",
    Motif.STOP_ONLY_STOPPER: "Keep the {other}: it is your only stopper, the one card that can "
    "outlast their winners and take a trick.",
    Motif.STOP_KEEP_WINNER: "Keep the {other}: it is the card that can win a point later and stop "
    "the moon. The {card} can go.",
    Motif.STOP_HOLD_POINTS: "Save the {other} for a trick that the shooter does not win: a point "
    "there stops the moon.",
    Motif.STOP_TAKE_LEAD: "Go up with the {card} to take the lead and catch a point; ducking with "
    "the {other} lets the moon run.",
    Motif.STOP_KEEP_GUARD: "Keep the {other} to play under a higher card, so that your {cards} "
    "lives to stop the moon.",
    Motif.STOP_NOW: "The {card} is likelier than the {other} to keep a point on this trick from "
    "the shooter.",
    Motif.STOP_WITH: "Your stopper is the {cards}, and it wins a point more often after the "
    "{card} than after the {other}.",
    Motif.STOP_THROW: "The {card} gives you more chances than the {other} to throw your {cards} "
    "on a trick that the shooter loses.",
    Motif.STOP_ODDS: "After the {card}, a second player wins a point later on more often than "
    "after the {other}.",
    Motif.AIM_SPARE: "The {other} on {name}'s trick could end the game with you behind. The "
    "{card} keeps it going.",
    Motif.AIM_FINISH: "{name} is winning this trick: the {card} can end the game with you in "
    "first place. The {other} lets it go on.",
    Motif.AIM_SHIELD: "Duck with the {other}, and {name}'s trick could end the game with you "
    "behind. Take it with the {card}.",
    Motif.AIM_SHELTER: "{name} has the queen, and the {other} could force her out and end the game "
    "with you behind. Lead the {card}.",
    Motif.AIM_DROP: "{side} is winning this trick, so give the {card} now. The {other} lets the "
    "chance go.",
    Motif.AIM_SMOKE: "{name} has the queen. Lead the {card} to force her out; the {other} leaves "
    "her safe.",
    Motif.AIM_WAIT: "Save the {other} for {name}, who is not winning this trick. The {card} can "
    "go.",
    Motif.AIM_ODDS: "{side} takes about {extra} after the {card} than after the {other}.",
    Motif.HOUSE_TAKE_BONUS: "The {card} plays for the {cards}, worth {points} off. The {other} "
    "gives the trick up.",
    Motif.HOUSE_KEEP_BONUS: "Keep the {other}: it is worth {points} off, and someone else could "
    "take it now.",
    Motif.HOUSE_SPARE_PARTNER: "Your partner {name} is winning this trick, so the {other} would "
    "cost your own side {points}.",
    Motif.SPADES_PASS_QUEEN: "With {guards}, spade leads would soon force out your {cards}.",
    Motif.SPADES_PASS_CATCHER: "With {guards}, your {cards} could catch the queen.",
    Motif.GUARD_PASS_QUEEN_STAYS: "The queen stays, guarded by your {number} other spades.",
    Motif.SPADES_PASS_CATCHER_STAYS: "Your {cards} can stay, behind {number} guards.",
    Motif.SPADES_PASS_KEEP_LOW: "Keep the {cards}: low spades guard against the queen.",
    Motif.VOID_PASS: "The pass empties your {suits}, so you can throw {worst} on them.",
    Motif.VOID_PASS_NEARLY: "The pass leaves you one {one_of_suit}, so you can soon throw the "
    "{other} on that suit.",
    Motif.DISCARD_PASS_HIGH: "The {cards} could win you {cost}.",
    Motif.SPEND_PASS_CLUB_STAYS: "The {card} can stay for the first trick, which is free.",
    Motif.EXIT_PASS_COVERED: "The {card} can stay: you have {number} lower {suit} to duck with.",
    Motif.EXIT_PASS_KEEP_LOW: "Keep the low {card}, to lose a trick with.",
    Motif.DUCK_QUEEN: "The {cards} is winning, so the queen goes safely under it. Play the {other} "
    "and you may have to win her yourself later.",
    Motif.DUCK_HIGH: "The {card} and {other} both lose to the {cards}, so be rid of the higher.",
    Motif.DUCK_POINTS: "The {card} stays under the {cards}; the {other} could win you {points}.",
    Motif.DUCK_UNDER: "The {card} stays under the {cards}.",
    Motif.DUCK_RISK: "The {other} could win, and those still to play may put {cost} on it.",
    Motif.SPEND_FOR_THE_LEAD: "The trick has no points, so go up with the {card} to choose the "
    "next lead.",
    Motif.SPEND_QUEEN_GONE: "The queen has gone, so this is a cheap time to spend the {card}.",
    Motif.SPEND_CATCHER_PASSED: f"{{name}} has {_PASSED}, and has played: the {{card}} is safe "
    "now, and could catch her later.",
    Motif.SPEND_CATCHER: "The {card} cannot catch the queen on this trick, but could on a later "
    "one.",
    Motif.SPEND_LAST: "You play last and the trick costs nothing, so win it with the {card}.",
    Motif.SPEND_FIRST: "Points are barred from the first trick, so the {card} is safe now.",
    Motif.SPEND_ANYWAY: "The {other} {would} win anyway, so spend the {card}.",
    Motif.SPEND_CHEAP_POINTS: "With the {card} this trick has only {points} so far, so spend it "
    "now.",
    Motif.SPEND_EARLY: "Spend the {card} now: the others hold {number} {suit}, and are likely to "
    "follow.",
    Motif.SPEND_QUEEN_HELD: "You hold the queen, so nobody can drop her on the {card}: spend it "
    "now.",
    Motif.SPEND_QUEEN_PASSED: f"{{name}} has {_PASSED}, and has played, so spend the {{card}} now.",
    Motif.SPEND_NO_QUEEN: "The queen cannot fall on the {card} here, so it is a cheap time to "
    "spend it.",
    Motif.SPEND_LOW_RISK: "The trick has no points yet, so spend the {card} now.",
    Motif.SPEND_WHILE_COVERED: "The others still hold {higher}, so this is the time to lead the "
    "{card}.",
    Motif.DISCARD_QUEEN: "Throw the queen while you can: kept, she may cost you {points}. The "
    "{other} can wait.",
    Motif.DISCARD_CATCHER: "With {guards}, your {card} could catch the queen.",
    Motif.DISCARD_HIGHER: "Throw the higher {one_of_suit}: the {card} could win a trick that the "
    "{other} would lose.",
    Motif.DISCARD_HIGH_HEART: "A heart as high as the {card} wins tricks full of points.",
    Motif.DISCARD_BARE: "The {card} could be forced to win: you have {cover} to duck with.",
    Motif.DISCARD_HIGH: "The {card} is likelier than the {other} to win a later trick.",
    Motif.COUNT_LIVE_SUIT: "The others have {number} {suit} to lead to your {card}, and fewer "
    "{other_suit}.",
    Motif.DISCARD_COVERED: "The {other} can wait: you have {lower} to play first.",
    Motif.DISCARD_LOW_HEART: "The {other} would give away a point, but is little danger to you.",
    Motif.VOID_FOR_DANGER: "The {card} is your last {one_of_suit}: when {suit} are next led, you "
    "can throw the {cards}.",
    Motif.VOID_EMPTY: "The {card} is your last {one_of_suit}: when {suit} are next led, the "
    "{cards} can go.",
    Motif.VOID_SHORTEN: "The {card} leaves you {left}. Empty the suit, and you can throw the "
    "{cards}.",
    Motif.SMOKE_LAST: "The queen is the others' only spade, so the {card} makes her holder win "
    "her.",
    Motif.SMOKE_PASSED: f"{{name}} has {_PASSED}, and the {{card}} helps to force her out.",
    Motif.SMOKE_OUT: "The {card} cannot catch the queen, and each spade lead helps to force her "
    "out.",
    Motif.SMOKE_SAFE: "The {card} is below the queen, so it cannot catch her.",
    Motif.GUARD_QUEEN_WOULD_WIN: "The {other} would win this trick and cost you {points}{unless}.",
    Motif.GUARD_QUEEN: "Keep the {other} to guard your queen when spades are led.",
    Motif.GUARD_CATCHER: "Keep the {other} to save your {cards} from catching the queen.",
    Motif.EXIT_SURE: "The {card} must lose the lead: the others have no lower {one_of_suit}.",
    Motif.EXIT_LIKELIER: "The {card} is likelier to lose: the others hold {higher}.",
    Motif.EXIT_FIRST_LEAD: "The winner of this trick must lead, and the {card} is likelier than "
    "the {other} to lose it.",
    Motif.EXIT_LOW_ENOUGH: "The {card} is low enough: the others hold {higher}.",
    Motif.EXIT_HIGH_LEAD: "The {other} is likelier to win, and leave you on lead.",
    Motif.EXIT_COVER: "Keep the {other} to duck with, or your {cards} is left bare.",
    Motif.EXIT_KEEP_ONLY: "Save the {other}: it is your only sure way to lose the lead.",
    Motif.EXIT_KEEP: "Save the {other}: it is a sure way to lose the lead later.",
    Motif.EXIT_KEEP_LOWER: "Keep the {other} for a trick that you need to lose.",
    Motif.EXIT_STAY_OFF_LEAD: "The {card} stays under the {cards}. Win with the {other}, and you "
    "must lead next.",
    Motif.COUNT_QUEEN_LEAD: "The others' spades ({cards}) all beat the queen, so someone else must "
    "win her.",
    Motif.COUNT_QUEEN_UNDER: "The queen could be dropped under the {other}.",
    Motif.COUNT_PASSED_QUEEN_UNDER: f"{{name}} has {_PASSED}, and could drop her under the "
    "{other}.",
    Motif.COUNT_PASSED_QUEEN_THROWN: f"{{name}} has no {{other_suit}}, and could throw {_PASSED} "
    "on the {other}.",
    Motif.COUNT_DEAD_SUIT: "Nobody else has {other_suit}, so the {other} must win, and they can "
    "throw {cost} on it.",
    Motif.COUNT_HARMLESS: "Nobody else has {other_suit}, so the {other} cannot win unless you lead "
    "it.",
    Motif.COUNT_VOID: "{name} has no {other_suit}, and could throw {cost} on the {other}.",
    Motif.COUNT_FEW_LEFT: "The others hold {few}, so {cost} may be thrown on the {other}.",
    Motif.COUNT_HEARTS_ARE_CHEAP: "The others hold {number} hearts, so the {card} risks some "
    "points but hardly the queen.",
    Motif.COUNT_ALL_FOLLOW: "The others hold {number} {suit}, so all are likely to follow the "
    "{card}.",
    Motif.COST_NOW: "The {other} is likelier to win you {cost} on this trick.",
    Motif.COST_KEPT: "Kept, the {card} could win you {cost}.",
    Motif.COST_KEPT_RISKS_MORE: "The {card} is a risk now, but kept it is likelier to win you "
    "{cost}.",
    Motif.COST_OWN_QUEEN: "After the {other}, you more often have to win your own queen.",
    Motif.COST_SUIT: "After the {other}, your {suit} more often win you {cost}.",
    Motif.COST_CARD: "After the {other}, your {cards} more often wins you {cost}.",
    Motif.COST_LATER: "After the {other}, you more often take {cost} later on.",
    Motif.COST_HEARTS_TOO: "The {other} costs you {hearts} as well.",
    Motif.COST_PASS: "This pass makes you less likely to take {cost}.",
    Motif.COST_BONUS: "The {card} gives you a better chance of a bonus than the {other}.",
    Motif.COST_PASS_ODDS: "This pass does more for {aim} than the others that were tried.",
}


def sentence(view: SeatView, fact: Fact, names: Names) -> str:
    card, other, number = fact.card, fact.other, fact.number
    one_of_suit, one_of_other = card.suit.plural[:-1], other.suit.plural[:-1]
    faces = [each.face for each in fact.cards]
    name = "" if fact.seat is None else names[fact.seat]
    return WORDS[fact.motif].format(
        card=card.face,
        other=other.face,
        cards=listed(faces) if faces else "",
        suit=card.suit.plural,
        one_of_suit=one_of_suit,
        other_suit=other.suit.plural,
        suits=listed([each.suit.plural for each in fact.cards]) if faces else "",
        name=name,
        side=f"{name}'s side" if view.rules.partners else name,
        number=number,
        points=counted(number, "point"),
        guards=_only(number, "guard"),
        few=_only(number, one_of_other),
        cover=_only(number, one_of_suit),
        left=_some(number, one_of_suit),
        lower=_some(number, f"lower {one_of_other}"),
        higher=_some(number, f"higher {one_of_suit}"),
        extra=counted(abs(number), "more point" if number > 0 else "fewer point"),
        cost=cost_of(view.rules, fact.parts),
        worst="your worst cards" if other in fact.cards else f"the {other.face}",
        hearts=cost_of(view.rules, [Part.HEARTS]),
        aim=_AIMS.get(fact.parts[0], "") if fact.parts else "",
        would="would probably" if number else "would",
        unless=f", unless the {' or '.join(faces)} falls" if faces else "",
    )


def cost_of(rules: Rules, parts: Sequence[Part]) -> str:
    """Name the penalty cards of these parts, as in `hearts or the queen`."""
    stakes = stakes_of(rules)
    are_hearts = all(card.suit is Suit.HEARTS for card in stakes.hearts)
    words = {
        Part.HEARTS: "hearts" if are_hearts else "small penalties",
        Part.QUEEN: "the queen" if stakes.queens == (QUEEN_OF_SPADES,) else "a costly card",
    }
    return " or ".join(word for part, word in words.items() if part in parts)


def _some(number: int, noun: str) -> str:
    return f"one {noun}" if number == 1 else counted(number, noun)


def _only(number: int, noun: str) -> str:
    return f"only {_some(number, noun)}" if number else f"no {noun}s"


def in_words(view: SeatView, facts: Explanation, names: Names) -> str:
    """Return sentences for the facts. A later one is left out if it overruns and can be spared.

    The better card comes first, and the worse is named if there is room.
    """
    said: list[str] = []
    for place, fact in enumerate(facts):
        words, is_needed = sentence(view, fact, names), not names_the_cause(facts[:place])
        if words not in said and (is_needed or len(" ".join([*said, words])) <= LONGEST):
            said.append(words)
    if view.must_pass:
        return " ".join(said)
    card, other = facts[0].card, facts[0].other
    if facts[-1].motif.idea:
        said.sort(key=lambda words: card.face not in words)
    if said[1:] and re.findall(_FACE, said[0]) == [card.face]:
        said[1] = said[1].replace(f"Kept, the {card.face}", "Kept, it")
    words = " ".join(said)
    verb = "Lead" if not view.trick else "Play" if view.trick.suit is card.suit else "Throw"
    opening = "" if other.face in words else f"{verb} the {card.face}, not the {other.face}. "
    return opening + words if len(opening + words) <= LONGEST else words
