"""What the store's parts hand to each other, and what they keep in RAM."""

from enum import IntEnum

from amaranth import Cat, Const, Mux, Value
from amaranth.lib import data, wiring
from amaranth.lib.wiring import In, Out
from amaranth.utils import exact_log2

from wkheap_hdl.lib.streams import BEAT_BITS, WORD_BITS
from wkheap_vm.hardware.parameters import ROW_BYTES
from wkheap_vm.store.config import StoreConfig

BYTE_BITS = exact_log2(ROW_BYTES)
"""The low bits of a byte's place in a block, which pick it within its row."""


class Op(IntEnum):
    TIDY = 0
    """Only follow `limit`, and switch the banks."""
    READ = 1
    QUERY = 2
    FREE = 3
    RESERVE = 4
    """`FREE`, but refused if `room` would still be negative afterwards."""
    WRITE = 5
    """For a page that is known to be absent, and for which there is room."""
    REWRITE = 6
    """Refused if the block grows by more than `room`."""
    ADOPT = 7
    """`WRITE`, where the words are a block already."""
    CODE = 8
    """Give the words' block out in whole rows, and keep nothing."""


class Kind(IntEnum):
    """A cleared table says `ABSENT`. The top bit is set in the kinds that have a block."""

    ABSENT = 0
    ZERO = 1
    CODED = 2
    RAW = 3


def form_layout(config: StoreConfig) -> data.StructLayout:
    """How a page is stored. `last_byte` is its block's length less one."""
    return data.StructLayout({"kind": Kind, "last_byte": config.length_bits})


def entry_layout(config: StoreConfig) -> data.StructLayout:
    return data.StructLayout({"form": form_layout(config), "granule": config.granule_bits})


def label_layout(config: StoreConfig) -> data.StructLayout:
    """A block's first word during a repack. The word itself then waits in the page's entry."""
    return data.StructLayout({"form": form_layout(config), "page": config.page_bits})


def hole_layout(config: StoreConfig) -> data.StructLayout:
    """A hole's first word. As a label it reads as a form without a block, whose length is the hole's."""
    return data.StructLayout(
        {"is_last": 1, "zero": 1, "last_byte": config.length_bits, "next": config.granule_bits}
    )


def ram_port(config: StoreConfig) -> wiring.Signature:
    """One access a cycle, to a `row` of the blocks or, `in_table`, to the entry of a `page`.

    An entry is the low word of the data, and so is what is written to a row unless `is_whole`.
    `read_data` answers a read `READ_CYCLES` later.
    """
    return wiring.Signature(
        {
            "read": Out(1),
            "write": Out(1),
            "in_table": Out(1),
            "is_whole": Out(1),
            "row": Out(row_bits(config)),
            "page": Out(config.page_bits),
            "write_data": Out(BEAT_BITS),
            "read_data": In(BEAT_BITS),
        }
    )


def low_word(port: wiring.PureInterface) -> Value:
    return port.read_data[:WORD_BITS]


def low_written(port: wiring.PureInterface) -> Value:
    return port.write_data[:WORD_BITS]


def has_block(form: data.View) -> Value:
    return form.kind[-1]


def block_bytes(form: data.View) -> Value:
    return Mux(has_block(form), form.last_byte + 1, 0)


def last_row(form: data.View) -> Value:
    return form.last_byte[BYTE_BITS:]


def last_granule(config: StoreConfig, form: data.View) -> Value:
    return form.last_byte[exact_log2(config.granule_bytes) :]


def block_granules(config: StoreConfig, form: data.View) -> Value:
    return Mux(has_block(form), last_granule(config, form) + 1, 0)


def within_bits(config: StoreConfig) -> int:
    """Of a row's place in its granule."""
    return int(exact_log2(config.granule_bytes // ROW_BYTES))


def row_bits(config: StoreConfig) -> int:
    return config.granule_bits + within_bits(config)


def first_row(config: StoreConfig, granule: Value) -> Value:
    return Cat(Const(0, within_bits(config)), granule)
