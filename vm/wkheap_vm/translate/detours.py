"""Where an instruction goes when a check fails, or its array is a flex array."""

import sys
from typing import Any, NoReturn

from wkheap_vm.runtime import faults
from wkheap_vm.runtime.clock import fuel_cost
from wkheap_vm.runtime.frames import without_operands
from wkheap_vm.runtime.machine import Machine


class Detours:
    """A throw first pays what its line owes, and for the words that the failed check has read."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine

    def _pay(self, words_read: int = 0) -> None:
        owed = self._machine.stacks.owed(sys._getframe())
        self._machine.clock.fuel.cell_contents -= owed + fuel_cost(0, words_read)

    @without_operands
    def throw_null(self) -> NoReturn:
        self._pay()
        faults.throw_null(self._machine)

    def throw_negative(self, length: int) -> NoReturn:
        self._pay()
        self._machine.throw("NegativeArraySizeException", str(length))

    def throw_division(self) -> NoReturn:
        self._pay()
        self._machine.throw("ArithmeticException", "/ by zero")

    @without_operands
    def throw_index(self, position: int, length: int) -> NoReturn:
        self._pay(1)
        faults.throw_index(self._machine, position, length)

    @without_operands
    def throw_store(self, value: int) -> NoReturn:
        self._pay(3)
        self._machine.throw("ArrayStoreException", str(self._machine.objects.class_of(value)))

    def throw_cast(self, reference: int, class_name: str) -> NoReturn:
        self._pay(1)
        faults.throw_cast(self._machine, self._machine.objects.class_of(reference), class_name)

    def load_flex(self, array: int, position: int, element_bytes: int) -> int:
        return self._machine.objects.flex.load(array, position, element_bytes)

    @without_operands
    def store_flex(self, array: int, position: int, element_bytes: int, value: Any) -> None:
        self._machine.objects.flex.store(array, position, value, element_bytes)
