"""Words and blocks at the corners of `wk-heap`, for its model, its kernel and its RTL."""

import re
from pathlib import Path

from wkheap_vm.codecs.wk_heap import reference
from wkheap_vm.codecs.wk_heap.codes import Code
from wkheap_vm.codecs.wk_heap.tags import Tag

PAGE = (Path(__file__).resolve().parents[1] / "docs/reference/wk-heap.md").read_text(encoding="utf-8")
TAG_ROWS = re.findall(r"^\| (\d+) \| `(\w+)` \| (\d+) \| (.*) \|$", PAGE, re.MULTILINE)
RANGES = {
    name: [int(end.replace(",", "").replace("\N{MINUS SIGN}", "-")) for end in ends.groups()]
    for _, name, _, text in TAG_ROWS
    if (ends := re.search(r"`, from (\S*\d) to (\S*\d)", text))
}


def escaped(name):
    return f"111111{Tag[name]:05b}"


def unusual_bits_of(words, rng):
    """What no compressor writes and every decompressor must read: any tag that fits, and needless escapes."""

    def choose(fitting):
        first, *others = fitting
        return rng.choice([first] * 5 + others)

    def code(tag):
        return Code(int(escaped(tag.name), 2), 11) if tag != Tag.MISS and rng.random() < 0.2 else None

    return "".join(symbol.bits(code(symbol.tag)) for symbol in reference.encode(words, choose))


_ENDS = sorted({n for low, high in RANGES.values() for n in (low - 1, low, high, high + 1)})
_HEADERS = [size << 8 | kind << 2 for size in (2, 3, 4, 5, 11, 12, 20, 31, 32, 127, 128) for kind in range(5)]
_TEXTS = [
    int.from_bytes(text.encode(encoding), "little")
    for character in map(chr, range(129))
    for text, encoding in (("," + character, "utf-16-le"), (f"{character}z_{character}", "latin-1"))
]
EDGES = [
    *(base + scale * n & 0xFFFF_FFFF for n in _ENDS for base, scale in ((0, 1), (1 << 27, 64), (1 << 29, 4))),
    *_HEADERS,
    *_TEXTS,
    0x2FFF_FFFC,
    0x3000_0000,
]

MALFORMED = [
    (escaped("HEADER_AGAIN"), "shorter than its header"),
    (escaped("ARRAY") + "00010", "shorter than its header"),
    (escaped("HEADER") + "0000010 01", "shorter than its header"),
    (escaped("CLASS_LATEST"), "names a class"),
    (escaped("CLASS_OLDER"), "names a class"),
    (escaped("EXACT") + "0000", "empty slot"),
    (escaped("PARTIAL") + "1" * 16, "empty slot"),
    (escaped("MISS") + "0" * 28, "escape before a miss"),
    (escaped("ZERO") + "1", "padding"),
]
"""Blocks for a page of one word."""


def edge_pages(rng, page_words):
    """Each edge alone, each end of a range as a step from the word before, and objects that overlap."""
    words = list(EDGES)
    for base in (0x2400_0000, 0x2FFF_FFFC, 0x1234_5678):
        words += (word for n in _ENDS for step in (n, 4 * n) for word in (base, base + step & 0xFFFF_FFFF))
    for _ in range(200):
        header = rng.choice([0x304, 0x404, 0x1404, 0x608, 0x60C, rng.choice(_HEADERS)])
        body = [0x0800_0000 + 64 * rng.randrange(3), 0, *rng.choices([*range(10), *words[-8:]], k=4)]
        words += [header, *body][rng.random() < 0.1 : rng.randint(2, 7)]
    return [words[at : at + page_words] for at in range(0, len(words) - page_words + 1, page_words)]
