"""Drake is a nervous duck, who would sooner be under the table."""

from hearts_tui.text.voices import Voice

VOICE = Voice(
    first_meeting=(
        "Oh! A stranger! You're not a fox, are you?",
        "Hello. New here? No sudden moves, please. Quack.",
    ),
    you_were_ahead=(
        "You beat me last time. I hid in the reeds for days.",
        "Eek, it's you! You beat me last game.",
        "You beat me last time. My feathers just grew back.",
    ),
    you_were_behind=(
        "I beat you last time. Please don't be cross.",
        "I beat you last game! I only kept my head down.",
        "I beat you last time. I was only flying away.",
    ),
    we_were_level=("We tied last time. Two ducks in a row!",),
    hello=(
        "Hello, all. I'll be under the table if needed.",
        "Quack. I mean, hello. Sorry. Nerves.",
    ),
    given_queen=(
        "The queen! I forgot to duck!",
        "Fowl play! Fowl play!",
        "A queen? Just put her on my bill.",
        "You got me. I was a sitting duck.",
        "That queen went right up my feathers.",
    ),
    own_queen=(
        "My own queen! I'm quacking up.",
        "I ducked, and hit my own queen.",
        "Well, I've laid an egg there. A royal one.",
    ),
    gave_queen=(
        "Queen! Duck! Oh. Too late.",
        "Sorry! I panicked and she slipped.",
        "Duck, duck, duck... queen!",
        "Your queen. Please don't chase me.",
        "Phew. That's the queen off my back.",
    ),
    grudge=(
        "I'm still in a flap about your queen.",
        "Your queen? Water off my back. Cold water.",
        "You and that queen. I'm still moulting.",
    ),
    payback=(
        "You sent me a queen. Here's the bill.",
        "Your queen has migrated home.",
        "A queen for a queen! Ooh, I feel faint.",
    ),
    moon=(
        "I shot the moon? I was trying to hide!",
        "A moon! I've never flown so high. Get me down.",
    ),
    your_moon=("A moon! Must you shoot things near me?", "Your moon gave me goose bumps. Me!"),
    leading=(
        "I'm in front? That's where they can see me!",
        "Top of the pond. It can't last. Quack.",
    ),
    trailing=("Last place. Well, ducks do dive.", "I'm at the bottom. Nice weeds down here."),
    small_talk=(
        "Calm on top, paddling like mad underneath.",
        "Is anybody going to finish that bread?",
        "It's hard to hold cards with wings, you know.",
        "Lovely weather. I hope it rains.",
        "What was that noise? Oh. It was me.",
        "My cousin's a swan. We never hear the end of it.",
    ),
    won=("I won? Is it safe to come out?", "Just ducky! Breadcrumbs for everyone!"),
    you_won=("You won, and I survived. A good day!", "Well done! You took to it like, well, me."),
)
