"""The user's hands: each action as an event for `lcdui/Input.java`."""

from collections.abc import Callable, Sequence
from functools import partial

from wkheap_vm.midp.events import Event, Events
from wkheap_vm.runtime.machine import Machine

REPEAT_AFTER_MS = 500
REPEAT_MS = 100
DRAG_MS = 50

_PRESSED, _MOVED, _RELEASED = range(3)
_INPUT = "javax/microedition/lcdui/Input"


class Inputs:
    """Items, commands and elements are given by their indices in the view."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._events = machine.part(Events)

    def _event(self, signature: str, *arguments: int) -> Event:
        return partial(self._events.call_back, _INPUT, signature, *arguments)

    def command(self, item: int | None, index: int) -> Event:
        return (
            self._event("command(I)V", index)
            if item is None
            else self._event("itemCommand(II)V", item, index)
        )

    def focus(self, item: int) -> Event:
        return self._event("focus(I)V", item)

    def choose(self, item: int, index: int) -> Event:
        return self._event("choose(II)V", item, index)

    def slide(self, item: int, value: int) -> Event:
        return self._event("slide(II)V", item, value)

    def set_date(self, item: int, wall_ms: int) -> Event:
        return self._event("setDate(IJ)V", item, wall_ms)

    def type(self, item: int, text: str, on_refusal: Callable[[], None] | None = None) -> Event:
        def event() -> None:
            # Initialising may collect, so it must come before there is a string.
            self._machine.initializer.initialize(self._machine.loader.load(_INPUT))
            string = self._machine.objects.new_string(text)
            if self._events.call_back(_INPUT, "type(ILjava/lang/String;)Z", item, string) == 0 and on_refusal:
                on_refusal()

        return event

    def press(self, code: int) -> Event:
        return self._event("key(II)V", _PRESSED, code)

    def touch(self, point: tuple[int, int]) -> Event:
        return self._event("pointer(III)V", _PRESSED, *point)

    # These two follow a press or a touch, and take time on the user's thread.

    def hold_and_release(self, code: int, hold_ms: int) -> None:
        held_ms = 0
        for repeat_ms in range(REPEAT_AFTER_MS, hold_ms, REPEAT_MS):
            self._events.sleep(repeat_ms - held_ms)
            self._events.post(self._event("key(II)V", _MOVED, code))
            held_ms = repeat_ms
        self._events.sleep(hold_ms - held_ms)
        self._events.post(self._event("key(II)V", _RELEASED, code))

    def drag_and_release(self, points: Sequence[tuple[int, int]]) -> None:
        for point in points[1:]:
            self._events.sleep(DRAG_MS)
            self._events.post(self._event("pointer(III)V", _MOVED, *point))
        self._events.sleep(DRAG_MS)
        self._events.post(self._event("pointer(III)V", _RELEASED, *points[-1]))
