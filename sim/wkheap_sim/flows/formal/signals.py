"""All that the memory's proofs know of its insides: what to cover, and what to forget when.

A wrong line here may fail a proof or slow it, but cannot make one hold. A name is that of a Verilog wire,
without `dut.core.`. A condition is a list of terms that must all hold: `name` for not 0, `name[BIT]` or
`name>NUMBER`, each negated by `~`.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import reduce

from wkheap_hdl.lib.streams import BEAT_BITS
from wkheap_sim.flows.formal.circuit import FALSE, TRUE, Circuit
from wkheap_vm.controller.config import MIN_FRAMES
from wkheap_vm.errors import WkheapError

_FETCHED = "control.fetching store.job__done"

EVENTS = {
    "data read": "reads_data",
    "refusal": "lacks_room",
    "early restart": "port.early is_held",
    "hit in a write-back": "control.writing_back ack",
    "hit in a repack": "store.repacking ack",
    "zero page fetched": f"{_FETCHED} store.job__form[0] ~store.job__form[1]",
    "coded page fetched": f"{_FETCHED} ~store.job__form[0] store.job__form[1]",
    "raw page fetched": f"{_FETCHED} store.job__form[0] store.job__form[1]",
    "bank going off": "*.goes_off",
    "hole filled": "store.allocator.unlink",
    "hole split": "store.allocator.split",
    "block moved": "store.repacking store.ram__write store.ram__is_whole",
    "delayed buffer": "control.replacement.count",
    "cache shrinking": "tags.one__empty",
    "stall in a burst": "stalls_in_burst",
    "giving up": "abandons",
    "drop": "has_dropped ~discards",
    "discard": "has_dropped discards",
}

UNREAD_WIRES = """
    *breaks_* *.goes_off *.is_idle *.fetching *.writing_back *.repacking
    reads_data lacks_room stalls_in_burst abandons has_dropped
"""
"""Yosys would remove these."""

_LEFT_BY_A_JOB = """
    control.page control.op control.frame control.target control.is_present control.is_dirty control.is_write
    control.in_table table.is_last store.allocator.smallest
    ram.caught ram.caught_odd ram.older transfer.words transfer.mask transfer.o__payload
    store.row store.rows_left store.old store.job__form store.job__is_refused store.entry store.growth
    store.looks store.alb.entry store.alb.table_address__payload
    store.allocator.size store.allocator.has_hole store.allocator.is_top store.allocator.fits_above
    store.repacker.page store.repacker.form store.repacker.source store.repacker.target
    store.repacker.new_entry store.repacker.rows_left
    store.coder.even_word store.coder.judged store.coder.rows_left
    store.coder.staging.ram[[]*] store.coder.staging.reader__data table.page
"""
"""A register that is missing here multiplies the states. A name that matches nothing is passed over."""


class StaleNameError(WkheapError):
    """The core has no wire of a name that a proof uses."""


def wires(circuit: Circuit, pattern: str) -> dict[str, list[int]]:
    names = (name for name in circuit.wires if fnmatchcase(name.removeprefix("dut.core."), pattern))
    return {name: circuit.wires[name] for name in names}


def _exceeds(circuit: Circuit, bits: list[int], number: int) -> int:
    literal = FALSE
    for place, bit in enumerate(bits):
        literal = circuit.both(bit, literal) if number >> place & 1 else circuit.either(bit, literal)
    return TRUE if number < 0 else FALSE if number >> len(bits) else literal


def literal_of(circuit: Circuit, condition: str) -> int:
    """A term with `*` holds if it does for any wire that it matches."""
    literal = TRUE
    for is_negated, pattern, bit, number in re.findall(
        r"(~?)([^\s[>]+)(?:\[(\d+)\])?(?:>(-?\d+))?", condition
    ):
        if not (found := wires(circuit, pattern).values()):
            raise StaleNameError(f"the memory has no wire {pattern}: mend signals.py")
        terms = [bits[int(bit)] if bit else _exceeds(circuit, bits, int(number or 0)) for bits in found]
        literal = circuit.both(literal, reduce(circuit.either, terms) ^ bool(is_negated))
    return literal


def _in_rows(bits: list[int]) -> list[list[int]]:
    return [bits[start : start + BEAT_BITS] for start in range(0, len(bits), BEAT_BITS)]


def _dead_bits(circuit: Circuit) -> Iterator[tuple[str, list[int]]]:
    """Conditions, each with bits that are written before they are next used."""

    def bits(*patterns: str) -> list[int]:
        return [bit for pattern in patterns for wire in wires(circuit, pattern).values() for bit in wire]

    yield "control.is_idle", bits(*_LEFT_BY_A_JOB.split())
    yield (
        "control.is_idle ~control.in_command ~command_step",
        bits("control.cursor", "control.first", "control.shown.operand"),
    )
    yield "~store.alb.lines.set_0[0]", bits("store.alb.lines.way_0[[]0]")
    for size in range(len(bits("store.allocator.filled"))):
        yield f"~store.allocator.filled[{size}]", bits(f"store.allocator.heads[[]{size}]")
    for place in range(len(wires(circuit, "control.replacement.buffer_?"))):
        yield f"~control.replacement.count>{place}", bits(f"control.replacement.buffer_{place}")
    rows = [
        row
        for bank in range(len(bits("dut.bank_power")))
        for row in _in_rows(bits(f"*.bank_{bank}.macro.rows"))
    ]
    for frame in range(len(bits("tags.valid"))):
        is_free = f"control.is_idle ~tags.valid[{frame}] ~tags.dirty[{frame}]"
        yield is_free, bits(f"tags.page_{frame}")
        yield f"{is_free} control.shown.frames>{frame}", rows[2 * frame] + rows[2 * frame + 1]
    # A granule is a row, and they count down from the top.
    for granule, row in enumerate(reversed(rows[2 * MIN_FRAMES :])):
        yield f"control.is_idle ~store.extent>{granule} store.limit>{granule}", row
        is_freed = f"store.allocator.release ~store.allocator.granule>{granule} store.allocator.granule>"
        yield f"{is_freed}{granule - 1}", row
        yield f"{is_freed}{granule - 2} store.allocator.old_size", row


def forget_dead_bits(circuit: Circuit) -> None:
    """Otherwise states would differ in what earlier jobs left behind, and be far too many."""
    conditions: dict[int, int] = defaultdict(lambda: FALSE)
    for condition, bits in _dead_bits(circuit):
        literal = literal_of(circuit, condition)
        for register in {bit & ~1 for bit in bits}.intersection(circuit.registers):
            conditions[register] = circuit.either(conditions[register], literal)
    circuit.forget(conditions)
