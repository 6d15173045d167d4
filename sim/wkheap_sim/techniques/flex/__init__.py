"""Arrays that live off the heap: docs/guide/flex-arrays.md. The arrays themselves are `wkheap_vm.flex`."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

from wkheap_sim.support.sizes import KIB
from wkheap_sim.techniques import Bundled, in_jar
from wkheap_vm import Program
from wkheap_vm.flex.framebuffers import Screen
from wkheap_vm.flex.maps import Provided

SCREEN = "screen"
SCREEN_SIZE = 128, 96
PIXEL_BYTES = 4
MEDIA_BYTES = 48 * KIB


def blank_screen(width: int, height: int) -> Provided:
    """What a Linux framebuffer of 32 bits a pixel would be."""
    line_bytes = width * PIXEL_BYTES
    screen = Screen(width, height, line_bytes, 8 * PIXEL_BYTES, 0, line_bytes * height)
    return Provided(SCREEN, bytes(screen.size_bytes), screen=screen)


def _balls(class_path: Sequence[Path], args: Sequence[str]) -> Program:
    program = in_jar("flex", "wkheap.techniques.flex.Balls")(class_path, args)
    return program.mapping([blank_screen(*SCREEN_SIZE)])


def _jukebox(class_path: Sequence[Path], args: Sequence[str]) -> Program:
    program = in_jar("flex", "wkheap.techniques.flex.Jukebox")(class_path, args)
    # To a codec for words, coded sound is noise.
    noise = hashlib.shake_128(b"media").digest(MEDIA_BYTES)
    return program.mapping([Provided("media", noise, read_only=True)])


WORKLOADS = (
    Bundled("balls", "bouncing balls, drawn straight into a mapped framebuffer", 64 * KIB, _balls),
    Bundled("jukebox", "a music shop that plays its clips from a mapped file", 96 * KIB, _jukebox),
)
