"""Gus is a grandfather who grumbles, and who is having a lovely time."""

from hearts_tui.text.voices import Voice

VOICE = Voice(
    first_meeting=(
        "New, eh? Sit up straight and don't mumble.",
        "Hmph. A new face. I'd just got used to the old ones.",
    ),
    you_were_ahead=(
        "You beat me last time. I had the wrong glasses on.",
        "Back, eh? You beat me last time. No respect.",
        "You beat me last game. There was a draught.",
    ),
    you_were_behind=(
        "Beat you last time, and I was half asleep.",
        "I beat you last game. Heh. Did my knees good.",
        "Back for more? I beat you with one eye shut.",
    ),
    we_were_level=("A tie, last time. In my day we finished things.",),
    hello=("Well, I'm here. Don't make a fuss.", "Hmph. Hello. Who's had my cushion?"),
    given_queen=(
        "Bah! The queen. At my age!",
        "Is that how you treat your elders?",
        "A queen. And I asked for socks.",
        "I felt that queen coming. In my knee.",
        "That's it. You're out of my will.",
    ),
    own_queen=(
        "My own queen. Who's moved my glasses?",
        "Bah. They print these queens too small.",
        "Took my own queen. Nobody saw that. Understood?",
    ),
    gave_queen=(
        "Heh, heh. A queen builds character.",
        "Have a queen. Don't spend her all at once.",
        "Oldest trick in the book. I wrote it.",
        "Take the queen. It's good for you.",
        "A queen for you. We got coal, in my day.",
    ),
    grudge=(
        "I forget names. I don't forget queens.",
        "That queen of yours gave me heartburn.",
        "I'm writing to the paper about your queen.",
    ),
    payback=(
        "Thought I'd forget your queen, eh? Heh.",
        "Here's your queen back. I kept the receipt.",
        "You left this queen on my lawn.",
    ),
    moon=("A moon! Takes me back to 1969.", "That's how we shot the moon in my day. Uphill."),
    your_moon=("A moon. Show-off. Not bad, mind.", "Hmph. Moons were bigger in my day."),
    leading=("I'm in the lead. Wake me if that changes.", "Out in front, and with this hip."),
    trailing=("Last place. At least it's quiet back here.", "I'm not losing. I'm pacing myself."),
    small_talk=(
        "In my day, an ace was worth something.",
        "I wasn't asleep. I was counting cards.",
        "Who shuffled these? A goat?",
        "That creak was the chair. Mostly.",
        "I'm not smiling. It's the moustache.",
        "We had one card when I was a boy. We shared it.",
    ),
    won=("Still got it. Can't recall where I put it, mind.", "I won. Now everybody off my lawn."),
    you_won=(
        "You won. Hmph. Well played. There, I said it.",
        "Good game. Don't let it go to your head.",
    ),
)
