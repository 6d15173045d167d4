"""What the bench counted on the RTL, as the figures of a run."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from wkheap_sim.soc.firmware import Firmware
from wkheap_vm import Config, codecs
from wkheap_vm.controller.config import ControllerConfig
from wkheap_vm.layout import WORD_BYTES
from wkheap_vm.memory.interface import MemoryFigures, footprint_parts
from wkheap_vm.outcome import CYCLE_LIMIT, CYCLE_LIMIT_EXIT_STATUS, OUT_OF_MEMORY, Outcome

BAD_ADDRESS_STATUS = 139
FAILURES = {
    132: "illegal_instruction",
    134: "abort",
    135: "misaligned_address",
    137: OUT_OF_MEMORY,
    BAD_ADDRESS_STATUS: "bad_address",
}
"""By the status with which runtime/start.c stops a program."""

_WAS_STOPPED, _LACKED_MEMORY = 0x100, 0x200

EVENTS = "misses", "buffer_hits", "compressions", "decompressions", "alb_hits", "alb_misses", "repacks"
"""The controller's own counters have 32 bits, so the bench counts their events again."""


class Tallies(NamedTuple):
    """The bench has a register for each."""

    cycles: int
    exited: int
    exit_word: int
    stray_address: int
    """In the bench's RAM but beyond the program's, or 0."""
    lowest_stack_word: int
    reads: int
    writes: int
    stall_cycles: int
    longest_stall_cycles: int
    hidden_cycles: int
    misses: int
    buffer_hits: int
    compressions: int
    decompressions: int
    alb_hits: int
    alb_misses: int
    repacks: int
    watermark_bytes: int
    peak_bytes: int
    peak_frames: int
    peak_table_pages: int
    peak_owed_bytes: int
    most_frames: int
    least_frames: int
    """0 if the cache never shrank."""
    peak_banks: int
    bank_wakes: int
    bank_cycles: int
    bank_byte_cycles: int
    ram_reads: int
    row_writes: int
    word_writes: int
    compressor_cycles: int
    decompressor_cycles: int
    decompressor_wakes: int


@dataclass(frozen=True, kw_only=True)
class SocOutcome(Outcome):
    """It has no bytecodes. `bytecode_cycles` are all in which the CPU did not wait for the heap."""

    stack_used_bytes: int


def outcome_of(tallies: Tallies, firmware: Firmware, config: Config) -> SocOutcome:
    status = tallies.exit_word & 0xFF
    failure = FAILURES.get(status) if tallies.exit_word & _WAS_STOPPED else None
    if tallies.stray_address:
        status, failure = BAD_ADDRESS_STATUS, FAILURES[BAD_ADDRESS_STATUS]
    elif not tallies.exited:
        status, failure = CYCLE_LIMIT_EXIT_STATUS, CYCLE_LIMIT
    return SocOutcome(
        exit_status=status,
        failure=failure,
        ran_out_of_memory=bool(tallies.exit_word & _LACKED_MEMORY),
        bytecodes=0,
        bytecode_cycles=tallies.cycles - tallies.stall_cycles,
        access_cycles=0,
        idle_cycles=0,
        memory=(_flat if config.memory == "flat" else _compressed)(tallies, config),
        stack_used_bytes=max(firmware.stack_bytes - tallies.lowest_stack_word * WORD_BYTES, 0),
    )


def _flat(tallies: Tallies, config: Config) -> MemoryFigures:
    return MemoryFigures(
        allocation_cycles=0,
        gc_cycles=0,
        gc_count=0,
        allocated_bytes=0,
        peak_live_bytes=0,
        stall_cycles=tallies.stall_cycles,
        longest_pause_cycles=tallies.longest_stall_cycles,
        watermark_bytes=tallies.watermark_bytes,
        footprint_bytes=tallies.watermark_bytes,
        footprint_parts=footprint_parts(heap=tallies.watermark_bytes, reservations=0, other=0),
        banks_total=-(-config.heap_bytes // config.bank_bytes),
        banks_peak_powered=tallies.peak_banks,
        banks_mean_powered=tallies.bank_cycles / tallies.cycles,
        powered_byte_cycles=tallies.bank_byte_cycles,
        bank_wakes=tallies.bank_wakes,
        reads=tallies.reads,
        writes=tallies.writes,
    )


def _compressed(tallies: Tallies, config: Config) -> MemoryFigures:
    build = ControllerConfig.of(config)
    codec = codecs.bare_model(build.codec.name, build.page_bytes)
    outside_bytes, peak_bytes = config.heap_bytes - build.ram_bytes, min(tallies.peak_bytes, build.ram_bytes)
    frames_bytes = tallies.peak_frames * (build.page_bytes + WORD_BYTES)
    table_bytes = tallies.peak_table_pages * build.record_words * WORD_BYTES
    owed_bytes = tallies.peak_owed_bytes - (tallies.peak_bytes - peak_bytes)
    return replace(
        _flat(tallies, config),
        footprint_bytes=outside_bytes + peak_bytes,
        footprint_parts=footprint_parts(
            heap=peak_bytes - frames_bytes - table_bytes - owed_bytes,
            reservations=owed_bytes,
            cache_and_buffer=frames_bytes,
            table_and_masks=table_bytes,
            other=outside_bytes,
        ),
        banks_total=build.banks,
        powered_byte_cycles=tallies.bank_byte_cycles + outside_bytes * tallies.cycles,
        hidden_cycles=tallies.hidden_cycles,
        least_cache_pages=max((tallies.least_frames or tallies.most_frames) - build.waiting_frames - 1, 1),
        cache_misses=tallies.misses,
        buffer_hits=tallies.buffer_hits,
        pages_compressed=tallies.compressions,
        pages_decompressed=tallies.decompressions,
        engine_cycles=tallies.compressions * codec.compress_cycles
        + tallies.decompressions * codec.decompress_cycles,
        alb_hits=tallies.alb_hits,
        alb_misses=tallies.alb_misses,
        repacks=tallies.repacks,
        row_reads=tallies.ram_reads - tallies.reads,
        row_writes=tallies.row_writes,
        word_writes=tallies.word_writes,
        busy_cycles=tallies.stall_cycles + tallies.hidden_cycles,
        compressor_powered_cycles=tallies.compressor_cycles,
        decompressor_powered_cycles=tallies.decompressor_cycles,
        decompressor_wakes=tallies.decompressor_wakes,
    )
