"""Mabel is a grandmother with a teapot, and is sharper than she sounds."""

from hearts_tui.text.voices import Voice

VOICE = Voice(
    first_meeting=(
        "A new face! Sit down, dear, you look half starved.",
        "How nice to meet you, dear. I hardly know the rules.",
    ),
    you_were_ahead=(
        "You beat me last time, dear. Smaller slice for you.",
        "There's the clever thing who beat me! Tea?",
        "You beat me last game. The whole choir knows, dear.",
    ),
    you_were_behind=(
        "I beat you last time, dear, so I've baked you a pie.",
        "Back again, after I beat you? How brave, dear.",
        "I did beat you last game, pet. Have a scone.",
    ),
    we_were_level=("We tied last time, dear. Like a matching pair of socks.",),
    hello=(
        "Hello, my dears. The kettle's on.",
        "Coats off, everyone, or you won't feel the benefit.",
    ),
    given_queen=(
        "The queen? Oh, you shouldn't have. Truly.",
        "And after I made you that cake, dear.",
        "Her Majesty! And me in my slippers.",
        "A queen. Now I've dropped a stitch.",
        "I'm not cross, dear. Just disappointed.",
    ),
    own_queen=(
        "My own queen. I've let her stew, like the tea.",
        "Oh, crumbs. That was my queen.",
        "Well, the queen and I are old friends.",
    ),
    gave_queen=(
        "A little queen for you, dear. Eat up.",
        "Do take the queen. I insist, pet.",
        "Oh, was that the queen? Silly old me.",
        "Something for the journey home, dear.",
        "A queen, dear. You'll grow into her.",
    ),
    grudge=(
        "About that queen, dear. No pudding.",
        "I'm knitting you a scarf, for that queen. Itchy.",
        "Your queen's gone in my diary, dear.",
    ),
    payback=(
        "I always return a dish, dear. And a queen.",
        "Your queen, dear. I've had her cleaned.",
        "One good queen deserves another, pet.",
    ),
    moon=(
        "The moon? Well, I never. I was only tidying up.",
        "A whole moon, dears. I do hate leftovers.",
    ),
    your_moon=("A whole moon! What an appetite, dear.", "Lovely moon, pet. Now wash your hands."),
    leading=(
        "Am I ahead? Fancy that. More tea, anyone?",
        "In the lead, and half a sleeve knitted too.",
    ),
    trailing=(
        "Last, am I? Somebody has to lock up, dears.",
        "You all go on ahead. I'll bring the sandwiches.",
    ),
    small_talk=(
        "Knit one, purl one, count the spades.",
        "There's more cake. That wasn't a question.",
        "I keep a queen for best, like the good china.",
        "They won't have me at the bridge club any more.",
        "Is everyone warm enough? I've brought cardigans.",
        "Who's put a cup down without a saucer?",
    ),
    won=("Oh, have I won? Tea, anyone?", "Beginner's luck, dears. Sixty years of it."),
    you_won=("Well played, dear. Take some cake home.", "You won, pet! I'll knit you a medal."),
)
