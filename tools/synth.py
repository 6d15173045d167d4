"""Synthesise, place and route the exported cores, and write one table of their area and speed.

Results are cached, so a second run measures only what has changed. docs/design/synthesis.md gives the method.
"""

import argparse
from pathlib import Path

from figures import run_tool

from wkheap_sim.cli.arguments import parse_assignments
from wkheap_sim.cli.console import Console
from wkheap_sim.flows.synthesis import devices
from wkheap_sim.flows.synthesis.baseline import COMMITTED, read_baseline, renewed_text, rows_of
from wkheap_sim.flows.synthesis.survey import page_bytes_of, survey
from wkheap_sim.flows.synthesis.tables import FILE_NAMES, synthesis_table, write_synthesis
from wkheap_sim.runs.backends import rtl_codec
from wkheap_sim.support.files import check_writable, write_text
from wkheap_sim.support.generated import check_own
from wkheap_vm import Config
from wkheap_vm.codecs import with_rtl
from wkheap_vm.errors import InputError
from wkheap_vm.support.spelling import resolve_name


def arguments() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__)

    def listed(option: str, what: str) -> None:
        parser.add_argument(
            option, action="extend", type=lambda text: text.split(","), default=[], metavar="A,B", help=what
        )

    listed(
        "--core", "compressor, decompressor, alb, page-store, memory, memory-axi (default: all but the last)"
    )
    listed("--codec", f"{', '.join(with_rtl())} (default: all)")
    listed("--family", "ecp5, ice40 (default: both)")
    parser.add_argument("--speed-grade", type=int, default=6, metavar="N", help="the ECP5's (default: 6)")
    parser.add_argument("--seeds", type=int, default=3, metavar="N", help="0 gives area alone (default: 3)")
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="as in wkheap, but only the memory has the default page_bytes, and the others 512",
    )
    parser.add_argument(
        "--image",
        action="append",
        type=Path,
        default=[],
        metavar="FILE",
        help="a heap dump or image for the ratios (default: snapshots of the held-out workloads)",
    )
    parser.add_argument("--out", type=Path, default=Path("results/synthesis"), metavar="DIR")
    parser.add_argument(
        "--baseline",
        type=Path,
        default=Path(__file__).resolve().parent.parent / COMMITTED,
        metavar="FILE",
        help=f"the figures to show the changes from (default: {COMMITTED})",
    )
    parser.add_argument("--renew", action="store_true", help="then put the new figures into the baseline")
    return parser


def main(options: argparse.Namespace, console: Console) -> None:
    if options.seeds < 0:
        raise InputError(f"--seeds is {options.seeds}: use 0 or more")
    settings = parse_assignments([*options.set, "memory=flat"])
    named = options.codec or ([settings["codec"]] if "codec" in settings else with_rtl())
    codecs = list(dict.fromkeys(map(rtl_codec, named)))
    known = {device.family: device for device in (devices.ecp5(options.speed_grade), devices.ice40())}
    families = dict.fromkeys(resolve_name("family", name, known) for name in options.family or known)
    memory_page_bytes = settings.get("page_bytes", page_bytes_of("memory"))
    settings.setdefault("page_bytes", page_bytes_of("compressor"))
    config = Config(**settings)
    check_own(options.out / name for name in FILE_NAMES)
    is_new = options.renew and not options.baseline.exists()
    baseline = [] if is_new else read_baseline(options.baseline)
    if options.renew:
        check_writable(options.baseline)
        if options.baseline.resolve() in {(options.out / name).resolve() for name in FILE_NAMES}:
            raise InputError(f"cannot write {options.baseline}: the table is written there")
    console.note("The first run of Yosys and nextpnr on a machine compiles them, which takes a few minutes.")
    result = survey(
        config,
        codecs,
        [known[family] for family in families],
        roles=options.core,
        memory_page_bytes=memory_page_bytes,
        seeds=options.seeds,
        heaps=options.image,
        progress=console.progress,
    )
    files = write_synthesis(result, options.out, baseline)
    console.result(str(synthesis_table(result, baseline)))
    if options.renew:
        write_text(options.baseline, renewed_text(baseline, rows_of(result.to_dict())))
        files.append(options.baseline)
    console.note(f"Wrote {', '.join(map(str, files))}")


if __name__ == "__main__":
    run_tool(arguments(), main)
