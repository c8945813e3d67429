"""Hank is a sheriff, slow of speech, who keeps the moon safe from outlaws."""

from hearts_tui.text.voices import Voice

VOICE = Voice(
    first_meeting=(
        "Howdy, stranger. We run a clean table here.",
        "New in town? Leave your moon-shooter at the door.",
    ),
    you_were_ahead=(
        "You beat me last time. My horse still brings it up.",
        "Well, look who rode in. You outdrew me last game.",
        "You beat me last time. Legal, too. I checked.",
    ),
    you_were_behind=(
        "Beat you last time, friend. Just doin' my job.",
        "I ran you out of town last game. Welcome back.",
        "Howdy. I beat you last time. Takes grit to ride back.",
    ),
    we_were_level=("Last time was a draw. Not the kind I practise.",),
    hello=(
        "Howdy, folks. Hands where I can't see 'em.",
        "Folks. The law's here, and it brought beans.",
    ),
    given_queen=(
        "Dang. Bushwhacked by a lady.",
        "That there's assaultin' an officer.",
        "You got a permit for that queen?",
        "A queen in my boot. Much obliged.",
        "I'll be holdin' this queen as evidence.",
    ),
    own_queen=(
        "My own queen. Reckon I'm under arrest.",
        "Well, shoot. Sat on my own spurs.",
        "That queen was an inside job.",
    ),
    gave_queen=(
        "One queen. You've been served.",
        "The lady's in your custody now.",
        "That's a one-queen fine, friend.",
        "Queen just came in on the noon train.",
        "Tip your hat. That's a queen you got.",
    ),
    grudge=(
        "That queen's on your record, friend.",
        "Wanted, for queen-slingin': you.",
        "I ain't closed the case on your queen.",
    ),
    payback=(
        "Long arm of the law. Here's your queen.",
        "Returnin' your property. One queen.",
        "You slung a queen. Justice rides slow.",
    ),
    moon=(
        "Took the moon into custody. For its own safety.",
        "Yep, I shot the moon. It drew first.",
    ),
    your_moon=("A moon. On my watch. Dang.", "Moon rustlin'! I'll need a bigger jail."),
    leading=("Out front, where a sheriff belongs.", "I'm leadin' this posse. Try and keep up."),
    trailing=("Ridin' last. Mighty dusty back here.", "I ain't losin'. I'm guardin' the rear."),
    small_talk=(
        "It's quiet. Somebody's thinkin' about a moon.",
        "My horse plays a fair game. Can't shuffle, though.",
        "Call a spade a spade. That's the law.",
        "Never did trust a one-eyed jack.",
        "Yep. That was my speech. Yep.",
        "Was that a tumbleweed? Who left the door open?",
    ),
    won=("Case closed. Which way's the sunset?", "The law wins. Sarsaparillas on me."),
    you_won=("Fair and square. Here's a deputy's star.", "Fine shootin'. The town's yours."),
)
