"""The system in its bench, compiled by Verilator. One build serves many sizes of heap."""

from collections.abc import Mapping
from pathlib import Path

from wkheap_hdl.controller.counters import EVENT_FLAGS
from wkheap_hdl.export.cores import Core, exported_core
from wkheap_hdl.export.names import memory_design_name
from wkheap_sim.cosim.building import Design, built, tracing_arguments
from wkheap_sim.cosim.compiling import OPTIMISATION, Compiler
from wkheap_sim.cosim.memory.design import shared_build
from wkheap_sim.soc.figures import EVENTS, Tallies
from wkheap_sim.soc.firmware import MOST_BYTES
from wkheap_sim.support.templates import render
from wkheap_vm import Config
from wkheap_vm.controller.codes import Register
from wkheap_vm.controller.config import ControllerConfig
from wkheap_vm.controller.sizing import own_sizes
from wkheap_vm.layout import WORD_BYTES

_HERE = Path(__file__).parent
SYSTEM = _HERE / "system.v"

VERILATOR_ARGUMENTS = (
    *("--cc", "--exe", "--build", "-j", "0", "-O3", "-Wno-fatal", "--timescale", "1ns/1ps"),
    *("--top-module", "bench", "-Mdir", ".", "-MAKEFLAGS", OPTIMISATION),
)


def cpu_path() -> Path:
    """`VexRiscv.v`, as its package has it."""
    import pythondata_cpu_vexriscv

    return Path(pythondata_cpu_vexriscv.data_location, "VexRiscv.v")


def built_system(config: Config, waves: Path | None = None) -> Path:
    """The program that simulates it. Only one that is built for `waves` can write them."""
    files = {path.name: path.read_text() for path in (cpu_path(), SYSTEM, _HERE / "driver.cpp")}
    parameters = *files.values(), (_HERE / "bench.v.jinja").read_text(), Tallies._fields
    if config.memory == "flat":
        words = max(MOST_BYTES, 1 << (config.heap_bytes - 1).bit_length()) // WORD_BYTES
        bench = _bench(memory=None, banks=1, flat_words=words)
        design = Design((words, *parameters), None, list, lambda _: bench, files=files)
    else:
        build = shared_build(config)
        design = Design(
            (ControllerConfig.of(build), memory_design_name(build), *parameters),
            build.codec,
            lambda: [exported_core(build, "memory")],
            lambda netlists: _bench_round(netlists, build),
            files=files,
        )
    tracing = [] if waves is None else tracing_arguments(waves)
    arguments = [*VERILATOR_ARGUMENTS, "-DWKHEAP_MEMORY=sized_heap", *tracing]
    return built(design, Compiler("verilator", arguments, through_cocotb=False))


def _bench_round(netlists: Mapping[Core, str], build: Config) -> str:
    (core,), own = netlists, ControllerConfig.of(build)
    events = {name: EVENT_FLAGS[name].offset for name in EVENTS}
    return _bench(
        memory=core.module_name, banks=own.banks, build=own, events=events, settings=len(own_sizes(own))
    )


def _bench(**values: object) -> str:
    shared = {"tallies": Tallies._fields, "registers": Register, "most_words": MOST_BYTES // WORD_BYTES}
    return render(__name__, "bench.v.jinja", **shared, **values)
