"""How the main thread and other threads begin and end."""

from collections.abc import Callable

from wkheap_vm.runtime.console import STDERR
from wkheap_vm.runtime.frames import holding
from wkheap_vm.runtime.launcher import Main, call_main
from wkheap_vm.runtime.machine import Machine
from wkheap_vm.runtime.report import Uncaught
from wkheap_vm.runtime.threads import Halt
from wkheap_vm.runtime.unwinding import Unwinding, payload
from wkheap_vm.support.printing import printable

_KEPT_MESSAGE_CHARS = 300
_MAX_SURVIVED_THREADS = 100
"""A MIDlet may lose a thread in every frame. Its notes count them all."""


def run_main(machine: Machine, main: Main, args: tuple[str, ...]) -> str | None:
    """Be the main thread. Returns the class of the exception that ended it, if one did."""

    def body() -> None:
        machine.preallocate_out_of_memory_error()
        call_main(machine, main, args)

    return run_guarded(machine, body)


def run_thread(machine: Machine) -> None:
    """Be a thread that the program has started."""

    def body() -> None:
        table = machine.code.dispatch_table(machine.library_class("Thread").methods["run", "()V"])
        this = machine.scheduler.current.reference
        table[machine.objects.class_of(this).word](1, this)

    run_guarded(machine, body, may_survive=True)


def run_guarded(machine: Machine, body: Callable[[], None], *, may_survive: bool = False) -> str | None:
    """Be a thread. Returns the class of the exception that ended it, if one did.

    With `may_survive`, the platform may let the program go on without the thread.
    """
    thrown = failure = None
    try:
        body()
    except Unwinding as error:
        thrown = payload(error)
    if thrown is not None:
        failure = report_uncaught(machine, thrown, may_survive=may_survive)
        if machine.report.failure:
            raise Halt(1)
    if reference := machine.scheduler.current.reference:  # Wake the threads that are in `join`.
        monitor = machine.monitors.enter(reference)
        machine.monitors.notify(monitor, everyone=True)
        machine.monitors.exit(monitor)
    return failure


@holding("error")
def report_uncaught(machine: Machine, thrown: int | str, *, may_survive: bool = False) -> str:
    error = machine.caught(thrown)
    name = str(machine.objects.class_of(error)) if error else "java.lang.OutOfMemoryError"
    survived = may_survive and bool(error) and machine.platform.survives(error)
    if not survived:
        machine.platform.on_uncaught(name)
    # Noted first, since the program's handler may print nothing, or never return.
    message = thrown if isinstance(thrown, str) else machine.message_of(error)
    if not survived or len(machine.report.uncaught) < _MAX_SURVIVED_THREADS:
        machine.report.uncaught.append(Uncaught(name, message[:_KEPT_MESSAGE_CHARS]))
    try:
        thread = machine.current_thread_object()
        uncaught = machine.library_class("Thread").methods["uncaught", "(Ljava/lang/Throwable;Z)V"]
        machine.call(uncaught, thread, error, int(survived))
    except Unwinding:
        # The heap is too full even to print, or the exception's own methods throw.
        cause = f": {thrown}" if isinstance(thrown, str) else ""
        machine.console.write_text(STDERR, f"\nUncaught {printable(name)}{cause}\n")
    return name
