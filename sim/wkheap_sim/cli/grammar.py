"""The options that several commands share."""

import argparse
from argparse import ArgumentParser

from wkheap_sim.runs.backends import rtl_codec, rtl_codecs
from wkheap_vm import codecs
from wkheap_vm.errors import InputError
from wkheap_vm.hardware.parameters import DEFAULT_CODEC
from wkheap_vm.program import DEFAULT_SECONDS, DEFAULT_SEED

APP_HELP = "a .class, a .jar, a .jad, a folder of classes, or a bundled workload's name"
SIMULATOR_HELP = "verilator, icarus or amaranth (default: the fastest one installed)"
VERILOG_SIMULATOR_HELP = "verilator or icarus (default: the faster one installed)"


def folder_name(text: str) -> str:
    # To Path an empty name, as from an unset shell variable, is the current folder.
    if not text:
        raise argparse.ArgumentTypeError("the name is empty")
    return text


def file_name(text: str) -> str:
    if folder_name(text).endswith("/"):
        raise argparse.ArgumentTypeError(f"{text} names a folder, not a file")
    return text


def image_name(text: str) -> str:
    if text == "-":
        raise argparse.ArgumentTypeError("name a file, or /dev/stdout")
    return file_name(text)


def heap_name(text: str) -> str:
    return "/dev/stdin" if text == "-" else file_name(text)


def _rtl_codec(text: str) -> str:
    try:
        return rtl_codec(text)
    except InputError as error:  # argparse would put its own words in place of these.
        raise argparse.ArgumentTypeError(error) from None


def machine_options(parser: ArgumentParser, *, needs_rtl: bool = False) -> None:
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


def out_option(
    parser: ArgumentParser, holds: str, *, required: bool = True, default: str | None = None
) -> None:
    parser.add_argument(
        "--out",
        "-o",
        metavar="DIR",
        type=folder_name,
        required=required and default is None,
        default=default,
        help=f"the folder for {holds}" + (f" (default: {default})" if default else ""),
    )


def class_path_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--classpath",
        "-cp",
        metavar="A:B",
        action="append",
        default=[],
        help="more jars and folders of classes",
    )


def backend_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--backend", metavar="model|rtl", help="what answers for the hardware (default: model)"
    )
    parser.add_argument("--simulator", metavar="NAME", help=f"{SIMULATOR_HELP}; implies --backend rtl")


def result_options(parser: ArgumentParser, quiet_help: str) -> None:
    parser.add_argument(
        "--json", metavar="FILE", type=file_name, help="write the result as JSON; - is standard output"
    )
    parser.add_argument("--quiet", "-q", action="store_true", help=quiet_help)


def program_options(parser: ArgumentParser) -> None:
    machine_options(parser)
    backend_options(parser)
    launch_options(parser)


def max_cycles_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--max-cycles",
        metavar="N",
        help="stop a program after so many cycles, such as 1e9 or 10M (default: 0, for no limit)",
    )


def seeds(text: str) -> list[int]:
    return [int(seed) for seed in text.rstrip(", ").split(",")]


def launch_options(parser: ArgumentParser, *, several_seeds: bool = False) -> None:
    class_path_option(parser)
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
        type=file_name,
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
    parser.add_argument(
        "--map",
        metavar="NAME=PATH",
        action="append",
        default=[],
        help="a file or framebuffer that the program may reach; PATH:ro is read-only; may be repeated",
    )
    max_cycles_option(parser)
    parser.add_argument(
        "--seed",
        metavar="N,N" if several_seeds else "N",
        type=seeds if several_seeds else int,
        help=f"for the explorer (default: {DEFAULT_SEED})",
    )
    result_options(parser, quiet_help="no progress and no summary on standard error")


def one_program(parser: ArgumentParser) -> None:
    parser.add_argument("app", metavar="APP", help=APP_HELP)
    parser.add_argument(
        "--heap", metavar="SIZE", help="the SRAM budget (default: the workload's own, or 64K)"
    )
    program_options(parser)


def dump_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--dump", metavar="N", type=int, help="which of several dumps in the file (default: 1)"
    )
    parser.add_argument(
        "--partial",
        action="store_true",
        help="if the dump is cut short, go on with the objects that are whole",
    )
    result_options(parser, quiet_help="no progress on standard error")
