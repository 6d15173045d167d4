"""Save what a program draws in a framebuffer as an animated picture."""

import io
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from wkheap_sim.runs.apps import App, as_app
from wkheap_sim.runs.clashes import apart_from_outputs
from wkheap_sim.runs.result import RunResult
from wkheap_sim.runs.running import run
from wkheap_sim.support.files import StrPath, check_writable, write_bytes
from wkheap_sim.support.notices import Progress
from wkheap_sim.workloads.mappings import SCREEN, SCREEN_SIZE, blank_screen
from wkheap_vm import Config
from wkheap_vm.errors import InputError, Message
from wkheap_vm.flex.maps import Map

MAX_SIDE = 4096
MAX_FILM_PIXELS = 1 << 27
FRAME_MS = 40
_FORMATS = {".gif": "GIF", ".png": "PNG"}


def film(
    app: App | StrPath,
    out: StrPath,
    config: Config | None = None,
    *,
    size: tuple[int, int] = SCREEN_SIZE,
    backend: str | None = None,
    simulator: str | None = None,
    stdin: BinaryIO | None = None,
    stdout: BinaryIO | None = None,
    stderr: BinaryIO | None = None,
    progress: Progress | None = None,
) -> RunResult:
    """Run a program with a framebuffer of `size` pixels mapped as `screen`, and save it as a GIF or a PNG.

    A pixel is a little-endian `0x00RRGGBB`, and each `Mapping.force()` ends a frame. A program that fails
    leaves the frames that it finished. Other arguments and errors are those of `run`.
    """
    from PIL import Image

    app, out, (width, height) = as_app(app), Path(out), size
    if out.suffix.lower() not in _FORMATS:
        raise InputError(f"cannot write {out}: a film is a .gif or a .png")
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        raise InputError(f"the size is {width}x{height}: use sides from 1 to {MAX_SIDE}")
    if any(isinstance(each, Map) and each.name == SCREEN for each in app.program.maps):
        raise InputError(Message("a film brings its own {0}: leave {0} out of `open_app(maps=...)`", SCREEN))
    check_writable(out)
    app = apart_from_outputs(app, out=out)
    frames: list[Image.Image] = []

    def take(pixels: bytes) -> None:
        if (len(frames) + 1) * width * height > MAX_FILM_PIXELS:
            raise InputError(f"a film of {width}x{height} holds {len(frames):,} frames at most: draw fewer")
        frames.append(Image.frombytes("RGB", (width, height), pixels, "raw", "BGRX"))

    program = app.program.mapping([replace(blank_screen(width, height), on_force=take)])
    program = replace(program, folders=replace(program.folders, is_always_copied=True))
    result = run(
        replace(app, program=program),
        config,
        backend=backend,
        simulator=simulator,
        stdin=stdin,
        stdout=stdout,
        stderr=stderr,
        progress=progress,
    )
    if frames:
        data, form = io.BytesIO(), _FORMATS[out.suffix.lower()]
        frames[0].save(data, form, save_all=True, append_images=frames[1:], duration=FRAME_MS, loop=0)
        write_bytes(out, data.getvalue())
    elif not result.exit_status:
        cause = f"{app.name} drew no frame: it never called force() on the mapping {SCREEN}"
        raise InputError(". ".join([cause, *result.gap_notes]))
    return result
