"""Simulate the RISC-V system with a C program, and gather its result. Experiments run C through this."""

import hashlib
from collections.abc import Iterable
from contextlib import nullcontext
from dataclasses import fields, replace
from pathlib import Path
from typing import BinaryIO

from wkheap_sim.port_traces.writing import writing_trace
from wkheap_sim.runs.backends import SOC, WAVE_CYCLES
from wkheap_sim.runs.c_apps import CApp
from wkheap_sim.runs.soc_result import SocResult
from wkheap_sim.runs.timeline import Timeline
from wkheap_sim.support.notices import Progress, log
from wkheap_sim.support.sizes import format_size
from wkheap_sim.support.streams import Output, Tail, tee
from wkheap_vm import Config
from wkheap_vm.config import keys
from wkheap_vm.layout import HEAP_BASE
from wkheap_vm.outcome import Outcome

_OF_THE_HARDWARE = {
    *(key.name for key in fields(keys.Hardware)),
    *("memory", "heap_bytes", "repack_percent", "bank_wake_cycles", "clock_mhz", "max_cycles"),
}
JAVA_KEYS = tuple(key.name for key in fields(Config) if key.name not in _OF_THE_HARDWARE)
"""Those that configure the VM and its collector, which the system does not have."""


def note_java_keys(configs: Iterable[Config]) -> None:
    changed = (key for config in configs for key in JAVA_KEYS if getattr(config, key) != getattr(Config, key))
    if names := ", ".join(dict.fromkeys(changed)):
        log.info(f"These keys are for Java, and have no effect on a C program: {names}.")


def simulate_once(
    app: CApp,
    config: Config,
    progress: Progress | None,
    *,
    stdin: BinaryIO | None,
    stdout: Output | None = None,
    stderr: Output | None = None,
    waves: Path | None = None,
    wave_cycles: int = WAVE_CYCLES,
    port_trace: Path | None = None,
) -> SocResult:
    from wkheap_sim.soc.simulation import simulate  # No Java run may pay for this import.

    SOC.check(config)
    label = f"{app.name}, {config.memory} {format_size(config.heap_bytes)}, {SOC}"
    digest, error_tail = hashlib.sha256(), Tail()

    def on_cycles(cycles: int) -> None:
        if progress:
            progress(f"{label}: {cycles:,} cycles")

    with writing_trace(port_trace, config, base=HEAP_BASE) if port_trace else nullcontext() as trace:
        outcome = simulate(
            app.firmware,
            replace(config, max_cycles=config.max_cycles or app.max_cycles),
            stdin=stdin,
            stdout=tee(digest.update, stdout),
            stderr=tee(error_tail.add, stderr),
            waves=waves,
            wave_cycles=wave_cycles,
            on_access=trace.access if trace else None,
            progress=on_cycles,
        )
        result = SocResult(
            app=app,
            config=config,
            backend=SOC,
            outcome=Outcome(**{each.name: getattr(outcome, each.name) for each in fields(Outcome)}),
            stack_used_bytes=outcome.stack_used_bytes,
            timeline=Timeline(),
            output_sha256=digest.hexdigest(),
            error_tail=str(error_tail),
        )
        if trace:
            trace.end_at(result.cycles["total"])
    return result
