"""Synthesise, place and route one core, and show its area, its clock rate and its critical path."""

import argparse
import statistics
from dataclasses import replace

from figures import run_tool

from wkheap_hdl.export.cores import ROLES
from wkheap_sim.cli.arguments import parse_assignments
from wkheap_sim.cli.console import Console
from wkheap_sim.flows.synthesis import devices
from wkheap_sim.flows.synthesis.fixture import synthesise_core
from wkheap_sim.flows.synthesis.flow import place_and_route
from wkheap_sim.flows.synthesis.survey import page_bytes_of
from wkheap_sim.flows.synthesis.timing import path_text
from wkheap_sim.flows.verilog.choosing import find_core
from wkheap_vm import Config
from wkheap_vm.support.spelling import resolve_name


def main(options: argparse.Namespace, console: Console) -> None:
    role = resolve_name("core", options.core, ROLES)
    defaults = [f"page_bytes={page_bytes_of(role)}", f"codec={options.codec}"]
    core = find_core(Config(**parse_assignments([*defaults, *options.set, "memory=flat"])), role)
    device = devices.ecp5(options.speed_grade) if options.family == "ecp5" else devices.ice40()
    if options.yosys is not None:
        device = replace(device, yosys_options=tuple(options.yosys.split()))
    netlist = synthesise_core(core, device)
    area = netlist.area(core.module_name)
    console.result(f"{core.module_name} on {device.part} ({netlist.folder})")
    console.result(f"{area.luts} LUT4, {area.flip_flops} flip-flops, {area.block_rams} block RAMs")
    runs = [place_and_route(netlist, seed + 1) for seed in range(options.seeds)]
    if runs and runs[0].shortage:
        console.result(f"It does not fit: it {runs[0].shortage}")
    elif runs:
        rates = [run.mhz or 0 for run in runs]
        median = runs[rates.index(statistics.median_low(rates))]
        console.result(f"{median.mhz:.1f} MHz (by seed: {', '.join(f'{rate:.1f}' for rate in rates)})")
        console.result(path_text(median.path))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("core", help=", ".join(ROLES))
    parser.add_argument("--codec", default=Config.codec)
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    parser.add_argument("--family", choices=["ecp5", "ice40"], default="ecp5")
    parser.add_argument("--speed-grade", type=int, default=6)
    parser.add_argument("--seeds", type=int, default=1, help="how many; 0 gives the area alone")
    parser.add_argument("--yosys", help="options to try on synth_ecp5, as in --yosys=-nowidelut")
    run_tool(parser, main)
