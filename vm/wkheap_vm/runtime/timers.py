"""The threads of `java.util.Timer`, which have a stack only while they run tasks.

Between tasks such a thread is just an alarm, and with no task left it is no root either. A collection
that finds its timer dead therefore frees all of it, and no bytecode runs to end it. So a program's
work does not depend on when its collections happen.
"""

from collections.abc import Callable
from functools import partial

from greenlet import greenlet

from wkheap_vm.runtime.clock import Clock
from wkheap_vm.runtime.monitors import Monitors
from wkheap_vm.runtime.threads import JavaThread, Scheduler

IsLive = Callable[[int], bool]

_LOOK_EVERY_MS = 1000
"""How often a program that only idle timers keep alive is asked whether it can still reach them."""


class TimerThread(JavaThread):
    run: Callable[[], None]

    def __init__(self, reference: int, is_daemon: bool) -> None:
        super().__init__(lambda: None, reference, is_daemon)
        self.parked_for = "waits for a task"
        self.timer = 0
        """Held weakly, and 0 once it is cancelled or dead."""

        self.due_cycles: int | None = None
        self.is_scheduled = False


class Timers:
    def __init__(
        self, scheduler: Scheduler, monitors: Monitors, clock: Clock, find_live: Callable[[], IsLive]
    ) -> None:
        self.threads: dict[int, TimerThread] = {}
        """Those that are alive, by their `Thread` objects."""

        self._scheduler, self._monitors, self._clock = scheduler, monitors, clock
        self._find_live = find_live
        self._next_look_cycles = 0
        scheduler.is_kept_alive = self._keep_program_alive

    @property
    def idle(self) -> list[TimerThread]:
        """Those that the scheduler does not know."""
        return [thread for thread in self.threads.values() if not thread.is_scheduled]

    def is_scheduled(self, reference: int) -> bool:
        return reference in self.threads and self.threads[reference].is_scheduled

    def tie(self, reference: int, is_daemon: bool, timer: int) -> None:
        """Keep a thread alive for as long as `timer` is. With 0, it ends when it has nothing to run."""
        thread = self._thread(reference, is_daemon)
        thread.timer = timer
        self._next_look_cycles = 0
        self._end_if_done(thread)

    def set_alarm(
        self, reference: int, is_daemon: bool, delay_ms: int | None, run: Callable[[], None]
    ) -> None:
        """Say when the thread next calls `run`, in place of what was said before."""
        thread, clock = self._thread(reference, is_daemon), self._clock
        thread.run = run
        thread.due_cycles = None if delay_ms is None else clock.now_cycles + delay_ms * clock.cycles_per_ms
        if thread.fiber:  # It is running, and looks at its alarm afterwards.
            return
        if thread.is_scheduled:
            self._scheduler.withdraw(thread)
        self._follow_alarm(thread)

    def forget_dead(self, is_live: IsLive) -> None:
        for thread in [each for each in self.threads.values() if each.timer and not is_live(each.timer)]:
            thread.timer = 0
            self._end_if_done(thread)

    def relocate(self, forward: Callable[[int], int]) -> None:
        """After the scheduler's own threads have been moved."""
        for thread in self.threads.values():
            thread.timer = thread.timer and forward(thread.timer)
            if not thread.is_scheduled:
                thread.reference = forward(thread.reference)
        self.threads = {thread.reference: thread for thread in self.threads.values()}

    def _thread(self, reference: int, is_daemon: bool) -> TimerThread:
        # A timer can be collected in the middle of its last call.
        if reference not in self.threads:
            self.threads[reference] = TimerThread(reference, is_daemon)
        return self.threads[reference]

    def _follow_alarm(self, thread: TimerThread) -> None:
        thread.is_scheduled = thread.due_cycles is not None
        thread.parked_for = "waits for a task"
        if thread.due_cycles is None:
            self._end_if_done(thread)
        else:
            thread.fiber = greenlet(self._serve)
            thread.on_end = partial(self._follow_alarm, thread)
            self._scheduler.admit(thread, thread.due_cycles)

    def _serve(self) -> None:
        thread = self.threads[self._scheduler.current.reference]
        thread.due_cycles, thread.interrupted = None, False
        thread.run()

    def _end_if_done(self, thread: TimerThread) -> None:
        if thread.timer or thread.is_scheduled:
            return
        del self.threads[thread.reference]
        thread.on_end = None
        if thread.reference in self._monitors.by_reference:
            self._scheduler.start(self._wake_joiners, thread.reference, thread.is_daemon)

    def _wake_joiners(self) -> None:
        monitor = self._monitors.enter(self._scheduler.current.reference)
        self._monitors.notify(monitor, everyone=True)
        self._monitors.exit(monitor)

    def _keep_program_alive(self, is_stuck: bool) -> bool:
        """Looks for itself, and at set times, since each memory collects at other moments."""
        if not is_stuck and self._clock.now_cycles < self._next_look_cycles:
            return True
        if self.idle:
            self.forget_dead(self._find_live())
        is_kept = any(not thread.is_daemon for thread in self.idle)
        wait_cycles = _LOOK_EVERY_MS * self._clock.cycles_per_ms
        self._next_look_cycles = self._clock.now_cycles + wait_cycles if is_kept and not is_stuck else 0
        return is_kept
