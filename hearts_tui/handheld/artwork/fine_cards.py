"""The playing cards in fine dots. One picture of each serves at every size.

The rank and the suit stand in the top left corner, and nothing else lies in a card's last fifth, so
the next card of a hand can cover that. `drawing/palette.py` has the colour of each letter.
"""

from functools import cache

from hearts_tui.handheld.artwork.fine_courts import COURTS
from hearts_tui.handheld.artwork.sheets import PAPER, Bitmap, laid_over, mirrored, pictures
from hearts_tui.rules.cards import RANKS, Card

WIDTH, HEIGHT = 30, 48
"""The size of a card in dots, with its shadow."""
CORNER = 14, 24
"""The width and height of the corner that tells which card it is."""

_RANKS = dict(
    zip(
        RANKS,
        pictures("""
    ..#####..  .######..  .....###.  ########.  ..#####..  #########  ..#####..
    .#######.  ########.  ....####.  ########.  .#######.  #########  .#######.
    ###...###  ##....###  ...#####.  ##.......  ###....#.  .......##  ###...###
    ##.....##  .......##  ..###.##.  ##.......  ##.......  ......###  ###...###
    ......###  ...#####.  .###..##.  #######..  #######..  .....###.  .#######.
    ....####.  ...#####.  ###...##.  ########.  ########.  ....###..  .#######.
    ..####...  ......###  #########  ......###  ###...###  ....##...  ###...###
    .###.....  .......##  #########  .......##  ##.....##  ...###...  ##.....##
    ###......  ##....###  ......##.  ##....###  ###...###  ...##....  ###...###
    #########  ########.  ......##.  ########.  .#######.  ...##....  .#######.
    #########  .######..  ......##.  .######..  ..#####..  ...##....  ..#####..

    ..#####..  .##...####.  ...######  ..#####...  ##....###  ...###...
    .#######.  ###..######  ...######  .#######..  ##...###.  ..#####..
    ###...###  ###..##..##  ......##.  ###...###.  ##..###..  ..##.##..
    ##.....##  .##..##..##  ......##.  ##.....##.  ##.###...  .###.###.
    ###...###  .##..##..##  ......##.  ##.....##.  #####....  .##...##.
    .########  .##..##..##  ......##.  ##.....##.  #####....  .##...##.
    ..#######  .##..##..##  ......##.  ##..##.##.  ######...  #########
    .......##  .##..##..##  ##....##.  ##..#####.  ##..###..  #########
    .#....###  .##..##..##  ###..###.  ###..###..  ##...###.  ##.....##
    .#######.  .##..######  .######..  .########.  ##....###  ##.....##
    ..#####..  .##...####.  ..####...  ..####.###  ##.....##  ##.....##
"""),
        strict=True,
    )
)
_CORNER_PIPS = pictures("""
    ....##  .....#  .....#  ..###.
    ...###  ....##  ....##  .#####
    ...###  ...###  ...###  .#####
    .##.##  ..####  ..####  .#####
    ####.#  .#####  .#####  .#####
    ######  ..####  .#####  ..####
    ####.#  ...###  .#####  ...###
    .##..#  ....##  .....#  ....##
    ....##  .....#  ...###  .....#
""")
_PIPS = pictures("""
    ........##  .........#  .........#  ..........
    ......####  ........##  ........##  ..####....
    .....#####  ........##  .......###  .#######..
    .....#####  .......###  ......####  #########.
    .....#####  ......####  .....#####  #########.
    .....#####  .....#####  ....######  ##########
    ......####  ....######  ...#######  ##########
    .......###  ...#######  ..########  ##########
    ..####..##  ..########  .#########  ##########
    .######.##  .#########  ##########  .#########
    ##########  ..########  ##########  .#########
    ##########  ...#######  ##########  ..########
    ##########  ....######  ##########  ...#######
    ########.#  .....#####  ##########  ....######
    .######..#  ......####  .######..#  .....#####
    ..####...#  .......###  ..####...#  ......####
    ........##  ........##  ........##  .......###
    .......###  ........##  .......###  ........##
    ......####  .........#  .....#####  .........#
""")


def _blank(fill: str) -> Bitmap:
    """Return a card with nothing on it: an edge with round corners, and a shadow."""
    inside = WIDTH - 3
    top = f"..{'e' * (inside - 2)}...", f".e{fill * (inside - 2)}e..", f"e{fill * inside}e."
    foot = f".e{fill * (inside - 2)}eee", f"..{'e' * inside}.", f"...{'e' * (inside - 2)}.."
    return *top, *[f"e{fill * inside}ee"] * (HEIGHT - 6), *foot


@cache
def face_of(card: Card) -> Bitmap:
    picture = laid_over(_blank(PAPER), _RANKS[card.rank], 2, 2 if card.index_mark == "10" else 3)
    picture = laid_over(picture, mirrored(_CORNER_PIPS[card.suit], shares_middle=True), 14, 2)
    if card.rank in COURTS:
        picture = laid_over(picture, COURTS[card.rank], 24, 5)
    else:
        picture = laid_over(picture, mirrored(_PIPS[card.suit], shares_middle=True), 25, 5)
    return tuple(row.replace("#", card.suit.letter) for row in picture)


def _lattice(width: int, height: int) -> Bitmap:
    return tuple(
        "".join("d" if (x + y) % 6 and (x - y) % 6 else "m" for x in range(width))
        for y in range(height)
    )


BACK = laid_over(_blank("w"), _lattice(WIDTH - 7, HEIGHT - 7), 3, 3)
