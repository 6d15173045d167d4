"""Reduce a PNG to the chunks that decide its pixels.

MIDP has a phone pass over the other chunks, whatever they hold. Phones checked no CRC either, so games
recolour a sprite by patching its palette in place. Pillow would refuse such files.
"""

import struct
import zlib
from collections.abc import Iterator

SIGNATURE = b"\x89PNG\r\n\x1a\n"

_HEAD = struct.Struct(">I4s")
_CRC_BYTES = 4
_COLOUR_TYPE_OFFSET = 9
_INDEXED = b"\3"
_CLEAR_COLOUR_BYTES = {b"\0": 2, b"\2": 6}
"""By colour type. The types that have an alpha channel have no clear colour."""


def essentials(data: bytes) -> bytes:
    chunks = {b"IHDR": b"", b"PLTE": b"", b"tRNS": b""}
    pixels = bytearray()
    for kind, body in _chunks(data):
        if kind == b"IDAT":
            pixels += body
        elif kind in chunks:
            chunks[kind] = chunks[kind] or body
    colour_type = chunks[b"IHDR"][_COLOUR_TYPE_OFFSET : _COLOUR_TYPE_OFFSET + 1]
    if colour_type == _INDEXED:
        chunks[b"tRNS"] = chunks[b"tRNS"][: len(chunks[b"PLTE"]) // 3]
    elif len(chunks[b"tRNS"]) != _CLEAR_COLOUR_BYTES.get(colour_type):
        chunks[b"tRNS"] = b""
    kept = [(kind, body) for kind, body in chunks.items() if body]
    return SIGNATURE + b"".join(_packed(*each) for each in (*kept, (b"IDAT", bytes(pixels)), (b"IEND", b"")))


def _chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    position = len(SIGNATURE)
    while position + _HEAD.size <= len(data):
        length, kind = _HEAD.unpack_from(data, position)
        if kind == b"IEND":
            return
        position += _HEAD.size
        yield kind, data[position : position + length]
        position += length + _CRC_BYTES


def _packed(kind: bytes, body: bytes) -> bytes:
    return _HEAD.pack(len(body), kind) + body + zlib.crc32(kind + body).to_bytes(_CRC_BYTES, "big")
