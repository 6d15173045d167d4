"""The page store's parameters. The RTL and the model take the same object."""

from dataclasses import dataclass

from wkheap_vm.config import Config
from wkheap_vm.errors import InputError
from wkheap_vm.hardware.parameters import ROW_BYTES, AlbConfig, CodecConfig
from wkheap_vm.store.config import MAX_RTL_BANKS, MAX_RTL_BYTES, StoreConfig

MIN_GRANULE_BYTES = 16
"""Users' designs count `free_granules` in these, and a table entry can then address the largest store."""

REPACK_PERCENT = 25
"""Fixed, since the exported module's name does not have the key."""


def _require(rules: dict[str, bool]) -> None:
    for rule, holds in rules.items():
        if not holds:
            raise InputError(f"the page store needs {rule}")


@dataclass(frozen=True, kw_only=True)
class PageStoreConfig:
    """`store_bytes` is the banks alone, and the last bank may be short. A bad value raises `InputError`."""

    codec: CodecConfig
    store_bytes: int
    bank_bytes: int
    granule_bytes: int
    pages: int
    alb_entries: int
    alb_ways: int
    wake_cycles: int

    @classmethod
    def of(cls, config: Config) -> "PageStoreConfig":
        """The store whose banks have `heap_bytes`, with a page number for all of the virtual space."""
        granule_bytes = max(config.granule_bytes, MIN_GRANULE_BYTES)
        return cls(
            codec=config.codec_config,
            store_bytes=config.heap_bytes // granule_bytes * granule_bytes,
            bank_bytes=min(config.bank_bytes, 1 << (config.heap_bytes - 1).bit_length()),
            granule_bytes=granule_bytes,
            pages=config.virtual_bytes // config.codec_config.page_bytes,
            alb_entries=config.alb_config.entries,
            alb_ways=config.alb_config.ways,
            wake_cycles=config.bank_wake_cycles,
        )

    def __post_init__(self) -> None:
        sizes = (self.page_bytes, self.bank_bytes, self.granule_bytes)
        rules = {
            "page_bytes, bank_bytes and granule_bytes that are powers of two": all(
                size.bit_count() == 1 for size in sizes
            ),
            f"granule_bytes from {MIN_GRANULE_BYTES} to a page, and at most half of bank_bytes": (
                MIN_GRANULE_BYTES <= self.granule_bytes <= min(self.page_bytes, self.bank_bytes // 2)
            ),
            f"heap_bytes of whole granules, from a page to {MAX_RTL_BYTES >> 20} MiB": (
                self.page_bytes <= self.store_bytes <= MAX_RTL_BYTES
                and self.store_bytes % max(self.granule_bytes, 1) == 0
            ),
            f"at most {MAX_RTL_BANKS} banks: raise bank_bytes": self.store_bytes
            <= MAX_RTL_BANKS * self.bank_bytes,
            "bank_wake_cycles of 0 or more": self.wake_cycles >= 0,
        }
        _require(rules)
        _require(self.store.rules_of_rtl())
        AlbConfig(self.alb_entries, self.alb_ways)

    @property
    def page_bytes(self) -> int:
        return self.codec.page_bytes

    @property
    def banks(self) -> int:
        return -(-self.store_bytes // self.bank_bytes)

    @property
    def granules(self) -> int:
        return self.store_bytes // self.granule_bytes

    @property
    def patience_cycles(self) -> int:
        """Well over the longest that a command takes, even one that waits for a reset to clear the table."""
        repack_cycles = 4 * self.pages + 16 * self.granules + 2 * self.store_bytes // ROW_BYTES
        return self.pages + repack_cycles + self.wake_cycles + 2 * self.page_bytes + 100

    @property
    def store(self) -> StoreConfig:
        return StoreConfig(
            codec=self.codec,
            granule_bytes=self.granule_bytes,
            granules=self.granules,
            pages=self.pages,
            alb_entries=self.alb_entries,
            alb_ways=self.alb_ways,
            repack_percent=REPACK_PERCENT,
            streams_reads=True,
        )
