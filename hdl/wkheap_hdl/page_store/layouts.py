"""What the page store's parts hand to each other, and its widths."""

from enum import IntEnum

from amaranth import Mux, Value
from amaranth.lib import data
from amaranth.utils import exact_log2

from wkheap_hdl.lib.streams import BEAT_BYTES
from wkheap_vm.page_store.codes import PAGE_NUMBER_BITS, Op
from wkheap_vm.page_store.config import PageStoreConfig

BYTE_BITS = exact_log2(BEAT_BYTES)
"""The low bits of a byte's place in a block, which pick it within its beat."""

COMMAND = data.StructLayout({"page_number": PAGE_NUMBER_BITS, "op": Op})

RESPONSE = data.StructLayout({"status": 8, "hit": 8, "block_bytes": 16})
"""Whole bytes, so that it is an AXI4-Stream word as it stands."""


class Kind(IntEnum):
    """A cleared table says `ABSENT`. The top bit is set in the kinds that have a block."""

    ABSENT = 0
    ZERO = 1
    CODED = 2
    RAW = 3


def form_layout(config: PageStoreConfig) -> data.StructLayout:
    """How a page is stored. `last_byte` is its block's length less one."""
    return data.StructLayout({"kind": Kind, "last_byte": config.length_bits})


def entry_layout(config: PageStoreConfig) -> data.StructLayout:
    return data.StructLayout({"form": form_layout(config), "first_granule": config.granule_bits})


def has_block(form: data.View) -> Value:
    return form.kind[-1]


def block_bytes(form: data.View) -> Value:
    return Mux(has_block(form), form.last_byte + 1, 0)


def block_granules(config: PageStoreConfig, form: data.View) -> Value:
    return Mux(has_block(form), (form.last_byte >> exact_log2(config.granule_bytes)) + 1, 0)


def count_shape(config: PageStoreConfig) -> range:
    """The granules of one block."""
    return range(config.page_bytes // config.granule_bytes + 1)


def beat_bits(config: PageStoreConfig) -> int:
    """A beat's place in its granule."""
    return int(exact_log2(config.granule_bytes // BEAT_BYTES))


def row_bits(config: PageStoreConfig) -> int:
    """A row of the banks holds one beat. Its number is the granule's above the beat's."""
    return config.granule_bits + beat_bits(config)
