"""Deterministic green threads on virtual time: round robin, with a fixed slice of bytecodes."""

import heapq
import itertools
import math
import sys
from collections import deque
from collections.abc import Callable
from functools import partial
from types import FrameType

from greenlet import getcurrent, greenlet

from wkheap_vm.runtime.clock import Clock

PARKED = "is parked"


class Halt(BaseException):
    """The program has asked to end at once."""

    def __init__(self, status: int) -> None:
        self.status = status


class TimeUp(Exception):
    """Virtual time has reached its limit."""


class JavaThread:
    def __init__(self, body: Callable[[], None], reference: int, is_daemon: bool) -> None:
        self.fiber = greenlet(body)
        self.reference = reference
        """Its `Thread` object. The main thread has none until the program asks for it."""

        self.is_daemon = is_daemon
        self.interrupted = False
        self.has_permit = False
        """Whether its next `LockSupport.park` returns at once."""

        self.parked_for: str | None = None
        self.interruptible = False
        self.alarm: tuple[int, int, JavaThread] | None = None
        self.on_end: Callable[[], None] | None = None
        self.run_cycles = 0
        """The virtual time of its finished turns."""

    @property
    def top_frame(self) -> FrameType | None:
        return sys._getframe(1) if self.fiber is getcurrent() else self.fiber.gr_frame


class Scheduler:
    current: JavaThread

    def __init__(self, clock: Clock, on_slice: Callable[[], None]) -> None:
        self.threads: list[JavaThread] = []
        """Those that have been started and have not ended."""

        self.is_kept_alive: Callable[[bool], bool] = lambda is_stuck: False
        """Asked when only daemons are left here, and, with True, when no thread can go on."""

        self.sleep: Callable[[int, Callable[[], None]], None] = lambda _, pass_time: pass_time()
        """`Memory.sleep`."""

        self.farewell: Callable[[], None] | None = None
        """The body of a thread that is started when only daemons are left."""

        self._clock = clock
        self._on_slice = on_slice
        self._hub = getcurrent()
        self._runnable: deque[JavaThread] = deque()
        self._alarms: list[tuple[int, int, JavaThread]] = []
        self._alarm_numbers = itertools.count()
        self._turn_began = 0

    def start(self, body: Callable[[], None], reference: int, is_daemon: bool) -> JavaThread:
        thread = JavaThread(body, reference, is_daemon)
        self.admit(thread, due_cycles=0)
        return thread

    def admit(self, thread: JavaThread, due_cycles: int) -> None:
        """Start a thread at the time given."""
        thread.fiber.parent = self._hub
        self.threads.append(thread)
        if due_cycles > self._clock.now_cycles:
            self._set_alarm(thread, due_cycles)
        else:
            thread.parked_for = None
            self._runnable.append(thread)

    def withdraw(self, thread: JavaThread) -> None:
        """Take back a thread that has not had its first turn."""
        self.unpark(thread)
        self._runnable.remove(thread)
        self.threads.remove(thread)

    def find(self, reference: int) -> JavaThread | None:
        return next((thread for thread in self.threads if thread.reference == reference), None)

    def run(self, until_cycles: float = math.inf) -> bool:
        """Run until only daemons are left. Returns False on deadlock, and raises `TimeUp` at the limit."""
        while self._goes_on():
            if not self._runnable:
                if not self._alarms:
                    return False
                wake_cycles = int(min(self._alarms[0][0], until_cycles))
                self.sleep(wake_cycles - self._clock.now_cycles, partial(self._clock.idle_until, wake_cycles))
                self._ring_alarms()
            if self._clock.now_cycles >= until_cycles:
                raise TimeUp
            self._clock.start_slice()
            self._on_slice()
            self.current = self._runnable.popleft()
            self._turn_began = self._clock.now_cycles
            self.current.fiber.switch()
            self.current.run_cycles = self.own_cycles()
            if self.current.fiber.dead:
                self.threads.remove(self.current)
                if self.current.on_end:
                    self.current.on_end()
        return True

    def own_cycles(self) -> int:
        """The virtual time for which the current thread has run."""
        return self.current.run_cycles + self._clock.now_cycles - self._turn_began

    def _goes_on(self) -> bool:
        is_kept = not self._runnable and not self._alarms and self.is_kept_alive(True)
        if is_kept or any(not thread.is_daemon for thread in self.threads) or self.is_kept_alive(False):
            return True
        farewell, self.farewell = self.farewell, None
        if farewell:
            self.start(farewell, 0, is_daemon=False)
        return farewell is not None

    def discard_threads(self) -> None:
        """Unwind what is left. The cycle collector cannot free a suspended greenlet."""
        for thread in self.threads:
            self.current = thread
            thread.fiber.throw()

    def yield_now(self) -> None:
        self._ring_alarms()
        self._runnable.append(self.current)
        self._hub.switch()

    def park(self, reason: str, timeout_ms: int | None = None, interruptible: bool = False) -> None:
        """Suspend the running thread until `unpark`, the timeout or, if it may be, an interrupt."""
        clock = self._clock
        due_cycles = None if timeout_ms is None else clock.now_cycles + timeout_ms * clock.cycles_per_ms
        self._suspend(reason, due_cycles, interruptible)

    def await_permit(self, due_cycles: int | None) -> None:
        """`LockSupport.park`."""
        thread = self.current
        is_due = due_cycles is not None and due_cycles <= self._clock.now_cycles
        if not (thread.has_permit or thread.interrupted or is_due):
            self._suspend(PARKED, due_cycles, interruptible=True)
        thread.has_permit = False

    def give_permit(self, thread: JavaThread) -> None:
        thread.has_permit = True
        if thread.parked_for == PARKED:
            self.unpark(thread)

    def _suspend(self, reason: str, due_cycles: int | None, interruptible: bool) -> None:
        self._ring_alarms()
        thread = self.current
        thread.parked_for, thread.interruptible = reason, interruptible
        if due_cycles is not None:
            self._set_alarm(thread, due_cycles)
        self._hub.switch()

    def unpark(self, thread: JavaThread) -> None:
        if thread.alarm:
            self._alarms.remove(thread.alarm)
            heapq.heapify(self._alarms)
            thread.alarm = None
        if thread.parked_for:
            thread.parked_for, thread.interruptible = None, False
            self._runnable.append(thread)

    def interrupt(self, thread: JavaThread) -> None:
        thread.interrupted = True
        if thread.interruptible:
            self.unpark(thread)

    def take_interrupt(self) -> bool:
        """Test and clear the running thread's interrupt."""
        interrupted, self.current.interrupted = self.current.interrupted, False
        return interrupted

    def _set_alarm(self, thread: JavaThread, due_cycles: int) -> None:
        thread.alarm = due_cycles, next(self._alarm_numbers), thread
        heapq.heappush(self._alarms, thread.alarm)

    def _ring_alarms(self) -> None:
        while self._alarms and self._alarms[0][0] <= self._clock.now_cycles:
            thread = heapq.heappop(self._alarms)[2]
            thread.alarm = None
            self.unpark(thread)
