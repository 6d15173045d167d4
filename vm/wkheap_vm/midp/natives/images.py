"""Making, drawing, reading and colliding images. The Java side has checked the arguments.

`midp.pictures` is imported where it is used, so that a program that draws nothing does not load Pillow.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from wkheap_vm.layout import WORD_BYTES
from wkheap_vm.midp.natives.probes import note_contents
from wkheap_vm.midp.phone import Phone
from wkheap_vm.natives.registry import native
from wkheap_vm.natives.system import find_resource
from wkheap_vm.runtime.frames import holding
from wkheap_vm.runtime.machine import Machine

if TYPE_CHECKING:
    from PIL.Image import Image

    from wkheap_vm.midp.pictures import Region

_GRAPHICS = "javax/microedition/lcdui/Graphics"
_IMAGE = "javax/microedition/lcdui/Image"
_GAME_ACCESS = "javax/microedition/lcdui/GameAccess"


def _region(machine: Machine, image: int, x: int, y: int, width: int, height: int, transform: int) -> Region:
    from wkheap_vm.midp.pictures import Region

    return Region(machine.part(Phone).pixels.picture(image), x, y, width, height, transform)


@native(_IMAGE, "blank(II)V")
def blank(machine: Machine, this: int, width: int, height: int) -> None:
    from wkheap_vm.midp import pictures

    machine.part(Phone).pixels.reserve(width, height)
    machine.part(Phone).pixels.attach(this, pictures.blank(width, height))


@native(_IMAGE, f"copy(L{_IMAGE};IIIII)V")
def copy(
    machine: Machine, this: int, source: int, x: int, y: int, width: int, height: int, transform: int
) -> None:
    region = _region(machine, source, x, y, width, height, transform)
    machine.part(Phone).pixels.reserve(width, height)
    machine.part(Phone).pixels.attach(this, region.cut(0, 0, *region.size))


@native(_IMAGE, "fromRGB([IIIZ)V")
def from_rgb(machine: Machine, this: int, array: int, width: int, height: int, has_alpha: int) -> None:
    from wkheap_vm.midp import pictures

    machine.part(Phone).pixels.reserve(width, height)
    data = machine.objects.array_bytes(array, 0, width * height * WORD_BYTES)
    machine.part(Phone).pixels.attach(this, pictures.from_argb(data, width, height, bool(has_alpha)))


@native(_IMAGE, "toRGB([IIIIIII)V")
def to_rgb(
    machine: Machine, this: int, array: int, start: int, stride: int, x: int, y: int, width: int, height: int
) -> None:
    from wkheap_vm.midp import pictures

    data = pictures.to_argb(machine.part(Phone).pixels.picture(this).crop((x, y, x + width, y + height)))
    row_bytes = width * WORD_BYTES
    for row in range(height):
        pixels = data[row * row_bytes : (row + 1) * row_bytes]
        machine.objects.set_array_bytes(array, (start + row * stride) * WORD_BYTES, pixels)


@native(_IMAGE, "feed([BII)V")
def feed(machine: Machine, this: int, array: int, start: int, count: int) -> None:
    machine.part(Phone).pixels.feed(this, machine.objects.array_bytes(array, start, count))


@native(_IMAGE, "decodeFed()Z")
def decode_fed(machine: Machine, this: int) -> int:
    return _decode(machine, this, machine.part(Phone).pixels.take_file(this))


@native(_IMAGE, "decodeResource(Ljava/lang/String;)Z")
def decode_resource(machine: Machine, this: int, name: int) -> int:
    return _decode(machine, this, find_resource(machine, name) or b"")


@holding("image")
def _decode(machine: Machine, image: int, data: bytes) -> int:
    from wkheap_vm.midp import pictures

    picture = pictures.decode(data, machine.part(Phone).pixels.reserve)
    if picture is None:
        note_contents(machine, data)
        return 0
    machine.part(Phone).pixels.attach(image, picture)
    return 1


@native(_GRAPHICS, f"region(L{_IMAGE};IIIIIIII)V")
def draw_region(
    machine: Machine,
    this: int,
    source: int,
    from_x: int,
    from_y: int,
    width: int,
    height: int,
    transform: int,
    x: int,
    y: int,
    anchor: int,
) -> None:
    region = _region(machine, source, from_x, from_y, width, height, transform)
    machine.part(Phone).pixels.pen(this).region(region, x, y, anchor)


@native(_GRAPHICS, "rows([IIIIIIIZ)V")
def draw_rgb(
    machine: Machine,
    this: int,
    array: int,
    start: int,
    stride: int,
    x: int,
    y: int,
    width: int,
    height: int,
    has_alpha: int,
) -> None:
    from wkheap_vm.midp import pictures

    pen = machine.part(Phone).pixels.pen(this)
    if box := pen.visible(x, y, width, height):
        left, top, right, bottom = box
        rows = []
        for row in range(top, bottom):
            first = start + row * stride + left
            rows.append(machine.objects.array_bytes(array, first * WORD_BYTES, (right - left) * WORD_BYTES))
        pen.paste(
            pictures.from_argb(b"".join(rows), right - left, bottom - top, bool(has_alpha)), x + left, y + top
        )


@native(_GAME_ACCESS, f"pixelsMeet(L{_IMAGE};IIIL{_IMAGE};IIIII)Z")
def pixels_meet(
    machine: Machine,
    one: int,
    x: int,
    y: int,
    transform: int,
    other: int,
    other_x: int,
    other_y: int,
    other_transform: int,
    width: int,
    height: int,
) -> int:
    from wkheap_vm.midp import pictures

    def part(image: int, x: int, y: int, transform: int) -> Image:
        size = pictures.transformed_size(width, height, transform)
        return _region(machine, image, x, y, *size, transform).cut(0, 0, width, height)

    return int(
        pictures.opaque_pixels_meet(
            part(one, x, y, transform), part(other, other_x, other_y, other_transform)
        )
    )
