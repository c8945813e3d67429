"""Every reason in words. The facts come from `coach.ideas`, and nothing is added to them here."""

from hearts_tui.coach.reasons import Point, Reason
from hearts_tui.formats.names import Names
from hearts_tui.rules.view import SeatView
from hearts_tui.text.wording import counted, listed

_RUNNER = "{side} has every point so far"
_LEADER = "{name} leads the game on {0}"

WORDS = {
    Point.MOON_TAKE: "Go for the moon: no opponent has a point, and the {card} can win this "
    "trick. The {other} lets it go.",
    Point.MOON_HOLD_POINTS: "Keep the {other}: a point to an opponent ends your chance of the "
    "moon. The {card} gives nothing away.",
    Point.MOON_LEAD_WINNER: "Go for the moon with the {card}, which nobody can beat. The {other} "
    "can lose to the {cards}.",
    Point.MOON_KEEP_WINNER: "Go for the moon: keep the {other}, which nobody can beat, and let go "
    "of the {card}, which the {cards} beats.",
    Point.MOON_ODDS: "Go for the moon: no opponent has a point. It comes off {0}% of the time "
    "this way, and {1}% if you {verb} the {other}.",
    Point.STOP_TAKE: f"{_RUNNER}. Try to win a point with the {{card}}, and there is no moon; the "
    "{other} is too low to rely on.",
    Point.STOP_GIVE: f"{_RUNNER}, and cannot win this trick. The {{card}} gives someone else a "
    "point and ends the moon; the {other} does not.",
    Point.STOP_KEEP_WINNER: f"Keep the {{other}}: {_RUNNER}, and you need a high card to win a "
    "point and stop the moon. It beats {of_other}.",
    Point.STOP_HOLD_POINTS: f"Keep the {{other}}: {_RUNNER}, and may win this trick too. Save "
    "your points for someone else, and stop the moon.",
    Point.STOP_ODDS: f"{_RUNNER}. After the {{card}} the moon comes off {{0}}% of the time, and "
    "after the {other} {1}%.",
    Point.STOP_EARLY: "Keep the {other} to stop a moon: it beats {of_other}. With it, an opponent "
    "shoots {0}% of the time; without it, {1}%.",
    Point.MOON_RISK: "{Verb} the {card}, not the {other}, and a moon against you is less likely: "
    "{0}% of the time, in place of {1}%.",
    Point.NO_TRICKS: "You have won no trick, and that is worth {points} off if it lasts. The "
    "{card} loses this one; the {other} may not.",
    Point.QUEEN_LEAD: "Lead the queen: the only spades out are higher ({cards}), so someone else "
    "must win her {points}.",
    Point.AIM_SPARE: "Keep the {other} for now: on this trick she could put {name} out, and end "
    "the game with you behind.",
    Point.AIM_DROP: f"{_LEADER} and is winning this trick, so give the {{card}} now. The {{other}} "
    "lets first place off.",
    Point.AIM_SMOKE: f"{_LEADER} and has the queen. Lead the {{card}} to force her out; the "
    "{other} leaves her safe.",
    Point.AIM_WAIT: f"Save the {{other}} for first place: {_LEADER}, and is not winning this "
    "trick.",
    Point.TAKE_BONUS: "The {card} plays for the {cards}, worth {points} off. The {other} gives "
    "the trick up.",
    Point.KEEP_BONUS: "Keep the {other}: it is worth {points} off, and someone else could take it "
    "now.",
    Point.SPARE_PARTNER: "Your partner {name} is winning this trick, so the {other} would cost "
    "your own side {points}.",
    Point.QUEEN_UNDER: "The {cards} is winning, so the queen goes safely under it. Play the "
    "{other} and you may have to win her yourself later.",
    Point.QUEEN_WOULD_WIN: "Keep the queen: played now she is the top card, and wins you her own "
    "{points}{unless}.",
    Point.PASS_QUEEN: "Pass the queen. With {under} under her, spade leads would soon force her "
    "out on your own trick.",
    Point.THROW_QUEEN: "Throw the queen: her {points} go with this trick. Keep her, with {under} "
    "under her, and you may win her yourself.",
    Point.KEEP_GUARDED_QUEEN: "Keep the queen: {0} lower spades guard her, so you can wait for the "
    "moment to drop her. The {card} can go first.",
    Point.PASS_CATCHER: "Pass the {card}. With {under} under it, it could soon win a spade trick "
    "with the queen in it.",
    Point.THROW_CATCHER: "Throw the {card}. The queen is still out, and with {under} under it, it "
    "could catch her. The {other} can wait.",
    Point.DUCK_POINTS: "The {card} stays under the {cards}. The {other} would go on top of a "
    "trick worth {points}.",
    Point.QUEEN_BEHIND: "The queen may be with someone still to play. She could drop under your "
    "{other}, but not under the {card}.",
    Point.DEAD_SUIT: "Nobody else has {other_suit}, so the {other} must win, with whatever they "
    "throw on it. The {card} can be beaten.",
    Point.SMOKE_LAST: "The queen is the only spade out. Lead the {card} and her holder must play "
    "her, and win her. The {other} lets her wait.",
    Point.SMOKE: "The queen is one of {0} spades out, and none of yours could win her. The {card} "
    "makes her holder spend one; the {other} does not.",
    Point.LEAD_CATCHER: "The queen has not been played. Lead the {other} and she can be dropped "
    "under it; the {card} is the safer lead.",
    Point.GUARD_QUEEN: "Keep the {other}: it is {guard} under your queen, to play in her place "
    "when spades are led.",
    Point.GUARD_CATCHER: "Keep the {other}: it is {guard} to save your {cards} from catching the "
    "queen.",
    Point.DUCK_HIGH: "Both lose to the {cards}, so be rid of the higher. The {card} could win a "
    "later trick that the {other} would lose.",
    Point.SPEND_CATCHER: "Nobody after you can play the queen, so be rid of the {card} now. Play "
    "the {other}, and the {card} could catch her later.",
    Point.SPEND_LAST: "You play last and the trick costs nothing, so win it with the {card}. Keep "
    "the {other} for a trick that you need to lose.",
    Point.SPEND_FIRST: "Points are barred from the first trick, so the {card} is safe now. Keep "
    "the {other} for a trick that you need to lose.",
    Point.SPEND_ANYWAY: "Either card wins this trick, so spend the {card}. Keep the {other} for a "
    "trick that you can lose.",
    Point.EMPTY_FOR_DANGER: "{Move} and you have no {suit} left, so you can throw the "
    "{cards} when they are led. The {other} empties no suit.",
    Point.VOID_BEHIND: "{name} has shown no {other_suit} and is still to play, so could throw "
    "points on your {other}. {safer}",
    Point.SURE_LOSER: "All the {suit} still out are higher than the {card}, so it is sure to lose "
    "the lead. {other_wins}",
    Point.SHED_HIGH: "{Verb} the {card} before it wins a trick: it beats {of_card}. The {other} "
    "beats {of_other}.",
    Point.KEEP_LOW_SPADE: "Keep the {other}: a low spade cannot catch the queen, and guards any "
    "high one that you are passed.",
    Point.EMPTY: "{Move} and you have no {suit} left: when they are led, a card like "
    "the {cards} can go. The {other} empties no suit.",
    Point.KEEP_LOW: "Keep the {other}: when {other_suit} are led, it saves you from winning with "
    "the {cards}. {Verb} the {card} instead.",
    Point.SPEND_EARLY: "Spend the {card} while it is fairly safe: {0} {suit} are out, so everyone "
    "is likely to follow. Keep the {other} for later.",
    Point.KEEP_EXIT: "Keep the {other}: it is lower than all the {other_suit} still out, so it is "
    "a sure way to lose the lead later. The {card} is not.",
    Point.STAY_OFF_LEAD: "The {card} stays under the {cards}. The {other} would win the trick, "
    "and you would have to lead with points still out.",
    Point.FEW_LEFT: "Only {few} still out, so the {other} could win a trick on which others throw "
    "points. {safer}",
    Point.DUCK: "The {card} stays under the {cards}. The {other} could win, and with {players} "
    "still to play, points may fall on it.",
    Point.LIKELIER_LOSER: "The {card} is likelier to lose the trick: it beats {of_card}, and the "
    "{other} beats {of_other}.",
    Point.HARMLESS: "Nobody else has {other_suit}, so the {other} cannot win unless you lead it. "
    "The {card} beats {of_card}.",
    Point.SHED_HIGHER: "The {card} is the likelier to win a trick later: it beats {of_card}, and "
    "the {other} beats {of_other}.",
    Point.SHORTEN: "{Move} and only {short} left, against {1} {other_suit} after the "
    "{other}. An empty suit lets you throw bad cards.",
}


def _beaten(beats: int, out: int, suit: str) -> str:
    """`3 of the 5 clubs out`."""
    if out == 1:
        return f"the one {suit[:-1]} out" if beats else f"no {suit[:-1]}"
    if beats == out:
        return f"both {suit} out" if out == 2 else f"all {out} {suit} out"
    return f"{beats or 'none'} of the {out} {suit} out"


def in_words(view: SeatView, reason: Reason, names: Names) -> str:
    card, other, trick = reason.card, reason.other, view.trick
    first, second, *_ = (*reason.numbers, 0, 0)
    *_, beats, out = (0, 0, *reason.numbers)
    suit, other_suit = card.suit.plural, other.suit.plural
    faces = [each.face for each in reason.cards]
    name = "" if reason.seat is None else names[reason.seat]
    verb = "pass" if view.must_pass else "lead" if not trick else "play"
    verb = "throw" if trick and trick.suit is not card.suit else verb
    under = f"only the {listed(faces)}" if 0 < len(faces) < 3 else f"{len(faces) or 'no'} spades"
    of_other = _beaten(beats, out, other_suit)
    return WORDS[reason.point].format(
        *reason.numbers,
        card=card.face,
        other=other.face,
        suit=suit,
        other_suit=other_suit,
        cards=listed(faces) if faces else "",
        name=name,
        side=f"{name}'s side" if view.rules.partners else name,
        verb=verb,
        Verb=verb.title(),
        Move="Pass those three" if view.must_pass else f"{verb.title()} the {card.face}",
        points=counted(first, "point"),
        players=counted(first, "player"),
        under=under,
        unless=f" unless the {' or '.join(faces)} falls" * bool(faces),
        guard="your only low spade" if first == 1 else f"one of {first} low spades",
        few=f"one {other_suit[:-1]} is" if first == 1 else f"{first} {other_suit} are",
        short=f"one {suit[:-1]} is" if first == 1 else f"{first} {suit} are",
        safer=f"The {card.face} cannot win." if trick else f"Lead the {card.face} instead.",
        of_card=_beaten(first, second, suit),
        of_other=of_other,
        other_wins=f"The {other.face} " + (f"beats {of_other}." if out else "would win."),
    )
