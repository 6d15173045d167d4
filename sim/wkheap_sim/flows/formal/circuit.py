"""A circuit of AND gates, inverters and registers, in which a signal may be 0, 1 or unknown.

An unknown stands for both values, so one run with unknowns covers every run that fills them in.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

Words = NDArray[np.uint64]

FALSE, TRUE, UNKNOWN = 0, 1, 2
"""Literals, as in AIGER: twice a node's number, and 1 more if it is inverted."""


@dataclass
class Circuit:
    """The nodes are the two constants, the `choices`, the registers, and the gates in that order."""

    choices: int
    first_values: list[int]
    next_values: list[int] = field(default_factory=list)
    gates: dict[tuple[int, int], int] = field(default_factory=dict)
    wires: dict[str, list[int]] = field(default_factory=dict)

    @property
    def choice_literals(self) -> range:
        return range(4, 4 + 2 * self.choices, 2)

    @property
    def registers(self) -> range:
        start = self.choice_literals.stop
        return range(start, start + 2 * len(self.first_values), 2)

    def both(self, a: int, b: int) -> int:
        # All unknowns share a node but need not be equal, so a node and its inverse must not cancel.
        a, b = sorted((a, b))
        if a == FALSE:
            return FALSE
        if a in (TRUE, b):
            return b
        return self.gates.setdefault((a, b), self.registers.stop + 2 * len(self.gates))

    def either(self, a: int, b: int) -> int:
        return self.both(a ^ 1, b ^ 1) ^ 1

    def translation(
        self, gates: Iterable[tuple[int, int, int]], leaves: dict[int, int]
    ) -> Callable[[int], int]:
        """Copy another circuit's gates, each an output and two inputs. Any other node of it is unknown."""
        known = {FALSE: FALSE, **leaves}

        def translated(literal: int) -> int:
            return known.get(literal & ~1, UNKNOWN) ^ literal & 1

        for output, a, b in gates:
            known[output] = self.both(translated(a), translated(b))
        return translated

    def cone(self, literals: Iterable[int]) -> list[tuple[int, int, int]]:
        """The gates that `literals` depend on within a cycle, in order."""
        needed, found = {literal & ~1 for literal in literals}, []
        for (a, b), output in reversed(self.gates.items()):
            if output in needed:
                needed.update((a & ~1, b & ~1))
                found.append((output, a, b))
        return found[::-1]

    def forget(self, conditions: Mapping[int, int]) -> None:
        """Make each register unknown in the states where its condition holds. That only adds behaviour."""
        ahead = dict(zip(self.registers, self.next_values, strict=True))
        in_next_state = self.translation(self.cone(conditions.values()), ahead)
        for register, condition in conditions.items():
            will_hold = in_next_state(condition)
            kept, lost = self.both(will_hold ^ 1, ahead[register]), self.both(will_hold, UNKNOWN)
            self.next_values[self.registers.index(register)] = self.either(kept, lost)

    def reduced(self, literals: Iterable[int]) -> "Circuit":
        """With only the registers that those literals ever depend on. In `wires` the others are unknown."""
        inputs: dict[int, Sequence[int]] = {output: pair for pair, output in self.gates.items()}
        inputs |= zip(self.registers, ([each] for each in self.next_values), strict=True)
        needed, left = set(), list(literals)
        while left:
            if (node := left.pop() & ~1) not in needed:
                needed.add(node)
                left += inputs.get(node, ())
        places = [n for n, register in enumerate(self.registers) if register in needed]
        smaller = Circuit(self.choices, [self.first_values[n] for n in places])
        leaves = {literal: literal for literal in self.choice_literals}
        leaves |= zip((self.registers[n] for n in places), smaller.registers, strict=True)
        translated = smaller.translation(((output, *pair) for pair, output in self.gates.items()), leaves)
        smaller.next_values = [translated(self.next_values[n]) for n in places]
        smaller.wires = {name: list(map(translated, bits)) for name, bits in self.wires.items()}
        return smaller


def rails(constants: Sequence[int]) -> Words:
    """Each signal has two rows, with a bit for each run: set in the first if it is 1, in the second if 0."""
    is_set = np.array([(each == TRUE, each == FALSE) for each in constants], np.uint64)
    return -is_set.reshape(-1, 1)


class Evaluator:
    """From the rails of the choices and the registers to those of `outputs`, for 64 runs in each column."""

    def __init__(self, circuit: Circuit, outputs: Sequence[int]) -> None:
        self._leaves = self._rows = circuit.registers.stop
        depths: dict[int, int] = defaultdict(int)
        levels = defaultdict(list)
        for output, a, b in circuit.cone(outputs):
            depths[output] = 1 + max(depths[a & ~1], depths[b & ~1])
            levels[depths[output]].append((output, a, b))
        # A literal's row says where it is 1. A level's rows lie together, so that three calls fill them.
        rows = {literal: literal for literal in range(self._leaves)}
        self._levels = []
        for _, gates in sorted(levels.items()):
            operands = [
                [rows[gate[side] ^ inverted] for gate in gates] for inverted in (0, 1) for side in (1, 2)
            ]
            self._levels.append((self._rows, len(gates), np.array(operands)))
            for n, (output, _, _) in enumerate(gates):
                rows[output], rows[output ^ 1] = self._rows + n, self._rows + len(gates) + n
            self._rows += 2 * len(gates)
        self._outputs = np.array([rows[literal ^ inverted] for literal in outputs for inverted in (0, 1)])

    def __call__(self, leaves: Words) -> Words:
        values = np.empty((self._rows, leaves.shape[1]), np.uint64)
        values[:4], values[4 : self._leaves] = rails([FALSE, UNKNOWN]), leaves
        for start, count, operands in self._levels:
            a, b, not_a, not_b = values.take(operands, axis=0)
            np.bitwise_and(a, b, out=values[start : start + count])
            np.bitwise_or(not_a, not_b, out=values[start + count : start + 2 * count])
        return values.take(self._outputs, axis=0)


def read_aiger(text: str, symbols: str, choice: str) -> Circuit:
    """From Yosys's `write_aiger -ascii -vmap`. All inputs but the wire `choice` are unknown."""
    head, *lines = text.splitlines()
    _, inputs, registers, outputs, gates = (int(count) for count in head.split()[1:6])
    rest = ([int(number) for number in line.split()] for line in lines)
    _, latches, results, ands = (
        [next(rest) for _ in range(count)] for count in (inputs, registers, outputs, gates)
    )
    wires: dict[str, dict[int, int]] = defaultdict(dict)
    for kind, number, bit, name in (line.split(maxsplit=3) for line in symbols.splitlines()):
        if kind == "output":  # Which has no line as a wire if it is constant.
            wires[name][int(bit)] = results[int(number)][0]
        elif kind == "wire" and not name.startswith("$"):
            wires[name][int(bit)] = int(number)

    circuit = Circuit(max(wires[choice]) + 1, [min([*latch, FALSE][2], UNKNOWN) for latch in latches])
    leaves = {literal: circuit.choice_literals[bit] for bit, literal in wires[choice].items()}
    leaves |= {latch[0]: register for latch, register in zip(latches, circuit.registers, strict=True)}
    translated = circuit.translation(((output, a, b) for output, a, b in ands), leaves)
    circuit.next_values = [translated(latch[1]) for latch in latches]
    for name, bits in wires.items():
        circuit.wires[name] = [translated(bits[n]) if n in bits else UNKNOWN for n in range(max(bits) + 1)]
    return circuit
