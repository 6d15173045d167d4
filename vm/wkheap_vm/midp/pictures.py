"""Make pictures from files, from Java's pixels and from each other. Each is RGB, or RGBA if need be."""

import io
import warnings
from collections.abc import Callable
from functools import reduce
from typing import NamedTuple

from PIL import Image, ImageChops

from wkheap_vm.midp import png

Box = tuple[int, int, int, int]
"""Left, top, and the column and row after the last."""

FORMATS = "PNG", "JPEG", "GIF"

_PNG_DEPTH_OFFSET = 24
_FLIP_ROWS, _FLIP_COLUMNS, _SWAP_AXES = 1, 2, 4
_TRANSPOSES = {
    1: Image.Transpose.FLIP_TOP_BOTTOM,
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.TRANSPOSE,
    5: Image.Transpose.ROTATE_270,  # MIDP turns clockwise, and Pillow the other way.
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
}


class Region(NamedTuple):
    """Part of a picture, under one of the transforms of `Sprite`."""

    picture: Image.Image
    x: int
    y: int
    width: int
    height: int
    transform: int

    @property
    def size(self) -> tuple[int, int]:
        """After the transform."""
        return transformed_size(self.width, self.height, self.transform)

    def cut(self, left: int, top: int, right: int, bottom: int) -> Image.Image:
        """A copy of a box of the transformed region. Only that box is transformed."""
        if self.transform & _SWAP_AXES:
            left, top, right, bottom = top, left, bottom, right
        if self.transform & _FLIP_COLUMNS:
            left, right = self.width - right, self.width - left
        if self.transform & _FLIP_ROWS:
            top, bottom = self.height - bottom, self.height - top
        part = self.picture.crop((self.x + left, self.y + top, self.x + right, self.y + bottom))
        return part.transpose(_TRANSPOSES[self.transform]) if self.transform else part


def transformed_size(width: int, height: int, transform: int) -> tuple[int, int]:
    return (height, width) if transform & _SWAP_AXES else (width, height)


def blank(width: int, height: int) -> Image.Image:
    return Image.new("RGB", (width, height), "white")


def from_argb(data: bytes, width: int, height: int, has_alpha: bool) -> Image.Image:
    """From Java's 0xAARRGGBB in little-endian words."""
    mode, order = ("RGBA", "BGRA") if has_alpha else ("RGB", "BGRX")
    return Image.frombytes(mode, (width, height), data, "raw", order)


def to_argb(picture: Image.Image) -> bytes:
    return picture.convert("RGBA").tobytes("raw", "BGRA")


def opaque_pixels_meet(one: Image.Image, other: Image.Image) -> bool:
    alphas = (picture.convert("RGBA").getchannel("A") for picture in (one, other))
    return ImageChops.darker(*alphas).getextrema()[1] == 255


def decode(data: bytes, reserve: Callable[[int, int], None]) -> Image.Image | None:
    """The first frame of a file, or None. `reserve` is told the size before any pixel is unpacked."""
    if data.startswith(png.SIGNATURE):
        data = png.essentials(data)
    # Pillow reports damage with exceptions of many classes, and with warnings.
    with warnings.catch_warnings(action="ignore"):
        try:
            file = Image.open(io.BytesIO(data), formats=FORMATS)
        except Image.DecompressionBombError:
            reserve(1 << 31, 1 << 31)
            return None
        except MemoryError:
            raise
        except Exception:
            return None
    reserve(*file.size)
    with warnings.catch_warnings(action="ignore"):
        try:
            if file.format == "PNG" and file.mode == "L":
                _scale_clear_gray(file, data[_PNG_DEPTH_OFFSET])
            if file.mode == "RGB" and "transparency" in file.info and data[_PNG_DEPTH_OFFSET] == 16:
                return _with_clear_16_bit_colour(file, data)
            return _with_8_bit_channels(file)
        except MemoryError:
            raise
        except Exception:
            return None


def _scale_clear_gray(file: Image.Image, depth_bits: int) -> None:
    """Pillow scales 2- and 4-bit grays up to 8 bits, but not the level that stands for transparent."""
    white = (1 << depth_bits) - 1
    if 0 < file.info.get("transparency", 0) <= white:
        file.info["transparency"] *= 255 // white


def _with_clear_16_bit_colour(file: Image.Image, data: bytes) -> Image.Image:
    """Pillow keeps each sample's high byte alone, so the low ones are read as if the order were the other."""
    low = Image.open(io.BytesIO(data), formats=["PNG"])
    low.tile = [tile._replace(args="RGB;16L") for tile in low.tile]
    picture, alphas = file.copy(), []
    for half, shift in ((file, 8), (low, 0)):
        for band, level in zip(half.split(), picture.info["transparency"], strict=True):
            alphas.append(band.point([255 * (byte != level >> shift & 0xFF) for byte in range(256)]))
    picture.putalpha(reduce(ImageChops.lighter, alphas))
    return picture


def _with_8_bit_channels(file: Image.Image) -> Image.Image:
    if not file.mode.startswith("I"):
        return file.convert("RGBA" if file.has_transparency_data else "RGB")
    # Pillow would clip 16-bit grays instead of scaling them.
    levels = file.convert("I")
    picture = levels.point([level >> 8 for level in range(1 << 16)], "L").convert("RGB")
    if (clear := file.info.get("transparency")) is not None:
        picture.putalpha(levels.point([255 * (level != clear) for level in range(1 << 16)], "L"))
    return picture
