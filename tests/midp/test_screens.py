"""lcdui as a MIDlet and its user see it. The MIDlets are in screens/."""

import dataclasses

import pytest
from PIL import Image, ImageChops

from midlets import COMPRESSED, FLAT, MOVING, play

RED, GREEN, BLUE, MAGENTA = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 0, 255)
ACCENT = 0x24, 0x58, 0xA6
BAR = 18


def said(folder, name, steps, skip=0, **options):
    played = play(folder, name, steps, **options)
    assert (played.result.error_tail, played.result.status) == ("", "ok")
    return ", ".join(played.lines[skip:]).removesuffix(", destroyApp true")


def box_of(screen, color):
    red, green, blue = ImageChops.difference(screen, Image.new("RGB", screen.size, color)).split()
    return ImageChops.add(ImageChops.add(red, green), blue).point(lambda gap: gap == 0).getbbox()


@pytest.mark.parametrize("case", ["choices", "shuffle", "text", "forms", "values", "display"])
def test_rules_of_the_specification(tmp_path, case):
    assert said(tmp_path, "Api", "", case=case) == "passed"


def test_the_default_encoding_is_latin_1_but_the_console_keeps_utf_8(tmp_path):
    assert said(tmp_path, "Api", "", case="encoding") == "\u00e9\u20ac, passed"


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ('{command = "Merge"}', "returned, paint 10 2 230 23, serial"),
        ('{command = "Service"}', "paint 1 2 3 4, returned"),
        ('{command = "Block"}', "returned, paint 0 0 240 302, serviced"),
        ('{command = "Full"}', "returned, size 240 320, paint 0 0 240 320"),
        ('{command = "Alert"}, {wait = 0.9}', "returned, hide"),
        ('{command = "Alert"}, {wait = 1.2}', "returned, hide, show, paint 0 0 240 302"),
        ('{key = "left"}, {key = 7}', "pressed LEFT 2, released, pressed 7 11, released"),
        ('{key = "#", hold_ms = 700}', "pressed # 0, repeated, repeated, released"),
        ("{tap = [1, 2]}, {drag = [[3, 4], [5, 6]]}", "down 1 2, up 1 2, down 3 4, drag 5 6, up 5 6"),
        ("{pause = 2}", "hide, pauseApp, show, paint 0 0 240 302"),
    ],
)
def test_canvas(tmp_path, steps, expected):
    assert said(tmp_path, "Board", steps) == f"show, paint 0 0 240 302, {expected}"


def test_soft_keys_reach_a_canvas_without_commands(tmp_path):
    assert said(tmp_path, "Board", '{key = "SOFT2"}', skip=2, case="bare") == "pressed SOFT2 0, released"
    assert "use a command step" in play(tmp_path, "Board", '{key = "SOFT2"}').result.error_tail


def test_a_canvas_cannot_draw_on_the_bars(tmp_path):
    screen = play(tmp_path, "Board", '{command = "Title"}').screen
    assert screen.size == (240, 320)
    assert box_of(screen, GREEN) == (0, BAR, 240, 320 - BAR)
    assert box_of(screen, ACCENT) == (0, 0, 240, BAR)


ORDER = """{select = "Order"}, {text = "Zoë"}, {text = 12, item = "count"}, {select = "Large"}, {gauge = 9},
    {date = 1970-01-03T10:00:00}, {command = "Post the order"}, {command = "Back"},
    {select = 2}, {select = "Fig"}, {select = "Plum"}, {select = "Fig"}, {command = "Back"}"""


def test_a_form_is_filled_in_alike_on_both_heaps_and_with_moving_objects(tmp_path):
    moving, compressed = (play(tmp_path, "Desk", ORDER, config=config) for config in (MOVING, COMPRESSED))
    assert ", ".join(moving.lines) == (
        "open Order, Name: Zoë, Count 12, Size 1, Heat 5, Day 172800000, item command Post, "
        "open Fruit, false false true, destroyApp true"
    )
    assert moving.result.output_sha256 == compressed.result.output_sha256
    assert moving.result.outcome.bytecodes == compressed.result.outcome.bytecodes


def keys(*names):
    return ", ".join(f'{{key = "{name}"}}' for name in names)


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        (keys("DOWN", "FIRE", "DOWN", "FIRE") + ', {command = "Back"}', "open Fruit, false true false"),
        (
            keys(
                "FIRE", "a", "DOWN", "x", "2", "DOWN", "DOWN", "FIRE", "DOWN", "RIGHT", "DOWN", "DOWN", "FIRE"
            ),
            "open Order, Name: a, Count 12, Size 1, Heat 1, item command Post",
        ),
        (
            '{select = "Note"}, ' + keys(*"abc", "LEFT", "CLEAR", "z") + ', {command = "Back"}',
            "open Note, azc",
        ),
        ("{tap = [50, 30]}", "open Fruit"),
        ('{select = "Timed"}, {text = "after"}, {command = "Back"}', "open Timed, after"),
        ('{select = "Modal"}, {wait = 60}, {dismiss = true}, {select = "Note"}', "open Modal, open Note"),
        ('{select = "Ask"}, {wait = 60}, {command = "No"}', "open Ask, answer No"),
        (
            '{select = "Pad"}, {tap = [10, 30]}, ' + keys("5", "DOWN", "DOWN") + ', {command = "Back"}',
            "open Pad, pad size 60 30, pad traverse 0, pad shown, pad touched 6 11, pad key 53, "
            "pad traverse 6, pad traverse 6, pad left, pad hidden",
        ),
    ],
)
def test_high_level_input(tmp_path, steps, expected):
    assert said(tmp_path, "Desk", steps) == expected


def test_rows_follow_the_layout_directives(tmp_path):
    screen = play(tmp_path, "Desk", '{select = "Rows"}').screen
    boxes = [box_of(screen, color) for color in (RED, GREEN, BLUE, MAGENTA)]
    assert boxes == [(4, 21, 44, 31), (47, 21, 87, 31), (100, 34, 140, 44), (196, 47, 236, 57)]


def test_a_custom_item_cannot_draw_outside_its_content(tmp_path):
    assert box_of(play(tmp_path, "Desk", '{select = "Pad"}').screen, RED) == (4, 37, 64, 67)


def test_a_long_form_scrolls_to_its_end(tmp_path):
    assert box_of(play(tmp_path, "Desk", '{select = "Long"}').screen, RED) is None
    screen = play(tmp_path, "Desk", '{select = "Long"}, {key = "DOWN", repeat = 5}').screen
    assert box_of(screen, RED) == (4, 289, 44, 299)


def test_the_highlight_follows_the_selection(tmp_path):
    screen = play(tmp_path, "Desk", '{key = "DOWN", repeat = 2}').screen
    assert box_of(screen.crop((0, BAR, 240, 320)), ACCENT) == (4, 43, 236, 63)


def test_screens_may_change_while_they_are_in_use(tmp_path):
    # A slow clock and a short slice let the other thread in at every stage of a layout.
    config = dataclasses.replace(FLAT, clock_mhz=8, time_slice_bytecodes=40)
    result = play(tmp_path, "Churn", None, config=config, seconds=6).result
    assert (result.error_tail, result.status) == ("", "ok")
