"""The outside memory that the workloads of flex arrays map: a screen, and a file of sound."""

import hashlib

from wkheap_sim.support.sizes import KIB
from wkheap_vm.flex.framebuffers import Screen
from wkheap_vm.flex.maps import Provided

SCREEN = "screen"
SCREEN_SIZE = 128, 96
PIXEL_BYTES = 4
MEDIA_BYTES = 48 * KIB


def blank_screen(width: int = SCREEN_SIZE[0], height: int = SCREEN_SIZE[1]) -> Provided:
    """What a Linux framebuffer of 32 bits a pixel would be."""
    line_bytes = width * PIXEL_BYTES
    screen = Screen(width, height, line_bytes, 8 * PIXEL_BYTES, 0, line_bytes * height)
    return Provided(SCREEN, bytes(screen.size_bytes), screen=screen)


def media() -> Provided:
    """To a codec for words, coded sound is noise."""
    return Provided("media", hashlib.shake_128(b"media").digest(MEDIA_BYTES), read_only=True)
