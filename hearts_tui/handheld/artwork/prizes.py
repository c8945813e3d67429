"""The trophy and the moon, in square pixels and in letters, keyed by their height in rows.

`g` is gold, `y` a gleam, `h` brown, `r` red, `w` moonlight, `p` a crater and `n` night.
"""

from hearts_tui.handheld.artwork.sheets import Bitmap, pictures

_LARGE_TROPHY, _LARGE_MOON = pictures("""
    ..hhhhhhhhhh..  nnnnnnnnnnnnwn
    hhhyggggggghhh  nnnnnwwwwnnnnn
    h.hygrggrggh.h  nnnwwwwwwwwnnn
    h.hyrrrrrrgh.h  nnwwppwwwwwwnn
    h.hyrrrrrrgh.h  nnwppppwwwwwnn
    .hhygrrrrgghh.  nwwwppwwwwwwwn
    ..hgggrrgggh..  nwwwwwwwwppwwn
    ...hggggggh...  nwwwwwwwwppwwn
    ....hhgghh....  nwwwwwwwwwwwwn
    .....hggh.....  nnwwwppwwwwwnn
    .....hggh.....  nnwwwppwwwwwnn
    ....hygggh....  nnnwwwwwwwwnnn
    ...hhhhhhhh...  nnnnnwwwwnnnnn
    ...hhhhhhhh...  nwnnnnnnnnnnnn
""")
_SMALL_TROPHY, _SMALL_MOON = pictures("""
    ........  nnnnnnnn
    hhyggghh  nnwwwwnn
    h.yggg.h  nwpwwwwn
    .hygggh.  nwwwwpwn
    ..gggg..  nwwwwwwn
    ...gg...  nwwpwwwn
    ...gg...  nnwwwwnn
    ..hhhh..  nnnnnnnn
""")
TROPHIES = {7: _LARGE_TROPHY, 4: _SMALL_TROPHY}
MOONS = {7: _LARGE_MOON, 4: _SMALL_MOON}


def _lines(sketch: str) -> Bitmap:
    return tuple(line.removeprefix("    ") for line in sketch.strip("\n").splitlines())


_LARGE_TROPHY_SKETCH = r"""
      .========.
     (|  _  _  |)
     (| ( \/ ) |)
       \ \  / /
        '.\/.'
         _||_
       [______]
"""
_SMALL_TROPHY_SKETCH = r"""
    (|~~~~|)
      \  /
       ||
     [____]
"""
_MOON_SKETCH = r"""
      .--.
     / o  \
     \  . /
      '--'
"""
TROPHY_SKETCHES = {7: _lines(_LARGE_TROPHY_SKETCH), 4: _lines(_SMALL_TROPHY_SKETCH)}
MOON_SKETCHES = {4: _lines(_MOON_SKETCH)}
