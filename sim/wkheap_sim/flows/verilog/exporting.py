"""Export the hardware of a configuration."""

import re
from pathlib import Path

from wkheap_sim.support.files import StrPath
from wkheap_sim.support.generated import check_own, write_own
from wkheap_sim.support.notices import log
from wkheap_vm import Config
from wkheap_vm.errors import InputError

MAX_NAME_LETTERS = 100


def export_verilog(out: StrPath, config: Config | None = None, *, name: str | None = None) -> list[Path]:
    """Write a Verilog file for each core, a FuseSoC core file and its benches into `out`, and return them.

    The name of every file and module starts with `name`. By default that spells out the configuration.
    A core is left out, with a notice, if the configuration is beyond its limits.
    """
    config = config or Config()
    if name is not None and not re.fullmatch(rf"[A-Za-z]\w{{0,{MAX_NAME_LETTERS - 1}}}", name, re.ASCII):
        raise InputError(
            f"{name!r} cannot start a Verilog name: "
            f"use a letter, then letters, digits and underscores, {MAX_NAME_LETTERS} at most"
        )
    from wkheap_hdl.export.names import design_name  # Amaranth is slow to import.
    from wkheap_hdl.export.verilog import to_verilog
    from wkheap_sim.flows.verilog.choosing import choose_cores
    from wkheap_sim.flows.verilog.fusesoc import package_files

    cores = choose_cores(config, name)
    name = name or design_name(config)
    modules = {Path(out, f"{core.module_name}.v"): core for core in cores}
    package = {Path(out, file): text for file, text in package_files(name, config, cores).items()}
    check_own([*modules, *package])
    log.info("Exporting with Yosys. Its first run on a machine takes up to half a minute.")
    return write_own({path: to_verilog(core) for path, core in modules.items()} | package)
