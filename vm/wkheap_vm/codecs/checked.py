"""A user's class as a `Model` that takes nothing on trust."""

import struct
import zlib
from collections.abc import Callable
from functools import cached_property
from typing import Any, NoReturn

from wkheap_vm.codecs.base import Bytes, check_page
from wkheap_vm.codecs.origins import blame
from wkheap_vm.codecs.own import Own
from wkheap_vm.codecs.reading import noting_files, read_by_codecs
from wkheap_vm.errors import BlockError, SimulationError, Terminated
from wkheap_vm.layout import WORD_BYTES
from wkheap_vm.support.integers import plain_int

_MAX_CYCLES = 1_000_000
_MAX_KNOWN_BLOCKS = 1 << 20
_ALONE = "a block must hold its whole page, whatever was coded before it"


class Checked:
    """Decompresses each block at once, since its callers remember pages or want only a length.

    Another instance does that, as the hardware has two engines. Nothing is built until it is needed.
    A fault is a `SimulationError`, which nothing in the VM turns into a Java exception.
    """

    def __init__(self, name: Own, page_bytes: int) -> None:
        self._name = name
        self.page_bytes = self.max_block_bytes = page_bytes  # Only the RTL needs a true bound.
        self._pages = 0
        self._previous: bytes | None = None
        self._known: dict[int, int] = {}
        """Each page's hash, by its block's."""

    def build(self) -> Any:
        return self._call(f"{self._name.made.__name__}({self.page_bytes})", self._name.made, self.page_bytes)

    @cached_property
    def _compressor(self) -> Any:
        return self.build()

    @cached_property
    def _decompressor(self) -> Any:
        return self.build()

    @cached_property
    def compress_cycles(self) -> int:
        return self._cycles("compress_cycles")

    @cached_property
    def decompress_cycles(self) -> int:
        return self._cycles("decompress_cycles")

    def compress(self, page: Bytes) -> bytes:
        page = memoryview(page).tobytes()
        check_page(page, self.page_bytes)
        block = self._answer(self._compressor, "compress", page)
        if not block and any(page):
            self._fail("compress gave an empty block, which only a page of zeros may have")
        self._pages += 1
        if (back := self._answer(self._decompressor, "decompress", block)) != page:
            self._fail(f"a page did not come back exactly: {_difference(page, back)}")
        if len(self._known) == _MAX_KNOWN_BLOCKS:
            self._known.clear()
        if self._known.setdefault(hash(block), hash(page)) != hash(page):
            self._fail(f"two pages have the same block: {_ALONE}")
        # Ever more rarely, show up a decompressor that merely keeps in step with the compressor.
        if self._previous is not None and self._pages.bit_count() == 1:
            self._decompressor = self.build()
            self.decompress(block)
            self.decompress(self._previous)
        self._previous = block
        return block

    def decompress(self, block: Bytes) -> bytes:
        block = memoryview(block).tobytes()
        known = self._known.get(hash(block))
        page = self._answer(self._decompressor, "decompress", block, is_foreign=known is None)
        if known not in (None, hash(page)):
            self._fail(f"a page came back exactly at first, but not later: {_ALONE}")
        if len(page) != self.page_bytes:
            raise BlockError(f"a {self._name} block of {len(block)} bytes does not hold one page")
        return page

    def stamp(self) -> str:
        """Stands for the name in 16 letters, and tells formats of one name apart by a block of each."""
        count = self.page_bytes // WORD_BYTES
        words = [(-1) ** (n // 3) * (n * 0x9E3779B1 % (1 << n * 5 % 32)) for n in range(count)]
        block = self.compress(struct.pack(f"<{count}i", *words))
        return f"{self._name.encode('ascii', 'replace').decode()[-7:]}#{zlib.crc32(block):08x}"

    def _cycles(self, key: str) -> int:
        """No fewer than the words: the cache moves one a cycle, and early restart counts on that."""
        words = self.page_bytes // WORD_BYTES
        # With a default, `getattr` would hide an `AttributeError` inside a property.
        default = () if hasattr(self._name.made, key) else (words,)
        cycles = plain_int(self._call(key, getattr, self._compressor, key, *default))
        if type(cycles) is not int or not words <= cycles <= _MAX_CYCLES:
            shown = "a method" if callable(cycles) else " ".join(repr(cycles).split())
            fix = f"use a whole number for a whole page, from its {words} words to {_MAX_CYCLES:,}"
            self._fail(f"{key} is {shown}: {fix}")
        return cycles

    def _answer(self, instance: Any, method: str, given: bytes, is_foreign: bool = False) -> bytes:
        answer = self._call(method, function := getattr(instance, method), given, is_foreign=is_foreign)
        try:
            return memoryview(answer).tobytes()
        except (TypeError, ValueError):
            code = getattr(function, "__code__", None)
            place = f" at {code.co_filename}:{code.co_firstlineno}" if code else ""
            self._fail(f"{method}{place} returned {type(answer).__name__}, not bytes")

    def _call(self, what: str, function: Callable[..., Any], *given: object, is_foreign: bool = False) -> Any:
        try:
            with noting_files(read_by_codecs):
                return function(*given)
        except Terminated:
            raise
        except (Exception, SystemExit) as error:
            if is_foreign and isinstance(error, BlockError):  # As from a damaged object pack.
                raise
            raise SimulationError(f"codec {self._name}: {what} {blame(error)}") from error

    def _fail(self, cause: str) -> NoReturn:
        raise SimulationError(f"codec {self._name}: {cause}") from None


def _difference(page: bytes, back: bytes) -> str:
    if len(back) != len(page):
        return f"decompress gave {len(back)} bytes for a page of {len(page)}"
    words, found = (struct.unpack(f"<{len(page) // WORD_BYTES}I", each) for each in (page, back))
    at = next(at for at, word in enumerate(words) if word != found[at])
    return f"word {at} was {words[at]:#010x}, and decompress gave {found[at]:#010x}"
