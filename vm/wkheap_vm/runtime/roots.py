"""Every reference that is held outside the heap: the VM as the collector sees it."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence

from wkheap_vm.layout import Extent, Form, word_index
from wkheap_vm.memory.interface import Peek
from wkheap_vm.memory.meter import VirtualTime
from wkheap_vm.runtime.classes import JavaClass
from wkheap_vm.runtime.clock import Clock
from wkheap_vm.runtime.frames import Stacks
from wkheap_vm.runtime.loader import Loader
from wkheap_vm.runtime.monitors import Monitors
from wkheap_vm.runtime.reference_queues import ReferenceQueues
from wkheap_vm.runtime.threads import Scheduler
from wkheap_vm.runtime.timers import Timers


class Roots:
    """Implements `memory.interface.Mutator`."""

    def __init__(
        self,
        loader: Loader,
        stacks: Stacks,
        scheduler: Scheduler,
        monitors: Monitors,
        timers: Timers,
        clock: Clock,
    ) -> None:
        self._loader = loader
        self._stacks = stacks
        self._scheduler = scheduler
        self._monitors = monitors
        self._timers = timers
        self.elapsed_cycles = clock.elapsed_cycles
        self.virtual_time: VirtualTime = clock
        self._slots: dict[str | JavaClass, int] = {}
        self._weak_handles = itertools.count(1)

        self.constants: list[int] = []
        """String literals and `Class` objects, each 0 until first used. Translated code indexes this."""

        self.out_of_memory_error = 0
        self.interned: dict[str, int] = {}
        """Held weakly."""

        self.weak: dict[int, tuple[int, int]] = {}
        """The `WeakReference` and its referent, by handle. An entry goes when either dies."""

        self.queues = ReferenceQueues(scheduler)
        self.weak_losses = 0
        """How many collections have taken the referent of a reference that lives on."""

        self.soft: dict[int, int] = {}
        """The referents of `SoftReference`s, by their handles in `weak`. Roots, until memory runs out."""
        self._released_handles: list[int] = []

        self.pinned: list[int] = []
        """What compiled code holds, since it has no frames to be read. Changed in place."""

        self.flex_headers: set[int] = set()
        """Held weakly, and changed in place."""

        self.expects_out_of_memory = False
        """Whether a method of the program that can catch that error has been called, or one was thrown."""

    def constant_slot(self, key: str | JavaClass) -> int:
        """The place in `constants` of a literal or of a class's `Class` object."""
        if key not in self._slots:
            self._slots[key] = len(self.constants)
            self.constants.append(0)
        return self._slots[key]

    def add_weak(self, holder: int, referent: int) -> int:
        handle = next(self._weak_handles)
        self.weak[handle] = holder, referent
        return handle

    def release_soft(self) -> bool:
        self._released_handles += self.soft
        self.soft.clear()
        return bool(self._released_handles)

    def on_memory_event(self, event: str) -> None:
        if event == "collecting":  # What the last collection kept for a reference that it found dead.
            self.soft = {handle: referent for handle, referent in self.soft.items() if handle in self.weak}

    def roots(self) -> Iterator[int]:
        yield self.out_of_memory_error
        yield from self.constants
        yield from self.pinned
        yield from self.soft.values()
        yield from self.queues.roots()
        yield from (int(self._loader.statics[index]) for index in self._loader.reference_statics)
        yield from self._monitors.by_reference
        for thread in self._scheduler.threads:
            yield thread.reference
            yield from self._stacks.roots(thread.top_frame)

    def reachable(self, peek: Peek, roots: Iterable[int]) -> dict[int, Sequence[int]]:
        """The words of what a collection would keep, by address. Looking changes no state and no figure."""
        live: dict[int, Sequence[int]] = {}
        todo = list(roots)
        while todo:
            if (address := todo.pop()) and address not in live:
                index = word_index(address)
                _, size_words, offsets = self.extent(peek(index, 2))
                words = live[address] = peek(index, size_words)
                todo += map(words.__getitem__, offsets)
        return live

    def extent(self, words: Sequence[int]) -> Extent:
        """Of the object that starts with these words."""
        return self._loader.layout.extent(words[0], words[1], self.form_of)

    def forget_dead(self, is_live: Callable[[int], bool]) -> None:
        self._timers.forget_dead(is_live)
        self.interned = {text: string for text, string in self.interned.items() if is_live(string)}
        held = {handle: pair for handle, pair in self.weak.items() if is_live(pair[0])}
        self.weak = {handle: pair for handle, pair in held.items() if is_live(pair[1])}
        self.queues.forget_dead(held, self.weak)
        self.weak_losses += len(self.weak) < len(held)
        self.soft |= {
            handle: self.weak[handle][1] for handle in self._released_handles if handle in self.weak
        }
        self._released_handles.clear()
        self.flex_headers -= {header for header in self.flex_headers if not is_live(header)}

    def relocate(self, forward: Callable[[int], int]) -> None:
        def moved(reference: int) -> int:
            return reference and forward(reference)

        self.out_of_memory_error = moved(self.out_of_memory_error)
        self.constants[:] = map(moved, self.constants)
        self.pinned[:] = map(moved, self.pinned)
        statics = self._loader.statics
        for index in self._loader.reference_statics:
            statics[index] = moved(int(statics[index]))
        self._monitors.relocate(forward)
        headers = set(map(forward, self.flex_headers))
        self.flex_headers.clear()
        self.flex_headers |= headers
        for thread in self._scheduler.threads:
            thread.reference = moved(thread.reference)
            self._stacks.relocate(thread.top_frame, forward)
        self._timers.relocate(forward)
        self.queues.relocate(forward)
        self.soft = {handle: forward(referent) for handle, referent in self.soft.items()}
        self.interned = {text: forward(string) for text, string in self.interned.items()}
        self.weak = {
            handle: (forward(holder), forward(target)) for handle, (holder, target) in self.weak.items()
        }

    def handles_exhaustion(self) -> bool:
        return self.expects_out_of_memory

    def form_of(self, class_word: int) -> Form:
        return self._loader.by_word[class_word].form
