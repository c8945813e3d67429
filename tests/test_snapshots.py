"""Every page at each size: its text, and what must hold of any page.

After a deliberate change to a page: pytest tests/test_snapshots.py --snapshot-update.
"""

import re
import zlib
from functools import cache
from itertools import chain

from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from hearts_tui.text.glyphs import to_ascii
from tests.pages import PHONES, SIZES, walk
from tests.screens import in_loop
from tests.test_themes import LETTERING
from tests.touch import faults_for_a_finger

KEYS_ONLY = "invitations", "links"
"""A host has a keyboard."""


class TextFile(SingleFileSnapshotExtension):
    _write_mode = WriteMode.TEXT
    _file_extension = "txt"


@cache
def name_of(ink):
    return f"{ink.fore.name}{ink.back.name}{ink.bold}"


def as_text(canvas):
    """The characters, under a checksum of their inks, and then the place of each sprite."""
    inks = "".join(map(name_of, chain.from_iterable(canvas.inks)))
    lines = ["".join(row).rstrip() for row in canvas.text]
    if sprites := [f"{s.name}[{s.words}]@{s.box.x},{s.box.y}" for s in canvas.sprites]:
        lines.append(" ".join(sprites).replace("[]", ""))
    return f"{canvas.width}x{canvas.height}, inks {zlib.crc32(inks.encode()):08x}\n" + "\n".join(
        lines
    )


def lettering(canvas):
    rows = zip(canvas.text, canvas.inks, strict=True)
    return {(i.fore, i.back) for row in rows for c, i in zip(*row, strict=True) if c.isalnum()}


def broken_figures(canvas):
    """Every card of the huge games is worth -100, so a figure that is cut or joined shows."""
    figures = re.findall(r"[\d-]*-\d[\d…-]*(?![\d.])", "\n".join(map("".join, canvas.text)))
    return [figure for figure in figures if not re.fullmatch(r"-[1-9]\d*00", figure)]


@in_loop
async def test_page(home, snapshot):
    pages, faults = {}, []
    async for name, size, canvas in walk(home, sizes=(*SIZES, *PHONES)):
        is_touched = len(size) > 2 and name not in KEYS_ONLY
        assert lettering(canvas) <= LETTERING, name
        assert to_ascii(as_text(canvas)).isascii(), name
        found = faults_for_a_finger(canvas) if is_touched else []
        found += broken_figures(canvas) if name.startswith("huge") else []
        faults += [f"{name} at {size}: {fault}" for fault in found]
        if size in (*SIZES, PHONES[1], PHONES[-1]):
            pages[name] = pages.get(name, "") + as_text(canvas) + "\n"
    snapshot = snapshot.with_defaults(extension_class=TextFile)
    changed = [name for name, text in pages.items() if text != snapshot(name=name)]
    assert not faults, "\n".join(faults)
    assert changed == []
