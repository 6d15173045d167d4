"""The exported memory core in its harness, and which build serves a run."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from wkheap_hdl.export.cores import Core, exported_core
from wkheap_hdl.export.names import memory_design_name
from wkheap_hdl.lib.buses import CycleType
from wkheap_sim.cosim.building import Design
from wkheap_sim.cosim.memory import records
from wkheap_sim.support.templates import render
from wkheap_vm import Config
from wkheap_vm.controller import watching
from wkheap_vm.controller.config import ControllerConfig
from wkheap_vm.errors import InputError
from wkheap_vm.hardware.parameters import ROW_BYTES

LEAST_BUILD_BYTES = 64 << 10


def shared_build(config: Config) -> Config:
    """The one for all heaps up to a power of two. A run makes it smaller by its first writes to registers."""
    with suppress(InputError):
        build = replace(config, heap_bytes=max(LEAST_BUILD_BYTES, 1 << (config.heap_bytes - 1).bit_length()))
        if not ControllerConfig.of(build).obstacle_to_rtl:
            return build
    return config


def memory_design(build: Config) -> Design:
    config = ControllerConfig.of(build)
    return Design(
        (config, memory_design_name(build)),
        build.codec,
        lambda: [exported_core(build, "memory")],
        lambda netlists: _harness(config, netlists),
    )


def _harness(config: ControllerConfig, netlists: Mapping[Core, str]) -> str:
    ((core, netlist),) = netlists.items()
    constants = {name: getattr(watching, name) for name in ("WRITE", "MORE", "REGISTER", "REFUSED")}
    for name in ("CLOCKED", "RESET", "EXPECT", "END", "PART_BANKS", "PATIENCE_CYCLES"):
        constants[name] = getattr(records, name)
    constants |= {member.name: member.value for member in records.Quantity}
    constants |= {f"CTI_{member.name}": member.value for member in CycleType}
    paths = _bank_paths(netlist)
    starts = range(0, config.ram_bytes, config.bank_bytes)
    return render(
        __name__,
        "harness.v.jinja",
        core=core,
        constants=constants | {"BANKS": config.banks, "RECORD_BITS": 8 * records.RECORD.size},
        shown=[*records.Tally._fields, *records.Difference._fields],
        batch_file=records.BATCH_FILE,
        banks=[
            (paths[number], min(config.bank_bytes, config.ram_bytes - start) // ROW_BYTES)
            for number, start in enumerate(starts)
        ],
    )


def _bank_paths(netlist: str) -> dict[int, str]:
    """Each bank's instance, from the top module down."""
    paths, module = {}, ""
    for name, bank in re.findall(
        r"^module \\[^.\s]+\.(\S+)$|^ *cell \S+ \\bank_(\d+)$", netlist, re.MULTILINE
    ):
        module = name or module
        if bank:
            paths[int(bank)] = f"{module}.bank_{bank}"
    return paths
