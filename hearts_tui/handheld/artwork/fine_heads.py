"""The heads and shoulders of the cast in fine dots, before they are given eyes and a mouth.

Only the left half of each is written. Whatever is lopsided, such as a feather or a parting, is laid
over the whole. The letters are the colours of `fine_faces`, and a dot is the backdrop.
"""

from hearts_tui.handheld.artwork.block_faces import SITTERS
from hearts_tui.handheld.artwork.sheets import Bitmap, laid_over, mirrored, pictures

_HALVES = pictures("""
    ...............  ...............  ...............  ...........kkww
    ...........kkkk  ...............  ...............  ..........kwwpw
    ........kkkrrrr  ...........kkkk  ...............  ..........kwpww
    .......krrrrwwr  ........kkkgggg  ...........kkkk  ........kkkkppp
    ......krlrrrwww  .kk....kggyyygg  .........kkssss  ......kkwwwwkkk
    .....krlrrrrrww  krrk..kgyyygggg  .......kkswwsss  .....kwwwwwwwww
    .....krrrrrrrrw  krlrkkgyygggggg  ......kswwsssss  ....kwwppwwwwwp
    ....krrrrrrrrrr  krrrkgggggggggt  ......kswssssss  ...kwwpwwwwwwwp
    ....krrrrrrrrrr  .kkrkgggggggggt  .....ksssssslll  ...kwpwwwwwppps
    ....kkkkkkkkkkk  krrrkgggggtggts  ...kkksssssssss  ..kwwwwwpppssss
    ....khhhshhsshs  .kkkkggggttttss  ..kwwksssssssss  ..kwpwwpsssssss
    ....khhssssssss  .kggkggttssssss  ..kwwwsssssssss  ..kwwwpssssssss
    ....khsssssssss  kgygkgtssssssss  ..kwwwsssssssss  ..kwpwpseeeeess
    ....khsssssssss  kgygktsssssssss  ..kpwpsssssssss  ..kwwpsewwwwwes
    ...kkksssssssss  kgygktsssssssss  ...kkpsssssssss  ...kwpeewwwwwee
    ..kslksssssssss  kgggktsssssssss  ..kslksssssssss  ..kkppsewwwwwes
    ..kslksssssssss  kgggkksssssssss  ..kslksssssssss  ..kskksewwwwwes
    ...kkksllsssssl  kgggkksllssssss  ..ksslssssssssl  ....sksseeeeess
    .....ksllssssss  .kgtkksllsssssl  ...kkkslssswwll  ...kwksllsssssl
    .....ksssssssss  .kgtkklssssssss  .....ksswwwwwww  .....ksssssssss
    .....ksssssssss  ..kgk.klsssssss  .....kkwwwwwwpp  .....ksssssssss
    .....klssssssss  ...k...ksssssss  .....kkwpppssss  .....klssssssss
    ......kssssssss  ........klsssss  ......klsssssss  ......kssssssss
    ......klsssssss  .........kklsss  ......kklssssss  ......klsssssss
    .......kklsssss  ...........kkkk  .......kkklssss  .......kklsssss
    .......kkwwklll  ........kkkklll  ......kkkwwklll  .......kkkkklll
    ....kkkbkwwwkss  .....kkkwwwwkss  ...kkkhtkwwwkkk  ....kkkllkwksss
    ...kbccbbkwwwks  ....krrkwwwwwkk  ..khtthhtkwwwrr  ...klsslllwpwss
    ..kbcbbbbbkkkbk  ...krlrrkwwwkrr  .khthhhhhtkwwwr  ..klslllllllwpw
    ..kbbbkbbbbbbbw  ...krrrrrkkkrry  .khhhkhhhhtkwrr  ..klllkllllllll

    ...............  ...............  ...............  ...............
    ...............  ...............  .............kk  ..............k
    ...............  ..........kkkkk  ...........kkvv  .............kv
    ..........kkkkk  ...............  .........kkvvvv  ..........kkkkv
    ........kkggggw  ...........kkkk  ........kvvvvvv  ........kkvvvvv
    ....kkkkggyyggw  .........kkssss  .......kvvvvvvv  .......kvvmmvvv
    ...khhhkgyygggw  .......kkssssss  ......kvvvvvvvv  ......kvvmvvvvv
    ..khthhkggggggw  ......kssssssss  ...kkkddddddddd  ......kvmvvvvvv
    .khthhhkggggggw  ......kssssssss  .kkvvvvvvvvvvvv  .....kvvvvvvvvv
    .khthhkgggggggw  ....kkkkkkkkkkk  kvvvvkkkkkkkkkk  .....kvvvvvvvvv
    khthhhkgggggggw  ...kkkkkkkkkkkk  .kkkkhhhhhshhss  .....kvvvvvvvvv
    khthhhkgggggggw  ...kdksssssssss  ...khhhssssssss  .....kvvvvvvvvv
    khhhhhkgggggggw  ..kkdksssssssss  ...khhsssssssss  .....kvvvwwwvvv
    khhhhhkgggggggw  ..kkdksssssssss  ...khhsssssssss  .....kvvwwwwwvv
    khhhhhkggggggww  ..kkdksssssssss  ...khhsssssssss  .....kvvwwwwwvv
    khhhhhkggggggww  ..kkkksssssssss  ...khhsssssssss  .....kvvwwwwwvv
    khhhhhkgggggwww  ..kkkksssssssss  ...khhsssssssss  .....kdvvwwwvkk
    khhhhhkgggwwwkk  ..kkkksllssssss  ....kkssssssssl  .....kdvvvvkkgg
    khhhhhkggwwwwkk  ..kkkkksssssssl  .....ksssssssss  .....kdkkkkgghg
    .khhhhkgwwwwwwk  ...kkkklsssssss  .....ksssssssss  ....kkkgyyygggg
    .khhhkktwwwwwww  ...kkkkksssssss  .....ksssssssss  ...kggggggggggg
    ..kkk.ktwwwwwww  ....gkkklssssss  .....klssssssss  ...ktgggggggggg
    .......kpwwwwww  ...gyg.kklsssss  ......kssssssss  ....kkggggggggg
    ........kpwwwww  ....g....kkkkkk  ......klsssssss  ......kkttggggg
    ........kkkpwww  .........kkdddd  .......kklsssss  ........kkkkkkk
    .......krrrkkkk  ......kkkkkkkkk  ......kkkvvklll  ........kwwwwww
    .....kkkrrrrrrr  ....kkwwwwkkkkk  ...kkkdkvvvvkss  ......kkkpwwwww
    ....kgggkkkkkky  ....kkwwwwwkkkk  ..kvvvvdkvvvvkh  ....kkhhhkkkkkk
    ...kgyggggwwwkg  ...kbbbbbbbbbbb  .kvvvvvvdkkkkhy  ...kmkhthhhthhh
    ...kggggggwwwwk  ...kwwwwwwwwwww  .kvvvkvvvvvvvhh  ..kmpkhhhthhhth

    ...............  .........kkkk..  ..............k  ...............
    ...............  ........khtthkk  .............kl  ..kk...........
    ....kk.........  .......khtthhhh  .............kr  ..khk..........
    ...kwwk........  .......khthhhhh  ..............k  ..khtk.........
    ...kwlwk.......  .kk....khthhhhh  ..............e  ..khhtkk...kkkk
    ...kwllwk......  khtk...kgyygggg  ...........kkkk  ..khhhttkkkhhhh
    ...kwlllwk.....  khhtkkkkggggggg  .....kkkkkkeeee  ...khhhhtthhhth
    ...kwllllwkkkkk  .khhttttttttttt  ....kwwwwpppppp  ...khhhhhhhhhhh
    ...kwlllwwwwwww  ..kkhhhhhhhhhhh  ....kwepppppppp  ..khhhhhhhhhthh
    ...kwlwwwwwwwww  ....kkkkkkkkkkk  ....kwppppppppp  ..khhhwwwwwhhhh
    ...kwwwwwwwwwww  .....khllllllll  ....kpppppppppp  .khhhwwwwwwwwhh
    ...kpwwwwwwwwww  .....khssssssss  ....kpppppppppp  .khhwwwwwwwwwww
    ..kpwwwwwwwwwww  .....khssssssss  ..kkkpppeeeeepp  .khtwwwwwwwwwww
    ..kpwwwwwwwwwww  .....khssssssss  .kygkppewwwwwep  .khtwwwwwwwwwww
    ..kwwwwwwwwwwww  ...kkksssssssss  kkggkppewwwwwep  .khtwwwwwwwwwww
    .kpwwwwwwwwwwww  ..kslksssssssss  gkggkppewwwwwep  .khtwwwwwwwwwww
    ..kwwwwwwwwwwww  ..kslksssssssss  kkggkppewwwwwep  .khtwwwwwwwwwwk
    eeeewwwwwwwwwll  ..ksslsssssssss  .kttkpppeeeeepp  .khhtwwwwwwwwkg
    .kwwwwllwwwwwwl  ...kkksssshhhhh  ..kkkpppppppppp  .khhhtwwwwwwwkg
    eeeeewwwwwwwwww  .....kssshhhhhh  ....kpppppppppp  .khhhhtwwwwwtkg
    ..kpwwwwwwwwwww  .....ksshhhssss  ....kpppppppppp  ..khhhhttttthhk
    ...kppwwwwwwwww  .....klshhsssss  ....kpppppppppp  ..kkhhhhhhhhhhh
    ....kkppwwwwwww  ......kshhsssss  ....kmepppppppp  .khhkhhhhssssss
    ......kkkpppppp  ......kkhhsssss  ....kmmmmmmmmmm  .khhhkhssssssss
    ........kkkkkkk  .......kkkkkkkk  .....kkkkkkkkkk  khthhkhststssts
    ........kbbbbkg  ......kkpwwwwww  ...........keme  khthhkssstsssst
    .......kpkkkkgy  ...kkkbbkpppppp  ....kkkkkkkkkkk  khhthksssssssss
    ......kpwwwwwkg  ..kbccbbbkwwwww  ...kwwkpppppkkk  khhthkstststsss
    .....kpwwwwwwwk  .kbcbbbbbbkwwww  ..kwppkpcpgpkrr  khhhhksstssstss
    .....kpwwwwpwww  .kbbbkbbbbbkwww  ..kpppkpppppkrl  khthhksssssssss

    ...............  .........kkkkkk  ...............  ...............
    ...............  ......kkkkkdkkk  ...............  ...............
    .........kkkkkk  ....kkkdkkkkkdk  ..........kkkkk  ..........kkkkk
    .......kkhhhhhh  ...kkdkkkdkkkkk  ........kkrrrrr  ........kkppppp
    ......khhtthhhh  ..kkkkkkkkkkkkk  ......kkrrllrrr  ......kkppwwwpp
    .....khtthhhhhh  .kkdkkkkkgggyyy  .....krrllrrrrr  .....kppwwwpppp
    ....khhthhhhhhh  .kkkkkkgggggggg  ....krrlrrrrrrr  ....kppwppppppp
    ....khhhhhhhhhh  kkdkkkgggkkkkkk  ...krrlrrrrrrrr  ....kpppppmmmmm
    ....khhhhhhhhhh  kkkkkggkkkttttt  ...krrrrrrrrrrr  ...kpppmmssssss
    ....khhhsssssss  kkkkkgkkttttttt  ...krrrrrssssss  ...kppmssssssss
    ....khhssssssss  kdkkkkktttttttt  ...krrrrsssssss  ...kppmssssssss
    ....khsssssssss  kkkkkkttttttttt  ...krrrssssssss  ...kpmsssssssss
    ....khsssssssss  kkdkkkttttttttt  ...krrsssssssss  ....kmsssssssss
    .....khssssssss  kkkkkkttttttttt  ...krrsssssssss  .....kmssssssss
    ...kkksssssssss  .kkkkkttttttttt  ...krrsssssssss  ...kkksssssssss
    ..kslksssssssss  .kkthkttttttttt  ...krrsssssssss  ..kslksssssssss
    ..kslksssssssss  ..kthkttttttttt  ...krrsssssssss  ..kslksssssssss
    ..ksslsssssssss  ..ktthttttttttt  ..kkrrsllssssss  ..ksskpssssssss
    ...kkkssssssssl  ...gkktttttttth  ...krrsllsssssl  ...kkppsssssssl
    .....ksssssssss  ..g.gkttttttttt  ...krrsssssssss  ....kpppssspppp
    .....ksssssssss  ..y.gkttttttttt  ..kyyykssssssss  ....kpppppppppp
    .....klssssssss  ...g.khtttttttt  .krrrrkssssssss  ....kmppppsssss
    ......kssssssss  ......ktttttttt  krrlrrklsssssss  .....kpppppssss
    ......klsssssss  ......khttttttt  krlrrk.kklsssss  .....kmpwpppppp
    .......kklsssss  .......kkhttttt  krrrk..kkkkkkkk  ......kmpwppppp
    .......kkwwklll  ........kkkkhhh  .krk....kkkklll  ....kkkkmppwppp
    ....kkkrkwwwkss  ....kkkkggktttt  ..k..kkkwwwwkss  ..kkhthhkmmpppp
    ...krllrrkwwwks  ...kgyyggggkttt  ....kvvkwwwwwkk  .khtthhhhkkmmpp
    ..krlrrrrrkkkwk  ..kgygggggggkkk  ...kvvvvkwwwkvv  .khthhhhhhhkkkk
    ..krrrkrrrrrrrw  ..kgggkgggggggg  ...kvvvvvkkkvvw  .khhhkhhhhhhhhg
""")
_LOPSIDED_PARTS = pictures("""
    ..............kk.........  .......kkkk  ..........kk...
    .........kkkkkrrkk.......  .....kkrrrk  .........khk...
    ......kkkrrrrrrrrrkkk....  ....krrlrrk  ........hhhk...
    ....kkrrlllrrrrrrrrrrkk..  ...krrlrrk.  ...............
    ..kkrrllrrrrrrrrrrrrrrrk.  ..krrlrrk..  ...............
    .krrrlrrrrrrrrrrrrrrrrrk.  ..krlrkk...  ........tt.....
    krrrrrrrrrrrrrrrrrkkkkkk.  .krlkk.....  ......hhhhhs...
    krrrrrrrrrrrrkkkkkkddkkkk  .kyk.......  .hhhhhhhhhssss.
    .krrrrrrkkkkkkkkkkkkkdkkk  ...........  hhhhhhhhsssssss
    ..kkkkkk.................  ...........  .hhhhh.........

    ..........kkk..  .....  .....  .......r....  ....kk.
    ...rrrrrrrrrrk.  ..yyg  ..y..  ......rssr..  .kkkpk.
    kkkkrrrrrrrrrrk  .yy..  gyyyg  rrrrrrssssrr  .ppppkk
    ....kkkkkkkkkk.  .yy..  .gyg.  rrrr.......r  ..wwppk
    ...............  ..yyg  .g.g.  r...........  ....pk.
""")
_CORNERS = {
    "vera": (0, 1),
    "robin": (0, 18),
    "wes": (1, 7),
    "pip": (7, 15),
    "luna": (0, 12),
    "hank": (25, 4),
    "edie": (7, 9),
    "otto": (3, 20),
}
"""The row and column where each lopsided part begins, in the order of their sheet."""
_LOPSIDED = dict(zip(_CORNERS, _LOPSIDED_PARTS, strict=True))


def head(character: str) -> Bitmap:
    """Return the character with a blank face, as a square of 30 dots a side."""
    picture = mirrored(_HALVES[SITTERS.index(character)])
    if character in _LOPSIDED:
        return laid_over(picture, _LOPSIDED[character], *_CORNERS[character])
    return picture
