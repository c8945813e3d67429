"""The built-in help: notes on the levels, advice, and fair play."""

from hearts_tui.formats.record import Record

LEVEL_NOTES = {
    "easy": "Beginners: they play low, and count nothing.",
    "casual": "They know the ideas, but forget the cards.",
    "normal": "Steady players who count the cards.",
    "club": "Sound players who wake up late to a moon.",
    "hard": "Strong players who make few mistakes.",
    "expert": "They look ahead, and play to win the game.",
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


FAIR_PLAY_IN_BRIEF = (
    "Every deal of this game was fixed at the start, and nobody can change one.",
    "Each computer player sees only its own cards and the table, just as you do.",
    "Proof shows the numbers with which anyone can check the deals afterwards.",
)


def seed_line(record: Record) -> str:
    if record.seed is not None:
        return f"Seed: {record.seed}"
    if record.daily and record.game.is_over:
        return "Seed: kept back until the day is over for everyone."
    return "Seed: shown here when the game is over."


def fair_play(record: Record) -> list[str]:
    return [
        "Every deal of this game was fixed by one secret number, the seed, before the first card.",
        f"Fingerprint: {record.fingerprint}",
        seed_line(record),
        "Note the fingerprint now. After the game, the command `hearts verify` checks that the "
        "seed matches it and gives these very deals.",
        "Each opponent sees only its own cards and the table. In the review you can have any of "
        "their moves decided again from that alone.",
    ]
