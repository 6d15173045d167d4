"""Put a machine and its plug-ins together, and run a program on it from start to end."""

import math
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from typing import BinaryIO

from wkheap_vm.classfile.classpath import CLASS_LIBRARY, ClassPath, LookUp
from wkheap_vm.classfile.model import ACC_ABSTRACT
from wkheap_vm.config import Config
from wkheap_vm.controller.watching import BusWatcher
from wkheap_vm.errors import InputError, SimulationError
from wkheap_vm.files.fence import Fence
from wkheap_vm.files.plugin import Files
from wkheap_vm.files.source import Ask
from wkheap_vm.flex.arrays import FlexArrays
from wkheap_vm.flex.outside import Outside
from wkheap_vm.jdk.supply import Supply
from wkheap_vm.memory.interface import Memory, StoreFailed
from wkheap_vm.midp.launch import start_midlet
from wkheap_vm.midp.phone import Phone
from wkheap_vm.natives.registry import postponed
from wkheap_vm.outcome import CYCLE_LIMIT, CYCLE_LIMIT_EXIT_STATUS, OUT_OF_MEMORY, Needs, Outcome
from wkheap_vm.program import Program
from wkheap_vm.runtime import lifecycle
from wkheap_vm.runtime.classes import JavaClass, LinkError
from wkheap_vm.runtime.console import Console
from wkheap_vm.runtime.host import python_made_ready
from wkheap_vm.runtime.launcher import Main, find_main
from wkheap_vm.runtime.machine import Machine
from wkheap_vm.runtime.report import Uncaught
from wkheap_vm.runtime.snapshots import Snapshot
from wkheap_vm.runtime.thread_dump import dump_threads
from wkheap_vm.runtime.threads import Halt, TimeUp
from wkheap_vm.runtime.watchdog import CyclesUp, Watchdog
from wkheap_vm.translate.functions import make_function


@postponed
def _register_the_plug_ins_natives() -> None:
    import wkheap_vm.files.natives
    import wkheap_vm.flex.natives
    import wkheap_vm.midp.natives
    import wkheap_vm.remote.natives  # noqa: F401


def execute(
    program: Program,
    config: Config,
    *,
    bus: BusWatcher | None = None,
    stdin: BinaryIO | None = None,
    stdout: BinaryIO | None = None,
    stderr: BinaryIO | None = None,
    progress: Callable[[int], None] | None = None,
    on_memory: Callable[[Memory], None] | None = None,
    on_screen: Callable[[bytes], None] | None = None,
    on_snapshot: Callable[[Snapshot], None] | None = None,
    on_look_up: LookUp | None = None,
    on_needs: Callable[[Needs], None] | None = None,
    ask_folders: Ask | None = None,
    write_through: bool = False,
    sample_live: bool = False,
) -> Outcome:
    """Run `program` on the machine that `config` describes.

    `bus` is told of each transfer on the controller's ports. A stream left out is empty or discarded.
    `progress` is given the bytecodes so far at each time slice, and `on_memory` sees the memory
    before the program starts. `on_screen` is given the last screen as a PNG, and `on_snapshot` the live
    objects at their peak, however the program ended. `sample_live` finds only the size of that peak.
    `on_needs` is called at the end, even if an exception leaves the run without an outcome.
    Only with `write_through` does the program change its mapped files and folders; otherwise it changes a
    copy, and `ask_folders` may take the place of the disk.
    An exception from a stream or a callback ends the run and passes through.
    """
    console = Console(stdin, stdout, stderr)
    fence, entries = Fence(program.folders, program.class_path), [CLASS_LIBRARY, *program.class_path]

    def on_slice() -> None:
        console.flush()
        if watchdog:
            watchdog.on_slice()
        if machine.peak:
            machine.peak.on_slice()
        if progress:
            progress(machine.clock.bytecodes)

    try:
        with (
            python_made_ready(config.max_stack_frames),
            ClassPath(entries, on_look_up, program.main_class, fence.admits) as class_path,
            closing(Outside(program.maps, write_through=write_through)) as outside,
            ExitStack() as at_end,
        ):
            watch_peak = sample_live or on_snapshot is not None
            supply = Supply() if program.midlet is None else None
            machine = Machine(class_path, supply, config, bus, console, make_function, on_slice, watch_peak)
            machine.plug_in(Phone(machine, program.properties, program.scenario))
            machine.plug_in(FlexArrays(machine, outside))
            files = Files(machine, program.folders, fence.refusals, ask_folders, write_through=write_through)
            machine.plug_in(files)
            at_end.callback(files.close)
            watchdog = Watchdog(config, machine.clock, machine.memory.meter) if config.max_cycles else None
            if on_needs:
                at_end.callback(lambda: on_needs(_needs(machine)))
            if on_memory:
                on_memory(machine.memory)
            exit_status, failure = _run_to_end(machine, program)
            for plug_in in machine.plug_ins:
                plug_in.finish(has_failed=bool(failure))
            if on_screen:
                on_screen(machine.part(Phone).pixels.screen_png())
            if machine.peak:
                machine.peak.look()
                if on_snapshot:
                    on_snapshot(machine.peak.snapshot())
    finally:
        console.flush()
    return Outcome(
        exit_status=exit_status,
        failure=failure,
        thread_failures=_besides(failure, machine.report.uncaught),
        was_stopped=machine.report.was_stopped,
        ran_out_of_memory=machine.report.ran_out_of_memory,
        observed=machine.report.observed,
        notes=tuple(machine.report.notes),
        **vars(_needs(machine)),
        bytecodes=machine.clock.bytecodes,
        bytecode_cycles=machine.clock.bytecode_cycles,
        access_cycles=machine.clock.access_cycles,
        idle_cycles=machine.clock.idle_cycles,
        memory=machine.memory.figures(),
        sampled_live_bytes=machine.peak.peak_bytes if machine.peak else None,
        mapped_bytes=outside.mapped_bytes,
        outside_words=outside.words_touched,
    )


def _needs(machine: Machine) -> Needs:
    supply, refusals = machine.loader.supply, machine.part(Files).refusals
    return Needs(
        lacking=machine.gaps.names,
        refused=refusals.paths,
        refusal_notes=refusals.notes,
        jdk=supply.used_jdk if supply else None,
        depends_on_jdk=supply is not None and (supply.is_used or supply.is_consulted),
    )


def _besides(failure: str | None, uncaught: list[Uncaught]) -> tuple[Uncaught, ...]:
    own = next((each for each in reversed(uncaught) if each.class_name == failure), None)
    return tuple(each for each in uncaught if each is not own)


def _where(program: Program) -> str:
    return f"{program.class_path[0]}: " if program.class_path else ""


def _load_main_class(machine: Machine, program: Program) -> JavaClass:
    try:
        return machine.loader.load(program.main_class.replace(".", "/"))
    except LinkError as error:
        cause = ". ".join([f"{error.error_class}: {str(error)!r}", *machine.part(Files).refusals.notes])
        raise InputError(f"{_where(program)}cannot load the main class: {cause}") from None


def _check_midlet(main_class: JavaClass, program: Program) -> None:
    name = f"{_where(program)}the MIDlet {program.main_class!r}"
    if main_class.file.flags & ACC_ABSTRACT:
        raise InputError(f"{name} is abstract")
    if not main_class.find_method("<init>", "()V"):
        raise InputError(f"{name} has no constructor without parameters")


def _run_to_end(machine: Machine, program: Program) -> tuple[int, str | None]:
    main_class = _load_main_class(machine, program)
    failure: str | None = None
    until_cycles = math.inf

    def main_thread(main: Main) -> None:
        nonlocal failure
        failure = lifecycle.run_main(machine, main, program.args)

    if program.midlet is None:
        main = find_main(main_class, _where(program))
        machine.scheduler.start(partial(main_thread, main), 0, is_daemon=False)
        if program.duration_seconds:
            until_cycles = math.ceil(program.duration_seconds * 1000 * machine.clock.cycles_per_ms)
    else:
        _check_midlet(main_class, program)
        start_midlet(machine, main_class, program.scenario, program.duration_seconds, program.seed)
    try:
        if not machine.scheduler.run(until_cycles):
            dump_threads(machine, "Deadlock: every thread waits, and nothing will wake one.")
            failure = "deadlock"
    except Halt as halt:
        failure = machine.report.failure
        return (1 if failure else halt.status), failure
    except CyclesUp:
        dump_threads(machine, f"Stopped at the limit of {machine.config.max_cycles:,} cycles.")
        return CYCLE_LIMIT_EXIT_STATUS, CYCLE_LIMIT
    except StoreFailed:
        machine.report.ran_out_of_memory = True
        machine.report.warn(
            "out of memory: the compressed heap has no room for a store, since data turned less compressible"
            " after it was allocated; use a larger heap"
        )
        return 1, OUT_OF_MEMORY
    except TimeUp:
        machine.report.was_stopped = True
        machine.report.tell(f"stopped after {program.duration_seconds:g} s of virtual time")
    except IndexError as error:
        raise SimulationError(
            "the heap is corrupt: the program followed a reference that leads outside it"
        ) from error
    finally:
        machine.scheduler.discard_threads()
    return int(failure is not None), failure
