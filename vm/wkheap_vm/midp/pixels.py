"""The frame buffer and the pixels of every `Image`. They lie outside the Java heap, as on a phone."""

import io
import zlib

from PIL import Image

from wkheap_vm.midp import pictures
from wkheap_vm.midp.pen import Pen
from wkheap_vm.runtime.machine import Machine

SCREEN_SIZE = 240, 320
MAX_SIDE_PIXELS = 16_384
MAX_IMAGE_BYTES = 16 << 20
"""For one image's pixels, and for its file."""

MAX_TOTAL_BYTES = 64 << 20
PIXEL_BYTES = 4

_SCREEN = 0
_BAND_ROWS = 8
_PEN_WORDS = 10
_LCDUI = "javax/microedition/lcdui/"


class Pixels:
    """A surface numbers a picture. An image's surface is the handle of a weak reference to that image."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._objects = machine.objects
        self._pictures = {_SCREEN: pictures.blank(*SCREEN_SIZE)}
        self._files: dict[int, bytearray] = {}
        """What has come so far of the images that are being read."""

        self._band_sums = [b""] * (SCREEN_SIZE[1] // _BAND_ROWS)
        self._stale_bands = set(range(len(self._band_sums)))
        self._used_bytes = 0
        self._weak_when_swept: object = None
        self._image_fields = machine.loader.load(_LCDUI + "Image").fields["surface", "I"].position
        self._pen_fields = machine.loader.load(_LCDUI + "Graphics").fields["surface", "I"].position

    def screen_png(self) -> bytes:
        file = io.BytesIO()
        self._pictures[_SCREEN].save(file, "PNG")
        return file.getvalue()

    def screen_digest(self) -> str:
        """A checksum of what is on the screen. Only the bands that may have changed are read again."""
        screen = self._pictures[_SCREEN]
        if self._stale_bands:
            first, last = min(self._stale_bands), max(self._stale_bands)
            box = 0, first * _BAND_ROWS, screen.width, (last + 1) * _BAND_ROWS
            rows, band_bytes = memoryview(screen.crop(box).tobytes()), screen.width * _BAND_ROWS * 3
            for band in self._stale_bands:
                start = (band - first) * band_bytes
                self._band_sums[band] = zlib.crc32(rows[start : start + band_bytes]).to_bytes(4)
        self._stale_bands.clear()
        return f"{zlib.crc32(b''.join(self._band_sums)):08x}"

    def pen(self, graphics: int) -> Pen:
        surface, *state = self._objects.words(graphics, self._pen_fields, _PEN_WORDS)
        if surface == _SCREEN:
            top, bottom = max(state[3], 0), min(state[5], SCREEN_SIZE[1])
            self._stale_bands.update(range(top // _BAND_ROWS, -(-bottom // _BAND_ROWS)))
        return Pen(self._pictures[surface], *state)

    def picture(self, image: int) -> Image.Image:
        return self._pictures[self._objects.word(image, self._image_fields)]

    def surface(self, image: int) -> int:
        """An image's surface, numbered at the first call. It stays good when the image moves."""
        if not (surface := self._objects.word(image, self._image_fields)):
            surface = self._machine.roots.add_weak(image, image)
            self._objects.set_word(image, self._image_fields, surface)
        return surface

    def reserve(self, width: int, height: int) -> None:
        """Throw `OutOfMemoryError` unless there is room for a picture. May collect, and so move objects."""
        if max(width, height) > MAX_SIDE_PIXELS or width * height * PIXEL_BYTES > MAX_IMAGE_BYTES:
            limits = f"{MAX_IMAGE_BYTES // PIXEL_BYTES} pixels, or {MAX_SIDE_PIXELS} on a side"
            self._machine.throw("OutOfMemoryError", f"image larger than {limits}")
        self._make_room(width * height * PIXEL_BYTES)

    def attach(self, image: int, picture: Image.Image) -> None:
        """Give a new image the pixels for which room was reserved."""
        self._pictures[self.surface(image)] = picture
        self._used_bytes += _size_bytes(picture)
        self._objects.set_words(image, self._image_fields + 1, picture.size)

    def feed(self, image: int, data: bytes) -> None:
        """Add to a new image's file. May collect."""
        file = self._files.setdefault(self.surface(image), bytearray())
        if len(file) + len(data) > MAX_IMAGE_BYTES:
            self._machine.throw("OutOfMemoryError", f"image file larger than {MAX_IMAGE_BYTES >> 20} MiB")
        self._make_room(len(data))
        file += data
        self._used_bytes += len(data)

    def take_file(self, image: int) -> bytes:
        data = bytes(self._files.pop(self.surface(image), b""))
        self._used_bytes -= len(data)
        return data

    def _make_room(self, size_bytes: int) -> None:
        self._sweep()
        if self._used_bytes + size_bytes > MAX_TOTAL_BYTES:
            self._machine.memory.collect()
            self._sweep()
        if self._used_bytes + size_bytes > MAX_TOTAL_BYTES:
            self._machine.throw("OutOfMemoryError", f"images hold more than {MAX_TOTAL_BYTES >> 20} MiB")

    def _sweep(self) -> None:
        """Free the pixels of collected images. Each collection makes a new table of weak references."""
        alive = self._machine.roots.weak
        if alive is self._weak_when_swept:
            return
        self._weak_when_swept = alive
        for surface in self._pictures.keys() - alive.keys() - {_SCREEN}:
            self._used_bytes -= _size_bytes(self._pictures.pop(surface))
        for surface in self._files.keys() - alive.keys():
            self._used_bytes -= len(self._files.pop(surface))


def _size_bytes(picture: Image.Image) -> int:
    return picture.width * picture.height * PIXEL_BYTES
