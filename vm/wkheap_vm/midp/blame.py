"""Tell which of a MIDlet's exceptions stem from a gap of ours.

The API reports many a gap with an ordinary exception, such as an `IOException`, and CLDC has no causes to
pass one on with. So after a gap has been met, each exception is judged as it is made.
"""

import sys
from collections.abc import Iterable, Sequence
from functools import cache
from weakref import WeakKeyDictionary

from wkheap_vm.classfile.model import Body
from wkheap_vm.runtime.classes import Method
from wkheap_vm.runtime.frames import Site
from wkheap_vm.runtime.gaps import MAX_GAPS, MAX_NAME_CHARS
from wkheap_vm.runtime.machine import Machine
from wkheap_vm.runtime.threads import JavaThread

_REPORTING = frozenset(
    (
        "java/io/IOException",
        "java/lang/ClassNotFoundException",
        "java/lang/IllegalArgumentException",
        "java/lang/LinkageError",
        "javax/microedition/media/MediaException",
        "wkheap/Lacking",
    )
)
"""A call that met a gap and returned may throw any other class the next time, for another reason."""

_Place = tuple[Method, int]


class Blame:
    """A part of the phone."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._asking: WeakKeyDictionary[JavaThread, _Place | None] = WeakKeyDictionary()
        """The MIDlet's call that has met a gap, until the thread's next exception."""

        self._unwinding: WeakKeyDictionary[JavaThread, Sequence[Site]] = WeakKeyDictionary()
        """The stack of the thread's latest exception, if that stems from a gap."""

        self._handles: list[int] = []
        self._messages: set[str] = set()
        self._body_of = cache(_body_of)

    def meet_gap(self) -> None:
        sites = self._machine.stacks.visible_sites(sys._getframe())
        self._asking[self._machine.scheduler.current] = _programs_call(sites)

    def judge(self, error: int, stack: Iterable[Site]) -> None:
        """`error` is being made, and has its message."""
        machine, thread = self._machine, self._machine.scheduler.current
        sites, earlier = list(stack), self._unwinding.pop(thread, ())
        if (
            thread in self._asking
            and self._asking.pop(thread) == _programs_call(sites)
            and self._may_report(error)
        ):
            if len(self._messages) < MAX_GAPS and (message := self._message_of(error)):
                self._messages.add(message)
        elif not self._is_thrown_in_place_of(earlier, sites):
            if self._messages and sites and sites[0].method.owner.file.is_library:
                # The API has one message for a damaged image and for a format that we lack.
                self._messages.discard(self._message_of(error))
            return
        self._unwinding[thread] = sites
        self._handles = [handle for handle in self._handles if handle in machine.roots.weak]
        self._handles.append(machine.roots.add_weak(error, error))

    def stems_from_gap(self, error: int) -> bool:
        if any(self._machine.roots.weak.get(handle) == (error, error) for handle in self._handles):
            return True
        message = self._machine.message_of(error) if self._messages else ""
        return any(reported in message for reported in self._messages)

    def _may_report(self, error: int) -> bool:
        return any(each.name in _REPORTING for each in self._machine.objects.class_of(error).supertypes)

    def _message_of(self, error: int) -> str:
        return self._machine.message_of(error)[:MAX_NAME_CHARS]

    def _is_thrown_in_place_of(self, earlier: Sequence[Site], sites: Sequence[Site]) -> bool:
        """Whether a handler of the earlier exception is running, and can end only by throwing."""
        for before, now in zip(reversed(earlier), reversed(sites), strict=False):
            if before.method is not now.method:
                break
            if before.instruction != now.instruction:
                body = self._body_of(now.method)
                handlers = (each for each in body.handlers if each.start <= before.instruction < each.end)
                return any(now.instruction in _way_to_throw(body, each.target) for each in handlers)
        return False


def _body_of(method: Method) -> Body:
    assert method.info.body
    return method.info.body()


def _programs_call(sites: Iterable[Site]) -> _Place | None:
    own = (site for site in sites if not site.method.owner.file.is_library)
    return next(((site.method, site.instruction) for site in own), None)


def _way_to_throw(body: Body, start: int) -> range:
    """The instructions from `start` to a throw, if there is no other way into or out of them."""
    steps = body.instructions
    end = next((at for at in range(start, len(steps)) if steps[at].op in ("throw", "return")), None)
    if end is None or steps[end].op == "return":
        return range(0)
    way = range(start, end + 1)
    crossings = ((at in way) != (target in way) for at, step in enumerate(steps) for target in step.targets)
    return range(0) if any(crossings) else way
