"""The `hearts score` command, which checks records and prints their scores."""

import json
from argparse import Namespace
from typing import Any

from hearts_tui.cli.records import label
from hearts_tui.cli.streams import complain, print_table, read_file
from hearts_tui.engine.game import Game
from hearts_tui.formats.names import printable
from hearts_tui.formats.record import Record, read_record
from hearts_tui.rules.cards import Card, Cards, write_cards
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.scoring import halved_totals
from hearts_tui.text.wording import PLACES


def run(options: Namespace) -> int:
    status = 0
    for name in options.files:
        try:
            record = read_record(read_file(name))
        except HeartsError as error:
            status = 1
            if options.json:
                print(json.dumps({"error": str(error)}), flush=True)
            complain(f"{label(name)}: {error}")
            continue
        if options.json:
            print(json.dumps(standing(record.game)))
        else:
            if len(options.files) > 1:
                print(printable(name))
            _print(record)
    return status


def standing(game: Game) -> dict[str, Any]:
    turn = game.hand.view(0).turn if game.hands else None
    return {
        "hands": [list(hand.scores) for hand in game.finished.hands],
        "totals": list(game.totals),
        "places": list(game.places),
        "over": game.is_over,
        "turn": turn,
        "legal": None if turn is None else write_cards(_by_letter(game.hand.view(turn).legal)),
    }


def _by_letter(cards: Cards) -> list[Card]:
    return sorted(cards, key=lambda card: (card.suit.letter, card.rank))


def _print(record: Record) -> None:
    game = record.game
    rows = [("Start", *map(str, game.start_scores))] if any(game.start_scores) else []
    for number, hand in enumerate(game.finished.hands, 1):
        shot = "" if (moon := hand.moon) is None else " sun" if moon.is_sun else " moon"
        rows.append((f"{number}{shot}", *map(str, hand.scores)))
        if any(halved := halved_totals(game.rules, hand.before, hand.scores)):
            rows.append(("Halved", *(str(off or "") for off in halved)))
    rows += [
        ("Total", *map(str, game.totals)),
        ("Place", *(PLACES[place] for place in game.places)),
    ]
    print_table(["Hand", *record.players], rows)
    now = standing(game)
    if now["turn"] is not None:
        print(f"To play: {record.players[now['turn']]}, from {now['legal']}")
    else:
        print("The game is over." if game.is_over else "The game goes on.")
