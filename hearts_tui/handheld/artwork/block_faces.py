"""The faces of the cast in square pixels, two to a cell.

A mood's eyes and mouth are laid over a blank face. `k` is black, `w` white, `p` pale, `s` skin, `l`
lips, `h` brown, `g` gold, `r` red, `b` blue, `e` grey, `d` green and `n` night. A dot is the
backdrop, or in a mood leaves the face as it is.
"""

from hearts_tui.handheld.artwork.sheets import Bitmap, laid_over, pictures
from hearts_tui.text.moods import MOODS

REGULARS = {"Wes": "wes", "Nora": "nora", "Edie": "edie", "Otto": "otto"}
"""The opponents of a plain game, by their usual names. They have faces, but no styles or moods."""
SITTERS = (
    *("pip", "dot", "gus", "mabel", "rex", "vera"),
    *("robin", "drake", "luna", "hank", "cog", "olive"),
    *REGULARS.values(),
)
"""The order of the faces on a sheet, from its top left."""


_LARGE = pictures("""
    ..............  ..............  ..............  .....wwww.....  ..............  .......r......
    ....rrrrrr....  ....gggggg....  ....ssssss....  .....wppw.....  ....gggggg....  ...rrrrrrrr...
    ...rrrwwrrr...  rr.gggggggg.rr  ...swwsssss...  ...wwwwwwww...  .hhgggwwggghh.  .rrrrrrrrrrr..
    ..rrrrrrrrrrrr  rrggggggggggrr  ..ssssssssss..  ..wwwwppwwww..  hhhgggwwggghhh  .rrrrrrkkkkk..
    ..hhshsssshh..  .gggggssggggg.  .wwwwwsswwwww.  .wwwsssssswww.  hhhgggwwggghhh  .kkkkkkkkkkkk.
    ..ssssssssss..  ggssssssssssgg  .wssssssssssw.  .weeeesseeeew.  hhggggwwgggghh  .kssssssssssk.
    .ssssssssssss.  ggssssssssssgg  .wssssssssssw.  .wewwweewwwew.  hhggggwwgggghh  .kssssssssssk.
    .ssssssssssss.  ggssssssssssgg  .sssssllsssss.  .wewwwsswwwew.  hhgggwwwwggghh  .kssssssssssk.
    ..slssssssls..  ggllssssssllgg  ..swwwllwwws..  ..lleesseell..  hhggwwkkwwgghh  .kssssssssssk.
    ..ssssssssss..  .gssssssssssg.  ..wwwwwwwwww..  ..ssssssssss..  .h.gwwwwwwg.h.  .kssssssssssk.
    ...ssssssss...  .g.ssssssss.g.  ..wwssssssww..  ...ssssssss...  ...gwwwwwwg...  .kksssssssskk.
    ....ssssss....  ....ssssss....  ....ssssss....  ....ssssss....  ....wwwwww....  ..g.ssssss.g..
    ..bbwwsswwbb..  ...wwwsswww...  ..hhhhwwhhhh..  ..llwlwwlwll..  ...rrrrrrrr...  ...kkkkkkkk...
    .bbbbbbbbbbbb.  ..rrrrwwrrrr..  .hhhhhwwhhhhh.  .llllllllllll.  ..ggggwwgggg..  .wwwwwwwwwwww.

    ...........rr.  ......dd......  .w..........w.  ....hhhhhh....  ......rr......  .h..........h.
    .....ddd..rr..  ....dddddd....  .ww...gg...ww.  ....hhhhhh....  ......kk......  .hhh......hhh.
    ...ddddddrr...  ...dddddddd...  .wlw.g....wlw.  h...gggggg...h  ..pppppppppp..  .hhhhhhhhhhhh.
    .ddddddddddd..  ..dddddddddd..  .wllwwwwwwllw.  hhhhhhhhhhhhhh  ..pwwppppppp..  .hhwwwhhwwwhh.
    dddhhhhhhhddd.  ..dwwwddwwwd..  .wwwwwwwwwwww.  ..hhhhhhhhhh..  ..pppppppppp..  .hwwwwwwwwwwh.
    ..ssssssssss..  ..wwwwddwwww..  .wwwwwwwwwwww.  ..ssssssssss..  .gpwwwppwwwpg.  .hwgggwwgggwh.
    .hssssssssssh.  ..wwwwddwwww..  .wwwwwwwwwwww.  .ssssssssssss.  ggpwwwppwwwpgg  .hwgggwwgggwh.
    .hssssssssssh.  ..dwwwddwwwd..  wwwwwwwwwwwwww  .ssssssssssss.  .gpwwwppwwwpg.  .hwgggwwgggwh.
    .hssssssssssh.  ..ddgghhggdd..  eeewwwllwwweee  ..shhhhhhhhs..  ..pppppppppp..  .hhwwwkkwwwhh.
    ..ssssssssss..  ..gggggggggg..  wwwwwwwwwwwwww  ..shsssssshs..  ..pppppppppp..  .hhhhhkkhhhhh.
    ...ssssssss...  ..ghhhhhhhhg..  .eewwwwwwwwee.  ...hssssssh...  ..pppppppppp..  hhhsssssssshhh
    ....ssssss....  ...gggggggg...  ...wwwwwwww...  ....ssssss....  ...pppppppp...  hhsshsshsshshh
    ..ddddhhdddd..  ....wwwwww....  ....bbggbb....  ..bbwwwwwwbb..  .....kkkk.....  hhshsshsshsshh
    .dddddhhddddd.  ..hhhhhhhhhh..  ...wwwwwwww...  .bbgbbwwbbbbb.  ..pppprrpppp..  hhhsssssssshhh

    ..............  ....kkkkkk....  ..............  ..............
    ....hhhhhhh...  ..kkkkkkkkkk..  ....rrrrrr....  ....pppppp....
    ..hhhhhhhhhh..  .kkkkkkkkkkkk.  ..rrrrrrrrrr..  ..pppppppppp..
    ..hhhhhhsshh..  .kkggggggggkk.  .rrrrrrrrrrrr.  ..pppsssspppp.
    ..hhsssssssh..  kkkhhhhhhhhkkk  .rrrrsssrrrrr.  ..pssssssssp..
    ..ssssssssss..  kkhhhhhhhhhhkk  .rrsssssssrrr.  ..ssssssssss..
    .ssssssssssss.  kkhhhhhhhhhhkk  .rssssssssssr.  .ssssssssssss.
    .ssssssssssss.  kkhhhhhhhhhhkk  .rssssssssssr.  .ssssssssssss.
    ..ssssssssss..  .khhhhhhhhhhk.  .rslsssssslsr.  ..pssssssssp..
    ..ssssssssss..  .ghhhhhhhhhhg.  .rssssssssssr.  ..ppsssssspp..
    ...ssssssss...  ...hhhhhhhh...  rrrssssssssrrr  ..pppssssppp..
    ....ssssss....  ....hhhhhh....  rr..ssssss..rr  ...pppppppp...
    ..rrwwsswwrr..  ..ggghhhhggg..  ..ddwwsswwdd..  ..hhhpppphhh..
    .rrrrrwwrrrrr.  .gggggggggggg.  .dddddddddddd.  .hhhhhhhhhhhh.
""")
_LARGE_EYES = pictures("""
    ........  ........  kkkkkkkk  ........
    .k....k.  kkk..kkk  ekkkkekk  .k....k.
    .k....k.  .b....b.  kkk..kkk  k.k..k.k
    ........  .b....b.  ........  ........
""")
_LARGE_MOUTHS = pictures("""
    .m..m.  ..mm..  ....m.  .mmmm.
    ..mm..  .m..m.  .mmm..  ..rr..
""")
_SMALL = pictures("""
    ..rrrr..  r.gggg.r  ..ssss..  ...ww...  ..gggg..  ..rrrr..
    .rrwwrrr  rggggggr  .ssssss.  .wwwwww.  hhgwwghh  rrrrrrk.
    .hssssh.  gggssggg  wwwsswww  wwssssww  hggwwggh  kkkkkkkk
    .ssssss.  gssssssg  wssssssw  wwwwwwww  hggwwggh  kssssssk
    ssssssss  glsssslg  .ssllss.  .lssssl.  hgwkkwgh  kssssssk
    .ssssss.  gssssssg  .wwwwww.  .ssssss.  .gwwwwg.  kssssssk
    ..ssss..  ..ssss..  .wssssw.  ..ssss..  ..wwww..  .gssssg.
    .bbbbbb.  .rrwwrr.  hhhwwhhh  llwllwll  .rrrrrr.  .wkkkkw.

    ......rr  ..dddd..  w......w  ..hhhh..  ...rr...  h......h
    ..dddrr.  .dddddd.  wl....lw  h.gggg.h  ...kk...  hhhhhhhh
    dddddddd  .wwddww.  wwwwwwww  hhhhhhhh  .pppppp.  hwwhhwwh
    hssssssh  .wwddww.  wwwwwwww  .ssssss.  gppppppg  hwwwwwwh
    hssssssh  .dddddd.  ewwllwwe  .ssssss.  gppppppg  hwwggwwh
    .ssssss.  gggggggg  wwwwwwww  .hhhhhh.  .pppppp.  hhhgghhh
    ..ssss..  .gggggg.  .wwwwww.  .hssssh.  .pppppp.  hshsshsh
    .ddhhdd.  ..wwww..  ..bggb..  bgbwwbbb  ...kk...  hsshhssh

    ..hhhh..  .kkkkkk.  ..rrrr..  ..pppp..
    .hhhhhh.  kggggggk  .rrrrrr.  .pppppp.
    .hsssss.  khhhhhhk  rrsssrrr  .ssssss.
    .ssssss.  khhhhhhk  rssssssr  .ssssss.
    ssssssss  khhhhhhk  rssssssr  ssssssss
    .ssssss.  ghhhhhhg  rssssssr  .pssssp.
    ..ssss..  ..hhhh..  r.ssss.r  .pppppp.
    .rrwwrr.  .gggggg.  .ddwwdd.  hhpppphh
""")
_SMALL_EYES = pictures("""
    .k..k.  kk..kk  ekkkek  .k..k.
    ......  b....b  kk..kk  l....l
""")
_SMALL_MOUTHS = pictures("""
    .mm.  .mm.  .mmm  m..m
    ....  m..m  ....  .mm.
""")
_BACKDROPS = dict(zip(SITTERS, "ebbbbegpnebebebb", strict=True))
_LIPS = dict(zip(SITTERS, "hrlrrrh klk hkrh", strict=True))
"""The colour that `m` stands for in each character's mouth. A beak has none."""
_MOUSTACHED = "gus", "hank"


def portrait(character: str, mood: str, width: int) -> Bitmap:
    """Return the character's face in a mood, as a square of `width` pixels a side."""
    number, feeling = SITTERS.index(character), MOODS.index(mood)
    if width == len(_LARGE[0]):
        face, eyes, mouth, eye_row, mouth_row = _LARGE, _LARGE_EYES, _LARGE_MOUTHS, 5, 9
    else:
        face, eyes, mouth, eye_row, mouth_row = _SMALL, _SMALL_EYES, _SMALL_MOUTHS, 3, 5
    picture = laid_over(face[number], eyes[feeling], eye_row)
    if lips := _LIPS[character].strip():
        top = mouth_row + 1 if character in _MOUSTACHED else mouth_row
        picture = laid_over(picture, tuple(row.replace("m", lips) for row in mouth[feeling]), top)
    return tuple(row.replace(".", _BACKDROPS[character]) for row in picture)
