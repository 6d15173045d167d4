"""Threads, and waiting on monitors."""

from functools import partial
from itertools import islice

from wkheap_vm.natives.registry import native
from wkheap_vm.runtime.lifecycle import run_guarded, run_thread
from wkheap_vm.runtime.machine import Machine
from wkheap_vm.runtime.threads import Halt, JavaThread

MAX_THREADS = 10_000
"""Stacks lie outside the heap, so the budget does not bound them."""

_OBJECT = "java/lang/Object"
_THREAD = "java/lang/Thread"
_TIMER = "java/util/Timer"
_KEPT_INTERRUPT = "Thread", "interruptKept", "Z"
_HANDLER = "Ljava/lang/Thread$UncaughtExceptionHandler;"
_EXTRAS = "wkheap/ThreadExtras"
_MAX_TRACE_FRAMES = 1024
_RUNNABLE, _BLOCKED, _WAITING, _TIMED_WAITING, _TERMINATED = range(1, 6)
"""The ordinals of `Thread.State`."""


def _check_timeout(machine: Machine, timeout_ms: int) -> None:
    if timeout_ms < 0:
        machine.throw("IllegalArgumentException", "timeout value is negative")


@native(_OBJECT, "wait(J)V")
def wait(machine: Machine, this: int, timeout_ms: int) -> None:
    _check_timeout(machine, timeout_ms)
    monitor, scheduler = machine.owned_monitor(this), machine.scheduler
    # A thread that is both notified and interrupted returns normally, so the notification is not lost.
    notified = not scheduler.current.interrupted and machine.monitors.wait(monitor, timeout_ms or None)
    if not notified and scheduler.take_interrupt():
        machine.throw("InterruptedException")


@native(_OBJECT, "notify()V")
def notify(machine: Machine, this: int) -> None:
    machine.monitors.notify(machine.owned_monitor(this), everyone=False)


@native(_OBJECT, "notifyAll()V")
def notify_all(machine: Machine, this: int) -> None:
    machine.monitors.notify(machine.owned_monitor(this), everyone=True)


@native(_THREAD, "holdsLock(Ljava/lang/Object;)Z")
def holds_lock(machine: Machine, candidate: int) -> int:
    return int(machine.monitors.held(machine.not_null(candidate)) is not None)


@native(_THREAD, "currentThread()Ljava/lang/Thread;")
def current_thread(machine: Machine) -> int:
    return machine.current_thread_object()


@native(_THREAD, "sleep(J)V")
def sleep(machine: Machine, duration_ms: int) -> None:
    _check_timeout(machine, duration_ms)
    if not machine.scheduler.current.interrupted:
        machine.scheduler.park("sleeps", duration_ms or machine.platform.yield_ms(), interruptible=True)
    if machine.scheduler.take_interrupt():
        machine.throw("InterruptedException", "sleep interrupted")


@native(_THREAD, "yield()V")
def yield_now(machine: Machine) -> None:
    if duration_ms := machine.platform.yield_ms():
        machine.scheduler.park("sleeps", duration_ms)
    else:
        machine.scheduler.yield_now()


def _check_thread_count(machine: Machine) -> None:
    if len(machine.scheduler.threads) >= MAX_THREADS:
        machine.throw("OutOfMemoryError", f"unable to create a thread: {MAX_THREADS:,} are alive")


@native(_THREAD, "start0(Z)V")
def start(machine: Machine, this: int, is_daemon: int) -> None:
    _check_thread_count(machine)
    thread = machine.scheduler.start(partial(_run, machine), this, bool(is_daemon))
    thread.interrupted = machine.objects.flag(this, machine.place_of(*_KEPT_INTERRUPT))


def _run(machine: Machine) -> None:
    run_thread(machine)
    thread = machine.scheduler.current
    machine.objects.set_flag(thread.reference, machine.place_of(*_KEPT_INTERRUPT), thread.interrupted)


@native(_TIMER, "tie(Ljava/lang/Thread;ZLjava/util/Timer;)V")
def tie(machine: Machine, thread: int, is_daemon: int, timer: int) -> None:
    machine.objects.set_flag(thread, machine.place_of("Thread", "started", "Z"), True)
    machine.timers.tie(thread, bool(is_daemon), timer)


@native(_TIMER, "setAlarm(Ljava/lang/Thread;ZJ)V")
def set_alarm(machine: Machine, thread: int, is_daemon: int, delay_ms: int) -> None:
    if delay_ms >= 0 and not machine.timers.is_scheduled(thread):
        _check_thread_count(machine)
    machine.timers.set_alarm(
        thread, bool(is_daemon), delay_ms if delay_ms >= 0 else None, partial(run_thread, machine)
    )


@native(_THREAD, "isAlive()Z")
def is_alive(machine: Machine, this: int) -> int:
    return int(this in machine.timers.threads or machine.scheduler.find(this) is not None)


@native(_THREAD, "activeCount()I")
def active_count(machine: Machine) -> int:
    return len(machine.scheduler.threads) + len(machine.timers.idle)


@native(_THREAD, "interrupt()V")
def interrupt(machine: Machine, this: int) -> None:
    if thread := machine.scheduler.find(this):
        machine.scheduler.interrupt(thread)
    else:
        machine.objects.set_flag(this, machine.place_of(*_KEPT_INTERRUPT), True)


@native(_THREAD, "interrupted()Z")
def interrupted(machine: Machine) -> int:
    return int(machine.scheduler.take_interrupt())


@native(_THREAD, "isInterrupted()Z")
def is_interrupted(machine: Machine, this: int) -> int:
    if thread := machine.scheduler.find(this):
        return int(thread.interrupted)
    return int(machine.objects.flag(this, machine.place_of(*_KEPT_INTERRUPT)))


@native(_THREAD, "stateOnceStarted()I")
def state(machine: Machine, this: int) -> int:
    if not (thread := machine.scheduler.find(this) or machine.timers.threads.get(this)):
        return _TERMINATED
    if any(thread in each.entering for each in machine.monitors.by_reference.values()):
        return _BLOCKED
    return _RUNNABLE if not thread.parked_for else _TIMED_WAITING if thread.alarm else _WAITING


@native(_THREAD, "sites()[I")
def sites(machine: Machine, this: int) -> int:
    return _new_trace(machine, machine.scheduler.find(this), _MAX_TRACE_FRAMES)


@native("java/lang/StackWalker", "sites()[I")
def own_sites(machine: Machine) -> int:
    return _new_trace(machine, machine.scheduler.current, None)


def _new_trace(machine: Machine, thread: JavaThread | None, most_frames: int | None) -> int:
    stacks = machine.stacks
    found = islice(stacks.visible_sites(thread.top_frame if thread else None), most_frames)
    numbers = [stacks.number_of(site) for site in found]
    trace = machine.objects.new_array(machine.loader.load("[I"), len(numbers))
    machine.objects.set_words(trace, machine.objects.first_element, numbers)
    return trace


@native(_THREAD, "all()[Ljava/lang/Thread;")
def all_threads(machine: Machine) -> int:
    machine.current_thread_object()
    threads = [each for each in (*machine.scheduler.threads, *machine.timers.idle) if each.reference]
    return machine.new_array_of(machine.loader.load(f"[L{_THREAD};"), threads, lambda each: each.reference)


@native(_EXTRAS, f"peek(L{_THREAD};)L{_EXTRAS};")
def peek_extras(machine: Machine, thread: int) -> int:
    held = machine.objects.word(machine.not_null(thread), machine.offset_of("Thread", "handler", _HANDLER))
    return held if held and machine.objects.class_of(held).name == _EXTRAS else 0


@native(_EXTRAS, f"attach(L{_THREAD};)L{_EXTRAS};")
def attach_extras(machine: Machine, this: int, thread: int) -> int:
    if found := peek_extras(machine, thread):
        return found
    objects, offset = machine.objects, machine.offset_of("Thread", "handler", _HANDLER)
    own_offset = machine.loader.load(_EXTRAS).fields["handler", _HANDLER].position
    objects.set_word(this, own_offset, objects.word(thread, offset))
    objects.set_word(thread, offset, this)
    return this


class _Shutdown:
    """Runs the program's hooks, at `System.exit` or when only daemons are left."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self.has_hooks = self.has_begun = False

    def run_hooks(self) -> None:
        machine = self._machine
        while self.has_begun:
            machine.scheduler.park("waits in System.exit for the shutdown hooks")
        self.has_begun, machine.scheduler.farewell = True, None
        machine.call(machine.library_class("ShutdownHooks").methods["run", "()V"])

    def farewell(self) -> None:
        run_guarded(self._machine, self.run_hooks)
        for thread in self._machine.scheduler.threads:  # As on `java`, the run waits for nothing more.
            thread.is_daemon = True


@native("java/lang/ShutdownHooks", "arm()V")
def arm_shutdown_hooks(machine: Machine) -> None:
    shutdown = machine.part(_Shutdown)
    shutdown.has_hooks, machine.scheduler.farewell = True, shutdown.farewell


@native("wkheap/Native", "exit(I)V")
def exit_(machine: Machine, status: int) -> None:
    machine.platform.check_exit()
    if (shutdown := machine.part(_Shutdown)).has_hooks:
        shutdown.run_hooks()
    raise Halt(status)
