"""Conversion between a game and its stored form, which is its seed and its moves."""

from collections.abc import Sequence
from dataclasses import replace

from hearts_tui.engine.game import Game
from hearts_tui.engine.hand import Hand
from hearts_tui.formats.names import DEFAULT_NAMES, make_name
from hearts_tui.rules.cards import QUEEN_OF_SPADES, parse_cards, write_cards
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import Rules
from hearts_tui.rules.tricks import cards_played, cards_taken
from hearts_tui.storage.entries import DamagedError, GameEntry, SeatResult
from hearts_tui.table.contest import Contest


def entry_of(
    contest: Contest, touched: float, written: tuple[str, ...] = (), dated: float | None = None
) -> GameEntry:
    """Return the entry that stores a game.

    `written` holds the moves of the first hands, already encoded, so that a long game is no slower
    to store.
    """
    game = contest.game
    return GameEntry(
        id=contest.id,
        created=contest.began,
        touched=touched,
        dated=dated,
        rules=game.rules.to_dict(),
        participants=contest.participants,
        conditions=contest.conditions,
        over=game.is_over,
        hands=len(game.hands),
        totals=game.totals,
        results=_results(game) if game.is_over else (),
        seed=str(contest.seed),
        revision=contest.revision,
        moves=(*written, *map(write_moves, game.hands[len(written) :])),
        stand_ins=contest.stand_ins,
    )


def _results(game: Game) -> tuple[SeatResult, ...]:
    scores = [hand.scores for hand in game.hands]
    taken = [cards_taken(game.rules, hand.tricks) for hand in game.hands]
    moons = [shooters for hand in game.hands if (shooters := hand.shooters)]
    return tuple(
        SeatResult(
            points=sum(hand[seat] for hand in scores),
            queens=sum(QUEEN_OF_SPADES in hand[seat] for hand in taken),
            moons_shot=sum(seat in shooters for shooters in moons),
            moons_allowed=sum(seat not in shooters for shooters in moons),
        )
        for seat in range(game.rules.seats)
    )


def write_moves(hand: Hand) -> str:
    return "/".join(map(write_cards, (*hand.passes, cards_played(hand.tricks))))


def played_out(rules: Rules, seed: int, hands: Sequence[str]) -> Game:
    """Replay stored moves through the engine, and return the game."""
    game = Game(rules)
    for moves in hands:
        game = game.with_next_hand(seed)
        hand = game.hand
        *passes, plays = map(parse_cards, moves.split("/"))
        for seat, cards in enumerate(passes):
            hand = hand.after(seat, cards) if cards else hand
        for card in plays:
            hand = hand.after(hand.due[0], (card,))
        game = game.with_hand(hand)
    return game


def replay(entry: GameEntry) -> Contest:
    try:
        seed = int(entry.seed)
        game = played_out(Rules.from_dict(entry.rules), seed, entry.moves)
    except (HeartsError, LookupError, ValueError) as error:
        raise DamagedError("its moves do not make a game") from error
    participants = tuple(
        replace(participant, name=make_name(participant.name, usual))
        for participant, usual in zip(entry.participants, DEFAULT_NAMES, strict=False)
    )
    identity = entry.id, entry.created, entry.revision
    return Contest(game, seed, participants, entry.conditions, entry.stand_ins, *identity)
