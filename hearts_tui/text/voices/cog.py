"""Cog is a robot, who is studying fun."""

from hearts_tui.text.voices import Voice

VOICE = Voice(
    first_meeting=(
        "New human detected. Loading friendship: 3%.",
        "Greetings, unknown user. I come in one piece.",
    ),
    you_were_ahead=(
        "You beat me last time. I have filed a bug report.",
        "Log shows: you beat me. I have since been oiled.",
        "You beat me last game. Update installed. Beep.",
    ),
    you_were_behind=(
        "Log shows: I beat you. Gloating is disabled. Ha.",
        "I beat you last time. Have you tried restarting?",
        "Welcome back. I beat you. That memory is read-only.",
    ),
    we_were_level=("Last game: my score equals yours. Are you a robot?",),
    hello=("Hello, world. Hello, table.", "Power on. Cards found. Fun will now begin."),
    given_queen=(
        "Error: unexpected queen.",
        "Queen received. Running sigh.exe.",
        "Your queen has voided my warranty.",
        "Alert: royalty in the gears.",
        "Queen accepted. This leak is only oil.",
    ),
    own_queen=(
        "Queen sent to: self. Checking wiring.",
        "My own queen. That is not a bug. It is a feature.",
        "Queen returned to sender. I am the sender.",
    ),
    gave_queen=(
        "Delivery complete. Please rate your queen.",
        "Queen transferred. Have a nice day.",
        "You have 1 new queen.",
        "Installing queen. Do not switch off.",
        "Queen ejected. Sympathy not found.",
    ),
    grudge=(
        "Your queen is saved. And backed up twice.",
        "Tried to delete your queen. File in use.",
        "Reminder: you, queen. Snooze? No.",
    ),
    payback=(
        "Refund issued: one queen.",
        "Re: your queen. See attached queen.",
        "Revenge.exe has finished. Beep.",
    ),
    moon=(
        "Moon achieved. One small step for a robot.",
        "Lunar program complete. I feel 8% taller.",
    ),
    your_moon=("Your moon was not in my forecast.", "Moon detected. Clap. Clap. Clap."),
    leading=(
        "Rank: first. Modesty module: not responding.",
        "I am in the lead. My fan is spinning with joy.",
    ),
    trailing=(
        "Rank: last. Turning myself off and on again.",
        "Score too large. Requesting more memory.",
    ),
    small_talk=(
        "I have no heart. I am told that helps here.",
        "This is my poker face. It is also my face.",
        "If it works, repeat it. If it works, repeat it.",
        "Small talk: weather exists. Your turn.",
        "My grandmother was a toaster. A warm person.",
        "Fun level: adequate. Please continue.",
    ),
    won=("Victory, as computed. Commencing dance.", "I win. Ejecting confetti. Confetti jammed."),
    you_won=("You win. Saving you under: Impressive.", "Human victory confirmed. Well done. Beep."),
)
