"""Small pictures, four pixels to a cell.

A pixel is twice as tall as it is wide. `#` is the suit's colour, `g` gold, `s` skin, `l` lips, `h`
hair and `b` a robe. Only the left half of a symmetrical picture is written.
"""

from functools import cache
from math import hypot

from hearts_tui.handheld.artwork.sheets import Bitmap, mirrored, pictures
from hearts_tui.rules.cards import JACK, KING, QUEEN, Card, Suit

COURT_RANKS = JACK, QUEEN, KING


def _whole(rows: str) -> Bitmap:
    return tuple(rows.split())


def _mirrored(rows: str) -> Bitmap:
    return mirrored(_whole(rows))


def _pips(sheet: str) -> dict[Suit, Bitmap]:
    return dict(zip(Suit, map(mirrored, pictures(sheet)), strict=True))


def _courts(sheet: str) -> dict[int, Bitmap]:
    return dict(zip(COURT_RANKS, pictures(sheet), strict=True))


_GRAND_PIPS = _pips("""
    .......  ......#  ......#  ..##...
    .....##  .....##  .....##  .#####.
    ....###  ....###  ...####  #######
    ....###  ..#####  ..#####  #######
    .###.##  .######  .######  #######
    #######  .######  #######  .######
    #######  ..#####  #######  ..#####
    .###..#  ....###  .###..#  ....###
    ......#  .....##  ......#  .....##
    ....###  ......#  ....###  ......#
""")
_LARGE_PIPS = _pips("""
    .....##  ......#  ......#  ..###..
    ....###  .....##  ....###  .######
    ....###  ....###  ...####  .######
    .###.##  ..#####  .######  .######
    #######  ..#####  .######  ..#####
    #######  ....###  ..###.#  ...####
    .###..#  .....##  ......#  .....##
    .....##  ......#  ....###  ......#
""")
_SLIM_PIPS = _pips("""
    ...##  ....#  ....#  .##..
    ...##  ...##  ..###  #####
    ##..#  .####  #####  #####
    #####  .####  #####  .####
    ##..#  ...##  .##.#  ...##
    ...##  ....#  ...##  ....#
""")
_THIN_PIPS = _pips("""
    ..##  ...#  ...#  .##.
    ..##  ..##  ..##  ####
    ##.#  .###  ####  ####
    ####  .###  ####  .###
    ##.#  ..##  ...#  ..##
    ..##  ...#  ..##  ...#
""")
_GRAND_COURTS = _courts("""
    ............gggg..  .....g..gg..g.....  ...g....gg....g...
    .....#######gg....  .....gg.gg.gg.....  ...ggg.gggg.ggg...
    ...############...  ....gggg##gggg....  ....gg#g##g#gg....
    ....gggggggggg....  ....gggggggggg....  ....gggggggggg....
    ...hhhsssssshhh...  ...hhhsssssshhh...  ...hssssssssssh...
    ...hsshsssshssh...  ..hhsshsssshsshh..  ...hsshsssshssh...
    ...hssssssssssh...  ..hhsssssssssshh..  ...hssssssssssh...
    ...hhsssllssshh...  ..hhssssllsssshh..  ...hhshhhhhhshh...
    ......ssssss......  .hhhhhsssssshhhhh.  ....hhhhsshhhh....
    ....ggggssgggg....  .hhhhhhsssshhhhhh.  .....hhhhhhhh.....
    .bbbbbggggggbbbbb.  .###ssssssssss###.  .######hhhh######.
    bbbb##bbggbb##bbbb  ######ssggss######  ####gg##hh##gg####
    bbbb##bbbbbb##bbbb  ##bb####gg####bb##  ####ggbbbbbbgg####
    bbbb##bbggbb##bbbb  ##bb##########bb##  ####ggbbggbbgg####
""")
_LARGE_COURTS = _courts("""
    ..........gg..  ....g.gg.g....  ..g...gg...g..
    ...#######g...  ....gggggg....  ..gg.gggg.gg..
    ..##########..  ..hhhhhhhhhh..  ..gggggggggg..
    ..hhsssssshh..  ..hhsssssshh..  ..ssssssssss..
    ..hhshsshshh..  .hhhshsshshhh.  ..sshsssshss..
    ..hhsssssshh..  .hhhsssssshhh.  ..ssssssssss..
    ....ssllss....  .hhhssllsshhh.  ..hhhhsshhhh..
    .....ssss.....  .hhhhsssshhhh.  ...hhhhhhhh...
    .bbbggggggbbb.  .####ssss####.  .####hhhh####.
    bbbbbbggbbbbbb  ######gg######  ######gg######
""")
_THIN_COURTS = _courts("""
    ......gg  .g.gg.g.  g..gg..g
    .#####g.  .gggggg.  gggggggg
    ########  hhhhhhhh  gggggggg
    ssssssss  hssssssh  ssssssss
    sshsshss  hshsshsh  sshsshss
    ssssssss  hssssssh  ssssssss
    .ssllss.  hssllssh  hhhsshhh
    ..ssss..  hhsssshh  .hhhhhh.
    bbggggbb  ##gggg##  ##hhhh##
    bbbggbbb  ########  ########
""")


def _trimmed(courts: dict[int, Bitmap]) -> dict[int, Bitmap]:
    return {rank: tuple(row[2:-2] for row in rows) for rank, rows in courts.items()}


def _busts(courts: dict[int, Bitmap]) -> dict[int, Bitmap]:
    return {rank: rows[:-2] for rank, rows in courts.items()}


_PIPS = _GRAND_PIPS, _LARGE_PIPS, _SLIM_PIPS, _THIN_PIPS
_COURTS = (
    _GRAND_COURTS,
    _trimmed(_GRAND_COURTS),
    _LARGE_COURTS,
    _trimmed(_LARGE_COURTS),
    _THIN_COURTS,
    _busts(_trimmed(_LARGE_COURTS)),
    _busts(_THIN_COURTS),
)


def picture_for(card: Card, width: int, rows: int) -> Bitmap:
    """Return the largest pip or portrait that fits, with a row to spare beneath a pip."""
    if card.rank in COURT_RANKS:
        sizes = [sheet[card.rank] for sheet in _COURTS]
    else:
        sizes, rows = [sheet[card.suit] for sheet in _PIPS], rows - 1
    return next((p for p in sizes if len(p[0]) <= 2 * width and len(p) <= 2 * rows), ())


SILHOUETTES = {
    4: _mirrored("........ .....### ....#### ....#### .....### ........ ...##### ..######"),
    7: _mirrored("""
        .............. .............. ..........#### ........###### ........######
        ........###### ........###### ..........#### .............. ........######
        .....######### ...########### ..############ ..############
    """),
}
"""Pictures of a head and shoulders, keyed by their height in rows."""
_CRATERS = ((-0.35, -0.35, 0.22), (0.4, 0.1, 0.16), (-0.1, 0.5, 0.13), (0.25, -0.5, 0.09))
LOGO_HEART = _mirrored(".#####.. ######## ######## ..###### ....#### .......#")
LOGO_WORD = _whole("""
    ##..##..######...####...#####...######...#####
    ##..##..##......##..##..##..##....##....##....
    ######..#####...##..##..##..##....##.....####.
    ##..##..##......######..#####.....##........##
    ##..##..##......##..##..##..##....##........##
    ##..##..######..##..##..##..##....##....#####.
""")


@cache
def moon(rows: int) -> Bitmap:
    """Return a full moon with craters, `rows` cells tall and twice as many wide."""

    def pixel(x: float, y: float) -> str:
        if hypot(x, y) > 1:
            return "."
        return "g" if any(hypot(x - a, y - b) < size for a, b, size in _CRATERS) else "#"

    across, down = ([(2 * n + 1) / size - 1 for n in range(size)] for size in (4 * rows, 2 * rows))
    return tuple("".join(pixel(x, y) for x in across) for y in down)


def on_whole_rows(bitmap: Bitmap, above: int) -> Bitmap:
    """Add `above` blank lines at the top, and one beneath if the last row is then half full."""
    blank = ("." * len(bitmap[0]),)
    return blank * above + bitmap + blank * ((above + len(bitmap)) % 2)


def enlarged(bitmap: Bitmap, across: int, down: int) -> Bitmap:
    return tuple("".join(pixel * across for pixel in row) for row in bitmap for _ in range(down))
