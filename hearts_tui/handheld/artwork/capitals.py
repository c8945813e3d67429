"""Large capital letters for a headline, five square pixels high."""

from string import ascii_uppercase

from hearts_tui.handheld.artwork.sheets import Bitmap, pictures

_SHAPES = pictures("""
    .#.  ##.  .##  ##.  ###  ###  .###  #.#  ###  ..#  #..#  #..  #...#  #..#  .##.
    #.#  #.#  #..  #.#  #..  #..  #...  #.#  .#.  ..#  #.#.  #..  ##.##  ##.#  #..#
    ###  ##.  #..  #.#  ##.  ##.  #.##  ###  .#.  ..#  ##..  #..  #.#.#  #.##  #..#
    #.#  #.#  #..  #.#  #..  #..  #..#  #.#  .#.  #.#  #.#.  #..  #...#  #..#  #..#
    #.#  ##.  .##  ##.  ###  #..  .##.  #.#  ###  .#.  #..#  ###  #...#  #..#  .##.

    ##.  .##.  ##.  .##  ###  #..#  #...#  #...#  #.#  #...#  ###  #  ..  ..  .  #
    #.#  #..#  #.#  #..  .#.  #..#  #...#  #...#  #.#  .#.#.  ..#  #  ..  ..  .  #
    ##.  #..#  ##.  .#.  .#.  #..#  .#.#.  #.#.#  .#.  ..#..  .#.  #  ..  ##  .  .
    #..  #.#.  #.#  ..#  .#.  #..#  .#.#.  #.#.#  #.#  ..#..  #..  .  ..  ..  .  .
    #..  .#.#  #.#  ##.  .#.  .##.  ..#..  .#.#.  #.#  ..#..  ###  #  ..  ..  #  .
""")
_CAPITALS = dict(zip(ascii_uppercase + "! -.'", _SHAPES, strict=True))


def lettered(text: str) -> Bitmap:
    """Return the text in large capitals, or an empty picture if one of them is missing."""
    if not set(text.upper()) <= _CAPITALS.keys():
        return ()
    letters = (_CAPITALS[letter] for letter in text.upper())
    return tuple(".".join(row) for row in zip(*letters, strict=True))
