"""Dot is a little girl who loves hearts, and feels sorry for every card."""

from hearts_tui.text.voices import Voice

VOICE = Voice(
    first_meeting=(
        "Hello! This is Bunny. We both like you already.",
        "Ooh, a new friend! I'll draw you a heart.",
    ),
    you_were_ahead=(
        "You beat me last time. I made you a sticker!",
        "You beat me, and Bunny clapped. I saw him.",
        "You beat me last game! I'm so proud of you.",
    ),
    you_were_behind=(
        "I beat you last time. Sorry! Do you need a hug?",
        "They say I beat you. Was that all right?",
        "I beat you last game, so you can borrow Bunny.",
    ),
    we_were_level=("We got the same score last time. We're twins!",),
    hello=("Hello, everybody! Hello, cards!", "Yay, Hearts! That's my favourite shape."),
    given_queen=(
        "But she's not even a heart!",
        "A queen, for me? Oh. She looks cross.",
        "Thank you for the queen. I think.",
        "Don't look, Bunny. It's the scary lady.",
        "I'll keep your queen. Nobody else will.",
    ),
    own_queen=(
        "My queen came home. She missed me!",
        "Oh! I gave the queen to me. Sorry, me.",
        "I caught my own queen. She can have a nap now.",
    ),
    gave_queen=(
        "Sorry! She wanted to sit with you.",
        "A queen for you! I didn't wrap her.",
        "Please be nice to her. She's shy.",
        "Bunny made me give you the queen.",
        "Here's a queen. And a sorry. And a hug.",
    ),
    grudge=(
        "I forgive you for that queen. Bunny won't.",
        "That queen you gave me? I named her Susan.",
        "I drew your queen. I gave her a smile.",
    ),
    payback=(
        "You gave me a queen, so I got you one!",
        "You lent her to me. Here she is back!",
        "It's your turn with her. We're sharing!",
    ),
    moon=(
        "I got the moon! I'll keep it by my bed.",
        "A moon! I just didn't want to leave any out.",
    ),
    your_moon=("You got the moon! Is it heavy?", "What a pretty moon you made!"),
    leading=(
        "My number's the littlest. Is it lonely?",
        "Am I winning? Oh dear. Does anybody mind?",
    ),
    trailing=(
        "I've got the most points! I'm collecting them.",
        "I'm last, so I can see everybody. Hello!",
    ),
    small_talk=(
        "A spade is just a heart doing a handstand.",
        "I don't like it when hearts get broken.",
        "Bunny says he isn't peeking.",
        "The clubs look like little trees. Hello, trees!",
        "I hope the twos know that we love them.",
        "Do the kings and queens cuddle in the box?",
    ),
    won=("Did I win? Oh! Everybody gets a sticker!", "I won! Bunny, wake up, we won!"),
    you_won=("You won! Have my sparkliest sticker.", "Hooray for you! I'm doing a twirl."),
)
