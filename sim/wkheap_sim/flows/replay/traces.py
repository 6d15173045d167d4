"""Play a port trace on the memory: on the model, or on the RTL with the model held to it."""

from dataclasses import replace
from pathlib import Path

from wkheap_sim.flows.replay.trace_result import TraceReplay
from wkheap_sim.port_traces.playing import Player, starts_at_reset
from wkheap_sim.port_traces.reading import open_trace
from wkheap_sim.runs.backends import choose_backend
from wkheap_sim.silicon import DEFAULT, Technology, load_technology
from wkheap_sim.support.files import StrPath
from wkheap_sim.support.notices import Progress
from wkheap_vm import Config
from wkheap_vm.controller.config import ControllerConfig
from wkheap_vm.controller.model import Controller
from wkheap_vm.errors import InputError
from wkheap_vm.memory import observing
from wkheap_vm.memory.interface import MemoryFigures
from wkheap_vm.memory.meter import Meter

_PROGRESS_RECORDS = 1024
_OF_SIZING = ("hidden_cycles", "busy_cycles", "row_reads", "row_writes", "word_writes")


def replay_trace(
    path: Path,
    config: Config,
    backend: str | None,
    simulator: str | None,
    technology: Technology | StrPath | None,
    progress: Progress | None,
) -> TraceReplay:
    prices = load_technology(DEFAULT if technology is None else technology)
    chosen = choose_backend(backend, simulator)
    chosen.check(config)
    controller = Controller(ControllerConfig.of(config))
    with open_trace(path) as trace, chosen.open(config) as checker, trace.naming_line():
        if checker is not None:
            controller.watcher = checker
            checker.follow(controller)
        player = Player(controller, trace.header)
        counts, sized = player.counts, None
        for record in trace.records():
            if not counts.records and not starts_at_reset(record):
                player.size_memory()
                sized = _figures(controller, player, config)
            player.play(record)
            if progress and not counts.records % _PROGRESS_RECORDS:
                progress(f"{path}, {chosen}: {counts.records:,} records")
        if not player.access_cycles:
            cause = ": check its base and size" if counts.skipped_records else ""
            raise InputError(f"the trace has no access to the heap{cause}")
        player.finish(trace.end_time)
        result = TraceReplay(
            name=str(path),
            config=config,
            backend=chosen,
            technology=prices,
            counts=counts,
            gap_cycles=player.gap_cycles,
            access_cycles=player.access_cycles,
            refusals=controller.refusals,
            memory=_figures(controller, player, config, sized),
        )
        if checker is not None:
            checker.check_state()
    return result


def _figures(
    controller: Controller, player: Player, config: Config, since: MemoryFigures | None = None
) -> MemoryFigures:
    """Without the cycles and the accesses that `since` had counted."""
    meter = Meter(lambda: player.gap_cycles + player.access_cycles)
    meter.wait(controller.stall_cycles - (since.stall_cycles if since else 0))
    figures = observing.figures(
        controller,
        meter,
        config.heap_bytes,
        reads=controller.reads,
        writes=controller.writes,
        allocated_bytes=0,
        peak_live_bytes=0,
        gc_early_count=0,
        least_frames=0,
    )
    if since is None:
        return figures
    return replace(figures, **{name: getattr(figures, name) - getattr(since, name) for name in _OF_SIZING})
