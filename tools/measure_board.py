"""Build a bundled C program for the smallest ULX3S that it fits, and give its area and clock rate."""

import argparse
import tempfile
from collections.abc import Iterator

from figures import LABEL, SIZE, Figures, report

import wkheap_sim as wk
from wkheap_sim.cli.console import Console
from wkheap_sim.flows.board.routing import DoesNotFit
from wkheap_sim.flows.board.system.design import padded_rom
from wkheap_sim.flows.board.ulx3s import FPGAS
from wkheap_sim.flows.synthesis import yowasp

PROGRAM = "sensor-log"
HEAPS = {"wk-dense": None, "wk": 24 << 10}
"""By codec. `wk` compresses less, and needs more than the program's own."""


def on_smallest_part(app: wk.CApp, config: wk.Config, console: Console) -> wk.Bitstream:
    for fpga in FPGAS:
        with tempfile.TemporaryDirectory(prefix="wkheap-") as out:
            try:
                return wk.build_bitstream(out, config, app=app, fpga=fpga)
            except DoesNotFit as error:
                console.note(str(error))
    raise wk.WkheapError(f"{app.name} fits no part")


def measure(options: argparse.Namespace, console: Console) -> Iterator[tuple[str, Figures]]:
    app, rows = wk.open_c_app(PROGRAM), []
    for codec, heap_bytes in HEAPS.items():
        config = wk.Config(codec=codec, heap_bytes=heap_bytes or app.heap_bytes)
        if wk.run_soc(app, config).exit_status:
            raise wk.WkheapError(f"{PROGRAM} fails with {codec} in a heap of {config.heap_bytes} bytes")
        built = on_smallest_part(app, config, console)
        rows.append([f"`{codec}`", built.part, config.heap_bytes, *built.area[:3], built.mhz])
    columns = [("codec", LABEL), ("smallest part", LABEL), ("heap", SIZE)]
    columns += [("LUT4", ","), ("flip-flops", ","), ("block RAMs", ","), ("MHz", ".1f")]
    tools = ", ".join(f"{tool} {yowasp.version(tool)}" for tool in ("yosys", "nextpnr-ecp5"))
    notes = [
        f"From `tools/measure_board.py`, with {tools}. MHz is the highest clock, from one seed.",
        f"The ROM has {len(padded_rom(app.firmware)):,} bytes, "
        f"and the RAM for the stack and the static data {app.firmware.ram_bytes:,}.",
    ]
    yield "board", Figures(f"The system with {PROGRAM}, on the ULX3S", columns, rows, notes)


if __name__ == "__main__":
    report(argparse.ArgumentParser(description=__doc__), measure)
