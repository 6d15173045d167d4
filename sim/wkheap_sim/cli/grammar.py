"""The options that several commands share."""

import argparse

from wkheap_sim import silicon
from wkheap_sim.cli.declaring import Parser
from wkheap_sim.cli.flags import with_flags
from wkheap_sim.runs.backends import WAVE_CYCLES, rtl_codec
from wkheap_sim.runs.c_apps import ALLOCATORS, MAX_CYCLES
from wkheap_vm import codecs
from wkheap_vm.errors import InputError
from wkheap_vm.hardware.parameters import DEFAULT_CODEC
from wkheap_vm.program import DEFAULT_SECONDS, DEFAULT_SEED

APP_HELP = "a .class, a .jar, a .jad, a folder of classes, or a bundled workload's name"
C_APP_HELP = "the .c files of one program, an ELF file, or a bundled C program's name"
C_MAX_CYCLES = f"{MAX_CYCLES // 10**6}M"
OWN_CODEC = "your own as MODULE:CLASS"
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
        raise argparse.ArgumentTypeError(with_flags(error)) from None


def machine_options(parser: Parser, *, needs_rtl: bool = False, codec: str = DEFAULT_CODEC) -> None:
    names = codecs.with_rtl() if needs_rtl else codecs.NAMES
    parser.option(
        "--codec NAME",
        f"one of: {', '.join(names)} (default: {codec})" + ("" if needs_rtl else f", or {OWN_CODEC}"),
        type=_rtl_codec if needs_rtl else str,
    )
    parser.option("--config FILE.toml", "configuration keys; options win over them")
    parser.repeated("--set KEY=VALUE", "any configuration key; may be repeated")


def out_option(parser: Parser, holds: str, *, required: bool = True, default: str | None = None) -> None:
    parser.option(
        "--out -o DIR",
        f"the folder for {holds}" + (f" (default: {default})" if default else ""),
        type=folder_name,
        required=required and default is None,
        default=default,
    )


def class_path_option(parser: Parser) -> None:
    parser.repeated("--classpath -cp A:B", "more jars and folders of classes; lib/* is every jar in lib")


def backend_options(parser: Parser) -> None:
    parser.option("--backend model|rtl", "what compresses, decompresses and looks up pages (default: model)")
    parser.option("--simulator NAME", f"{SIMULATOR_HELP}; implies --backend rtl")


def result_options(parser: Parser) -> None:
    parser.option(
        "--json FILE",
        "write the result; - is standard output, and moves the table to standard error",
        type=file_name,
    )
    parser.flag("--quiet -q", "no progress and no summary")


def memory_option(parser: Parser) -> None:
    parser.option("--memory compressed|flat", "the heap to run on (default: compressed)")


def port_trace_option(parser: Parser) -> None:
    parser.option(
        "--port-trace FILE", "write the memory's traffic, for replay; FILE.gz is gzipped", type=image_name
    )


def heap_option(parser: Parser) -> None:
    parser.option(
        "--heap SIZE", "the SRAM budget, with everything counted (default: the workload's own, or 64K)"
    )


def max_cycles_option(parser: Parser, default: str = "0, for no limit") -> None:
    parser.option(
        "--max-cycles N", f"stop a program after so many cycles, such as 1e9 or 10M (default: {default})"
    )


def wave_cycles_option(parser: Parser, of: str) -> None:
    parser.option(
        "--wave-cycles N",
        f"end the waveform after so many cycles of {of}; 0 for all (default: {WAVE_CYCLES})",
        type=int,
        default=WAVE_CYCLES,
    )


def technology_option(parser: Parser) -> None:
    parser.option(
        "--technology NAME",
        f"prices area and energy: {', '.join(silicon.SHIPPED)} or a TOML file (default: {silicon.DEFAULT})",
        type=file_name,
    )


def c_options(parser: Parser) -> None:
    parser.repeated(
        "--cflags FLAGS", "options for the C compiler, as in '-O3 -Iinclude -DN=9'; may be repeated"
    )
    parser.option(
        "--stack SIZE", "a C program's stack, beside the heap (default: a bundled one's own, or 16K)"
    )
    parser.option(f"--malloc {'|'.join(ALLOCATORS)}", f"a C program's allocator (default: {ALLOCATORS[0]})")


def seeds(text: str) -> list[int]:
    return [int(seed) for seed in text.rstrip(", ").split(",")]


def launch_options(parser: Parser, *, several_seeds: bool = False, takes_c: bool = False) -> None:
    class_path_option(parser)
    parser.option("--main CLASS", "the class to start (default: the jar's Main-Class)")
    parser.repeated(
        "--midlet NAME", "the MIDlet to start, by name, number or class; sweep and paper take several"
    )
    parser.repeated(
        "--scenario FILE.toml",
        "a MIDlet's input, or one for each --midlet (default: a seeded explorer)",
        type=file_name,
    )
    parser.option(
        "--seconds N",
        f"end at this virtual time (default for a MIDlet: the scenario's, or {DEFAULT_SECONDS})",
        type=float,
    )
    parser.repeated(
        "--map NAME=PATH",
        "a file or framebuffer to reach as a flex array; PATH:ro is read-only; may be repeated",
    )
    parser.repeated(
        "--dir PATH", "a folder whose files the program may use; only run changes it; may be repeated"
    )
    if takes_c:
        c_options(parser)
        max_cycles_option(parser, f"no limit for Java, and {C_MAX_CYCLES} for C")
    else:
        max_cycles_option(parser)
    parser.option(
        f"--seed {'N,N' if several_seeds else 'N'}",
        f"decides the explorer's moves (default: {DEFAULT_SEED})",
        type=seeds if several_seeds else int,
    )
    technology_option(parser)
    result_options(parser)


def one_program(parser: Parser) -> None:
    parser.operand("app", "APP", APP_HELP)
    heap_option(parser)
    machine_options(parser)
    backend_options(parser)
    launch_options(parser)


def dump_options(parser: Parser) -> None:
    parser.option("--dump N", "which of several dumps in the file (default: 1)", type=int)
    parser.flag("--partial", "if the dump is cut short, go on with the objects that are whole")
    parser.option("--layout kvm|compact", "how a dump's objects are laid out (default: kvm)")
    result_options(parser)
