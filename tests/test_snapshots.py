"""Every page at each size, as text. After a deliberate change: pytest --snapshot-update."""

import zlib

from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from hearts_tui.text.glyphs import to_ascii
from tests.pages import walk
from tests.screens import in_loop
from tests.test_themes import LETTERING


class TextFile(SingleFileSnapshotExtension):
    _write_mode = WriteMode.TEXT
    _file_extension = "txt"


def as_text(canvas):
    """The characters, under a checksum of their inks."""
    inks = "".join(f"{i.fore.name}{i.back.name}{i.bold}" for row in canvas.inks for i in row)
    lines = ["".join(row).rstrip() for row in canvas.text]
    return f"{canvas.width}x{canvas.height}, inks {zlib.crc32(inks.encode()):08x}\n" + "\n".join(
        lines
    )


def lettering(canvas):
    rows = zip(canvas.text, canvas.inks, strict=True)
    return {(i.fore, i.back) for row in rows for c, i in zip(*row, strict=True) if c.isalnum()}


@in_loop
async def test_page(home, snapshot):
    pages = {}
    async for name, _, canvas in walk(home):
        assert lettering(canvas) <= LETTERING, name
        assert to_ascii(as_text(canvas)).isascii(), name
        pages[name] = pages.get(name, "") + as_text(canvas) + "\n"
    snapshot = snapshot.with_defaults(extension_class=TextFile)
    assert [name for name, text in pages.items() if text != snapshot(name=name)] == []
