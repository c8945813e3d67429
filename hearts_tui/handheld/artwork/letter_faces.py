"""The faces of the cast in ASCII letters.

`E` and `F` stand for the eyes, and a run of `M` for the mouth. Both change with the mood.
"""

import re

from hearts_tui.handheld.artwork.block_faces import SITTERS

_EYES = {"plain": "oo", "queen": "><", "moon": "**", "won": "^^"}
_MOUTHS = {
    "plain": {2: "--", 4: "'--'"},
    "queen": {2: "/\\", 4: ".--."},
    "moon": {2: "_/", 4: "___/"},
    "won": {2: "\\/", 4: "\\__/"},
}


def _pictures(sheet: str, width: int) -> dict[str, list[str]]:
    """Cut a sheet into faces. They stand two columns apart, with a blank line between bands."""
    bands = [band.splitlines() for band in sheet.strip("\n").split("\n\n")]
    pictures = [
        [line[x : x + width].ljust(width) for line in band]
        for band in bands
        for x in range(0, max(map(len, band)), width + 2)
    ]
    return dict(zip(SITTERS, pictures, strict=True))


_TINY = r"""
dEuFb  @E.F@  (EmF)  &E-F&  UEwFU  /E_F\  (E.F/  (E=F)  =E.F=  \EnF/  [E_F]  {EvF}

(E-F)  8E.F8  SE.FS  (EwF)
"""
_SMALL = r"""
  .--.    o.----.o   .----.     _()_     .----.     __,_
 /____\_  %/\/\/\%  { E  F }   (~~~~)   /|E  F|\  (______)
 (E  F)   %(E  F)%  ( wwww )  ((E)(F))  U| () |U  | E  F |
  'MM'      'MM'     '-MM-'    '-MM-'    '-MM-'   |_'MM'_|

   /\ //    .-,.    /\____/\    .--.      _!!_    /\____/\
 _/__\/_   (E  F)   | E  F |  \_|__|_/   |E  F|   ((E)(F))
 (E  F)    <====>   =  ..  =   (E  F)   [| MM |]  |  \/  |
  'MM'      )  (     '-MM-'    /'MM'\    '-TT-'    \vvvv/

  ,,,,     @@@@@@    .----.    .~~~~.
 (^^^^)   @@====@@  (//\\\\)   |    |
 (E  F)   @(E  F)@  )(E  F)(   (E  F)
  'MM'      'MM'    ( 'MM' )   \wMMw/
"""
_LARGE = r"""
    .----.          .----.          .----.           .--.           .----.         ____,___
   /  ()  \     >o</||||||\>o<    .'      '.       .-'--'-.      .-'      '-.    (_________)
  /________\__   %|/\/\/\/\|%    {| ~~  ~~ |}     (~~~~~~~~)    / |  E  F  | \   |^^^^^^^^^^|
 (|  E  F  |)    %|  E  F  |%    {|  E  F  |}    (|-(E)(F)-|)   | |   __   | |   ||  E  F  ||
  | :    : |     %| .    . |%     | /wwww\ |      |        |    \_/  (__)  \_/   ||        ||
   \ MMMM /      ' \ MMMM / '      \ MMMM /        \ MMMM /        \ MMMM /      |_\ MMMM /_|
    '----'          '----'          '-><-'         o'o--o'o        [==()==]        o'----'o

      /\   //       _.,,._       /\        /\       .-..-.            ()         /\        /\
    /    \//      .'      '.    /  \______/  \   _  |    |  _     ____||____    |  '------'  |
 __/______\__    |   E  F   |   |      (     |   \\_|====|_//    |          |   | .--.  .--. |
  |  E  F  |     |  .----.  |   |   E    F   |    |  E  F  |    [| [E]  [F] |]  |(  E )( F  )|
  |        |      \(======)/    ==    \/    ==    | .wwww. |     |          |   | '--'\/'--' |
   \ MMMM /        \'----'/      \   MMMM   /      \|MMMM|/      |  [MMMM]  |   |\ v v  v v /|
    '-\/-'          |====|        '---()---'        '-\/-'       '----TT----'    \_\_v__v_/_/

    ,,,,,,,        @@@@@@@@        .------.        .~~~~~~.
  /////////\     @@@@@@@@@@@@     ////\\\\\\      (        )
  |        |     @@========@@    (|        |)     |        |
 (|  E  F  |)    @|  E  F  |@    )|  E  F  |(    (|  E  F  |)
  |        |      o        o     (| .    . |)     |w      w|
   \ MMMM /        \ MMMM /      ) \ MMMM / (     \w MMMM w/
    '----'          '----'          '----'         'wwwwww'
"""
_SKETCHES = {5: _pictures(_TINY, 5), 8: _pictures(_SMALL, 8), 14: _pictures(_LARGE, 14)}


def sketch(character: str, mood: str, width: int) -> list[str]:
    # In a single row, a face with round eyes would read as a word.
    eyes = str.maketrans("EF", "''" if (mood, width) == ("plain", 5) else _EYES[mood])
    return [
        re.sub("M+", lambda run: _MOUTHS[mood][len(run[0])], line.translate(eyes))
        for line in _SKETCHES[width][character]
    ]
