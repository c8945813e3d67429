"""Reasons and results as sentences, for every front end. Whoever reads them is "you"."""

from collections.abc import Iterable, Sequence

from hearts_tui.engine.game import Game
from hearts_tui.formats.names import Names
from hearts_tui.players.cast import CAST
from hearts_tui.players.opponents import Lineup
from hearts_tui.rules import scoring
from hearts_tui.rules.cards import QUEEN_OF_SPADES, Card, Cards, Suit, in_suit
from hearts_tui.rules.legality import IllegalMoveError, Reason
from hearts_tui.rules.passing import Direction
from hearts_tui.rules.tricks import Trick
from hearts_tui.rules.view import SeatView

SHORT_FINGERPRINT = 16
"""The number of digits of a fingerprint that are enough to verify a game."""
NOT_BEFORE_THE_END = "a daily deal is reviewed once it is finished"
PLACES = {1: "1st", 2: "2nd", 3: "3rd", 4: "4th", 5: "5th"}
SEAT_LABELS = {
    3: ("You", "Left", "Right"),
    4: ("You", "Left", "Across", "Right"),
    5: ("You", "Left", "Far left", "Far right", "Right"),
}

_REFUSALS = {
    Reason.NOT_YOUR_TURN: "It is not your turn.",
    Reason.NOT_HELD: "You do not hold the {cards}.",
    Reason.MUST_OPEN_WITH_TWO: "The {lead} must lead the first trick.",
    Reason.MUST_FOLLOW_SUIT: "You have {suit}, so you must follow suit.",
    Reason.NO_POINTS_ON_FIRST_TRICK: "No points may be played on the first trick.",
    Reason.HEARTS_NOT_BROKEN: "You cannot lead a heart until one has been played.",
    Reason.NO_PASS_DUE: "There is no pass to make now: play one card.",
    Reason.PASS_THREE_CARDS: "Pass three different cards.",
    Reason.PLAY_ONE_CARD: "Play one card.",
}


def faces(cards: Iterable[Card]) -> str:
    return " ".join(card.face for card in cards)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if abs(count) == 1 else f"{count} {noun}s"


def listed(items: Sequence[str]) -> str:
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} and {items[-1]}"


def sentence(error: Exception | str) -> str:
    text = str(error)
    return f"{text[:1].upper()}{text[1:]}."


def does(names: Names, me: int | None, seat: int, verb: str) -> str:
    """Return a subject with its verb, as in `You take` or `Wes takes`."""
    ending = "es" if verb.endswith("s") else "s"
    return f"You {verb}" if seat == me else f"{names[seat]} {verb}{ending}"


def refusal(error: IllegalMoveError) -> str:
    suit = "" if error.suit is None else error.suit.plural
    return _REFUSALS[error.reason].format(cards=faces(error.cards), suit=suit, lead=error.lead.face)


def pass_route(view: SeatView, names: Names) -> str:
    return f"{view.direction} to {names[view.receiver]}"


def received(view: SeatView, names: Names) -> str:
    return f"{names[view.giver]} passed you {faces(view.received)}."


def passes(view: SeatView, names: Names) -> list[str]:
    """Describe the cards that the seat passed and received."""
    if view.direction is Direction.HOLD:
        return ["No cards were passed in this hand."]
    gave = [f"You passed {faces(view.passed)} {pass_route(view, names)}."] if view.passed else []
    return [*gave, received(view, names)] if view.received else gave


def prompt(view: SeatView, verb: str = "play") -> str:
    """Say how the player's turn stands, for a reader who is then told their choices."""
    if not view.tricks and (card := view.rules.opening_card):
        return f"Your turn: lead the {card.face}"
    if view.trick is None:
        return f"Your turn to lead: {verb} a card"
    suit = view.trick.suit
    if in_suit(view.hand, suit):
        return f"Your turn: {verb} a {suit.plural.removesuffix('s')}"
    return f"Your turn: you have no {suit.plural}"


def instruction(view: SeatView, verb: str = "play") -> str:
    """Say which cards may be played, in words that fit on one line of a phone."""
    if view.trick and in_suit(view.hand, view.trick.suit):
        return prompt(view, verb)
    barred = set(view.hand).difference(view.legal)
    if not barred:
        return f"Your turn: {verb} any card"
    if not view.tricks and view.rules.opening_card:
        return prompt(view, verb)
    if barred == set(in_suit(view.hand, Suit.HEARTS)):
        return "Your turn: any card but a heart"
    if not barred.issubset(view.rules.penalty_cards) or view.rules.penalty_cards & {*view.legal}:
        return f"Your turn: {verb} {'the ' * (len(view.legal) == 1)}{faces(view.legal)}"
    return "Your turn: a card with no points"


def move_made(view: SeatView, seat: int, cards: Cards, names: Names) -> str:
    """Describe a move. `view` is from just after it."""
    if not view.tricks:
        to = view.rules.receiver(seat, view.direction)
        receiver = "you" if to == view.reader else names[to]
        return f"{does(names, view.reader, seat, 'pass')} {faces(cards)} to {receiver}."
    trick = view.tricks[-1]
    verb = "lead" if len(trick.cards) == 1 else "play"
    text = f"{does(names, view.reader, seat, verb)} the {cards[0].spoken}."
    return f"{text} {trick_result(view, trick, names)}." if trick.is_complete else text


def trick_result(view: SeatView, trick: Trick, names: Names) -> str:
    points = scoring.points(view.rules, trick.winner, trick.cards)
    what = "the queen" if QUEEN_OF_SPADES in trick.cards else "the trick"
    cost = f": {counted(points, 'point')}" if points else ""
    return f"{does(names, view.reader, trick.winner, 'take')} {what}{cost}"


def _company(names: Names, me: int | None, seats: Sequence[int]) -> str:
    others = [names[seat] for seat in seats if seat != me]
    return listed(["You", *others] if me in seats else others)


def moon(game: Game, names: Names, me: int | None) -> str | None:
    """Describe the moon in the latest hand, or return `None` if there was none."""
    if (shot := game.hand.moon) is None:
        return None
    return (
        f"{_company(names, me, shot.shooters)} shot the {'sun' if shot.is_sun else 'moon'}! "
        f"{shot.points} points {'to everyone else' if shot.is_added else 'off'}."
    )


def halved(game: Game, names: Names) -> list[str]:
    """Return a line for each total that the latest hand halved."""
    changes = scoring.halved_totals(game.rules, game.hand.before, game.hand.scores)
    end = game.rules.end_score
    return [f"{names[s]}: exactly {end}, halved to {end // 2}." for s, c in enumerate(changes) if c]


def game_result(game: Game, names: Names, me: int | None, places: Sequence[int] = ()) -> str:
    """Say who won. `places` are the seats' places, if the totals alone do not decide them."""
    winners = [seat for seat, place in enumerate(places or game.places) if place == 1]
    if not winners:
        return "Game over. Nobody played it to the end."
    if len(winners) > len(game.rules.side(0)):
        return f"Game over. {_company(names, me, winners)} share the win."
    verb = "win" if me in winners or len(winners) > 1 else "wins"
    return f"Game over. {_company(names, me, winners)} {verb}{'!' if me in winners else '.'}"


def place_of(game: Game, seat: int, places: Sequence[int] = ()) -> str:
    """Return the seat's place, such as "2nd". Partners count as one, so the losing pair is 2nd."""
    return PLACES[((places or game.places)[seat] - 1) // len(game.rules.side(seat)) + 1]


def final_standing(
    game: Game, names: Names, me: int | None, places: Sequence[int] = ()
) -> list[str]:
    """Return the result, and a line for each player from first place down."""
    ranked = sorted(range(len(names)), key=(places or game.places).__getitem__)
    lines = [
        f"{place_of(game, seat, places)}: {names[seat]}, {game.totals[seat]}" for seat in ranked
    ]
    return [game_result(game, names, me, places), *lines]


def practice_result(game: Game, me: int, real_score: int | None = None) -> str:
    real = ending(game, me) if real_score is None else f"In the real game you scored {real_score}."
    return f"In this practice you score {game.hand.scores[me]}. {real}".strip()


def ending(game: Game, me: int) -> str:
    """Say whether the player won if the latest hand ended the game, or else return ""."""
    outcome = "win" if game.places[me] == 1 else "lose"
    return f"That ends the game, and you {outcome}." if game.is_over else ""


def opposition(lineup: Lineup) -> str:
    """Name the opponents, as in `normal opponents` or `Pip, Dot and Gus`."""
    if not lineup.has_cast:
        return f"{', '.join(lineup.names)} opponents"
    return listed([CAST[name].name if name in CAST else name for name in lineup.names])


def against_par(over: float) -> str:
    if abs(over) < 0.5:
        return "level with par"
    return f"{abs(over):.0f} {'worse' if over > 0 else 'better'} than par"
