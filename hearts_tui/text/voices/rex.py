"""Rex is a dog. He loves everybody, and he is hunting the queen."""

from hearts_tui.text.voices import Voice

VOICE = Voice(
    first_meeting=(
        "NEW PERSON! Sniff, sniff. Yes. Best friend.",
        "Woof! Hello! You smell NEW!",
    ),
    you_were_ahead=(
        "You're BACK! You beat me! I waited by the door!",
        "You beat me last time! Good human! Good!",
        "You beat me last game, so I ate the score sheet.",
    ),
    you_were_behind=(
        "You're back! I beat you and I got a BISCUIT!",
        "I beat you last time! Still friends? Wag, wag.",
        "I beat you last game! Here, have my best stick.",
    ),
    we_were_level=("We tied last time! Like tug-of-war! Again!",),
    hello=("PEOPLE! At a TABLE! Best day ever!", "Woof! Hello! I am allowed on the chair!"),
    given_queen=(
        "Yelp! That is not a ball!",
        "The queen? But I was a GOOD boy!",
        "You said walkies. This is the VET.",
        "I fetched the queen. Why did I fetch her?",
        "A queen. Ears down. Tail down.",
    ),
    own_queen=(
        "I caught my own queen! And once, my tail!",
        "I threw the queen. I fetched the queen. Oh.",
        "My own queen. Bad dog. Bad, handsome dog.",
    ),
    gave_queen=(
        "Fetch! Ha! Now YOU do it!",
        "I dug up a queen! For you! Wag, wag!",
        "A queen for you! Only a bit chewed!",
        "Sit, queen! Stay! Good queen!",
        "Look what I left on your rug! A queen!",
    ),
    grudge=(
        "You gave me the queen. Big sad eyes.",
        "Sniff. You still smell of that queen.",
        "I buried your queen. With your slipper.",
    ),
    payback=(
        "You threw the queen! I brought her BACK!",
        "I tracked you down! Here's your queen!",
        "Your queen! I always bring things back!",
    ),
    moon=("Awooo! I caught the MOON!", "I fetched the whole moon! Who's a good boy?"),
    your_moon=("You got the big sky ball! Awooo!", "A moon! Throw it! Throw it! Throw it!"),
    leading=("I have the lead! Does that mean WALKIES?", "Top dog! Top dog! That's me!"),
    trailing=(
        "I am the underdog! Everybody loves those!",
        "Last place! That's where the tail goes!",
    ),
    small_talk=(
        "Spades are for digging. I love spades.",
        "I am thinking very hard about... SQUIRREL!",
        "Don't look at my tail. It tells everything.",
        "Some of the cards are damp. No idea why.",
        "Did somebody say cheese? Somebody thought it.",
        "There's a painting of my uncle playing poker.",
    ),
    won=("I WON! Zoomies! Zoomies!", "Best in show! Belly rubs, please!"),
    you_won=("You won! I am going to lick your face!", "You WON! I knew it! You're the best!"),
)
