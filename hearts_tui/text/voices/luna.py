"""Luna is a cat who wants the moon. Whatever happens, she meant it to."""

from hearts_tui.text.voices import Voice

VOICE = Voice(
    first_meeting=("A new human. You may admire me.", "Mrrow. Whoever you are, that is my chair."),
    you_were_ahead=(
        "You beat me last time. I allowed it.",
        "Oh, you. You beat me. Have you checked your shoes?",
        "You beat me last game. I have eight lives left.",
    ),
    you_were_behind=(
        "I beat you last time. Then I had a lovely nap.",
        "Ah, my favourite mouse. I beat you last game.",
        "I beat you last time, and you came back. Purr.",
    ),
    we_were_level=("We tied last time. I do not care for sharing.",),
    hello=("I was going to sit here anyway.", "Mrrow. The cat is in. You may all begin."),
    given_queen=(
        "A queen? All part of my plan. Hiss.",
        "There is room for one queen here. Me.",
        "I asked for tuna.",
        "Your queen has ruffled my fur.",
        "A queen. I'd have preferred the box.",
    ),
    own_queen=(
        "My own queen. I meant to. Excuse me while I wash.",
        "I let the queen out. I let her in. It's what I do.",
        "You saw nothing. I landed on my feet.",
    ),
    gave_queen=(
        "I left a queen on your doorstep. Purr.",
        "Oops. I pushed her off the table.",
        "Look what the cat dragged in. For you.",
        "I'm bored of this queen. You have her.",
        "Pounce. A queen. Did you jump?",
    ),
    grudge=(
        "That queen. I shall wake you at four.",
        "I am ignoring you, for that queen. Notice?",
        "About your queen. Nice curtains you have.",
    ),
    payback=(
        "Your queen. I've finished playing with her.",
        "Cats remember. Have your queen back.",
        "A queen for a queen. Claws in, now.",
    ),
    moon=("The moon is mine. It tastes of cream.", "I caught the moon. Purrfect."),
    your_moon=("That was MY moon you took.", "A moon? I was saving that. Hiss."),
    leading=(
        "On top, as usual. I do like a high shelf.",
        "First place is warm. I shall sleep on it.",
    ),
    trailing=("I am not last. I am stalking.", "Scores are for dogs."),
    small_talk=(
        "The moon is only a saucer that nobody has reached.",
        "I may go for the moon. I may go to sleep.",
        "These cards would look better on the floor.",
        "Only sixteen hours' sleep. I'm a wreck.",
        "One day I shall catch that red dot, too.",
        "You may stroke me twice. Not three times.",
    ),
    won=("I won. You may bring the cream now.", "Naturally. Wake me for the prize."),
    you_won=("You won. I wasn't really playing.", "Well done. I may sit on you later."),
)
