"""Vera wears a beret, owns very little, and finds most things a bit much."""

from hearts_tui.text.voices import Voice

VOICE = Voice(
    first_meeting=(
        "Enchanted, darling. That is all the small talk I own.",
        "Someone new. Good. I was tired of the others.",
    ),
    you_were_ahead=(
        "You beat me last time, darling. It didn't suit me.",
        "Ah. You beat me. I wore black for a week. As usual.",
        "You beat me last game. So last season.",
    ),
    you_were_behind=(
        "I beat you last time, darling. You lost beautifully.",
        "I beat you last game. You carried too much, darling.",
        "Last time I beat you. I kept no souvenir.",
    ),
    we_were_level=("Last time we had the same score. How embarrassing.",),
    hello=("Darlings. Let us keep this brief.", "I have arrived. You may continue."),
    given_queen=(
        "The queen. How tiresome.",
        "Darling, she goes with nothing I own.",
        "A queen? Wherever shall I put her?",
        "I said no gifts, darling.",
        "Your queen does not spark joy.",
    ),
    own_queen=(
        "My own queen. Call it a self-portrait.",
        "I threw that queen out. She let herself back in.",
        "My queen, on my trick. At least we match.",
    ),
    gave_queen=(
        "The queen, darling. I had no use for her.",
        "She looks so much better on you.",
        "A queen. Vintage. Do keep her.",
        "I am decluttering. You are the attic.",
        "Black suits you, darling. Have a queen.",
    ),
    grudge=(
        "That queen of yours. So very gaudy.",
        "I am still airing the room after your queen.",
        "One queen, darling, and you're off my list.",
    ),
    payback=(
        "I am returning your queen. Wrong size.",
        "Your queen, darling. Worn only once.",
        "You gave me this. I regift everything.",
    ),
    moon=(
        "The moon. One perfect circle. It may stay.",
        "A moon. I collect nothing, or the entire set.",
    ),
    your_moon=("A whole moon? Rather much, darling.", "Your moon was excessive. I adored it."),
    leading=("The smallest score. So slimming.", "First, naturally. I travel light."),
    trailing=(
        "All these points. I feel like a junk shop.",
        "Not last, darlings. Fashionably late.",
    ),
    small_talk=(
        "Four suits. Who needs so many?",
        "I own one chair. I am thinking of cutting back.",
        "Red and black. At least the palette is sound.",
        "My favourite number is nought. Such clean lines.",
        "I once held a party with no guests. Divine.",
        "The kings are dreadfully overdressed.",
    ),
    won=("Less is more, darlings. I did say.", "I won. No trophy, please. It would need dusting."),
    you_won=("You won, darling. Very chic.", "A win with no frills. I approve."),
)
