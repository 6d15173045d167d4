"""How a C program's run ended, and which of a run's figures it has."""

import hashlib
from dataclasses import dataclass
from typing import Any

from wkheap_sim.reports.text import flatten, nested
from wkheap_sim.runs.c_apps import CApp
from wkheap_sim.runs.result import RunResult
from wkheap_vm.outcome import CYCLE_LIMIT, OUT_OF_MEMORY

REFUSED_WRITE = "refused_write"

VM_FIELDS = (
    *("bytecodes", "cycles.bytecode", "cycles.memory", "cycles.gc"),
    *("gc.count", "gc.early_count", "gc.longest_pause_cycles", "allocated_bytes", "peak_live_bytes"),
    *("outside.mapped_bytes", "outside.words", "cache.misses_per_1000_bytecodes"),
)
"""The fields that a C program lacks. They are null, since 0 would pass for a measurement."""

_NO_MEMORY = "got NULL from malloc"
_NO_OUTPUT = hashlib.sha256().hexdigest()


@dataclass(frozen=True, kw_only=True, repr=False)
class SocResult(RunResult):
    app: CApp
    stack_used_bytes: int

    @property
    def max_cycles(self) -> int:
        return self.config.max_cycles or self.app.max_cycles

    @property
    def status(self) -> str:
        if self.outcome.failure == CYCLE_LIMIT:
            return CYCLE_LIMIT
        if not self.exit_status:
            return "ok"
        # C has no exception to say why it gave up, so any failure after a NULL is put down to that.
        is_starved = self.outcome.failure == OUT_OF_MEMORY or self.outcome.ran_out_of_memory
        return "out_of_memory" if is_starved else "failed"

    @property
    def behaviour(self) -> tuple[object, ...]:
        """NULL is how a program with its own collector learns to collect. The output shows if it coped."""
        may_have_given_up = self.outcome.ran_out_of_memory and self.output_sha256 == _NO_OUTPUT
        return self.status, self.output_sha256, may_have_given_up

    @property
    def failure(self) -> str | None:
        return REFUSED_WRITE if self.outcome.failure == OUT_OF_MEMORY else self.outcome.failure

    @property
    def ending(self) -> str:
        if self.status == CYCLE_LIMIT:
            return f"was stopped at the limit of {self.max_cycles:,} cycles"
        if self.failure == REFUSED_WRITE:
            return "ran out of memory, and had a write refused"
        if self.status == "failed":
            cause = f" ({self.failure.replace('_', ' ')})" if self.failure else ""
            return f"ended with exit status {self.exit_status}{cause}"
        return "finished" if self.status == "ok" else "ran out of memory"

    @property
    def mishaps(self) -> str:
        return _NO_MEMORY if self.outcome.ran_out_of_memory and self.status != "out_of_memory" else ""

    @property
    def cycles(self) -> dict[str, int]:
        parts = {"processor": self.outcome.bytecode_cycles, "stall": self.outcome.memory.stall_cycles}
        return {"total": sum(parts.values()), **parts}

    def to_dict(self) -> dict[str, Any]:
        firmware = self.app.firmware
        own = {
            "failure": self.failure,
            "config.max_cycles": self.max_cycles,
            "soc.rom_bytes": len(firmware.rom),
            "soc.stack_bytes": firmware.stack_bytes,
            "soc.stack_used_bytes": self.stack_used_bytes,
            "soc.static_bytes": firmware.static_bytes,
            "soc.sram_bytes": self.config.heap_bytes + self.app.ram_bytes,
            "soc.allocator": self.app.allocator,
            "soc.cflags": list(self.app.cflags),
            "soc.longest_stall_cycles": self.outcome.memory.longest_pause_cycles,
        }
        return nested(flatten(super().to_dict()) | dict.fromkeys(VM_FIELDS) | own)
