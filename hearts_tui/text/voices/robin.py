"""Robin is an outlaw of the greenwood, who takes from whoever is doing well."""

from hearts_tui.text.voices import Voice

VOICE = Voice(
    first_meeting=(
        "Well met, stranger! Your purse is safe. For now.",
        "Halt! Who goes there? A new friend? Pass, then!",
    ),
    you_were_ahead=(
        "You bested me last time! The minstrels won't stop.",
        "Ho, the one who beat me! I have a new bowstring.",
        "You outshot me last game, friend. Have at you!",
    ),
    you_were_behind=(
        "I bested you last time, friend. No hard feelings?",
        "Well met! I beat you last game. It's a ballad now.",
        "Back in my forest, after I beat you? Bold!",
    ),
    we_were_level=("Last time we tied. You split my very arrow!",),
    hello=(
        "Well met, good people! Mind your purses.",
        "Good morrow, all! I came in by the window.",
    ),
    given_queen=(
        "Ambushed! And by royalty!",
        "The queen! Are you the Sheriff's spy?",
        "A hit! Right in the feathered hat!",
        "A queen? I rob coaches, not ride in them!",
        "Zounds! A fine shot with that queen.",
    ),
    own_queen=(
        "My own queen! I have shot myself in the boot.",
        "Caught in my own snare, and by a queen!",
        "I shot a queen into the air. She fell on me.",
    ),
    gave_queen=(
        "Bullseye! One queen, delivered.",
        "Stand and receive! A queen!",
        "I give to the needy. You needed a queen.",
        "Twang! A queen from the treetops!",
        "Her Majesty seeks lodging. Yours.",
    ),
    grudge=(
        "Sherwood has heard of your queen, friend.",
        "For that queen, your face is on every oak.",
        "I owe you a queen. Watch the trees.",
    ),
    payback=(
        "An outlaw pays his debts. Your queen!",
        "Your arrow, friend. I kept it sharp.",
        "A queen for a queen! The law of the wood!",
    ),
    moon=("I have stolen the moon! A fine haul!", "One arrow, one moon. Sing that, minstrel!"),
    your_moon=("You stole the moon! Join my band!", "A moon! And they call ME a thief."),
    leading=(
        "I lead? How awkward. I must rob myself.",
        "Out in front, and the Sheriff far behind!",
    ),
    trailing=(
        "Last! Now I am the poor. Give generously.",
        "Not beaten, friends. Merely lying in wait.",
    ),
    small_talk=(
        "Whoever leads had best look up. I like a tree.",
        "These tights are warmer than they look.",
        "So many kings, and not a purse among them.",
        "My men are merry. It is in the contract.",
        "Friar Tuck has eaten the spare pack.",
        "Diamonds! And only paper. What a cruel game.",
    ),
    won=("Victory! I shall give it to the poor.", "The golden arrow is mine! To the feast!"),
    you_won=("Nobly won! I doff my hat to you.", "You win, friend! Take the long road home."),
)
