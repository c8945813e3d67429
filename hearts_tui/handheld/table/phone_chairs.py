"""Where each seat's face and words go on a phone, upright or on its side."""

from hearts_tui.handheld.cast.faces import FaceSize
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.table.chairs import Chair, Floor, seat_at_side


def seat_on_a_phone(floor: Floor, chair: Chair, seats: int, top: int, face: FaceSize) -> Chair:
    """Place a face for a seat of an upright browser, whose trick begins in row `top`.

    Its words stand beside it at the top, and beneath it at a side.
    """
    room, card = floor.room, chair.card
    if chair.edge != "top":
        y = top if seats == 5 else max(min(card.y, room.bottom - face.height - 4), top)
        return _face_at_side(floor, chair, y, face)
    is_left = seats == 5 and card.x < room.middle
    x = card.middle - face.width // 2
    if seats == 5:  # the two must leave each other room
        x = room.middle - face.width - 1 if is_left else room.middle + 1
    y = max(top - face.height - 1, 1)
    portrait = floor.take(Box(x, y, *face))
    left, right = Box(0, y, x, top - y), Box(x + face.width, y, room.width, top - y)
    lines = floor.take_lines(left, "right") if is_left else floor.take_lines(right, "left")
    if seats == 4:
        lines += floor.take_lines(left, "right")
    return chair._replace(portrait=portrait, lines=lines)


def seat_on_a_tall_phone(floor: Floor, chair: Chair, seats: int, top: int, face: FaceSize) -> Chair:
    """Place a face above each seat's words, and those above its card."""
    room, card = floor.room, chair.card
    if chair.edge != "top":
        return _face_at_side(floor, chair, top if seats == 5 else card.y - face.height - 3, face)
    rows = min(top - face.height - 2, 4)
    words = Box(card.middle - 8, top - rows, 17, rows)
    if seats == 5:
        words = words._replace(x=room.middle - 17 if card.x < room.middle else room.middle + 1)
    portrait = floor.take(Box(words.middle - face.width // 2, words.y - face.height, *face))
    return chair._replace(portrait=portrait, lines=floor.take_lines(words, "centre"))


def seat_sideways(floor: Floor, chair: Chair, seats: int, face: FaceSize) -> Chair:
    """Place a seat of a phone on its side. A face at the top stands beside its card."""
    room, card = floor.room, chair.card
    if chair.edge != "top":
        return _face_at_side(
            floor, chair, 4 if seats == 5 else min(max(room.height - 7, 2), 4), face
        )
    is_right = seats == 4 or card.x > room.middle
    box = Box(card.right + 1 if is_right else card.x - 1 - face.width, 0, *face)
    portrait = floor.take(box)
    if is_right:
        wide = Box(box.right, 0, room.right - box.right, 2)
        beside = face.width + 1 if seats == 4 else 0  # the face at the side begins there
        lower = Box(wide.x, wide.bottom, wide.width - beside, 2)
        lines = floor.take_lines(wide, "left") + floor.take_lines(lower, "left")
    else:
        lines = floor.take_lines(Box(0, 0, box.x, 4), "right")
    return chair._replace(portrait=portrait, lines=lines)


def _face_at_side(floor: Floor, chair: Chair, y: int, face: FaceSize) -> Chair:
    x = 1 if chair.edge == "left" else floor.room.right - 1 - face.width
    chair = chair._replace(portrait=floor.take(Box(x, y, *face)))
    return seat_at_side(floor, chair, y + face.height)
