"""The page store's parameters. The RTL and the model take the same object."""

from dataclasses import dataclass

from wkheap_vm.config import Config
from wkheap_vm.errors import InputError
from wkheap_vm.hardware.parameters import AlbConfig, CodecConfig

MIN_GRANULE_BYTES = 16
"""Two beats, so that the link to the next granule can be read while this one is."""

MAX_STORE_BYTES = 4 << 20
MAX_BANKS = 256
MAX_PAGES = 1 << 16

KIND_BITS = 2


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
            alb_entries=config.alb_entries,
            alb_ways=config.alb_ways,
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
            f"heap_bytes of whole granules, from a page to {MAX_STORE_BYTES >> 20} MiB": (
                self.page_bytes <= self.store_bytes <= MAX_STORE_BYTES
                and self.store_bytes % max(self.granule_bytes, 1) == 0
            ),
            f"at most {MAX_BANKS} banks: raise bank_bytes": self.store_bytes <= MAX_BANKS * self.bank_bytes,
            f"from 2 to {MAX_PAGES} pages: change virtual_factor or page_bytes": 2 <= self.pages <= MAX_PAGES,
            "bank_wake_cycles of 0 or more": self.wake_cycles >= 0,
        }
        for rule, holds in rules.items():
            if not holds:
                raise InputError(f"the page store needs {rule}")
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
    def bank_granules(self) -> list[int]:
        """How many each bank has."""
        whole = self.bank_bytes // self.granule_bytes
        return [min(whole, self.granules - first) for first in range(0, self.granules, whole)]

    @property
    def bank_bits(self) -> int:
        return max(self.banks - 1, 1).bit_length()

    @property
    def offset_bits(self) -> int:
        """A granule's number is its bank above its offset in that bank."""
        return (self.bank_bytes // self.granule_bytes - 1).bit_length()

    @property
    def granule_bits(self) -> int:
        return self.bank_bits + self.offset_bits

    @property
    def length_bits(self) -> int:
        return (self.page_bytes - 1).bit_length()

    @property
    def patience_cycles(self) -> int:
        """Well over the longest that a command takes, even one that waits for a reset to clear the table."""
        return self.pages + self.banks * (self.wake_cycles + 2) + 2 * self.page_bytes + 100

    @property
    def alb(self) -> AlbConfig:
        sets = self.alb_entries // self.alb_ways
        page_number_bits = max((self.pages - 1).bit_length(), sets.bit_length())
        entry_bits = KIND_BITS + self.granule_bits + self.length_bits
        return AlbConfig(self.alb_entries, self.alb_ways, page_number_bits, entry_bits)
