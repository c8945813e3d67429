"""The `hearts review` command, which goes through a game with the coach."""

import asyncio
import json
from argparse import Namespace
from dataclasses import replace

from hearts_tui.app.profile import Profile
from hearts_tui.app.review import NOTHING_TO_REVIEW, Review
from hearts_tui.app.steps import Place
from hearts_tui.cli.front import open_profile, require_terminal, run_plain, run_screen
from hearts_tui.cli.records import record_from
from hearts_tui.cli.streams import keyboard_as_input
from hearts_tui.coach.hints import hint
from hearts_tui.coach.ideas import idea_of
from hearts_tui.coach.plans import Decision
from hearts_tui.rules.cards import write_cards
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.view import check_seat
from hearts_tui.table.contest import OWNER, Contest, seat_of
from hearts_tui.text.commentary import advice, no_choice, verdict
from hearts_tui.text.statistics import last_played

_LOOK_BACK = 100


def run(options: Namespace) -> int:
    record = record_from(options.file) if options.file else None
    if options.file == "-" and not options.json:
        keyboard_as_input()
    profile = open_profile(options)
    played, own_seat = None, 0
    if record is None:
        played = _last_with_a_finished_hand(profile)
        record, own_seat = played.record, seat_of(played.participants, OWNER) or 0
    seat = own_seat if options.seat is None else options.seat
    check_seat(record.game.rules, seat)
    if seat != own_seat:
        names = (f"Seat {n}" if name == "You" else name for n, name in enumerate(record.players))
        record = replace(record, players=tuple(names))
    review = Review(profile, record, seat, played)
    if options.json:
        hands = [_analysis(review, index) for index in range(len(review.hands))]
        print(json.dumps({"hands": hands}))
        return 0
    if options.plain:
        from hearts_tui.plain.review import PlainReview

        return run_plain(options, profile, lambda t: PlainReview(profile, t, review).run(Place(0)))
    require_terminal()
    from hearts_tui.handheld.pages.review.review import open_review

    return run_screen(options, profile, lambda handheld: open_review(handheld, review, Place(0)))


def _analysis(review: Review, index: int) -> dict[str, object]:
    def as_json(decision: Decision) -> dict[str, object]:
        (view, grade, outlook), played = decision, decision.grade.played
        words = no_choice(view) or advice(view, hint(view, grade.judged, outlook), review.names)
        best = min(played, grade.choices[0], key=lambda choice: choice.cost)
        return {
            "trick": decision.trick,
            "played": write_cards(played.cards),
            "best": write_cards(best.cards),
            "loss": round(played.loss_beside(best), 2),
            "mistake": grade.better is not None,
            "idea": grade.better and idea_of(view, best, played),
            "reason": verdict(decision, review.names),
            "plan": outlook.plan,
            "hint": ". ".join(words),
        }

    asyncio.run(review.analyse(index))
    return {
        "score": review.score(index),
        "par": review.analyses[index].par,
        "story": review.story(index),
        "decisions": [*map(as_json, review.decisions(index).values())],
    }


def _last_with_a_finished_hand(profile: Profile) -> Contest:
    for place, game in enumerate(profile.games.recent(OWNER, 0, _LOOK_BACK)):
        if (contest := profile.games.load(game.id)) and contest.record.game.finished.hands:
            if place:
                instead = f"so this is the one of {last_played(game)}"
                profile.notices.append(f"Your latest game has no finished hand, {instead}.")
            return contest
    raise HeartsError(NOTHING_TO_REVIEW)
