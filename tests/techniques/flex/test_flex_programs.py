"""The bundled programs, `wkheap film`, and the manual's example."""

import io
import random
import re
import shlex
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageSequence

from oracle import compile_java
from wkheap_sim import Config, InputError, class_library, film, open_app, run
from wkheap_sim.cli import main

MANUAL = Path(__file__).parents[3] / "docs/guide/flex-arrays.md"


def pixels_after(folder, way, frames):
    screen = folder / "screen.raw"
    screen.write_bytes(bytes(64 * 48 * 4))
    result = run(open_app("balls", args=[way, str(frames), "64", "48"], maps={"screen": screen}))
    assert result.status == "ok", result.error_tail
    return result, np.fromfile(screen, "u1").reshape(48, 64, 4)[:, :, 2::-1]


def test_the_four_ways_draw_the_same_at_different_costs(tmp_path):
    (direct, pixels), (put, by_put), (rows, by_rows), (copy, by_copy) = (
        pixels_after(tmp_path, way, 4) for way in ("direct", "put", "rows", "copy")
    )
    assert np.array_equal(pixels, by_put)
    assert np.array_equal(pixels, by_rows)
    assert np.array_equal(pixels, by_copy)
    assert len(np.unique(pixels.reshape(-1, 3), axis=0)) == 8
    assert direct.output_sha256 == put.output_sha256 == rows.output_sha256 == copy.output_sha256
    assert put.outcome.bytecodes > 2 * max(direct.outcome.bytecodes, rows.outcome.bytecodes)
    assert copy.outcome.memory.allocated_bytes - direct.outcome.memory.allocated_bytes > 64 * 48 * 4 - 200


@pytest.mark.parametrize("name", ["balls.gif", "balls.PNG"])
def test_a_film_holds_the_frames_that_a_file_would(tmp_path, name):
    path = tmp_path / name
    assert main(["film", "balls", "-o", str(path), "--size", "64X48", "-q", "--", "direct", "3"]) == 0
    with Image.open(path) as picture:
        frames = [np.asarray(frame.convert("RGB")) for frame in ImageSequence.Iterator(picture)]
    assert len(frames) == 3
    for number in (1, 3):
        assert np.array_equal(frames[number - 1], pixels_after(tmp_path, "direct", number)[1])


@pytest.mark.parametrize(
    ("app", "name", "size", "cause"),
    [
        ("balls", "a.mp4", (64, 48), "a .gif or a .png"),
        ("balls", "a.gif", (0, 48), "sides from 1"),
        ("balls", "missing/a.gif", (64, 48), "folder does not exist"),
        ("inventory", "a.gif", (64, 48), "drew no frame"),
    ],
)
def test_a_film_that_cannot_be_made_is_refused(tmp_path, app, name, size, cause):
    with pytest.raises(InputError, match=cause):
        film(app, tmp_path / name, size=size)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("args", ["sideways", "put 0", "put 1 64", "put 1 64 48 5"])
def test_balls_refuses_bad_arguments_and_a_small_screen(file, args):
    result = run(open_app("balls", args=args.split(), maps={"screen": file}))
    assert (result.exit_status, result.error_tail.count("\n")) == (2, 1)


def test_mapped_media_play_the_same_in_a_heap_too_small_to_load_them(tmp_path):
    clip = random.Random(1).randbytes(3000)
    media = tmp_path / "media"
    media.write_bytes(clip * 16)
    apps = [
        open_app("jukebox", args=[way, "2"], maps={"media": f"{media}:ro"}) for way in ("mapped", "loaded")
    ]
    mapped, loaded, small = io.BytesIO(), io.BytesIO(), Config(heap_bytes=32 * 1024)
    assert run(apps[0], small, stdout=mapped).status == "ok"
    assert run(apps[1], small).status == "out_of_memory"
    assert run(apps[1], stdout=loaded).status == "ok"
    assert mapped.getvalue() == loaded.getvalue()
    assert f"6000 bytes played, checksum {zlib.adler32(clip * 2)}" in mapped.getvalue().decode()


def test_the_manuals_example(tmp_path, monkeypatch, capfd):
    source, session = re.findall(r"```(?:java|console)\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[:2]
    classes = compile_java({"Stamp.java": source}, release=17, class_path=[class_library()])
    monkeypatch.chdir(tmp_path)
    Path("Stamp.class").write_bytes((classes / "Stamp.class").read_bytes())
    Path("out.bin").write_bytes(bytes(8))
    command, expected, dump = re.search(r"\$ wkheap (run .*)\n([^$]*)\$ od .*\n(.*)", session).groups()
    assert main(shlex.split(command)) == 0
    assert capfd.readouterr().out == expected
    assert Path("out.bin").read_bytes() == bytes.fromhex(dump)
