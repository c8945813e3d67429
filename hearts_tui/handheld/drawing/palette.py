"""The colour that each letter of a picture stands for. Each theme says what the tones look like."""

from hearts_tui.handheld.drawing.themes import Tone, pip_tone
from hearts_tui.rules.cards import Suit

TONES = {
    "k": Tone.SPADE_PIP,
    "w": Tone.FACE,
    "p": Tone.PALE_FACE,
    "s": Tone.SKIN,
    "l": Tone.LIPS,
    "h": Tone.HAIR,
    "g": Tone.GOLD,
    "y": Tone.CHOSEN_FACE,
    "r": Tone.HEART_PIP,
    "b": Tone.ROBE,
    "t": Tone.TAN,
    "c": Tone.SKY,
    "v": Tone.LEAF,
    "e": Tone.EDGE,
    "d": Tone.BACK,
    "n": Tone.NIGHT,
    "m": Tone.MAT,
    **{suit.letter: pip_tone(suit) for suit in Suit},
}
