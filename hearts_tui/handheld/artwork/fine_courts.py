"""The jack, queen and king in fine dots, as busts for the lower part of a card.

`#` is the suit's colour and a dot is the card's paper. The other letters are the colours of
`fine_faces`. Only the left half of each bust is written, up to its middle column.
"""

from hearts_tui.handheld.artwork.sheets import Bitmap, laid_over, mirrored, pictures
from hearts_tui.rules.cards import JACK, KING, QUEEN

_HALVES = pictures("""
    ..........  ..........  ..k......k
    ..........  .........k  .kyk..kkky
    ..........  ......k.ky  .kgk.k##kg
    ..........  .....kykgg  .kggk##kgg
    ..........  .....kggg#  ..kggkkgyg
    ..........  ....kkkkkk  ..kgyggg##
    ..........  ...kgyyggg  ..kggggggg
    ...khhhhhh  ..kgyggggs  ...kkkkkkk
    ...khhssss  ..kgyggsss  ..kwwsssss
    ...khsssss  ..kggsssss  ..kwsppsss
    ...khsskss  ..kggsskss  ..kwssskss
    ...khsskss  ..kggsskss  ..kwssskss
    ..khhsssss  .kgyglssss  ..kwwlsssl
    ..khhsslss  .kgygsslrr  ..kwwwweee
    ...kkkssll  .kgggksssl  ..kpweewwl
    ......ksss  kgygggksss  .kkkpwwwww
    ....kkwkkk  kgyggggkll  kwwwkpwwww
    ..kk#kwwwk  kgggkkksss  kwkwwkpwww
    .k####kkkg  .kgk#kwsss  k#wwkwkpww
    k#gg###gbb  .kk###kwsb  k###wwwkpw
    k######gby  k##g###kww  k#g###wwkk
    k#gg###gbb  k#g#g###gg  k######wgy
""")
_FEATHERED_CAP = pictures("""
    ..............kkkk.
    ............kkyyygk
    ......kkkkkkyyyggk.
    ....kk#####kyyggk..
    ..kk######kyggkk...
    .k########kgkk##k..
    .kkggggggggyggggk..
    ...kkkkkkkkkkkkk...
""")[0]
_JACK, _QUEEN, _KING = (mirrored(half, shares_middle=True) for half in _HALVES)

COURTS: dict[int, Bitmap] = {JACK: laid_over(_JACK, _FEATHERED_CAP, 0), QUEEN: _QUEEN, KING: _KING}
"""The picture for each rank. It is 19 dots wide and 22 high, and its robe reaches the last row."""
