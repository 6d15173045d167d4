"""A user who follows a scenario's steps."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NoReturn, TypeVar

from wkheap_vm.midp.events import Event, Events
from wkheap_vm.midp.explorer import Explorer
from wkheap_vm.midp.inputs import Inputs
from wkheap_vm.midp.scenario import Scenario
from wkheap_vm.midp.steps import KEYS, TIMEOUT_MS, UNTARGETED, Step, in_order
from wkheap_vm.midp.view import Item, ItemKind, ScreenKind, View
from wkheap_vm.runtime.machine import Machine
from wkheap_vm.runtime.threads import Halt

FAILURE = "scenario"
LINGER_MS = 1000

_T = TypeVar("_T")
_EDITED = {"select": ItemKind.CHOICE, "text": ItemKind.TEXT, "gauge": ItemKind.GAUGE, "date": ItemKind.DATE}


def _fold(text: str) -> str:
    return " ".join(text.split()).casefold()


def _same(wanted: str, text: str) -> bool:
    return _fold(wanted).rstrip(":") == _fold(text).rstrip(":")


def _begins(wanted: str, text: str) -> bool:
    return _fold(text).startswith(_fold(wanted))


def _holds(wanted: str, text: str) -> bool:
    return _fold(wanted) in _fold(text)


def _best(
    wanted: str, named: Iterable[tuple[str | None, _T]], *looser: Callable[[str, str], bool]
) -> _T | None:
    candidates = [(name, value) for name, value in named if name is not None]
    tests = (str.__eq__, _same, *looser)
    return next((value for test in tests for name, value in candidates if test(wanted, name)), None)


def _items(view: View, wanted: str | int | None) -> list[tuple[int, Item]]:
    numbered = list(enumerate(view.items))
    if wanted is None:
        return numbered
    if isinstance(wanted, int):
        return numbered[wanted - 1 : wanted]
    found = _best(wanted, ((item.label or item.text, (index, item)) for index, item in numbered))
    return [found] if found else []


def _nothing() -> None:
    """The event of a step that only looks."""


class Script:
    def __init__(self, machine: Machine, scenario: Scenario, seed: int) -> None:
        self._report = machine.report
        self._events = machine.part(Events)
        self._inputs = Inputs(machine)
        self._explorer = Explorer(machine, seed)
        self._scenario = scenario
        self._steps = in_order(scenario.steps)
        self._step: Step | None = None
        """The step that is being waited for."""

        self._is_exploring = False

    def play(self) -> None:
        """Be the user's thread. Returns when the MIDlet has had time to answer the last step."""
        events = self._events
        for step in self._steps:
            if step.verb in UNTARGETED:
                self._is_exploring = step.verb == "explore"
                (self._explorer.play if self._is_exploring else events.sleep)(step.value)
                self._is_exploring = False
                continue
            self._step = step
            events.sleep(self._scenario.pace_ms)
            if not events.offer(partial(self._take, step), step.timeout_ms):
                self._fail(step, self._why_not(step))
            if step.verb == "key":
                self._inputs.hold_and_release(step.value, step.hold_ms)
            elif step.verb in ("tap", "drag"):
                self._inputs.drag_and_release(step.value)
            elif step.verb == "pause":
                events.sleep(step.value)
                events.post(events.resume)
        events.offer(lambda _: _nothing, TIMEOUT_MS)
        events.sleep(LINGER_MS)

    def undone(self) -> Step | None:
        """The next step that needs the MIDlet. Asking ends the script."""
        return self._step or next((step for step in self._steps if step.verb not in UNTARGETED), None)

    def check_done(self) -> None:
        if step := self.undone():
            self._fail(step, "the MIDlet has ended")
        if self._is_exploring:
            self._explorer.note_early_end()

    def _why_not(self, step: Step) -> str:
        after = f"after {step.timeout_ms / 1000:g} s"
        if self._resolve(step, self._events.view):
            return f"{after} the MIDlet has still not returned from a callback"
        hint = ""
        if step.verb == "key" and self._events.view.commands:
            hint = "; the soft keys belong to the commands, so use a command step"
        return f"{after} the screen shows {self._events.view}{hint}"

    def _fail(self, step: Step, why: str) -> NoReturn:
        self._report.tell(f"{self._scenario.path}: {step.name} cannot be done: {why}")
        self._report.failure = self._report.failure or FAILURE
        raise Halt(1)

    def _take(self, step: Step, view: View) -> Event | None:
        if event := self._resolve(step, view):
            self._step = None
        return event

    def _resolve(self, step: Step, view: View) -> Event | None:
        inputs, value = self._inputs, step.value
        if step.verb == "pause":
            return self._events.pause
        if view.kind is ScreenKind.NOTHING:
            return None
        match step.verb:
            case "key":
                is_taken = value in (KEYS["SOFT1"], KEYS["SOFT2"]) and view.commands
                return None if is_taken else inputs.press(value)
            case "tap" | "drag":
                return inputs.touch(value[0])
            case "expect":
                return _nothing if any(_holds(value, text) for text in view.texts()) else None
            case "dismiss":
                return inputs.command(None, 0) if view.kind is ScreenKind.ALERT else None
            case "focus":
                return next((inputs.focus(index) for index, _ in _items(view, value)), None)
            case "command":
                return self._command(step, view)
        items = _items(view, step.item)
        items = [
            (index, item) for index, item in items if item.kind is _EDITED[step.verb] and item.is_editable
        ]
        return self._edit(step, items) if items else None

    def _command(self, step: Step, view: View) -> Event | None:
        owners = [(None, view.commands)] if step.item is None else []
        named = (
            (label, (owner, index))
            for owner, commands in (*owners, *((i, item.commands) for i, item in _items(view, step.item)))
            for index, command in enumerate(commands)
            for label in (command.label, command.long_label)
        )
        found = _best(step.value, named)
        return self._inputs.command(*found) if found else None

    def _edit(self, step: Step, items: list[tuple[int, Item]]) -> Event | None:
        inputs, value = self._inputs, step.value
        first, item = items[0]
        if step.verb == "text":
            why = f"the field's constraints or its size of {item.limit} refuse the text"
            return inputs.type(first, value, partial(self._fail, step, why))
        if step.verb == "gauge":
            return inputs.slide(first, value)
        if step.verb == "date":
            return inputs.set_date(first, value)
        if isinstance(value, int):
            return inputs.choose(first, value - 1) if value <= len(item.elements) else None
        named = (
            (element.text, (number, index))
            for number, item in items
            for index, element in enumerate(item.elements)
        )
        found = _best(value, named, _begins, _holds)
        return inputs.choose(*found) if found else None
