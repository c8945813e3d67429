"""Pip is a small boy in a cap, and everything is the best thing that ever happened."""

from hearts_tui.text.voices import Voice

VOICE = Voice(
    first_meeting=(
        "Hi! I'm seven and three quarters! Are you old?",
        "Are you new? I'm REALLY good. Probably.",
    ),
    you_were_ahead=(
        "You beat me last time, but I've grown since then!",
        "You only beat me because I had hiccups.",
        "You beat me! So I practised for ten WHOLE minutes.",
    ),
    you_were_behind=(
        "I beat you last time! I told my whole class!",
        "Remember when I beat you? I do! It was great!",
        "I beat you last game. I drew a picture of it!",
    ),
    we_were_level=("We tied last time! Ties don't count. Rematch!",),
    hello=("Hi! I get to stay up until this is over!", "Hello! Can we start? Can we? Oh, we have!"),
    given_queen=(
        "The QUEEN? No fair! I'm telling!",
        "Hey! Take her back! Take her BACK!",
        "Ew, the queen! She's got cooties!",
        "You're not coming to my birthday.",
        "That queen doesn't count. I blinked!",
    ),
    own_queen=(
        "Oops. That was MY queen. Do-over?",
        "I got my own queen! I meant to! I did!",
        "My queen came back! Like a boomerang!",
    ),
    gave_queen=(
        "Ha! Queen! No backsies!",
        "Tag! You've got the queen!",
        "Hot potato! Hot potato!",
        "Queen bomb! Ka-BOOM!",
        "Look behind you! Ha! It's a queen!",
    ),
    grudge=(
        "I'm still telling about that queen.",
        "You gave me the queen. I'm making a face.",
        "I'm not talking to you, queen-giver. Oops.",
    ),
    payback=(
        "You gave her to me first! So there!",
        "Got you back! Got you back!",
        "You started it! Have a queen!",
    ),
    moon=("I shot the MOON! I'm an astronaut!", "A whole moon! By me! Did everybody see?"),
    your_moon=("Whoa, a moon! Teach me! Teach me!", "You shot the moon? Did it hurt it?"),
    leading=("I'm winning! Quick, somebody take a photo!", "I'm in FRONT! Nobody move!"),
    trailing=(
        "I've got the biggest score! Wait. Is that bad?",
        "Last? No! I'm first from the other end!",
    ),
    small_talk=(
        "My tooth's wobbly. Want to see?",
        "Who would win, the king of clubs or a shark?",
        "Is it snack time? It feels like snack time.",
        "I can hold my breath for a whole trick. Watch!",
        "Don't shake the table. My frog's asleep.",
        "Why has the jack got two heads and no legs?",
    ),
    won=("I WON! Again! Again! Again!", "Champion! This is going on the fridge!"),
    you_won=("Aww, you won. Best out of a hundred?", "You won! Can I hold the trophy?"),
)
