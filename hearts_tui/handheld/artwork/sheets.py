"""Ways to cut pictures out of a sheet of letters, and to put them together."""

Bitmap = tuple[str, ...]
"""The rows of a picture, with a letter for the colour of each pixel. A dot is no colour."""
PAPER = "_"
"""The letter for a card's own paper, which is pale or bright as the card's state changes."""


def pictures(sheet: str) -> list[Bitmap]:
    """Cut a sheet into pictures. They stand side by side, with a blank line between bands."""
    bands = [[line.split() for line in band.splitlines()] for band in sheet.strip().split("\n\n")]
    return [picture for band in bands for picture in zip(*band, strict=True)]


def mirrored(half: Bitmap, *, shares_middle: bool = False) -> Bitmap:
    """Return the whole of a picture from its left half, whose last column may be the middle one."""
    return tuple(row + row[-2 if shares_middle else -1 :: -1] for row in half)


def laid_over(picture: Bitmap, part: Bitmap, top: int, left: int | None = None) -> Bitmap:
    """Return the picture with a part over it. Without `left`, the part is centred."""
    rows = list(picture)
    left = (len(rows[0]) - len(part[0])) // 2 if left is None else left
    for y, line in enumerate(part, top):
        pixels = zip(("." * left + line).ljust(len(rows[y]), "."), rows[y], strict=True)
        rows[y] = "".join(under if over == "." else over for over, under in pixels)
    return tuple(rows)
