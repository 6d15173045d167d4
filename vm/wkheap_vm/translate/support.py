"""What translated code calls for anything that is not worth writing inline."""

import inspect
import math
from typing import Any

from wkheap_vm.memory.interface import HeapExhausted
from wkheap_vm.runtime import access, arithmetic, faults
from wkheap_vm.runtime.classes import JavaClass
from wkheap_vm.runtime.frames import holding
from wkheap_vm.runtime.machine import Machine
from wkheap_vm.runtime.unwinding import Thrown, Unwinding, payload
from wkheap_vm.translate.detours import Detours


def code_globals(machine: Machine, detours: Detours, elements: access.Elements) -> dict[str, Any]:
    support = _Support(machine)
    return {
        "__builtins__": {},
        **{name: getattr(elements, name) for name in dir(elements) if name.startswith(("load_", "store_"))},
        **dict(inspect.getmembers(arithmetic, inspect.isfunction)),
        **{name: getattr(support, name) for name in vars(_Support) if not name.startswith("_")},
        "throw_null": detours.throw_null,
        "throw_negative": detours.throw_negative,
        "throw_division": detours.throw_division,
        "wrap": access.Wrap(),
        "inf": math.inf,
        "nan": math.nan,
        "Thrown": Thrown,
        "Unwinding": Unwinding,
        "statics": machine.loader.statics,
        "constants": machine.roots.constants,
        "allocate": machine.allocate,
        "new_array": machine.objects.new_array,
        "initialize": machine.initializer.initialize,
        "literal": machine.literal,
        "mirror": machine.mirror,
        "caught": machine.caught,
        "fail": machine.fail,
        "end_slice": machine.scheduler.yield_now,
        "monitorenter": machine.monitors.enter,
        "unlock": machine.monitors.exit,
    }


class _Support:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine

    def enter(self, depth: int) -> None:
        if depth > self._machine.config.max_stack_frames:
            self._machine.throw("StackOverflowError")
        self._machine.scheduler.yield_now()

    def monitorexit(self, reference: int) -> None:
        self._machine.monitors.exit(self._machine.owned_monitor(reference))

    @holding("array", "element")
    def new_arrays(self, array_class: JavaClass, *lengths: int) -> int:
        for length in lengths:
            if length < 0:
                self._machine.throw("NegativeArraySizeException", str(length))
        array = self._machine.objects.new_array(array_class, lengths[0])
        if array_class.component and lengths[1:]:
            for position in range(lengths[0]):
                element = self.new_arrays(array_class.component, *lengths[1:])
                self._machine.objects.set_word(array, self._machine.objects.first_element + position, element)
        return array

    def store_element(self, array: int, position: int, value: int, element_bits: int) -> None:
        """`iastore` and its narrower kin, with the same accesses as `access.Elements` makes."""
        objects = self._machine.objects
        length = objects.length(array)
        if not 0 <= position < length:
            faults.throw_index(self._machine, position, length)
        if array in self._machine.roots.flex_headers:
            self._machine.clock.settled_accesses += 1
            return objects.flex.store(array, position, value, element_bits >> 3)
        if element_bits == 8 and not 0 <= value <= 1 and objects.class_of(array).name == "[Z":
            value &= 1
        offset, shift = divmod(position * element_bits, 32)
        offset += objects.first_element
        if element_bits < 32:
            word = (value & (1 << element_bits) - 1) << shift
            objects.set_bytes(array, offset, word, (1 << element_bits // 8) - 1 << shift // 8)
        else:
            objects.set_word(array, offset, value)

    def find_handler(self, error: Thrown | HeapExhausted) -> tuple[int, int | str]:
        """The label at which the catching frame goes on, or -1, and what was thrown."""
        machine, where, thrown = self._machine, error.__traceback__, payload(error)
        assert where
        handlers = machine.stacks.facts_at(where.tb_frame.f_code, where.tb_lineno).handlers
        if not handlers:
            return -1, thrown
        if isinstance(thrown, str):
            thrown_class = machine.library_class("OutOfMemoryError")
        else:
            thrown_class = machine.objects.class_of(thrown)
        names = {None, *(each.name for each in thrown_class.lineage())}
        labels = (label for caught, label in handlers if caught in names)
        return next(labels, -1), thrown
