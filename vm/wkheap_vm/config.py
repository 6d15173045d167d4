"""Every parameter of the simulated machine. The RTL and the models take the same objects."""

from dataclasses import asdict, dataclass, fields
from typing import NoReturn

from wkheap_vm import codecs
from wkheap_vm.codecs.base import MAX_PAGE_BYTES
from wkheap_vm.errors import InputError
from wkheap_vm.integers import plain_int
from wkheap_vm.layout import WORD_BYTES

MEMORIES = ("compressed", "flat")
REPLACEMENTS = ("clock", "fifo", "random")
DEFAULT_CODEC = "wk-heap"
MIN_HEAP_BYTES = 4096
MAX_HEAP_BYTES = 256 << 20
MAX_VIRTUAL_BYTES = 1 << 30
ENTRY_BITS = 32
MIN_CACHE_PAGES = 4

_FLAG_BITS_PER_PAGE = 3
"""Grey objects wait here; the mask is pending; a sweep looks worth its cost."""

_CONTROL_BYTES = 64
"""The compressed memory's own variables: allocation fingers, the clock hand and running totals."""

_MAX_COST = 1_000_000
_RANGES = {
    "page_bytes": (64, 4096),
    "granule_bytes": (8, 4096),
    "bank_bytes": (256, MAX_HEAP_BYTES),
    "frames_percent": (1, 50),
    "least_cache_percent": (1, 100),
    "cache_pages": (1, 1 << 16),
    "buffer_pages": (0, 1 << 16),
    "alb_entries": (1, 1024),
    "alb_ways": (1, 64),
    "virtual_factor": (1, 64),
    "repack_percent": (1, 100),
    "schedule_bytes": (0, MAX_HEAP_BYTES),
    "mark_stack_entries": (1, 1 << 16),
    "emergency_bytes": (0, 1 << 20),
    "bytecode_cycles": (1, _MAX_COST),
    "word_cycles": (0, _MAX_COST),
    "outside_wait_cycles": (0, _MAX_COST),
    "gc_word_cycles": (0, _MAX_COST),
    "allocate_cycles": (0, _MAX_COST),
    "miss_cycles": (0, _MAX_COST),
    "block_cycles": (0, _MAX_COST),
    "bank_wake_cycles": (0, _MAX_COST),
    "software_codec_cycles": (0, _MAX_COST),
    "clock_mhz": (1, 100_000),
    "time_slice_bytecodes": (1, 1 << 24),
    "max_stack_frames": (16, 1_000_000),
    "max_cycles": (0, 10**18),
}


def _refuse(key: str, value: object, fix: str) -> NoReturn:
    raise InputError(f"{key} is {value!r}: {fix}")


def _check_range(key: str, value: object, low: int, high: int) -> None:
    # A bool is an int to Python, but `cache_pages = true` is a mistake.
    if type(value) is not int or not low <= value <= high:
        _refuse(key, value, f"use a whole number from {low} to {high}")


def _check_choice(key: str, value: object, choices: tuple[str, ...]) -> None:
    if value not in choices:
        _refuse(key, value, f"use one of {', '.join(choices)}")


def _check_power_of_two(key: str, value: int) -> None:
    if value & value - 1:
        above = 1 << value.bit_length()
        _refuse(key, value, f"use a power of two, such as {above // 2} or {above}")


def drops_zero_pages(codec: str) -> bool:
    """Whether a page of zeros needs no block. The ablation `none` goes without even that."""
    return codec != "none"


def page_table_bytes(pages: int, page_bytes: int) -> int:
    """A table entry, a live mask and flags for each of so many pages."""
    return -(-pages * (ENTRY_BITS + page_bytes // WORD_BYTES + _FLAG_BITS_PER_PAGE) // 8)


class _Preferred(int):
    """A page size that nobody chose. It gives way to that of a codec whose format fixes one."""


def _settle_page_bytes(config: "CodecConfig | Config", codec: str) -> None:
    _check_choice("codec", codec, codecs.NAMES)
    if isinstance(config.page_bytes, _Preferred):
        object.__setattr__(config, "page_bytes", codecs.get(codec, int(config.page_bytes)).page_bytes)


@dataclass(frozen=True)
class CodecConfig:
    """A compressor and its decompressor."""

    name: str = DEFAULT_CODEC
    page_bytes: int = _Preferred(512)

    def __post_init__(self) -> None:
        _settle_page_bytes(self, self.name)
        _check_range("page_bytes", self.page_bytes, WORD_BYTES, MAX_PAGE_BYTES)
        if (taken := codecs.get(self.name, self.page_bytes).page_bytes) != self.page_bytes:
            _refuse("page_bytes", self.page_bytes, f"codec {self.name} takes only {taken}, so leave it unset")

    @property
    def page_words(self) -> int:
        return self.page_bytes // WORD_BYTES


@dataclass(frozen=True)
class AlbConfig:
    """The address lookaside buffer: a set-associative cache of the ALB table."""

    entries: int = 16
    ways: int = 2
    page_number_bits: int = 20
    entry_bits: int = ENTRY_BITS

    def __post_init__(self) -> None:
        _check_range("alb_entries", self.entries, *_RANGES["alb_entries"])
        _check_range("alb_ways", self.ways, *_RANGES["alb_ways"])
        if self.entries % self.ways or self.sets & self.sets - 1:
            _refuse("alb_entries", self.entries, f"use alb_ways, which is {self.ways}, times a power of two")
        _check_range("page_number_bits", self.page_number_bits, self.sets.bit_length(), 32)
        _check_range("entry_bits", self.entry_bits, 1, ENTRY_BITS)

    @property
    def sets(self) -> int:
        return self.entries // self.ways

    @property
    def storage_bytes(self) -> int:
        """Each entry with its tag, its valid bit and its share of the replacement state."""
        tag_bits = self.page_number_bits - (self.sets.bit_length() - 1)
        age_bits = (self.ways - 1).bit_length()
        return -(-self.entries * (self.entry_bits + tag_bits + 1 + age_bits) // 8)


@dataclass(frozen=True, kw_only=True)
class Config:
    """One machine. Keys are flat, so that each is a line of a TOML file and a column of a sweep.

    docs/design/heap.md describes the sizes and docs/reference/measuring.md the costs.
    A bad value raises `InputError`.
    """

    memory: str = "compressed"
    heap_bytes: int = 64 * 1024
    codec: str = DEFAULT_CODEC
    page_bytes: int = _Preferred(256)
    granule_bytes: int = 8
    bank_bytes: int = 4096
    frames_percent: int = 10
    cache_pages: int | None = None
    buffer_pages: int | None = None
    least_cache_percent: int = 25
    replacement: str = "clock"
    early_restart: bool = True
    overlap_compression: bool = True
    alb_entries: int = 16
    alb_ways: int = 2
    virtual_factor: int = 4
    repack_percent: int = 25
    schedule_bytes: int = 0
    mark_stack_entries: int = 32
    emergency_bytes: int = 1024

    bytecode_cycles: int = 20
    word_cycles: int = 1
    outside_wait_cycles: int = 0
    gc_word_cycles: int = 2
    allocate_cycles: int = 10
    miss_cycles: int = 10
    block_cycles: int = 20
    bank_wake_cycles: int = 100
    software_codec_cycles: int = 20
    clock_mhz: int = 100
    time_slice_bytecodes: int = 5000
    max_stack_frames: int = 10_000
    max_cycles: int = 0

    collect_every_allocation: bool = False
    verify_heap: bool = False

    def __post_init__(self) -> None:
        for key in ("heap_bytes", *_RANGES):
            object.__setattr__(self, key, plain_int(getattr(self, key)))
        _settle_page_bytes(self, self.codec)
        limit: object = self.max_cycles
        if isinstance(limit, float) and limit.is_integer():  # People write 1e9.
            object.__setattr__(self, "max_cycles", int(limit))
        self._check_each_key()
        if self.granule_bytes > self.page_bytes:
            _refuse(
                "granule_bytes", self.granule_bytes, f"use at most page_bytes, which is {self.page_bytes}"
            )
        CodecConfig(self.codec, self.page_bytes)
        AlbConfig(self.alb_entries, self.alb_ways)
        if self.heap_bytes > MAX_HEAP_BYTES:
            _refuse("heap_bytes", self.heap_bytes, f"the largest heap is {MAX_HEAP_BYTES >> 20} MiB")
        if self.heap_bytes < self._needed_bytes(max(self.heap_bytes, 0)):
            fix = f"the {self.memory} heap needs at least {self.min_heap_bytes} bytes"
            if self.memory == "compressed" and (self.cache_pages or self.buffer_pages):
                fix += ", or fewer cache_pages and buffer_pages"
            elif self.memory == "compressed" and self.page_bytes > Config.page_bytes:
                fix += f" with pages of {self.page_bytes} bytes"
            _refuse("heap_bytes", self.heap_bytes, fix)
        if self.memory == "compressed":
            self._check_address_widths()

    def _check_each_key(self) -> None:
        _check_choice("memory", self.memory, MEMORIES)
        _check_choice("replacement", self.replacement, REPLACEMENTS)
        if type(self.heap_bytes) is not int:
            _refuse("heap_bytes", self.heap_bytes, "use a whole number of bytes")
        for field in fields(self):
            value = getattr(self, field.name)
            if field.type is bool and type(value) is not bool:
                _refuse(field.name, value, "use true or false")
            if field.name in _RANGES and not (value is None and field.default is None):
                _check_range(field.name, value, *_RANGES[field.name])
        for key in ("page_bytes", "granule_bytes", "bank_bytes"):
            _check_power_of_two(key, getattr(self, key))

    def _check_address_widths(self) -> None:
        if (
            self.schedule_bytes
            and not MIN_HEAP_BYTES + self.emergency_bytes <= self.schedule_bytes <= self.heap_bytes
        ):
            fix = f"use 0, or from {MIN_HEAP_BYTES + self.emergency_bytes} to heap_bytes"
            _refuse("schedule_bytes", self.schedule_bytes, fix)
        if self.virtual_bytes > MAX_VIRTUAL_BYTES:
            most = MAX_VIRTUAL_BYTES // self.heap_bytes
            _refuse("virtual_factor", self.virtual_factor, f"use at most {most} with a heap of this size")
        # A table entry holds a granule number, a length below page_bytes and the raw flag.
        granules = 1 << ENTRY_BITS - self.page_bytes.bit_length()
        if self.heap_bytes > granules * self.granule_bytes:
            least = 1 << ((self.heap_bytes - 1) // granules).bit_length()
            fix = f"use at least {least}, so that a table entry can address a heap of this size"
            _refuse("granule_bytes", self.granule_bytes, fix)

    def as_dict(self) -> dict[str, int | str | bool]:
        """Every key with the value in effect. `Config(**config.as_dict())` is the same machine."""
        derived = {"cache_pages": self.effective_cache_pages, "buffer_pages": self.effective_buffer_pages}
        return asdict(self) | derived

    @property
    def codec_config(self) -> CodecConfig:
        return CodecConfig(self.codec, self.page_bytes)

    @property
    def alb_config(self) -> AlbConfig:
        last_page = self.virtual_bytes // self.page_bytes - 1
        bits = max(AlbConfig.page_number_bits, last_page.bit_length())
        return AlbConfig(self.alb_entries, self.alb_ways, bits)

    @property
    def effective_cache_pages(self) -> int:
        return self._frames(self.heap_bytes)[0]

    @property
    def least_cache_pages(self) -> int:
        """How far the cache shrinks before the heap runs out of memory."""
        pages = self.effective_cache_pages
        return max(pages * self.least_cache_percent // 100, min(pages, MIN_CACHE_PAGES))

    @property
    def effective_buffer_pages(self) -> int:
        return self._frames(self.heap_bytes)[1]

    @property
    def virtual_bytes(self) -> int:
        """The compressed heap's uncompressed address space, in whole pages."""
        return self.heap_bytes * self.virtual_factor // self.page_bytes * self.page_bytes

    @property
    def drops_zero_pages(self) -> bool:
        return drops_zero_pages(self.codec)

    @property
    def frame_bytes(self) -> int:
        """One frame of the cache or the delayed buffer, with its tag."""
        return self.page_bytes + WORD_BYTES

    @property
    def mark_stack_bytes(self) -> int:
        return self.mark_stack_entries * WORD_BYTES

    @property
    def fixed_bytes(self) -> int:
        """The part of the budget that does not hold the heap itself, however little is in use."""
        return self._fixed_bytes(self.heap_bytes)

    @property
    def reserve_bytes(self) -> int:
        """The emergency reserve. A compressed heap's must pay for a dirty page and for its growth."""
        if self.memory == "flat" or not self.emergency_bytes:
            return self.emergency_bytes
        return max(self.emergency_bytes, 2 * self.page_bytes)

    @property
    def min_heap_bytes(self) -> int:
        """The smallest `heap_bytes` that is accepted with the other keys as they are."""
        heap_bytes = 0
        while heap_bytes < (needed := self._needed_bytes(heap_bytes)):
            heap_bytes = needed
        return heap_bytes

    def _frames(self, heap_bytes: int) -> tuple[int, int]:
        """The cache and the buffer. They share `frames_percent` of the budget unless they are given."""
        frames = heap_bytes // self.page_bytes * self.frames_percent // 100
        buffer = min(max(frames // 5, 1), 8) if self.buffer_pages is None else self.buffer_pages
        cache = (
            min(max(frames - buffer, MIN_CACHE_PAGES), 512) if self.cache_pages is None else self.cache_pages
        )
        return cache, buffer

    def _fixed_bytes(self, heap_bytes: int) -> int:
        if self.memory == "flat":
            return self.mark_stack_bytes
        frames_with_tags = sum(self._frames(heap_bytes)) * self.frame_bytes
        granule_bitmap = -(-heap_bytes // (self.granule_bytes * 8))
        free_list_heads = self.page_bytes // self.granule_bytes * WORD_BYTES
        staging_page = self.page_bytes  # A block's length is known only once it has been written.
        store = granule_bitmap + free_list_heads + staging_page
        return (
            frames_with_tags + store + self.alb_config.storage_bytes + self.mark_stack_bytes + _CONTROL_BYTES
        )

    def _needed_bytes(self, heap_bytes: int) -> int:
        room_for_objects = 1024 if self.memory == "flat" else 3 * self.page_bytes
        return max(MIN_HEAP_BYTES, self._fixed_bytes(heap_bytes) + self.reserve_bytes + room_for_objects)
