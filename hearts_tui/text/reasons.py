"""The wording of the coach's reasons. The facts all come from `coach.ideas`."""

from hearts_tui.coach.reasons import Explanation, Fact, Motif
from hearts_tui.formats.names import Names
from hearts_tui.rules.cards import QUEEN_OF_SPADES
from hearts_tui.rules.view import SeatView
from hearts_tui.text.wording import counted, listed

LONGEST = 150
"""The characters in three lines of the smallest screen. A later fact that overruns is left out."""

_RUNNER = "{side} has every point so far"
_LEADER = "{name} leads the game on {number}"
_PASSED = "the queen that you passed"

WORDS = {
    Motif.SHOOT_PASS: "Play for the moon, with your {cards}.",
    Motif.SHOOT_PASS_CHANCE: "The pass keeps a chance of the moon, with your {cards}.",
    Motif.SHOOT_TAKE: "Play for the moon: no opponent has a point, and the {card} can win this "
    "trick. The {other} lets it go.",
    Motif.SHOOT_HOLD_POINTS: "Keep the {other}: a point to an opponent ends your chance of the "
    "moon. The {card} gives nothing away.",
    Motif.SHOOT_WITH_WINNER: "Play for the moon with the {card}, which nobody can beat. The "
    "{other} can lose to the {cards}.",
    Motif.SHOOT_LOSER_FIRST: "Play for the moon: lead the weak {card} now, when its trick may have "
    "no points, and keep the {other} to win the lead back.",
    Motif.SHOOT_KEEP_HIGH: "Play for the moon: you need winners, so keep the {other} and let the "
    "weaker {card} go.",
    Motif.SHOOT_WITH_HIGHER: "Play for the moon: you must win every trick with points, and the "
    "{card} is likelier to hold this one than the {other}.",
    Motif.SHOOT_ODDS: "Play for the moon: no opponent has a point, and it comes off more often if "
    "the {card} goes before the {other}.",
    Motif.STOP_TAKE: f"{_RUNNER}. Try to win a point with the {{card}}, and there is no moon. The "
    "{other} may let the chance go.",
    Motif.STOP_GIVE: f"{_RUNNER}, and cannot win this trick. The {{card}} gives someone else a "
    "point and ends the moon; the {other} does not.",
    Motif.STOP_KEEP_WINNER: f"{_RUNNER}. Keep the {{other}}: you need a high card to win a point "
    "and stop the moon. The {card} can go.",
    Motif.STOP_ONLY_STOPPER: f"{_RUNNER}. Keep the {{other}}: it is your only stopper, the one "
    "card that can outlast their winners and take a trick.",
    Motif.STOP_HOLD_POINTS: f"{_RUNNER}, and may win this trick too. Save the {{other}} for "
    "someone else's trick, to stop the moon.",
    Motif.STOP_TAKE_LEAD: f"{_RUNNER}. Go up with the {{card}} to take the lead and catch a point; "
    "ducking with the {other} lets the moon run.",
    Motif.STOP_KEEP_GUARD: f"{_RUNNER}. Keep the {{other}} to play under a higher card, so that "
    "your {cards} lives to stop the moon.",
    Motif.STOP_EARLY: "Nobody has a point yet, so a moon is possible. Keep the {other} as a winner "
    "to stop it; the {card} can go.",
    Motif.STOP_SPLIT: "The {card} starts to share out the points, which makes a moon less likely.",
    Motif.STOP_ODDS: f"{_RUNNER}, and the {{card}} leaves you better placed to stop the moon.",
    Motif.STOP_IN_CASE: "A moon is still possible, and the {other} is of more use than the {card} "
    "to stop it.",
    Motif.AIM_SPARE: "{name} is on {number}, and the {other} on this trick could end the game with "
    "you behind. The {card} keeps it going.",
    Motif.AIM_FINISH: "{name} is on {number} and winning this trick: the {card} can end the game "
    "with you in first place. The {other} lets it go on.",
    Motif.AIM_SHIELD: "{name} is on {number}: duck with the {other}, and this trick could end the "
    "game with you behind. Take it with the {card}.",
    Motif.AIM_DROP: f"{_LEADER} and is winning this trick, so give the {{card}} now. The {{other}} "
    "lets first place off.",
    Motif.AIM_SMOKE: f"{_LEADER} and has the queen. Lead the {{card}} to force her out; the "
    "{other} leaves her safe.",
    Motif.AIM_WAIT: f"Save the {{other}} for first place: {_LEADER}, and is not winning this "
    "trick.",
    Motif.HOUSE_TAKE_BONUS: "The {card} plays for the {cards}, worth {points} off. The {other} "
    "gives the trick up.",
    Motif.HOUSE_KEEP_BONUS: "Keep the {other}: it is worth {points} off, and someone else could "
    "take it now.",
    Motif.HOUSE_SPARE_PARTNER: "Your partner {name} is winning this trick, so the {other} would "
    "cost your own side {points}.",
    Motif.HOUSE_NO_TRICKS: "You have won no trick, and that is worth {points} off if it lasts. The "
    "{card} loses this one; the {other} may not.",
    Motif.SPADES_PASS_QUEEN: "With {guards}, spade leads would soon force out your {cards}.",
    Motif.SPADES_PASS_CATCHER: "With {guards}, your {cards} could catch the queen.",
    Motif.GUARD_PASS_QUEEN_STAYS: "The queen stays, guarded by your {number} other spades.",
    Motif.SPADES_PASS_CATCHER_STAYS: "Your {cards} can stay, behind {number} guards.",
    Motif.SPADES_PASS_KEEP_LOW: "Keep the {cards}: low spades guard against the queen.",
    Motif.VOID_PASS: "The pass empties your {suits}, so you can throw {worst} on them.",
    Motif.VOID_PASS_NEARLY: "The pass leaves you one {one_of_suit}, so that suit is soon empty.",
    Motif.STOP_PASS: "The {card} stays, to stop a moon.",
    Motif.DISCARD_PASS_HIGH: "The {cards} could win you tricks with points.",
    Motif.SPEND_PASS_CLUB_STAYS: "The {card} can stay for the first trick, which is free.",
    Motif.EXIT_PASS_COVERED: "The {card} can stay: you have {number} lower {suit} to duck with.",
    Motif.EXIT_PASS_KEEP_LOW: "Keep the low {card}, to lose a trick with.",
    Motif.DUCK_QUEEN: "The {cards} is winning, so the queen goes safely under it. Play the {other} "
    "and you may have to win her yourself later.",
    Motif.DUCK_HIGH: "Both lose to the {cards}, so be rid of the higher. The {card} could win a "
    "later trick that the {other} would lose.",
    Motif.DUCK_POINTS: "The {card} stays under the {cards}; the {other} could win you {points}.",
    Motif.DUCK_UNDER: "The {card} stays under the {cards}.",
    Motif.DUCK_RISK: "The {other} could win, and those still to play may put points on it.",
    Motif.SPEND_FOR_THE_LEAD: "The trick costs nothing, so go up with the {card} to choose the "
    "next lead. The {other} leaves that to someone else.",
    Motif.SPEND_QUEEN_GONE: "The queen has gone, so this is a cheap time to spend the {card}.",
    Motif.SPEND_CATCHER_PASSED: f"{{name}} has {_PASSED}, and has played: the {{card}} is safe "
    "now, and could catch her later.",
    Motif.SPEND_CATCHER: "The {card} cannot catch the queen on this trick, but could on a later "
    "one.",
    Motif.SPEND_LAST: "You play last and the trick costs nothing, so win it with the {card}.",
    Motif.SPEND_FIRST: "Points are barred from the first trick, so the {card} is safe now.",
    Motif.SPEND_ANYWAY: "You cannot duck with the {other}, which {would} win anyway. So spend the "
    "{card}, and keep the lower card to lose a later trick.",
    Motif.SPEND_CHEAP_POINTS: "This trick has only {points} with the {card}; kept, it could win "
    "you a worse one.",
    Motif.SPEND_EARLY: "Spend the {card} now: the others hold {number} {suit}, and are likely to "
    "follow.",
    Motif.SPEND_QUEEN_HELD: "You hold the queen, so nobody can drop her on the {card}: spend it "
    "now.",
    Motif.SPEND_QUEEN_PASSED: f"{{name}} has {_PASSED}, and has played, so spend the {{card}} now.",
    Motif.SPEND_NO_QUEEN: "You cannot be given the queen here, so it is a cheap time to spend the "
    "{card}.",
    Motif.SPEND_LOW_RISK: "The trick has no points yet, and the {card} only grows riskier if you "
    "keep it.",
    Motif.DISCARD_QUEEN: "Throw the queen while you can: kept, she may cost you {points}. The "
    "{other} can wait.",
    Motif.DISCARD_CATCHER: "With {guards}, your {card} could catch the queen.",
    Motif.DISCARD_HIGHER: "Throw the higher {one_of_suit}: the {card} could win a trick that the "
    "{other} would lose.",
    Motif.DISCARD_HIGH_HEART: "A heart as high as the {card} wins tricks full of points.",
    Motif.DISCARD_BARE: "The {card} could be forced to win: you have {cover} to play first.",
    Motif.DISCARD_HIGH: "The {card} is the likelier to win you a trick later.",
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
    Motif.GUARD_QUEEN_WOULD_WIN: "The {other} would win you her own {points}{unless}.",
    Motif.GUARD_KEEP_QUEEN: "The {other} can wait: your {number} other spades guard her.",
    Motif.GUARD_QUEEN: "Keep the {other} to guard your queen when spades are led.",
    Motif.GUARD_CATCHER: "Keep the {other} to save your {cards} from catching the queen.",
    Motif.EXIT_SURE: "The {card} must lose the lead: the others have no lower {one_of_suit}.",
    Motif.EXIT_LIKELIER: "The {card} is likelier to lose: the others hold {higher}.",
    Motif.EXIT_FIRST_LEAD: "The trick is free, but its winner must lead next. The {card} is "
    "likelier than the {other} to keep you off lead.",
    Motif.EXIT_LOW_ENOUGH: "The {card} is low enough: the others hold {higher}.",
    Motif.EXIT_HIGH_LEAD: "The {other} is likelier to win, and leave you on lead.",
    Motif.EXIT_COVER: "Keep the {other} to duck with, or your {cards} is left bare.",
    Motif.EXIT_KEEP_ONLY: "Save the {other}: it is your only sure way to lose the lead.",
    Motif.EXIT_KEEP: "Save the {other}: it is a sure way to lose the lead later.",
    Motif.EXIT_KEEP_LOWER: "Keep the {other} for a trick that you need to lose.",
    Motif.EXIT_STAY_OFF_LEAD: "The {card} stays under the {cards}. Win with the {other}, and you "
    "must lead next, with points still to fall.",
    Motif.COUNT_QUEEN_LEAD: "The others' spades ({cards}) all beat the queen, so someone else must "
    "win her.",
    Motif.COUNT_QUEEN_UNDER: "The queen could be dropped under the {other}.",
    Motif.COUNT_PASSED_QUEEN_UNDER: f"{{name}} has {_PASSED}, and could drop her under the "
    "{other}.",
    Motif.COUNT_PASSED_QUEEN_THROWN: f"{{name}} has no {{other_suit}}, and could throw {_PASSED} "
    "on the {other}.",
    Motif.COUNT_DEAD_SUIT: "Nobody else has {other_suit}, so the {other} must win whatever they "
    "throw.",
    Motif.COUNT_HARMLESS: "Nobody else has {other_suit}, so the {other} cannot win unless you lead "
    "it.",
    Motif.COUNT_VOID: "{name} has no {other_suit}, and could throw {danger} on the {other}.",
    Motif.COUNT_FEW_LEFT: "The others hold {few}, so {danger} may be thrown on the {other}.",
    Motif.COUNT_HEARTS_ARE_CHEAP: "The others hold {number} hearts, so the {card} risks a few "
    "points but hardly the queen.",
    Motif.COUNT_ALL_FOLLOW: "The others hold {number} {suit}, so all are likely to follow the "
    "{card}.",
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
        cover=_only(number, f"low {one_of_suit}"),
        left=_some(number, one_of_suit),
        lower=_some(number, f"lower {one_of_other}"),
        higher=_some(number, f"higher {one_of_suit}"),
        danger="the queen" if faces else "points",
        would="would probably" if number else "would",
        unless=f" unless the {' or '.join(faces)} falls" if faces else "",
        worst="bad cards" if other in fact.cards else f"the {other.face}",
    )


def _some(number: int, noun: str) -> str:
    return f"one {noun}" if number == 1 else counted(number, noun)


def _only(number: int, noun: str) -> str:
    return f"only {_some(number, noun)}" if number else f"no {noun}s"


def in_words(view: SeatView, facts: Explanation, names: Names) -> str:
    """Return sentences for the facts that fit.

    The better card comes first, and both cards are named if there is room.
    """
    said: list[str] = []
    for words in (sentence(view, fact, names) for fact in facts):
        if not said or len(" ".join([*said, words])) <= LONGEST:
            said.append(words)
    if view.must_pass:
        return " ".join(said)
    card, other = facts[0].card, facts[0].other
    words = " ".join(sorted(said, key=lambda words: card.face not in words))
    verb = "Lead" if not view.trick else "Play" if view.trick.suit is card.suit else "Throw"
    if other.face not in words:
        opening = f"{verb} the {card.face}, not the {other.face}. "
    elif card.face not in words and card != QUEEN_OF_SPADES:
        opening = f"{verb} the {card.face}. "
    else:
        opening = ""
    return opening + words if len(opening + words) <= LONGEST else words
