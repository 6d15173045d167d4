"""The pixel rules, held to hand-worked pictures, to Pillow's own shapes and to each other."""

import random

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from wkheap_vm.midp import fonts, glyphs
from wkheap_vm.midp.pen import Pen
from wkheap_vm.midp.pictures import Region

SIDE = 48
HUGE = 2**31 - 1
WHOLE = 0, 360


def drawn(draw, *, clip=(0, 0, SIDE, SIDE), origin=(0, 0), dotted=0, font=0):
    picture = Image.new("RGB", (SIDE, SIDE))
    draw(Pen(picture, *origin, *clip, 0xFFFFFF, dotted, font))
    return picture.convert("L")


def dots(picture):
    return {(n % picture.width, n // picture.width) for n, level in enumerate(picture.tobytes()) if level}


def sketch(rows):
    return {(x, y) for y, row in enumerate(rows.split()) for x, mark in enumerate(row) if mark == "#"}


def arc(width, height, angles=WHOLE, hollow=False, at=(0, 0)):
    return lambda pen: pen.rounded(*at, width, height, (width, height), angles, hollow)


@pytest.mark.parametrize(
    ("draw", "rows"),
    [
        (lambda pen: pen.fill_rect(1, 0, 3, 2), ".### .###"),
        (lambda pen: pen.draw_rect(0, 0, 3, 2), "#### #..# ####"),
        (lambda pen: pen.draw_rect(1, 0, 0, 0), ".#"),
        (lambda pen: pen.draw_rect(1, 1, -1, 2), ""),
        (lambda pen: pen.fill_rect(1, 1, 0, 2), ""),
        (lambda pen: pen.line(5, 1, 0, 0), "###... ...###"),
        (lambda pen: pen.line(1, 0, 0, 3), ".# .# #. #."),
        (lambda pen: pen.triangle((0, 3, 0), (0, 0, 3)), "#### ###. ##.. #..."),
        (lambda pen: pen.triangle((1, 1, 1), (0, 0, 0)), ".#"),
        (arc(5, 5), ".###. ##### ##### ##### .###."),
        (arc(4, 4, hollow=True), ".###. #...# #...# #...# .###."),
        (arc(0, 0, hollow=True), "#"),
        (arc(0, 4), ""),
        (arc(-1, 4, hollow=True), ""),
        (arc(4, 4, (30, 0)), ""),
        (arc(4, 4, (0, 90)), "..#. ..##"),
        (arc(4, 4, (0, -90)), ".... .... ..## ..#."),
        (arc(4, 4, (450, 270)), ".#.. ##.. #### .##."),
        (arc(4, 4, (0, 180), hollow=True), ".###. #...# #...#"),
        (lambda pen: pen.rounded(0, 0, 6, 5, (4, 4), WHOLE, False), ".####. ###### ###### ###### .####."),
        (lambda pen: pen.rounded(0, 0, 3, 2, (0, 0), WHOLE, True), "#### #..# ####"),
    ],
)
def test_hand_worked(draw, rows):
    assert dots(drawn(draw)) == sketch(rows)


def test_dotted_strokes_leave_fills_alone():
    assert dots(drawn(lambda pen: pen.line(0, 0, 5, 0), dotted=1)) == sketch("#.#.#.")
    assert dots(drawn(lambda pen: pen.line(0, 0, 2, 2), dotted=1)) == sketch("#.. ... ..#")
    assert dots(drawn(lambda pen: pen.draw_rect(0, 0, 4, 2), dotted=1)) == sketch("#.#.# ..... #.#.#")
    solid, broken = (dots(drawn(arc(40, 30, hollow=True), dotted=dotted)) for dotted in (0, 1))
    assert broken < solid and 0.4 < len(broken) / len(solid) < 0.6
    assert drawn(arc(40, 30), dotted=1) == drawn(arc(40, 30))


def test_45_degrees_is_the_corner_of_a_wide_arc():
    below = {(x, y) for x, y in dots(drawn(arc(40, 10))) if y < 5 and (x - 19.5) / 40 >= (4.5 - y) / 10}
    assert dots(drawn(arc(40, 10, (0, 45)))) == below


def random_shape(rng):
    x, y, *more = (rng.randint(-20, 60) for _ in range(6))
    width, height = rng.randint(0, 60), rng.randint(0, 60)
    angles, hollow = (rng.randint(-400, 400), rng.randint(-400, 400)), rng.random() < 0.5
    noise = Image.frombytes("RGBA", (30, 20), rng.randbytes(2400))
    region = Region(noise, 3, 2, 25, 14, rng.randrange(8))
    return rng.choice(
        [
            lambda pen: pen.line(x, y, *more[:2]),
            lambda pen: pen.draw_rect(x, y, width, height),
            lambda pen: pen.triangle((x, *more[:2]), (y, *more[2:])),
            lambda pen: pen.rounded(x, y, width, height, (12, 20), WHOLE, hollow),
            arc(width, height, angles, hollow, (x, y)),
            lambda pen: pen.text("Wavy jig", x, y, 1 | 64),
            lambda pen: pen.region(region, x, y, 1 | 2),
        ]
    )


def test_a_clip_only_hides_pixels():
    for seed in range(500):
        rng = random.Random(seed)
        draw = random_shape(rng)
        style = {"dotted": rng.randrange(2), "font": rng.randrange(8), "origin": (rng.randint(-5, 5), 3)}
        (left, right), (top, bottom) = (sorted(rng.sample(range(SIDE + 1), 2)) for _ in "xy")
        clip = left, top, right, bottom
        expected = Image.new("L", (SIDE, SIDE))
        expected.paste(drawn(draw, **style).crop(clip), clip)
        assert drawn(draw, clip=clip, **style) == expected, seed


def within_a_pixel(ours, draw):
    theirs = Image.new("L", ours.size)
    draw(ImageDraw.Draw(theirs))
    return not any(
        ImageChops.subtract(one, other.filter(ImageFilter.MaxFilter(3))).getbbox()
        for one, other in ((ours, theirs), (theirs, ours))
    )


@pytest.mark.parametrize("seed", range(40))
def test_shapes_lie_where_pillows_do(seed):
    rng = random.Random(seed)
    width, height = rng.randint(12, 40), rng.randint(12, 40)
    outline = drawn(arc(width, height, hollow=True))
    assert outline.getbbox() == (0, 0, width + 1, height + 1)
    assert within_a_pixel(outline, lambda draw: draw.ellipse((0, 0, width, height), outline=255))
    filled = drawn(arc(width, height))
    assert filled.getbbox() == (0, 0, width, height)
    assert within_a_pixel(filled, lambda draw: draw.ellipse((0, 0, width - 1, height - 1), 255))

    start, turn = rng.randrange(360), rng.randint(60, 330)
    pie = drawn(arc(41, 41, (start, turn)))
    assert within_a_pixel(pie, lambda draw: draw.pieslice((0, 0, 40, 40), -start - turn, -start, 255))

    corners = [(rng.randrange(SIDE), rng.randrange(SIDE)) for _ in range(3)]
    triangle = drawn(lambda pen: pen.triangle(*zip(*corners, strict=True)))
    assert within_a_pixel(triangle, lambda draw: draw.polygon(corners, 255, 255))


def test_a_flat_triangle_is_its_line():
    rng = random.Random(1)
    for _ in range(300):
        x, y, far_x, far_y = (rng.randrange(SIDE) for _ in range(4))
        line = drawn(lambda pen: pen.line(x, y, far_x, far_y))  # noqa: B023
        assert len(dots(line)) == max(abs(far_x - x), abs(far_y - y)) + 1
        assert drawn(lambda pen: pen.triangle((far_x, x, x), (far_y, y, y))) == line  # noqa: B023


def test_huge_shapes_are_exact():
    everything = {(x, y) for x in range(SIDE) for y in range(SIDE)}
    middle = -HUGE // 2, -HUGE // 2
    assert dots(drawn(lambda pen: pen.line(-HUGE, -HUGE, HUGE, HUGE))) == {(n, n) for n in range(SIDE)}
    assert dots(drawn(lambda pen: pen.triangle((-HUGE, HUGE, 0), (-HUGE, -HUGE, HUGE)))) == everything
    assert dots(drawn(arc(HUGE, HUGE, at=middle))) == everything
    assert not dots(drawn(arc(HUGE, HUGE, (HUGE, -HUGE), hollow=True, at=middle), dotted=1))
    assert len(dots(drawn(lambda pen: pen.draw_rect(-9, 0, HUGE, HUGE), dotted=1))) == SIDE // 2
    assert not dots(drawn(lambda pen: pen.text("far", HUGE, -HUGE, 0), origin=(HUGE, HUGE // 2)))


@pytest.mark.parametrize("font", [0, fonts.SMALL, fonts.LARGE, fonts.MONOSPACE | fonts.SMALL | fonts.BOLD])
def test_every_letter_has_ink_about_its_width(font):
    for letter in fonts.LETTERS[1:] + "\xe9\u4e00\ud83d":
        left, _, right, _ = glyphs.glyph(font, letter).getbbox()
        assert glyphs.MARGIN - 1 <= left < right <= glyphs.MARGIN + fonts.widths(font)[letter] + 1, letter
    assert glyphs.glyph(font, "\xe9") != glyphs.glyph(font, "e")
    assert not glyphs.glyph(font, " ").getbbox()
