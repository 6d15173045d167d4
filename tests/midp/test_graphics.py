"""Graphics, images, fonts and layers as Java sees them. The programs in drawing/ check themselves."""

import io
import random
import struct
import subprocess
import sys
import zlib
from pathlib import Path

import pytest
from PIL import Image

import wkheap_sim
from oracle import compile_java, run_vm
from wkheap_vm import Config, open_program
from wkheap_vm.classfile.classpath import CLASS_LIBRARY
from wkheap_vm.midp.pixels import Pixels

COMPRESSED = Config(heap_bytes=64 * 1024)
MOVING = Config(memory="flat", heap_bytes=64 * 1024, collect_every_allocation=True)


@pytest.fixture(scope="module")
def classes():
    return compile_java(Path(__file__).with_name("drawing"), class_path=[CLASS_LIBRARY])


def run(classes, name, config, args=(), class_path=()):
    done = run_vm(open_program(classes, main_class=name, args=args, class_path=class_path), config)
    assert done.exit_status == 0, done.stderr
    return done


@pytest.mark.parametrize("name", ["Drawing", "Layers", "Hoarding"])
def test_same_on_both_memories(classes, name):
    moving, compressed = (run(classes, name, config, ["9"]) for config in (MOVING, COMPRESSED))
    assert moving.outcome.bytecodes == compressed.outcome.bytecodes


def test_collisions_agree_with_painting(classes):
    hits = int(run(classes, "Layers", Config(memory="flat"), ["240"]).stdout)
    assert 40 < hits < 200  # Both answers were put to the test.


def saved(picture, format, **options):
    file = io.BytesIO()
    picture.save(file, format, **options)
    return file.getvalue()


def png(width, height, depth, colour_type, rows, **chunks):
    """Written by hand, so that Pillow is not the judge of itself."""
    head = struct.pack(">IIBBBBB", width, height, depth, colour_type, 0, 0, 0)
    chunks = {"IHDR": head, **chunks, "IDAT": zlib.compress(rows), "IEND": b""}
    bodies = (name.encode() + data for name, data in chunks.items())
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body)) for body in bodies
    )


def test_decoding(classes, tmp_path):
    padding = b"Comment\0" + b"x" * 600
    noise = png(8, 8, 8, 0, b"".join(b"\0" + random.Random(row).randbytes(8) for row in range(8)))
    gif = Image.frombytes("P", (2, 1), b"\0\1")
    gif.putpalette(b"\1\2\3\4\5\6")
    unreadable = ["IOException", "IOException", "IllegalArgumentException"]
    files = {
        "rgb.png": (png(1, 2, 8, 2, b"\0\1\2\3\0\4\5\6", tEXt=padding), ["1x2 ff010203 ff040506"] * 3),
        "alpha.png": (png(1, 1, 8, 6, b"\0\1\2\3\x80"), ["1x1 80010203"] * 3),
        "keyed.png": (png(1, 1, 8, 2, b"\0\x11\2\3", tRNS=b"\0\x11\0\2\0\3"), ["1x1 110203"] * 3),
        "palette.png": (
            png(2, 1, 1, 3, b"\0\x40", PLTE=b"\1\2\3\4\5\6", tRNS=b"\x40"),
            ["2x1 40010203 ff040506"] * 3,
        ),
        "bits.png": (png(2, 1, 1, 0, b"\0\x40", tRNS=b"\0\1"), ["2x1 ff000000 ffffff"] * 3),
        "gray.png": (png(2, 1, 2, 0, b"\0\x90", tRNS=b"\0\1"), ["2x1 ffaaaaaa 555555"] * 3),
        "deep.png": (png(2, 1, 16, 0, b"\0\x80\x00\x12\x34", tRNS=b"\x12\x34"), ["2x1 ff808080 121212"] * 3),
        "deep-rgb.png": (
            png(2, 1, 16, 2, b"\0\1\2\3\4\5\6\1\2\3\4\5\7", tRNS=b"\1\2\3\4\5\6"),
            ["2x1 10305 ff010305"] * 3,
        ),
        "clear.gif": (saved(gif, "GIF", transparency=1), ["2x1 ff010203 40506"] * 3),
        "jpeg.png": (saved(Image.new("L", (1, 1), 128), "JPEG"), ["1x1 ff808080"] * 3),
        "cut.png": (noise[:70], unreadable),
        "empty.png": (b"", unreadable),
        "other.bmp": (saved(gif, "BMP"), unreadable),
        "large.png": (png(3000, 3000, 8, 0, b""), ["OutOfMemoryError"] * 3),
        "vast.png": (png(10**6, 10**6, 8, 0, b""), ["OutOfMemoryError"] * 3),
    }
    for name, (data, _) in files.items():
        (tmp_path / name).write_bytes(data)
    done = run(classes, "Decoding", MOVING, [f"/{name}" for name in files], [tmp_path])
    assert done.stdout.splitlines() == [line for _, lines in files.values() for line in lines]


def chunk(kind, body, damage=0):
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body) ^ damage)


def test_odd_chunks_leave_the_pixels_alone(classes, tmp_path):
    rows, vast = zlib.compress(b"\0\0\1"), b"name\0\0" + zlib.compress(bytes(2 << 20))
    sound = {b"IHDR": struct.pack(">IIBBBBB", 2, 1, 8, 3, 0, 0, 0), b"PLTE": b"\1\2\3\4\5\6"}
    sound |= {b"tRNS": b"\x40", b"IDAT": rows, b"IEND": b""}
    head, palette, clear, pixels, end = (chunk(*each) for each in sound.items())
    odd = [
        *(chunk(kind, vast) for kind in (b"zTXt", b"iCCP")),
        *(chunk(kind, b"\0\1\7") for kind in (b"zTXt", b"iTXt", b"iCCP", b"gAMA", b"pHYs", b"acTL")),
        chunk(b"tEXt", b"a\0b", damage=1),
        chunk(b"\xff? 1", b"unknown"),
    ]
    files = [[head, each, palette, clear, pixels, each, end] for each in odd] + [
        [chunk(*each, damage=1) for each in sound.items()],
        [head, palette, clear, chunk(b"IDAT", rows[:3]), odd[-1], chunk(b"IDAT", rows[3:]), end],
        [head, palette, chunk(b"tRNS", b"\x40" + b"\xff" * 300), pixels, end],
        [head, palette, pixels, clear, end, chunk(b"IDAT", b"after the end")],
        [head, palette, clear, pixels],
    ]
    for number, chunks in enumerate(files):
        (tmp_path / f"{number}.png").write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(chunks))
    (tmp_path / "rgb.png").write_bytes(png(1, 1, 8, 2, b"\0\1\2\3", tRNS=b"\1"))
    names = [f"/{number}.png" for number in range(len(files))]
    done = run(classes, "Decoding", COMPRESSED, [*names, "/rgb.png"], [tmp_path])
    assert done.stdout.splitlines() == ["2x1 40010203 ff040506"] * 3 * len(files) + ["1x1 ff010203"] * 3


def test_the_command_starts_without_pillow():
    code = "import sys, wkheap_sim.cli; sys.exit('PIL' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_game_canvas(classes, tmp_path):
    scenario, shot = tmp_path / "keys.toml", tmp_path / "shot.png"
    scenario.write_text(
        'steps = [{ key = "FIRE" }, { key = "*" }, { key = "LEFT", hold_ms = 300 }, { wait = 0.2 }]'
    )
    app = wkheap_sim.open_app(classes / "Arcade.class", scenario=scenario)
    printed = io.BytesIO()
    results = [wkheap_sim.run(app, COMPRESSED, stdout=printed, screenshot=shot), wkheap_sim.run(app, MOVING)]
    assert printed.getvalue().decode().splitlines() == [
        "states 256",
        "states 0",
        "key *",
        "states 4",
        "states 0",
    ]
    assert len({(result.exit_status, result.to_dict()["output_sha256"]) for result in results}) == 1
    # The title moves the canvas down by 18 rows, and the bar of the soft keys cuts it off.
    with Image.open(shot) as screen:
        flushed = screen.convert("RGB").point(lambda level: 255 * (level == 0)).getchannel("R")
        assert screen.getpixel((230, 298)) == (0, 0, 255)
        assert flushed.crop((0, 18, 240, 302)).getbbox() == (230, 280, 240, 284)
        assert screen.getpixel((239, 302)) != (0, 0, 255)


def test_the_screens_digest_follows_its_pixels(monkeypatch):
    """The digest reads only the rows that it takes to have changed. A PNG has them all."""
    frames, digest_of = set(), Pixels.screen_digest

    def spy(pixels):
        frames.add((digest := digest_of(pixels), pixels.screen_png()))
        return digest

    monkeypatch.setattr(Pixels, "screen_digest", spy)
    wkheap_sim.run(wkheap_sim.open_app("many-balls", seconds=2), COMPRESSED)
    digests, pictures = map(set, zip(*frames, strict=True))
    assert len(digests) == len(pictures) == len(frames) > 20
