"""Pages from words, and blocks from bits written out as text."""

import struct


def page_of(*words):
    return struct.pack(f"<{len(words)}I", *words)


def block_of(bits):
    bits = bits.replace(" ", "")
    bits += "0" * (-len(bits) % 8)
    return int(bits, 2).to_bytes(len(bits) // 8, "big")
