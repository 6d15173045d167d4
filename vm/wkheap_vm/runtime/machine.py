"""The parts of one running VM, and the services that natives and translated code share."""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NoReturn, Self, TypeVar

from wkheap_vm.classfile.classpath import ClassPath
from wkheap_vm.config import Config
from wkheap_vm.controller.watching import BusWatcher
from wkheap_vm.errors import InputError, SimulationError
from wkheap_vm.jdk.supply import Supply
from wkheap_vm.layout.fields import Place
from wkheap_vm.memory import create_memory
from wkheap_vm.runtime.classes import Function, JavaClass, LinkError, Method
from wkheap_vm.runtime.clock import Clock
from wkheap_vm.runtime.code import CodeCache
from wkheap_vm.runtime.console import Console
from wkheap_vm.runtime.frames import Stacks, holding
from wkheap_vm.runtime.gaps import FOUND_ON_DEMAND, Gaps
from wkheap_vm.runtime.initializer import Initializer
from wkheap_vm.runtime.loader import Loader
from wkheap_vm.runtime.monitors import Monitor, Monitors
from wkheap_vm.runtime.objects import Objects
from wkheap_vm.runtime.plugins import Platform, PlugIn
from wkheap_vm.runtime.report import Report
from wkheap_vm.runtime.roots import Roots
from wkheap_vm.runtime.snapshots import PeakWatcher
from wkheap_vm.runtime.threads import Scheduler
from wkheap_vm.runtime.timers import Timers
from wkheap_vm.runtime.unwinding import Thrown, Unwinding

HEAP_SPACE = "Java heap space"

# A call from the VM into Java takes several Python frames and some of the C stack.
_UPCALL_FRAMES = 8
_MESSAGE = "Throwable", "detailMessage", "Ljava/lang/String;"

_T = TypeVar("_T")


class Machine:
    def __init__(
        self,
        class_path: ClassPath,
        supply: Supply | None,
        config: Config,
        bus: BusWatcher | None,
        console: Console,
        make_function: Callable[[Self, Method], Function],
        on_slice: Callable[[], None],
        watch_peak: bool,
    ) -> None:
        self.config = config
        self.console = console
        self.loader = Loader(class_path, config.object_layout, supply)
        self.report = Report(console)
        self.platform = Platform()
        self.gaps = Gaps(self.loader, self.report, lambda name: self.platform.owns(name))
        self.clock = Clock(config)
        self.stacks = Stacks()
        self.scheduler = Scheduler(self.clock, on_slice)
        self.monitors = Monitors(self.scheduler)
        self.timers = Timers(self.scheduler, self.monitors, self.clock, self._find_live)
        self.roots = Roots(self.loader, self.stacks, self.scheduler, self.monitors, self.timers, self.clock)
        self.memory = create_memory(config, self.roots, bus)
        self.memory.meter.watchers.append(self.roots.on_memory_event)
        self.scheduler.sleep = self.memory.sleep
        self.peak = (
            PeakWatcher(self.memory, self.roots, self.stacks, self.loader, self.clock) if watch_peak else None
        )
        self.allocate = (self.peak or self.memory).allocate
        self.objects = Objects(self.memory, self.loader, self.clock, self.allocate, self.roots)
        self.initializer = Initializer(self, self.loader, self.objects, self.scheduler)
        self.code = CodeCache(self.loader, partial(make_function, self), self.fail)
        self.plug_ins: list[PlugIn] = []
        self._parts: dict[object, Any] = {}

    def plug_in(self, plug_in: PlugIn) -> None:
        """From now on `part` finds it by its class."""
        self.plug_ins.append(plug_in)
        self._parts[type(plug_in)] = plug_in

    def part(self, kind: Callable[..., _T]) -> _T:
        """The run's one `kind`: what was plugged in, or else `kind(machine)`, made on first use."""
        if kind not in self._parts:
            self._parts[kind] = kind(self)
        part: _T = self._parts[kind]
        return part

    def _find_live(self) -> Callable[[int], bool]:
        return self.roots.reachable(self.memory.peeker(), self.roots.roots()).__contains__

    def library_class(self, simple_name: str) -> JavaClass:
        return self.loader.load("java/lang/" + simple_name)

    def offset_of(self, simple_name: str, field: str, descriptor: str) -> int:
        """Of a field in the instances of a class in `java.lang`."""
        return self.library_class(simple_name).fields[field, descriptor].position

    def place_of(self, simple_name: str, field: str, descriptor: str) -> Place:
        """The same for a field that may share its word."""
        return self.library_class(simple_name).fields[field, descriptor].place

    @holding("array", "element")
    def new_array_of(self, array_class: JavaClass, items: Sequence[_T], make: Callable[[_T], int]) -> int:
        """An array of the object that `make` gives for each item. It may allocate."""
        array = self.objects.new_array(array_class, len(items))
        for position, item in enumerate(items):
            element = make(item)
            self.objects.set_word(array, self.objects.first_element + position, element)
        return array

    def call(self, method: Method, *arguments: object) -> Any:
        return self.code.function(method)(self.stacks.depth() + _UPCALL_FRAMES, *arguments)

    def literal(self, text: str) -> int:
        """The interned string, kept for the rest of the run."""
        slot = self.roots.constant_slot(text)
        if not self.roots.constants[slot]:
            string = self.roots.interned.get(text) or self.objects.new_string(text)
            self.roots.constants[slot] = self.roots.interned[text] = string
        return self.roots.constants[slot]

    def mirror(self, java_class: JavaClass) -> int:
        """A class's `Class` object."""
        slot = self.roots.constant_slot(java_class)
        if not self.roots.constants[slot]:
            mirror = self.objects.new_instance(self.library_class("Class"))
            self.objects.set_word(mirror, self.offset_of("Class", "word", "I"), java_class.address)
            self.roots.constants[slot] = mirror
        return self.roots.constants[slot]

    def mirrored(self, mirror: int) -> JavaClass:
        address = self.objects.word(mirror, self.offset_of("Class", "word", "I"))
        if address not in self.loader.by_address:
            raise SimulationError(f"the heap is corrupt: {address & 0xFFFFFFFF:#010x} is no class word")
        return self.loader.by_address[address]

    def current_thread_object(self) -> int:
        thread = self.scheduler.current
        if not thread.reference:
            thread_class = self.library_class("Thread")
            self.initializer.initialize(thread_class)
            thread.reference = self.objects.new_instance(thread_class)
            self.call(thread_class.methods["initMain", "()V"], thread.reference)
        return thread.reference

    def owned_monitor(self, reference: int) -> Monitor:
        return self.monitors.held(reference) or self.throw(
            "IllegalMonitorStateException", "current thread is not owner"
        )

    def not_null(self, reference: int) -> int:
        return reference or self.throw("NullPointerException")

    @holding("error", "argument")
    def new_throwable(self, simple_name: str, argument: int, parameter: str = "String") -> int:
        error_class = self.library_class(simple_name)
        self.initializer.initialize(error_class)
        constructor = self.code.function(error_class.methods["<init>", f"(Ljava/lang/{parameter};)V"])
        error = self.objects.new_instance(error_class)
        constructor(0, error, argument)  # Depth 0, since this may be the StackOverflowError.
        return error

    def throw(self, simple_name: str, message: str | None = None) -> NoReturn:
        """Throw a new instance of a class in `java.lang`."""
        raise Thrown(
            self.new_throwable(simple_name, 0 if message is None else self.objects.new_string(message))
        )

    def message_of(self, throwable: int) -> str:
        string = self.objects.word(throwable, self.offset_of(*_MESSAGE))
        return self.objects.text(string) if string else ""

    def fail(self, error: LinkError | InputError) -> NoReturn:
        """The program has reached a use that did not link."""
        if isinstance(error, InputError):
            raise error
        is_gap = self.gaps.note_failure(error)
        if self.loader.given and isinstance(error.missing, str) and not is_gap:
            callers = (site.method.owner.name for site in self.stacks.visible_sites(sys._getframe()))
            if next(callers, None) in self.loader.given:
                self.gaps.note(FOUND_ON_DEMAND)
        text = f"{error}{self.needed_by()}"
        supply, release = self.loader.supply, self.loader.class_path.release
        advice = is_gap and error.missing and supply and supply.advice_on(error.missing, release)
        self.throw(error.error_class, f"{text}: {advice}" if advice else text)

    def needed_by(self, skips_library: bool = False) -> str:
        """The end of an error's message: the running method and, if that is the library's, who called."""
        sites = list(self.stacks.visible_sites(sys._getframe()))
        own = [site for site in sites if not site.method.owner.file.is_library][:1]
        named = own if skips_library or own == sites[:1] else sites[:1] + own
        return f", needed by {' for '.join(map(str, named))}" if named else ""

    @holding("message")
    def preallocate_out_of_memory_error(self) -> None:
        error_class = self.library_class("OutOfMemoryError")
        self.initializer.initialize(error_class)
        message = self.objects.new_string(HEAP_SPACE)
        self.roots.out_of_memory_error = self.objects.new_instance(error_class)
        self.objects.set_word(self.roots.out_of_memory_error, self.offset_of(*_MESSAGE), message)

    def caught(self, thrown: int | str) -> int:
        """The object that a handler receives, given `unwinding.payload`."""
        if isinstance(thrown, int):
            return thrown
        self.report.ran_out_of_memory = self.roots.expects_out_of_memory = True
        if thrown != HEAP_SPACE:
            try:
                return self.new_throwable("OutOfMemoryError", self.objects.new_string(thrown))
            except Unwinding:
                pass  # There is no room to name the cause.
        return self.roots.out_of_memory_error
