"""The pictures in fine dots have the sizes and colours that a browser expects."""

from hearts_tui.handheld.artwork.block_faces import SITTERS
from hearts_tui.handheld.artwork.fine_courts import COURTS
from hearts_tui.handheld.artwork.fine_faces import portrait, silhouette
from hearts_tui.handheld.artwork.fine_pictures import MOON, TROPHY
from hearts_tui.handheld.artwork.sheets import Bitmap
from hearts_tui.rules.cards import JACK, KING, QUEEN
from hearts_tui.text.moods import MOODS

COLOURS = set("kwpslhgyrbednmtvc.")


def every_face() -> list[Bitmap]:
    cast = [portrait(character, mood) for character in SITTERS for mood in MOODS]
    return [*cast, silhouette(is_taken=True), silhouette(is_taken=False)]


def assert_drawn(picture: Bitmap, width: int, height: int, colours: set[str] = COLOURS) -> None:
    assert [len(row) for row in picture] == [width] * height
    assert set("".join(picture)) <= colours


def test_a_face_is_a_solid_square_with_rounded_corners() -> None:
    for face in every_face():
        assert_drawn(face, 32, 32)
        assert face[0][0] == face[0][-1] == face[-1][0] == face[-1][-1] == "."
        assert "." not in "".join(face[3:-3])


def test_every_face_and_mood_differs() -> None:
    faces = every_face()
    assert len(set(faces)) == len(faces)


def test_the_courts_differ_and_wear_the_suit_down_to_the_last_row() -> None:
    assert set(COURTS) == {JACK, QUEEN, KING}
    assert len(set(COURTS.values())) == len(COURTS)
    for bust in COURTS.values():
        assert_drawn(bust, 19, 22, COLOURS | {"#"})
        assert "#" in bust[-1]


def test_the_trophy_and_the_moon_are_squares() -> None:
    assert_drawn(TROPHY, 48, 48)
    assert_drawn(MOON, 64, 64)
