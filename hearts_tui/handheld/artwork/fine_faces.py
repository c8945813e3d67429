"""The portraits of the cast in fine dots, for a browser.

A mood's eyes and mouth are laid over a head from `fine_heads`. `k` is black, `w` white, `p` pale,
`s` skin, `l` lips, `t` tan, `h` brown, `g` gold, `y` pale yellow, `r` red, `b` blue, `c` sky blue,
`v` leaf green, `d` dull green, `e` grey, `m` the mat and `n` night. A dot is no colour. Each sheet
of features has the moods side by side, in the order of `MOODS`.
"""

from functools import cache
from typing import NamedTuple

from hearts_tui.handheld.artwork.fine_heads import head
from hearts_tui.handheld.artwork.sheets import Bitmap, laid_over, mirrored, pictures
from hearts_tui.text.moods import MOODS

_EYE_ROW = 10
_EYES = pictures("""
    ..................  .....^^....^^.....  ............^^^...  ...^^^......^^^...
    ...^^^......^^^...  ..^^^........^^^..  ..................  ..................
    ..................  ..................  kkkkkkkkkkkkkkkkkk  ..................
    ....kk......kk....  ...www......www...  .kkcwkkkkkkkcwkkk.  ....kk......kk....
    ...wkk......kkw...  ...wkw......wkw...  .kcwkkkk..kcwkkkk.  ...k..k....k..k...
    ...wkk......kkw...  ...wkw......wkw...  .kkkkkkk..kkkkkkk.  ...k..k....k..k...
    ..................  ...ccc......ccc...  ..kkkkk....kkkkk..  ..................
""")
_LASHED_EYES = pictures("""
    ..................  .....^^....^^.....  ............^^^...  ...^^^......^^^...
    ....^^......^^....  ...^^........^^...  k................k  ..................
    ..................  ..................  kkkkkkkkkkkkkkkkkk  ..................
    ..k.kk......kk.k..  ...www......www...  .kkcwkkkkkkkcwkkk.  ....kk......kk....
    ...kwk......wkk...  ..kwkw......wkwk..  .kcwkkkk..kcwkkkk.  ...k..k....k..k...
    ...kkk......kkk...  ...wkw......wkw...  .kkkkkkk..kkkkkkk.  ..kk..k....k..kk..
    ....kk......kk....  ...ccc......ccc...  ..kkkkk....kkkkk..  ..................
""")
_RINGED_EYES = pictures("""
    ..................  ....^^^....^^^....  ............^^^...  ..^^^^......^^^^..
    ...^^^......^^^...  ..^^..........^^..  ..................  ..................
    ..................  ..................  kkkkkkkkkkkkkkkkkk  ..................
    ..................  ..................  .kkcwkkkkkkkcwkkk.  ....k........k....
    ....kk......kk....  ....k........k....  .kcwkkkk..kcwkkkk.  ...k.k......k.k...
    ....kk......kk....  ....k........k....  .kkkkkkk..kkkkkkk.  ...k.k......k.k...
    ....kk......kk....  ..ccccc....ccccc..  .kkkkkkk..kkkkkkk.  ..................
    ..................  ..c............c..  ..kkkkk....kkkkk..  ..................
""")
_CAT_EYES = pictures("""
    ..................  .....ee....ee.....  ..................  ..................
    ..................  ...ee........ee...  k................k  ..................
    .kkkk........kkkk.  ..................  kkkkkkkkkkkkkkkkkk  ..................
    .kgwkk......kwkgk.  ..kkkk......kkkk..  .kkcwkkkkkkkcwkkk.  ...kk........kk...
    ..gkkg......gkkg..  ..kwkk......kwkk..  .kcwkkkk..kcwkkkk.  ..k..k......k..k..
    ..gkkg......gkkg..  ..kkkk......kkkk..  .kkkkkkk..kkkkkkk.  .k....k....k....k.
    ..................  ..ccc........ccc..  ..kkkkk....kkkkk..  ..................
""")
_OWL_EYES = pictures("""
    ..................  ....kkk....kkk....  ..................  ..................
    ..kkkk......kkkk..  .kkk..........kkk.  ..................  ..................
    .kggggk....kggggk.  ..gggg......gggg..  kkkkkkkkkkkkkkkkkk  ...kk........kk...
    .ggwkgg....ggwkgg.  .gyyyyg....gyyyyg.  kkkcwkkkkkkkcwkkkk  ..kkkk......kkkk..
    .ggkkgg....ggkkgg.  .gyykyg....gykyyg.  kkcwkkkk..kcwkkkkk  .kk..kk....kk..kk.
    .ggkkgg....ggkkgg.  .gyyyyg....gyyyyg.  kkkkkkkk..kkkkkkkk  .k....k....k....k.
    ..gggg......gggg..  ..cccc......cccc..  .kkkkkk....kkkkkk.  ..................
    ..................  ..c............c..  ..kkkk......kkkk..  ll..............ll
""")
_MOUTHS = pictures("""
    ........  ........  .......~  kkkkkkkk
    .~....~.  ..kkkk..  ......~.  kwwwwwwk
    ..~~~~..  .krrrrk.  ..~~~~..  .krllrk.
    ........  .kk..kk.  ........  ..kkkk..
""")
_LIPSTICK = pictures("""
    ........  ........  .......r  rrrrrrrr
    .r....r.  ...rr...  ...rrrr.  rwwwwwwr
    ..rrrr..  ..rkkr..  ..rrrr..  .rkllkr.
    ...ll...  ..rrrr..  ........  ..rrrr..
""")
_WHISKERED_MOUTHS = pictures("""
    ......  ......  ......  kwwwwk
    ~....~  .kkkk.  .....~  krllrk
    .~~~~.  kk..kk  .~~~~.  .kkkk.
""")
_MUZZLES = pictures("""
    .k..kk..k.  ....kk....  ....kk...k  .k..kk..k.
    ..kk..kk..  ...kkkk...  ..kk..kkk.  .kkkkkkkk.
    ..........  ..k....k..  ..........  ..krllrk..
    ..........  ..........  ..........  ...kllk...
""")
_BILLS = pictures("""
    .h................h.  ....................  ..................h.  .kk..............kk.
    ..hhh..........hhh..  .....hhhhhhhhhh.....  ...............hhh..  ..kkkkkkkkkkkkkkkk..
    .....hhhhhhhhhh.....  ..hhh..........hhh..  ....hhhhhhhhhhh.....  ....kkrrllllrrkk....
    ....................  ....................  ....................  ......kkkkkkkk......
""")
_BEAKS = pictures("""
    ......  ......  ......  .kkkk.
    ......  .kkkk.  ......  kgrrgk
    ......  .kggk.  ......  .kggk.
    ......  ..kk..  ......  ..kk..
""")
_GRILLES = pictures("""
    kkkkkkkkkk  ..kk..kk..  ........kk  kkkkkkkkkk
    kwewewewek  .k..kk..k.  ..kkkkkkyk  kyyyyyyyyk
    .kkkkkkkk.  k........k  ..kkkkkkk.  .kyyyyyyk.
    ..........  ..........  ..........  ..kkkkkk..
""")
_SWEAT, _SPARKLE = pictures("""
    ..k..  ..y..
    .kck.  ..y..
    kwcck  yywyy
    kccck  ..y..
    .kkk.  ..y..
""")
_FRAME_TOP = mirrored(
    pictures("""
        ...kkkkkkkkkkkkk
        .kk#############
        .k##############
    """)[0]
)
_FRAME = (*_FRAME_TOP, *["k" + "#" * 30 + "k"] * 26, *reversed(_FRAME_TOP))
"""The border of every portrait. The picture shows where it has `#`."""
_STRANGER = mirrored(
    pictures("""
        ............kkk
        ..........kk###
        .........k#####
        ........k######
        .......k+######
        .......k#######
        ......k+#######
        ......k+####~##
        ......k+####~##
        ......k+####~##
        ......k+#**####
        ......k+#**####
        .......k+###~##
        .......k+####~~
        ........k+#####
        .........k++###
        ..........kk+++
        ............kkk
        ........kkkkk++
        ......kk===#k++
        .....k======#kk
        ....k========##
        ...k===========
        ...k===========
        ...k===k=======
        ...k===k=======
    """)[0]
)
"""Anyone at all. `#` is the head, `+` shade, `*` a cheek, `~` ink and `=` clothes."""


class _Features(NamedTuple):
    """What a character's moods are drawn with. `brows` colours each `^`, and `lips` each `~`."""

    backdrop: str
    brows: str = "h"
    lips: str = "h"
    eyes: list[Bitmap] = _EYES
    mouths: list[Bitmap] = _MOUTHS
    mouth_row: int = 19


_FEATURES = {
    "pip": _Features("e"),
    "dot": _Features("b", brows="t", lips="r", eyes=_LASHED_EYES),
    "gus": _Features("b", brows="w", mouths=_WHISKERED_MOUTHS, mouth_row=21),
    "mabel": _Features("b", brows="m", eyes=_RINGED_EYES, mouths=_LIPSTICK),
    "rex": _Features("b", mouths=_MUZZLES, mouth_row=20),
    "vera": _Features("e", brows="t", eyes=_LASHED_EYES, mouths=_LIPSTICK),
    "robin": _Features("g"),
    "drake": _Features("p", brows="k", eyes=_RINGED_EYES, mouths=_BILLS, mouth_row=20),
    "luna": _Features("n", eyes=_CAT_EYES, mouths=_MUZZLES),
    "hank": _Features("e", lips="t", mouths=_WHISKERED_MOUTHS, mouth_row=20),
    "cog": _Features("b", brows="d", eyes=_RINGED_EYES, mouths=_GRILLES),
    "olive": _Features("e", eyes=_OWL_EYES, mouths=_BEAKS, mouth_row=18),
    "wes": _Features("b"),
    "nora": _Features("e", brows="k", eyes=_LASHED_EYES, mouths=_LIPSTICK),
    "edie": _Features("b", brows="r", lips="r", eyes=_LASHED_EYES),
    "otto": _Features("b", brows="e", mouths=_WHISKERED_MOUTHS, mouth_row=20),
}


def _coloured(picture: Bitmap, signs: str, colours: str) -> Bitmap:
    swaps = str.maketrans(signs, colours)
    return tuple(row.translate(swaps) for row in picture)


def _framed(picture: Bitmap, backdrop: str) -> Bitmap:
    """Return the picture on its backdrop, standing on the bottom of the border."""
    side = len(_FRAME)
    filled = laid_over((backdrop * side,) * side, picture, side - 1 - len(picture))
    return tuple(
        "".join(dot if edge == "#" else edge for edge, dot in zip(edges, row, strict=True))
        for edges, row in zip(_FRAME, filled, strict=True)
    )


@cache
def portrait(character: str, mood: str) -> Bitmap:
    """Return the character's face in a mood, as a square of 32 dots a side."""
    features, feeling = _FEATURES[character], MOODS.index(mood)
    picture = laid_over(head(character), features.eyes[feeling], _EYE_ROW)
    picture = laid_over(picture, features.mouths[feeling], features.mouth_row)
    if mood == "queen":
        picture = laid_over(picture, _SWEAT, 8, 23)
    elif mood == "won":
        picture = laid_over(laid_over(picture, _SPARKLE, 0, 1), _SPARKLE, 21, 25)
    return _framed(_coloured(picture, "^~", features.brows + features.lips), features.backdrop)


def silhouette(*, is_taken: bool) -> Bitmap:
    """Return the picture for a person, who has no portrait, or a pale one for an empty seat."""
    if is_taken:
        return _framed(_coloured(_STRANGER, "#+*~=", "wpsbb"), "c")
    shadow = _coloured(_STRANGER, "#+*~=k", "mmmmmm")
    return _coloured(_framed(shadow, "p"), "k", "e")
