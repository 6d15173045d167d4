"""The event thread, on which a MIDlet gets its callbacks one at a time, and the MIDlet's life cycle."""

from collections import deque
from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import Any

from wkheap_vm.midp.phone import Phone
from wkheap_vm.midp.suite import MIDLET_CLASS
from wkheap_vm.midp.survival import Survival
from wkheap_vm.midp.view import View
from wkheap_vm.runtime import lifecycle
from wkheap_vm.runtime.classes import JavaClass
from wkheap_vm.runtime.machine import Machine
from wkheap_vm.runtime.threads import Halt, JavaThread
from wkheap_vm.runtime.unwinding import Thrown

FRAME_MS = 20
"""The LCD takes 50 frames a second."""

RELIEF_MS = 500
"""A `startApp` that takes longer keeps its thread, and events go to a new one. Many games never leave it."""

DESTROY_GRACE_MS = 5000
"""How long the end waits for `destroyApp`."""

START_ATTEMPTS = 3
_RESTART_MS = 100
_FAREWELL_MS = 100
_EVENT_LOOP = "javax/microedition/lcdui/EventLoop"

Event = Callable[[], object]
"""Runs on the event thread."""


class State(Enum):
    NEW = auto()
    ACTIVE = auto()
    PAUSED = auto()
    DESTROYED = auto()


class Events:
    """A part of the phone. Methods that call Java run on the event thread, unless they say otherwise."""

    def __init__(self, machine: Machine) -> None:
        self.state = State.NEW
        self.view = View()
        self.draft = View()
        """The view that the library is describing."""

        self.destroyed_by: JavaThread | None = None
        """The thread that called `notifyDestroyed`."""

        self.is_ending = False
        self.before_end: Callable[[], None] | None = None
        """Called when the MIDlet ends the run itself."""

        self._machine = machine
        self._scheduler = machine.scheduler
        self._queue: deque[Event] = deque()
        self._thread: JavaThread | None = None
        self._update_at_ms: int | None = None
        self._next_frame_ms = 0
        self._offer: tuple[Callable[[View], Event | None], JavaThread] | None = None
        self._refused: View | None = None
        self._has_user = True
        self._is_idle = False

    @property
    def now_ms(self) -> int:
        return self._machine.clock.now_cycles // self._machine.clock.cycles_per_ms

    def sleep(self, duration_ms: int) -> None:
        self._scheduler.park("sleeps", duration_ms)

    def call(self, class_name: str, signature: str, *arguments: object) -> Any:
        """Call a static method of the library. A reference among the arguments needs its class ready."""
        owner = self._machine.loader.load(class_name)
        if not owner.ready:
            self._machine.initializer.initialize(owner)
        name, parenthesis, rest = signature.partition("(")
        return self._machine.call(owner.methods[name, parenthesis + rest], *arguments)

    def call_back(self, class_name: str, signature: str, *arguments: object) -> Any:
        """`call` a method that ends in a callback. Returns None if the MIDlet survived an exception there."""
        try:
            return self.call(class_name, signature, *arguments)
        except Thrown as error:
            if not self._machine.part(Survival).survive(error.args[0]):
                raise
            return None

    def spawn(self, body: Callable[[], None]) -> None:
        def thread() -> None:
            lifecycle.run_guarded(self._machine, body)

        self._scheduler.start(thread, 0, is_daemon=False)

    # For any thread.

    def post(self, event: Event) -> None:
        self._queue.append(event)
        self._rouse()

    def wake(self) -> None:
        self._update_at_ms = 0
        self._rouse()

    def offer(self, resolve: Callable[[View], Event | None], timeout_ms: int) -> bool:
        """Wait until `resolve` finds something to do on the screen, and the event thread is free to do it."""
        if self.state is State.PAUSED and self._has_user:
            self.post(self.resume)
        self._offer, self._refused = (resolve, self._scheduler.current), None
        self._rouse()
        self._scheduler.park("waits for the screen", max(timeout_ms, 2 * FRAME_MS))
        if not self._has_user:
            self._scheduler.park("has left")
        taken, self._offer = self._offer is None, None
        return taken

    def dismiss_user(self) -> None:
        """From now on `offer` neither acts nor returns."""
        self._has_user = False

    def publish_view(self) -> None:
        if self.draft != self.view:
            self.view = self.draft
            self._machine.report.observe("screen", ascii(self.view).encode())
            self._rouse()

    def show_frame(self) -> None:
        self._machine.report.observe("frame", self._machine.part(Phone).pixels.screen_digest().encode())
        shown_ms = max(self.now_ms, self._next_frame_ms)
        self._next_frame_ms = shown_ms + FRAME_MS
        if shown_ms > self.now_ms:
            self._scheduler.park("waits for the LCD", shown_ms - self.now_ms)

    def notify_paused(self) -> None:
        if self.state is State.ACTIVE:
            self.state = State.PAUSED
            self.post(partial(self._set_background, True))

    def notify_destroyed(self) -> None:
        if self.state is not State.DESTROYED:
            self.state = State.DESTROYED
            self.destroyed_by = self._scheduler.current
            self.spawn(partial(self._end_after, self._scheduler.current))

    def await_destroy(self) -> None:
        """End the run if `destroyApp` does not."""
        self.sleep(DESTROY_GRACE_MS)
        self._machine.report.warn("the MIDlet has not returned from destroyApp")
        self._machine.report.observe("stuck in destroyApp", b"")
        raise Halt(0)

    def _end_after(self, caller: JavaThread) -> None:
        """The caller may be in a `finally`, with an exception still to be reported."""
        limit_ms = self.now_ms + _FAREWELL_MS
        while caller in self._scheduler.threads and not caller.parked_for and self.now_ms < limit_ms:
            self._scheduler.yield_now()
        if self.before_end and self._has_user:
            self.before_end()
        raise Halt(0)

    def _rouse(self) -> None:
        if self._is_idle and self._thread:
            self._scheduler.unpark(self._thread)

    # The event thread.

    def launch(self, midlet_class: JavaClass) -> None:
        self._thread = self._scheduler.current
        self._machine.preallocate_out_of_memory_error()
        self._machine.initializer.initialize(self._machine.loader.load(MIDLET_CLASS))
        self.call(MIDLET_CLASS, "create(Ljava/lang/Class;)V", self._machine.mirror(midlet_class))
        if self.state is State.NEW:
            self._start()
        self._serve()

    def _is_destroyed(self) -> bool:
        return self.state is State.DESTROYED

    def _serve(self) -> None:
        while self._thread is self._scheduler.current and not self._is_destroyed():
            if self._update_at_ms is not None and self._update_at_ms <= self.now_ms:
                self._update_at_ms = None
                delay_ms = self.call(_EVENT_LOOP, "update()I")
                if delay_ms and self._update_at_ms is None:
                    self._update_at_ms = self.now_ms + delay_ms
                if self._is_destroyed():
                    return
            if event := self._queue.popleft() if self._queue else self._take_offer():
                event()
            elif self._update_at_ms is None or self._update_at_ms > self.now_ms:
                self._is_idle = True
                due_ms = self._update_at_ms
                self._scheduler.park("waits for an event", None if due_ms is None else due_ms - self.now_ms)
                self._is_idle = False

    def _take_offer(self) -> Event | None:
        if self._offer is None or self._refused is self.view or not self._has_user:
            return None
        resolve, user = self._offer
        if not (event := resolve(self.view)):
            self._refused = self.view
            return None
        self._offer = None
        self._scheduler.unpark(user)
        return event

    def _start(self) -> None:
        starter = self._scheduler.current
        is_starting = True

        def relieve() -> None:
            self.sleep(RELIEF_MS)
            if is_starting and self._thread is starter:
                self._thread = self._scheduler.current
                self._serve()

        self.state = State.ACTIVE
        self.spawn(relieve)
        for attempt in range(1, START_ATTEMPTS + 1):
            if self._change_state("start(Z)Z", int(attempt == START_ATTEMPTS)):
                break
            self.sleep(_RESTART_MS)
        is_starting = False

    def _change_state(self, signature: str, *arguments: int) -> Any:
        """MIDP destroys a MIDlet whose `startApp` or `pauseApp` throws, and lets it clean up first."""
        try:
            return self.call(MIDLET_CLASS, signature, *arguments)
        except Thrown as error:
            thrown = error.args[0]
            if not self._machine.part(Survival).allows(thrown):
                raise
        self.dismiss_user()
        lifecycle.report_uncaught(self._machine, thrown)
        self.spawn(self.await_destroy)
        self.destroy()
        raise Halt(0)

    def _set_background(self, background: bool) -> None:
        self.call(_EVENT_LOOP, "setBackground(Z)V", int(background))

    def pause(self) -> None:
        if self.state is State.ACTIVE:
            self.state = State.PAUSED
            self._set_background(True)
            self._change_state("pause()V")

    def resume(self) -> None:
        # It takes time, so that a MIDlet which pauses and resumes itself without end still reaches the end.
        if self.state is State.PAUSED:
            self.sleep(_RESTART_MS)
        if self.state is State.PAUSED:
            self._set_background(False)
            self._start()

    def destroy(self) -> None:
        """End the run. Another thread may call this if the event thread is stuck."""
        if self.is_ending:
            return
        self.is_ending = True
        if self.state in (State.ACTIVE, State.PAUSED):
            self.call(MIDLET_CLASS, "destroy()V")
        raise Halt(0)
