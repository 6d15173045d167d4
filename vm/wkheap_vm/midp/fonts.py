"""The phone's font metrics. They are tables, so that a program's layout never depends on Pillow's version."""

import unicodedata
from functools import cache
from typing import NamedTuple

BOLD, ITALIC, UNDERLINED, SMALL, LARGE, MONOSPACE = 1, 2, 4, 8, 16, 32
"""The bits of a font's code, as `javax.microedition.lcdui.Font` numbers them."""

LETTERS = "".join(map(chr, range(32, 127))) + "\xa9\xab\xb0\xb1\xb4\xb7\xbb\u2026\u2122"
"""The characters that have a glyph of their own."""

_STAND_INS = dict(zip("\t\xa0\u2018\u2019\u201c\u201d\u2013\u2014\xd7\xd8\xf8", "  ''\"\"--xOo", strict=True))
_LATIN_END = "\u0250"


class Size(NamedTuple):
    em_pixels: int
    height: int
    baseline: int
    monospace_width: int
    missing_width: int
    widths: str
    """One hexadecimal digit for each of `LETTERS`."""


_SIZES = {
    SMALL: Size(
        11,
        13,
        10,
        7,
        7,
        "33467973447723336666666666336677a778866983776a897977"
        "787a777434663786873873363978884637695663336b64733676",
    ),
    0: Size(
        13,
        16,
        13,
        8,
        8,
        "43588b93447734348888888888337877c889977a93887b9a8a88"
        "898c878444874787984983373b898947487a6774348c75744797",
    ),
    LARGE: Size(
        16,
        20,
        16,
        10,
        10,
        "44699db455994445999999999944a999eabccaabc59baecdbdba"
        "abafaaa5559859a9a96a94494e9baa68698d8885569e969549a9",
    ),
}


def size_of(font: int) -> Size:
    return _SIZES[font & (SMALL | LARGE)]


def spelling(character: str) -> str:
    """The letter that is drawn for a character, then its accents. Empty if the font has no such letter."""
    if character < _LATIN_END:
        character = unicodedata.normalize("NFD", character)
    letters = _STAND_INS.get(character, character)
    return letters if letters[0] in LETTERS else ""


class _Widths(dict[str, int]):
    def __init__(self, font: int) -> None:
        self._font = font

    def __missing__(self, character: str) -> int:
        size, letters = size_of(self._font), spelling(character)
        if not letters and character < " ":
            width = 0
        elif self._font & MONOSPACE:
            width = size.monospace_width
        else:
            width = int(size.widths[LETTERS.index(letters[0])], 16) if letters else size.missing_width
        self[character] = width = width and width + (self._font & BOLD)
        return width


@cache
def widths(font: int) -> dict[str, int]:
    """How far each UTF-16 unit advances the pen. There is no kerning, so widths add up."""
    return _Widths(font)


def text_width(font: int, text: str) -> int:
    return sum(map(widths(font).__getitem__, text))
