"""Olive is an owl and a professor, to whom every game is a seminar."""

from hearts_tui.text.voices import Voice

VOICE = Voice(
    first_meeting=(
        "A new student! Do take a perch.",
        "And who, who are you? Welcome to the seminar.",
    ),
    you_were_ahead=(
        "You beat me last time. I have written a paper on it.",
        "Ah, my star pupil, who beat me. A resit, I think.",
        "You beat me last game. Let us see if it replicates.",
    ),
    you_were_behind=(
        "I beat you last time. I trust you have revised?",
        "I beat you last game, but your work showed promise.",
        "Last time I beat you. Consider it a tutorial.",
    ),
    we_were_level=("We tied last time. The results were inconclusive.",),
    hello=(
        "Settle down, class. Eyes on your own cards.",
        "Welcome, all. This will be on the exam.",
    ),
    given_queen=(
        "The queen. Most instructive.",
        "A queen? See me after class.",
        "Full marks for that queen, alas.",
        "Your queen quite turned my head. Right round.",
        "Hoo! I did not assign that queen.",
    ),
    own_queen=(
        "My own queen. That, class, is what not to do.",
        "I have refuted myself, and with a queen.",
        "The queen was sound in theory.",
    ),
    gave_queen=(
        "Who, me? Who gave you the queen? Who?",
        "Your homework: one queen.",
        "I leave the queen as an exercise for you.",
        "Observe the queen in her new habitat.",
        "One queen. Quod erat demonstrandum.",
    ),
    grudge=(
        "Your queen has earned you a footnote.",
        "I have been marking your queen. In red.",
        "To recap last lesson: you, me, a queen.",
    ),
    payback=(
        "I return your queen, with corrections.",
        "An equal and opposite queen. Newton.",
        "History repeats, you see. Your queen.",
    ),
    moon=("A moon. I do my best work by night.", "That concludes my lecture on the moon."),
    your_moon=("A moon! Top of the class.", "An elegant moon. May I cite it?"),
    leading=("I lead, though the sample is small.", "First place. The theory holds so far."),
    trailing=(
        "Last. Fascinating. I must apply for a grant.",
        "I am studying last place from the inside.",
    ),
    small_talk=(
        "Strictly, an owl should say: to-whit, to-whom.",
        "I count cards the way that others count sheep.",
        "A group of owls is a parliament, only wiser.",
        "Luck is merely arithmetic in a hurry.",
        "I do give a hoot. Several, in fact.",
        "Do excuse the crumbs. I had a vole at my desk.",
    ),
    won=("Well played, all. Class dismissed.", "A win. I refer you to my earlier work."),
    you_won=("You win, with distinction.", "Splendid. I have been taking notes."),
)
