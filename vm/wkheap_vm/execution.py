"""Run a program from start to end."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO

from wkheap_vm.classfile.classpath import ClassPath
from wkheap_vm.config import Config
from wkheap_vm.errors import InputError, SimulationError
from wkheap_vm.hardware import Hardware
from wkheap_vm.memory.interface import Memory
from wkheap_vm.outcome import Outcome
from wkheap_vm.program import Program
from wkheap_vm.runtime import lifecycle
from wkheap_vm.runtime.classes import JavaClass, LinkError, Method
from wkheap_vm.runtime.console import Console
from wkheap_vm.runtime.machine import Machine
from wkheap_vm.runtime.threads import Halt

CLASS_LIBRARY = Path(__file__).with_name("classlib.jar")

# Python's limit must never bite before Java's, since it could strike in the middle of the memory's work.
_PYTHON_FRAMES_PER_JAVA_FRAME = 3
_SPARE_PYTHON_FRAMES = 5000


def execute(
    program: Program,
    config: Config,
    *,
    hardware: Hardware | None = None,
    stdin: BinaryIO | None = None,
    stdout: BinaryIO | None = None,
    stderr: BinaryIO | None = None,
    progress: Callable[[int], None] | None = None,
    on_memory: Callable[[Memory], None] | None = None,
) -> Outcome:
    """Run `program` on the machine that `config` describes.

    Without `hardware`, the models answer. A stream that is left out is empty or discarded.
    `progress` is given the bytecodes so far at each time slice, and `on_memory` sees the memory
    before the program starts. An exception from a stream or a callback ends the run and passes through.
    """
    console = Console(stdin, stdout, stderr)

    def on_slice() -> None:
        console.flush()
        if progress:
            progress(machine.clock.bytecodes)

    python_limit = sys.getrecursionlimit()
    needed_frames = _PYTHON_FRAMES_PER_JAVA_FRAME * config.max_stack_frames + _SPARE_PYTHON_FRAMES
    sys.setrecursionlimit(python_limit + needed_frames)
    try:
        with ClassPath([CLASS_LIBRARY, *program.class_path]) as class_path:
            machine = Machine(program, class_path, config, hardware, console, on_slice)
            if on_memory:
                on_memory(machine.memory)
            exit_status, failure = _run_to_end(machine, program)
    finally:
        sys.setrecursionlimit(python_limit)
        console.flush()
    return Outcome(
        exit_status=exit_status,
        failure=failure,
        bytecodes=machine.clock.bytecodes,
        bytecode_cycles=machine.clock.bytecode_cycles,
        access_cycles=machine.clock.access_cycles,
        idle_cycles=machine.clock.idle_cycles,
        memory=machine.memory.figures(),
    )


def _find_main(machine: Machine, program: Program) -> tuple[JavaClass, Method]:
    where = f"{program.class_path[0]}: " if program.class_path else ""
    try:
        main_class = machine.loader.load(program.main_class.replace(".", "/"))
    except LinkError as error:
        raise InputError(f"{where}cannot load the main class: {error.error_class}: {str(error)!r}") from None
    main = main_class.find_method("main", "([Ljava/lang/String;)V")
    if not main or not main.is_static:
        raise InputError(f"{where}class {program.main_class!r} has no method static void main(String[])")
    return main_class, main


def _run_to_end(machine: Machine, program: Program) -> tuple[int, str | None]:
    main_class, main = _find_main(machine, program)
    failure: str | None = None

    def main_thread() -> None:
        nonlocal failure
        failure = lifecycle.run_main(machine, main_class, main, program.args)

    machine.scheduler.start(main_thread, 0, is_daemon=False)
    try:
        if not machine.scheduler.run():
            lifecycle.report_deadlock(machine)
            failure = "deadlock"
    except Halt as halt:
        return halt.status, None
    except IndexError as error:
        raise SimulationError(
            "the heap is corrupt: the program followed a reference that leads outside it"
        ) from error
    finally:
        machine.scheduler.discard_threads()
    return int(failure is not None), failure
