"""The commands, and the options of each."""

import argparse
from argparse import ArgumentParser
from collections.abc import Callable

from wkheap_sim.analysis import CODECS
from wkheap_sim.backends import WAVE_CYCLES, rtl_codec, rtl_codecs
from wkheap_sim.board.bitstream import DEFAULT_APP, DEFAULT_FPGA, FPGAS
from wkheap_sim.cli import commands
from wkheap_sim.experiments.remote import PRODUCTS
from wkheap_sim.page_store.replaying import DEFAULT_COMMANDS
from wkheap_vm import codecs
from wkheap_vm.config import DEFAULT_CODEC
from wkheap_vm.errors import InputError
from wkheap_vm.program import DEFAULT_SECONDS, DEFAULT_SEED

_APP_HELP = "a .class, a .jar, a .jad, a folder of classes, or a bundled workload's name"
_SIMULATOR_HELP = "verilator, icarus or amaranth (default: the fastest one installed)"
_VERILOG_SIMULATOR_HELP = "verilator or icarus (default: the faster one installed)"


def _folder(text: str) -> str:
    # To Path an empty name, as from an unset shell variable, is the current folder.
    if not text:
        raise argparse.ArgumentTypeError("the name is empty")
    return text


def _file(text: str) -> str:
    if _folder(text).endswith("/"):
        raise argparse.ArgumentTypeError(f"{text} names a folder, not a file")
    return text


def _image_file(text: str) -> str:
    if text == "-":
        raise argparse.ArgumentTypeError("name a file, or /dev/stdout")
    return _file(text)


def _heap_file(text: str) -> str:
    return "/dev/stdin" if text == "-" else _file(text)


def _rtl_codec(text: str) -> str:
    try:
        return rtl_codec(text)
    except InputError as error:  # argparse would put its own words in place of these.
        raise argparse.ArgumentTypeError(error) from None


def _machine_options(parser: ArgumentParser, *, needs_rtl: bool = False) -> None:
    names = rtl_codecs() if needs_rtl else codecs.NAMES
    parser.add_argument(
        "--codec",
        metavar="NAME",
        type=_rtl_codec if needs_rtl else str,
        help=f"one of: {', '.join(names)} (default: {DEFAULT_CODEC})",
    )
    parser.add_argument("--config", metavar="FILE.toml", help="configuration keys; options win over them")
    parser.add_argument(
        "--set",
        metavar="KEY=VALUE",
        action="append",
        default=[],
        help="any configuration key; may be repeated",
    )


def _class_path_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--classpath",
        "-cp",
        metavar="A:B",
        action="append",
        default=[],
        help="more jars and folders of classes",
    )


def _backend_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--backend", metavar="model|rtl", help="what answers for the hardware (default: model)"
    )
    parser.add_argument("--simulator", metavar="NAME", help=f"{_SIMULATOR_HELP}; implies --backend rtl")


def _result_options(parser: ArgumentParser, quiet_help: str) -> None:
    parser.add_argument(
        "--json", metavar="FILE", type=_file, help="write the result as JSON; - is standard output"
    )
    parser.add_argument("--quiet", "-q", action="store_true", help=quiet_help)


def _program_options(parser: ArgumentParser) -> None:
    _machine_options(parser)
    _backend_options(parser)
    _launch_options(parser)


def _launch_options(parser: ArgumentParser) -> None:
    _class_path_option(parser)
    parser.add_argument("--main", metavar="CLASS", help="the class to start (default: the jar's Main-Class)")
    parser.add_argument(
        "--midlet",
        metavar="NAME",
        action="append",
        default=[],
        help="the MIDlet to start, by name, number or class; sweep and paper take several",
    )
    parser.add_argument(
        "--scenario",
        metavar="FILE.toml",
        type=_file,
        action="append",
        default=[],
        help="a MIDlet's input, or one for each --midlet (default: a seeded explorer)",
    )
    parser.add_argument(
        "--seconds",
        metavar="N",
        type=float,
        help=f"end at this virtual time (default for a MIDlet: the scenario's, or {DEFAULT_SECONDS})",
    )
    parser.add_argument("--seed", metavar="N", type=int, help=f"for the explorer (default: {DEFAULT_SEED})")
    _result_options(parser, quiet_help="no progress and no summary on standard error")


def _one_program(parser: ArgumentParser) -> None:
    parser.add_argument("app", metavar="APP", help=_APP_HELP)
    parser.add_argument(
        "--heap", metavar="SIZE", help="the SRAM budget (default: the workload's own, or 64K)"
    )
    _program_options(parser)


def _run(parser: ArgumentParser) -> None:
    _one_program(parser)
    parser.add_argument(
        "--memory", metavar="compressed|flat", help="the heap to run on (default: compressed)"
    )
    parser.add_argument(
        "--waves", metavar="FILE", type=_file, help="write a waveform, .vcd or .fst; implies --backend rtl"
    )
    parser.add_argument(
        "--wave-cycles",
        metavar="N",
        type=int,
        default=WAVE_CYCLES,
        help="end the waveform after so many cycles of the cores; 0 for all (default: %(default)s)",
    )
    parser.add_argument("--trace", metavar="FILE", type=_file, help="write a timeline for Perfetto, as JSON")
    parser.add_argument("--screenshot", metavar="FILE.png", type=_file, help="write a MIDlet's last screen")
    parser.add_argument(
        "--snapshot",
        metavar="FILE",
        type=_image_file,
        help="write the live objects at their peak, for analyze",
    )


def _compare(parser: ArgumentParser) -> None:
    _one_program(parser)
    parser.add_argument("--min-heap", action="store_true", help="also find each memory's smallest budget")


def _sweep(parser: ArgumentParser) -> None:
    parser.add_argument("apps", metavar="APP", nargs="+", help=_APP_HELP)
    parser.add_argument(
        "--heap", dest="heaps", metavar="SIZES", action="append", required=True, help="such as 32K,64K,128K"
    )
    parser.add_argument(
        "--out", metavar="DIR", type=_folder, required=True, help="for results.csv, results.json, report.html"
    )
    _program_options(parser)


def _paper(parser: ArgumentParser) -> None:
    parser.add_argument(
        "apps",
        metavar="APP",
        nargs="*",
        help="default: the stand-ins, and the busy, large and losing workloads",
    )
    parser.add_argument("--heap", metavar="SIZE", help="default: the paper's for its programs, or their own")
    parser.add_argument(
        "--out", metavar="DIR", type=_folder, required=True, help="for the results and the report"
    )
    parser.add_argument("--simulator", metavar="NAME", help=f"for the row on the RTL: {_SIMULATOR_HELP}")
    _machine_options(parser, needs_rtl=True)
    _launch_options(parser)


def _remote(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--products",
        metavar="N",
        type=int,
        default=PRODUCTS,
        help="the size of the catalogue (default: %(default)s)",
    )
    parser.add_argument("--heap", metavar="SIZE", help="the receiver's SRAM budget (default: 64K)")
    parser.add_argument("--min-heap", action="store_true", help="also find each receiver's smallest budget")
    _machine_options(parser)
    _backend_options(parser)
    _result_options(parser, quiet_help="no progress on standard error")


def _check(parser: ArgumentParser) -> None:
    parser.add_argument("app", metavar="APP", help=_APP_HELP)
    _class_path_option(parser)
    _result_options(parser, quiet_help="with --json -, no list on standard error")


def _dump_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--dump", metavar="N", type=int, help="which of several dumps in the file (default: 1)"
    )
    parser.add_argument(
        "--partial",
        action="store_true",
        help="if the dump is cut short, go on with the objects that are whole",
    )
    _result_options(parser, quiet_help="no progress on standard error")


def _image(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="DUMP.hprof", type=_heap_file, help="gzipped or not; - is standard input"
    )
    parser.add_argument(
        "-o",
        "--out",
        dest="image",
        metavar="FILE",
        type=_image_file,
        required=True,
        help="for the raw words; the names of the classes go in FILE.classes.json",
    )
    _dump_options(parser)


def _analyze(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        type=_heap_file,
        help="an HPROF dump or an image, gzipped or not; - is standard input",
    )
    parser.add_argument(
        "--codec",
        dest="codecs",
        metavar="NAMES",
        action="append",
        help=f"any of: {', '.join(CODECS)} (default: all)",
    )
    parser.add_argument(
        "--page-size",
        dest="page_sizes",
        metavar="SIZES",
        action="append",
        help="such as 512,4K; the first is the main one (default: 512, then 128 to 4K)",
    )
    parser.add_argument("--sample", metavar="N", type=int, help="score only N evenly spaced pages")
    parser.add_argument(
        "--out", metavar="DIR", type=_folder, help="for the plots, report.html and the results"
    )
    _backend_options(parser)
    _dump_options(parser)


def _verilog(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--out", metavar="DIR", type=_folder, required=True, help="the folder for the Verilog files"
    )
    parser.add_argument(
        "--name",
        metavar="NAME",
        help="what the modules' and files' names start with (default: wkheap_CODEC_PAGEBYTES, and any other"
        " parameter that is set)",
    )
    parser.add_argument("--heap", metavar="SIZE", help="the page store's banks (default: 64K)")
    _machine_options(parser, needs_rtl=True)


def _replay(parser: ArgumentParser) -> None:
    parser.add_argument("app", metavar="APP", help=_APP_HELP)
    parser.add_argument(
        "--heap",
        metavar="SIZE",
        help="the program's budget, and the store's banks (default: the workload's own, or 64K)",
    )
    limits = ", ".join(f"{count} on {name}" for name, count in DEFAULT_COMMANDS.items())
    parser.add_argument("--commands", metavar="N", type=int, help=f"stop after so many (default: {limits})")
    parser.add_argument("--simulator", metavar="NAME", help=_VERILOG_SIMULATOR_HELP)
    _machine_options(parser, needs_rtl=True)
    _launch_options(parser)


def _bitstream(parser: ArgumentParser) -> None:
    parser.add_argument(
        "app",
        metavar="APP",
        nargs="?",
        default=DEFAULT_APP,
        help=f"whose pages to send (default: {DEFAULT_APP})",
    )
    parser.add_argument(
        "--out", metavar="DIR", type=_folder, required=True, help="for the bitstream and its sources"
    )
    parser.add_argument(
        "--fpga",
        metavar="|".join(FPGAS),
        default=DEFAULT_FPGA,
        help="the board's LFE5U (default: %(default)s)",
    )
    parser.add_argument("--heap", metavar="SIZE", help="the store's banks (default: 64K)")
    parser.add_argument("--simulator", metavar="NAME", help=_VERILOG_SIMULATOR_HELP)
    _machine_options(parser, needs_rtl=True)


def _sim(parser: ArgumentParser) -> None:
    parser.add_argument("--codec", metavar="NAME", help="check this codec alone (default: all that have RTL)")
    parser.add_argument("--simulator", metavar="NAME", help=_SIMULATOR_HELP)
    parser.add_argument(
        "--out", metavar="DIR", type=_folder, default="waveforms", help="for waveforms (default: waveforms)"
    )


# Name: what it does, an example, its options, and the function that carries it out.
COMMANDS: dict[str, tuple[str, str, Callable[[ArgumentParser], None], commands.Command]] = {
    "run": ("run a Java program", "app.jar --heap 128K --backend rtl -- ARGS", _run, commands.run),
    "compare": (
        "set the compressed heap against the flat one",
        "trees --min-heap",
        _compare,
        commands.compare,
    ),
    "sweep": (
        "compare both heaps over a range of sizes",
        "trees app.jar --heap 32K,64K,128K --out results",
        _sweep,
        commands.sweep,
    ),
    "paper": (
        "set the paper's table beside ours",
        "Demos.jad --midlet Stock --midlet ManyBalls --out results",
        _paper,
        commands.paper,
    ),
    "remote": ("set an object pack against parsing a stream", "--products 400", _remote, commands.remote),
    "image": ("lay a heap dump out as our 32-bit heap", "app.hprof -o app.img", _image, commands.image),
    "analyze": (
        "show how well a heap dump or an image compresses",
        "app.hprof --codec wk,zstd --page-size 512 --out report",
        _analyze,
        commands.analyze,
    ),
    "verilog": ("export the cores as Verilog", "--out cores --set page_bytes=1K", _verilog, commands.verilog),
    "replay": (
        "send a program's page traffic through the page store's RTL",
        "stock --heap 64K",
        _replay,
        commands.replay,
    ),
    "bitstream": (
        "build the page store's self-test for the ULX3S board",
        "--out board --fpga 85F",
        _bitstream,
        commands.bitstream,
    ),
    "sim": ("check the RTL with its benches and Java workloads", "--simulator icarus", _sim, commands.sim),
    "check": (
        "list the classes and members that a program needs and we lack",
        "game.jad",
        _check,
        commands.check,
    ),
    "classpath": (
        "print the path of the class library's jar, for javac",
        "",
        lambda _: None,
        commands.classpath,
    ),
    "workloads": ("list the bundled workloads", "", lambda _: None, commands.workloads),
}
