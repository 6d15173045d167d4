"""What `ReferenceQueue`s hold, which lies outside the heap so that a `Reference` needs no field for it.

Queues and references are known by their handles in `Roots.weak`. The collection that clears a reference also
puts it on its queue, so no thread has to.
"""

from collections.abc import Callable, Iterator, Mapping

from wkheap_vm.runtime.threads import JavaThread, Scheduler

_WAITS = "waits on a reference queue"

Weak = Mapping[int, tuple[int, int]]


class ReferenceQueues:
    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._waiting: dict[JavaThread, int] = {}
        self.registered: dict[int, int] = {}
        """The queue of each reference that has not been put on it yet."""

        self.contents: dict[int, list[int]] = {}
        """The addresses of the references on each queue, the newest last."""

    def roots(self) -> Iterator[int]:
        for references in self.contents.values():
            yield from references

    def enqueue(self, handle: int, reference: int) -> bool:
        if not (queue := self.registered.pop(handle, 0)):
            return False
        self.contents.setdefault(queue, []).append(reference)
        for thread, wanted in self._waiting.items():
            if wanted == queue:
                self._scheduler.unpark(thread)
        return True

    def wait(self, queue: int, timeout_ms: int | None) -> None:
        thread = self._scheduler.current
        self._waiting[thread] = queue
        self._scheduler.park(_WAITS, timeout_ms, interruptible=True)
        del self._waiting[thread]

    def forget_dead(self, held: Weak, whole: Weak) -> None:
        """The holders of `held` are alive, and in `whole` their referents are too."""
        self.registered = {handle: queue for handle, queue in self.registered.items() if handle in held}
        for handle in [each for each in self.registered if each not in whole]:
            self.enqueue(handle, held[handle][0])
        self.contents = {queue: references for queue, references in self.contents.items() if queue in whole}

    def relocate(self, forward: Callable[[int], int]) -> None:
        for references in self.contents.values():
            references[:] = map(forward, references)
