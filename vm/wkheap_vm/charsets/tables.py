"""Legacy encodings, a character at a time. Each is Python's codec, corrected where the JDK differs.

The JDK's answer to malformed input is kept too: how many bytes one U+FFFD stands for.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import count, product

REPLACEMENT = "\ufffd"
MAX_CHAR_BYTES = 4

Step = tuple[str, int] | None
"""A character and how many bytes it took, or None if more bytes are needed to tell."""

Area = tuple[Sequence[int], Sequence[int]]
"""First bytes and second bytes."""

_PRIVATE_USE = 0xE000
_HIGH = range(0x80, 0x100)


def _pairs(firsts: Sequence[int], seconds: Sequence[int]) -> Iterator[bytes]:
    return map(bytes, product(firsts, seconds))


class SingleByte:
    most_bytes = 1

    def __init__(self, codec: str) -> None:
        self._codec = codec

    def _codes(self) -> Iterator[bytes]:
        return (bytes([byte]) for byte in range(0x100))

    def _read_codec(self) -> dict[bytes, str]:
        chars = {}
        for code in self._codes():
            with suppress(UnicodeDecodeError):
                if len(char := code.decode(self._codec)) == 1:
                    chars[code] = char
        return chars

    @cached_property
    def _chars(self) -> dict[bytes, str]:
        return self._read_codec()

    @cached_property
    def _bytes(self) -> dict[str, bytes]:
        return {char: code for code, char in self._chars.items()}

    def decode(self, data: bytes) -> Step:
        """The first character of `data`."""
        return self._chars.get(data[:1], REPLACEMENT), 1

    def encode(self, char: str) -> bytes | None:
        return self._bytes.get(char)


class DoubleByte(SingleByte):
    most_bytes = 2

    def __init__(
        self,
        codec: str,
        corrections: Mapping[int, str] | None = None,
        *,
        private_areas: Sequence[Area] = (),
        written_as: Mapping[str, int] | None = None,
        avoided: bytes = b"",
    ) -> None:
        """A correction to "" unassigns a code. The free codes of `private_areas` count up from U+E000.

        `written_as` has characters that borrow another's code. Of two codes for one character, one that
        starts with an `avoided` byte is not written.
        """
        super().__init__(codec)
        self._corrections = {_as_bytes(code): char for code, char in (corrections or {}).items()}
        self._private_areas = private_areas
        self._written_as = {char: _as_bytes(code) for char, code in (written_as or {}).items()}
        self._avoided = avoided

    def _codes(self) -> Iterator[bytes]:
        yield from super()._codes()
        yield from _pairs(_HIGH, range(0x40, 0xFF))

    @cached_property
    def _chars(self) -> dict[bytes, str]:
        chars, private = self._read_codec(), map(chr, count(_PRIVATE_USE))
        for code in (code for area in self._private_areas for code in _pairs(*area)):
            if code not in chars:
                chars[code] = next(private)
        return {code: char for code, char in (chars | self._corrections).items() if char}

    @cached_property
    def _bytes(self) -> dict[str, bytes]:
        codes: dict[str, bytes] = {}
        for code, char in self._chars.items():
            is_better = char not in codes or codes[char][0] in self._avoided
            if is_better or (code[0] not in self._avoided and code == char.encode(self._codec, "ignore")):
                codes[char] = code
        return codes | self._written_as

    @cached_property
    def _first_bytes(self) -> frozenset[int]:
        return frozenset(code[0] for code in self._chars if len(code) > 1)

    def decode(self, data: bytes) -> Step:
        if char := self._chars.get(data[:1]):
            return char, 1
        if len(data) < 2:
            return None
        if char := self._chars.get(data[:2]):
            return char, 2
        return self._decode_other(data)

    def _decode_other(self, data: bytes) -> Step:
        may_start_anew = data[1] in self._first_bytes or data[1:2] in self._chars
        return REPLACEMENT, 1 if may_start_anew or data[0] not in self._first_bytes else 2


class EucJp(DoubleByte):
    most_bytes = 3
    _THIRD_PLANE = b"\x8f"

    def _codes(self) -> Iterator[bytes]:
        yield from super()._codes()
        yield from (self._THIRD_PLANE + pair for pair in _pairs(range(0xA1, 0xFF), range(0xA1, 0xFF)))

    def _decode_other(self, data: bytes) -> Step:
        length = 3 if data.startswith(self._THIRD_PLANE) else 2
        return (self._chars.get(data[:length], REPLACEMENT), length) if len(data) >= length else None


class Gb18030(DoubleByte):
    """Python has the edition of 2000. The JDK has that of 2022, in which some characters swapped codes."""

    most_bytes = MAX_CHAR_BYTES
    _DIGITS = range(0x30, 0x3A)
    _FIRST_BYTES = range(0x81, 0xFF)

    def __init__(self, swapped: Mapping[int, str]) -> None:
        super().__init__("gb18030", swapped)
        old = {char: _as_bytes(code).decode("gb18030") for code, char in swapped.items()}
        self._swaps = old | {before: after for after, before in old.items()}

    def decode(self, data: bytes) -> Step:
        if data[0] >= 0x80 and data[0] not in self._FIRST_BYTES:
            return REPLACEMENT, 1
        return super().decode(data)

    def _decode_other(self, data: bytes) -> Step:
        if data[1] not in self._DIGITS:
            return REPLACEMENT, 1 if data[1] < 0x30 else 2
        if len(data) < 4:
            return None
        if data[2] not in self._FIRST_BYTES:
            return REPLACEMENT, 3
        try:
            char = data[:4].decode(self._codec)
        except UnicodeDecodeError:
            char = REPLACEMENT
        return self._swaps.get(char, char), 4

    def encode(self, char: str) -> bytes | None:
        return self._swaps.get(char, char).encode(self._codec)


def _as_bytes(code: int) -> bytes:
    return code.to_bytes(-(-code.bit_length() // 8), "big")
