"""Every parameter of the simulated machine. The RTL and the models take the same objects."""

from dataclasses import dataclass

from wkheap_vm.layout import WORD_BYTES


@dataclass(frozen=True)
class CodecConfig:
    """A compressor and its decompressor."""

    name: str = "wk"
    page_bytes: int = 512

    @property
    def page_words(self) -> int:
        return self.page_bytes // WORD_BYTES


@dataclass(frozen=True)
class AlbConfig:
    """The address lookaside buffer: a set-associative cache of the ALB table."""

    entries: int = 16
    ways: int = 2
    page_number_bits: int = 20
    entry_bits: int = 32

    @property
    def sets(self) -> int:
        return self.entries // self.ways


@dataclass(frozen=True, kw_only=True)
class Config:
    """One machine. Keys are flat, so that each is a line of a TOML file and a column of a sweep."""

    memory: str = "compressed"
    heap_bytes: int = 64 * 1024
    codec: str = "wk"
    page_bytes: int = 512
    granule_bytes: int = 16
    bank_bytes: int = 4096
    cache_pages: int | None = None
    buffer_pages: int | None = None
    alb_entries: int = 16
    alb_ways: int = 2

    bytecode_cycles: int = 20
    word_cycles: int = 1
    clock_mhz: int = 100
    time_slice_bytecodes: int = 5000
    max_stack_frames: int = 10_000

    collect_every_allocation: bool = False
    verify_heap: bool = False

    @property
    def codec_config(self) -> CodecConfig:
        return CodecConfig(self.codec, self.page_bytes)

    @property
    def alb_config(self) -> AlbConfig:
        return AlbConfig(self.alb_entries, self.alb_ways)
