"""House rules in words: a name for each switch, a line for each choice, and the rules in force."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any

from hearts_tui.rules.cards import DECK, QUEEN_OF_SPADES, Card, Suit, in_suit
from hearts_tui.rules.house import HANDICAP_QUEEN, PRESETS, Rules
from hearts_tui.rules.passing import Direction
from hearts_tui.rules.scoring import NO_TRICKS_BONUS
from hearts_tui.text.wording import counted, listed

PRESET_NOTES = {
    "standard": "Hearts as most people play it.",
    "psion": "Always pass left; lead hearts at any time.",
    "omnibus": "Standard, and the J♦ takes 10 points off.",
    "shareware": "Psion, but the Q♠ costs you 75. No moon.",
    "three": "Three players, with 17 cards each.",
    "five": "Five players, with 10 cards each.",
    "partners": "You and the player across score as one.",
    "spot": "Hearts cost their rank and the Q♠ 25; play to 500.",
    "black-maria": "For three: the Q♠ is 13, the K♠ 10 and the A♠ 7.",
}
LABELS = {
    "seats": "Players",
    "partners": "Partners",
    "removed": "Cards left out",
    "passing": "Passing",
    "opening": "First lead",
    "points_on_first_trick": "Points on the first trick",
    "must_break_hearts": "Hearts must be broken",
    "queen_breaks_hearts": "The queen breaks hearts",
    "hearts_instead_of_queen": "Lead a heart, not the queen",
    "jack_of_diamonds": "The J♦ scores -10",
    "card_points": "Other card values",
    "no_tricks_bonus": "No tricks scores -5",
    "moon": "A moon",
    "sun": "The sun",
    "handicap": "Handicap",
    "end_score": "Game ends at",
    "exact_reset": "An exact total is halved",
    "max_hands": "Most hands",
    "play_on_ties": "Play on after a tie",
}
"""The label of each switch, in the order in which the switches come up in play."""
CHOICE_NOTES: Mapping[str, Mapping[Any, str]] = {
    "seats": {
        3: "17 cards each; one card is left out.",
        4: "13 cards each, from the whole pack.",
        5: "10 cards each; two cards are left out.",
    },
    "partners": {
        False: "Everyone plays alone.",
        True: "Players across from each other pool their tricks.",
    },
    "passing": {
        "rotate": "Left, right, across (with four), then no pass.",
        "left": "Always to the left.",
        "right": "Always to the right.",
        "none": "You play the cards that you are dealt.",
    },
    "opening": {
        "lowest_club": "Whoever holds the lowest club leads it.",
        "dealers_left": "The lead goes round, and is with any card.",
    },
    "points_on_first_trick": {
        False: "No card that costs points may fall on trick 1.",
        True: "Even the Q♠ may be thrown on trick 1.",
    },
    "must_break_hearts": {
        False: "Hearts may be led at any time.",
        True: "No heart is led until one has been played.",
    },
    "queen_breaks_hearts": {
        False: "Only a heart breaks hearts.",
        True: "Playing the Q♠ lets hearts be led too.",
    },
    "hearts_instead_of_queen": {
        False: "With only hearts and the Q♠, unbroken, you must lead the queen.",
        True: "With only hearts and the Q♠, you may lead a heart.",
    },
    "jack_of_diamonds": {
        False: "The J♦ is a card like any other.",
        True: "Whoever takes the J♦ gets 10 points off.",
    },
    "no_tricks_bonus": {
        False: "Taking no trick scores 0.",
        True: "5 off for taking no trick, unless the moon is shot.",
    },
    "moon": {
        "add": "Take every penalty card: the others get the points.",
        "subtract": "Take every penalty card: the points come off yours.",
        "safety": "The others get the points, unless that would lose you the game; then they "
        "come off yours.",
        "none": "There is no moon: you score what you take.",
    },
    "sun": {
        False: "Taking every trick is just a moon.",
        True: "Taking every trick doubles the moon.",
    },
    "handicap": {
        False: "The same rules hold for everyone.",
        True: f"For you alone, the Q♠ costs {HANDICAP_QUEEN} and there is no moon.",
    },
    "exact_reset": {
        False: "Reaching the end score ends the game.",
        True: "Land on the end score exactly, and your total is halved.",
    },
    "play_on_ties": {
        False: "Equal lowest totals share the win.",
        True: "The game goes on while first place is shared.",
    },
}
TYPED_NOTES = {
    "removed": "Usual is the 2♦ for three players, with the 2♣ for five. Or type cards, as in 2C.",
    "passing": "Or type a cycle, as in left right hold.",
    "card_points": "Type values from -100 to 100 that replace the usual ones, as in 7C=7 TD=-10.",
    "end_score": "The total that ends the game. Type any number from 10 to 1000.",
    "max_hands": "The game also ends after this many; 0 is no limit. Type any number up to 1000.",
}
"""Help for the switches that take more values than can be listed."""
_TAPPED_NOTES = {
    "removed": "Usual is the 2♦ for three players, with the 2♣ for five.",
    "card_points": "Cards that cost something other than their usual points.",
    "end_score": "The total that ends the game.",
    "max_hands": "The game also ends after this many hands.",
}
"""Help for the same switches where there are no keys, and so only the listed values."""
_CHOICE_PHRASES: Mapping[str, Mapping[Any, str]] = {
    "seats": {3: "three players", 4: "four players", 5: "five players"},
    "partners": {False: "no partners", True: "partners"},
    "passing": {
        "rotate": "the pass rotates",
        "left": "pass left",
        "right": "pass right",
        "none": "no pass",
    },
    "opening": {"lowest_club": "lowest club leads", "dealers_left": "the lead goes round"},
    "points_on_first_trick": {False: "no points on trick 1", True: "points on trick 1"},
    "must_break_hearts": {False: "lead hearts any time", True: "hearts must be broken"},
    "queen_breaks_hearts": {False: "only hearts break", True: "the queen breaks hearts"},
    "hearts_instead_of_queen": {False: "a forced queen lead", True: "no forced queen lead"},
    "jack_of_diamonds": {False: "no jack bonus", True: "jack of diamonds"},
    "no_tricks_bonus": {False: "no bonus for no tricks", True: "5 off for no tricks"},
    "moon": {
        "add": "a moon adds",
        "subtract": "a moon subtracts",
        "safety": "safety moon",
        "none": "no moon",
    },
    "sun": {False: "no sun", True: "the sun"},
    "handicap": {False: "no handicap", True: "handicap"},
    "exact_reset": {False: "no halving", True: "exact totals halved"},
    "play_on_ties": {False: "ties stand", True: "ties played on"},
}


def rules_in_words(rules: Rules) -> str:
    """Describe rules as their preset and what differs, as in `standard, no moon, to 50`."""
    if preset := _preset_like(rules):
        return preset
    changes = [_phrase(rules, switch) for switch in LABELS if switch in rules.changes]
    return ", ".join([rules.preset, *changes])


@lru_cache(maxsize=1024)
def short_name(rules: Rules, width: int = 24) -> str:
    """Describe the rules in full if that fits `width`, or else count the changes to the preset."""
    if preset := _preset_like(rules):
        return preset
    names = rules_in_words(rules), f"{rules.preset}, {counted(len(rules.changes), 'change')}"
    return next((name for name in names if len(name) <= width), "house rules")


def rules_title(rules: Rules) -> str:
    """Return a title such as `omnibus rules` or `house rules`."""
    return f"{_preset_like(rules) or 'house'} rules"


def _preset_like(rules: Rules) -> str | None:
    return rules.name_among(PRESETS) if rules.changes else rules.preset


def _phrase(rules: Rules, switch: str) -> str:
    match switch, getattr(rules, switch):
        case "end_score", total:
            return f"to {total}"
        case "max_hands", hands:
            return counted(hands, "hand") if hands else "any number of hands"
        case "removed", _:
            left_out = [card.face for card in DECK if card not in rules.pack]
            return f"without {listed(left_out)}" if left_out else "the whole pack"
        case "card_points", values:
            worths = [f"{card.face} worth {worth}" for card, worth in values]
            return listed(worths) if worths else "the usual card values"
        case "passing", tuple(ways):
            return f"pass {' then '.join(ways)}"
        case _, choice:
            return _CHOICE_PHRASES[switch][choice]


def rules_note(name: str, rules: Rules) -> str:
    """Return a line that describes a preset, or rules that a player has changed."""
    return PRESET_NOTES[name] if PRESETS.get(name) == rules else rules_in_words(rules)


def choice_note(switch: str, value: Any, *, can_type: bool = True) -> str:
    general = TYPED_NOTES if can_type else _TAPPED_NOTES
    notes = CHOICE_NOTES.get(switch, {}).get(value), general.get(switch)
    return " ".join(filter(None, notes))


def rules_in_force(rules: Rules) -> list[str]:
    sentences = _aim(rules), _deal(rules), _play(rules), _limits(rules), _moon(rules), _end(rules)
    return [line for some in sentences if (line := " ".join(some))]


def _faces(cards: Iterable[Card]) -> list[str]:
    return [f"the {card.face}" for card in cards]


def _worth(rules: Rules) -> Iterator[str]:
    values, hearts = dict(rules.values), in_suit(rules.pack, Suit.HEARTS)
    if all(values[card] == card.rank for card in hearts):
        yield "each heart costs its rank, from 2 up to 14 for the ace"
        values.update(dict.fromkeys(hearts, 0))
    elif len(usual := [card for card in hearts if values[card] == 1]) > 1:
        odd = _faces(card for card in hearts if card not in usual)
        yield f"each heart but {listed(odd)} costs 1" if odd else "each heart costs 1"
        values.update(dict.fromkeys(usual, 0))
    for worth in sorted(set(values.values()) - {0}, reverse=True):
        cards = _faces(card for card in values if values[card] == worth)
        many = len(cards) > 1
        verb = ("cost" if worth > 0 else "score") + ("" if many else "s")
        yield f"{listed(cards)} {verb} {worth}{' each' * many}"


def aim(rules: Rules) -> str:
    """Return the aim of the game in one sentence."""
    return f"Take as few points as you can: {'; '.join(_worth(rules)) or 'no card has any'}."


def _aim(rules: Rules) -> Iterator[str]:
    yield aim(rules)
    if rules.no_tricks_bonus:
        unless = ", unless the moon is shot" * rules.can_shoot(1)
        yield f"Taking no trick scores {NO_TRICKS_BONUS}{unless}."
    if rules.partners:
        yield "You and the player across are partners: you pool your tricks and score as one."
    if rules.handicap:
        yield (
            f"Handicap: for you alone (with friends, for the first seat) the Q♠ costs "
            f"{HANDICAP_QUEEN}, and there is no moon."
        )


def _deal(rules: Rules) -> Iterator[str]:
    if left_out := _faces(card for card in DECK if card not in rules.pack):
        yield f"{rules.seats} players get {rules.hand_size} cards each, without {listed(left_out)}."
    ways = ["no pass" if way is Direction.HOLD else way for way in rules.pass_cycle]
    if set(rules.pass_cycle) == {Direction.HOLD}:
        yield "No cards are passed."
    elif len(set(ways)) == 1:
        yield f"Pass three cards {ways[0]} before every hand."
    else:
        yield f"Pass three cards before a hand, in this cycle: {', '.join(ways)}."


def _play(rules: Rules) -> Iterator[str]:
    yield "A trick is one card from each player. Follow suit if you can."
    yield "The highest card of the suit led takes the trick and leads next; aces are high."
    if first := rules.opening_card:
        yield f"The {first.face} leads the first."
    else:
        yield "The first lead moves one seat to the left with each hand."


def _limits(rules: Rules) -> Iterator[str]:
    yield f"Points may {'' if rules.points_on_first_trick else 'not '}be played on the first trick."
    if not rules.must_break_hearts:
        yield "Hearts may be led at any time."
        return
    has_queen = QUEEN_OF_SPADES in rules.pack
    breaker = "a heart or the Q♠" if rules.queen_breaks_hearts and has_queen else "one"
    spared = rules.hearts_instead_of_queen and has_queen
    held = "only hearts and the Q♠" if spared else "nothing else"
    yield f"No heart is led until {breaker} has been played, unless you hold {held}."


def _moon(rules: Rules) -> Iterator[str]:
    if not rules.can_shoot(1):
        yield "There is no shooting the moon."
        return
    points, is_usual = rules.moon_points, rules.penalty_cards == PRESETS["standard"].penalty_cards
    cards = "every heart and the Q♠" if is_usual else "every card that costs points"
    added = f"the other {'pair gets' if rules.partners else 'players each get'} {points}"
    taken_off = f"you get {points} off"
    safety = f"{added}, or {taken_off} if that would end the game with you behind"
    reward = {"add": added, "subtract": taken_off, "safety": safety}[rules.moon]
    yield f"Take {cards} to shoot the moon: {reward}."
    if rules.sun:
        yield f"Take every trick to shoot the sun, which is worth {2 * points}."


def _end(rules: Rules) -> Iterator[str]:
    limit = f", or after {counted(rules.max_hands, 'hand')}" if rules.max_hands else ""
    yield f"When someone reaches {rules.end_score}{limit}, the lowest total wins."
    if rules.exact_reset:
        yield f"A total of exactly {rules.end_score} falls to {rules.end_score // 2} instead."
    if rules.play_on_ties:
        yield "Play goes on while first place is shared."
