from PIL import Image

from warpbook.check.picture import as_png
from warpbook.check.transcript import read_run
from warpbook.views.preview import preview_page


def drawn(*frames):
    line = b'{"event":"frame","width":2,"height":1,"bulk":[%d]}\n%s'
    events = b"".join(line % (len(pixels), pixels) for pixels in frames)
    return as_png(read_run(events).frames)


def test_several_frames_make_an_animation_whose_preview_is_its_end(workbook):
    path = drawn(b"\xff\x00", b"\x80\x80", b"\x00\xff")
    with Image.open(path) as animation:
        assert (animation.n_frames, animation.tobytes()) == (3, b"\xff\x00")
    row = preview_page(path, 8, colour=False).text.plain.splitlines()[0]
    assert row.endswith("@") and row.startswith(" " * 10)


def test_one_frame_is_a_plain_picture(workbook):
    with Image.open(drawn(b"\x01\x02\x03\x04\x05\x06")) as picture:
        assert (picture.mode, picture.is_animated) == ("RGB", False)
