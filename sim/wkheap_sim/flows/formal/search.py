"""Visit every state that a circuit can reach, nearest first.

The circuit's wire `wanted` says which choices to try both ways in a cycle, and the others stay unknown.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wkheap_sim.flows.formal.circuit import Circuit, Evaluator, Words, rails

Numbers = NDArray[np.int64]

_BATCH = 4096
"""Runs that are evaluated together. More would not fit the processor's cache."""

_SWAPS = [(n, np.uint64(sum(1 << bit for bit in range(64) if not bit & n))) for n in (32, 16, 8, 4, 2, 1)]


def _transposed(bits: Words) -> Words:
    """Of a matrix of bits, whose rows are padded to a multiple of 64."""
    padded = np.zeros((-(-len(bits) // 64) * 64, bits.shape[1]), np.uint64)
    padded[: len(bits)] = bits
    blocks = np.ascontiguousarray(padded.reshape(-1, 64, bits.shape[1]).transpose(1, 2, 0))
    for distance, mask in _SWAPS:
        low, high = blocks.reshape(32 // distance, 2, -1).transpose(1, 0, 2)
        moved = low >> np.uint64(distance)
        moved ^= high
        moved &= mask
        high ^= moved
        moved <<= np.uint64(distance)
        low ^= moved
    return blocks.transpose(1, 0, 2).reshape(64 * bits.shape[1], -1)


def _fingerprints(states: Words) -> Words:
    """64 bits for each, and never 0. Two states that shared one would be taken for the same."""
    mixed = np.zeros(len(states), np.uint64)
    for word in states.T:
        mixed ^= word
        for factor in (0xBF58_476D_1CE4_E5B9, 0x94D0_49BB_1331_11EB):  # SplitMix64's
            mixed ^= mixed >> np.uint64(30)
            mixed *= np.uint64(factor)
        mixed ^= mixed >> np.uint64(31)
    return np.maximum(mixed, np.uint64(1))


class _Numbering:
    """A hash table that numbers fingerprints as they come."""

    def __init__(self) -> None:
        self.count = 0
        self._keys, self._numbers = np.zeros(4 * _BATCH, np.uint64), np.zeros(4 * _BATCH, np.int32)

    def _slots(self, keys: Words) -> Numbers:
        slots, left = keys.astype(np.int64) & len(self._keys) - 1, np.arange(len(keys))
        while len(left):
            claiming = left[self._keys[slots[left]] == 0]
            self._keys[slots[claiming]], self._numbers[slots[claiming]] = keys[claiming], -1
            left = left[self._keys[slots[left]] != keys[left]]
            slots[left] = slots[left] + 1 & len(self._keys) - 1
        return slots

    def add(self, keys: Words) -> tuple[NDArray[np.int32], Numbers]:
        """Each key's number, and the places in `keys` of the new numbers."""
        while 2 * (self.count + len(keys)) > len(self._keys):
            old_keys, old_numbers = self._keys[self._keys != 0], self._numbers[self._keys != 0]
            size = 2 * len(self._keys)
            self._keys, self._numbers = np.zeros(size, np.uint64), np.zeros(size, np.int32)
            self._numbers[self._slots(old_keys)] = old_numbers
        slots = self._slots(keys)
        unseen = np.flatnonzero(self._numbers[slots] < 0)
        new = unseen[np.unique(slots[unseen], return_index=True)[1]]
        self._numbers[slots[new]] = np.arange(self.count, self.count + len(new))
        self.count += len(new)
        return self._numbers[slots], new


@dataclass(frozen=True)
class Sighting:
    """A watched signal was 1, or might have been, in this state and with these choices."""

    name: str
    is_sure: bool
    state: int
    choices: int
    """Their rails, as the bits of one number."""


class Search:
    def __init__(self, circuit: Circuit, watched: Mapping[str, int]) -> None:
        """`watched` gives literals their names. There may be 32 of them, and 32 choices."""
        self._circuit, self._watched = circuit, dict(watched)

        def word(literals: list[int]) -> list[int]:
            return [*literals, *[0] * (32 - len(literals))]

        wires = circuit.wires
        outputs = [
            *word(wires["wanted"]),
            *word([*wires["waiting"], *watched.values()]),
            *circuit.next_values,
        ]
        self._evaluate = Evaluator(circuit, outputs)
        self._numbering = _Numbering()
        self._origins = [(np.zeros(1, np.int32), np.zeros(1, np.uint64))]  # For each state
        self._waits: list[tuple[NDArray[np.int32], NDArray[np.int32], Words]] = []
        self.cycle = 0

    @property
    def states(self) -> int:
        return self._numbering.count

    def _step(self, states: Words, choices: Words) -> Words:
        rows = _transposed(np.column_stack([choices, states]))
        choice_rows, register_rows = 2 * self._circuit.choices, 2 * len(self._circuit.registers)
        leaves = np.vstack([rows[:choice_rows], rows[64 : 64 + register_rows]])
        return _transposed(self._evaluate(leaves))[: len(states)]

    def _successors(self, states: Words) -> Iterator[tuple[Numbers, Words, Words, Words]]:
        """Places in `states`, each with its choices, the watched signals and the next state."""
        places, choices = np.arange(len(states)), np.zeros(len(states), np.uint64)
        ones = np.uint64(0x5555_5555_5555_5555)
        while len(places):
            undecided = []
            for start in range(0, len(places), _BATCH):
                some, chosen = places[start : start + _BATCH], choices[start : start + _BATCH]
                results = self._step(states[some], chosen)
                wanted = results[:, 0] & ones & ~(chosen | chosen >> np.uint64(1))
                done = wanted == 0
                undecided.append((some[~done], chosen[~done], wanted[~done]))
                yield some[done], chosen[done], results[done, 1], results[done, 2:]
            places, choices, wanted = map(np.concatenate, zip(*undecided, strict=True))
            for bit in range(self._circuit.choices):
                one = np.uint64(1 << 2 * bit)
                if len(split := np.flatnonzero(wanted & one)):
                    places, wanted = np.append(places, places[split]), np.append(wanted, wanted[split])
                    choices = np.append(choices, choices[split] | one + one)
                    choices[split] |= one

    def sightings(self) -> Iterator[Sighting | None]:
        """The first of each watched signal, and its first sure one. `None` comes between, to allow a stop."""
        states = _transposed(rails(self._circuit.first_values))[:1]
        self._numbering.add(_fingerprints(states))
        awaited = {
            (name, is_sure): 2 * n + 3 - is_sure for n, name in enumerate(self._watched) for is_sure in (0, 1)
        }
        while len(states):
            first, found = self.states - len(states), []
            for places, choices, signals, following in self._successors(states):
                numbers, new = self._numbering.add(_fingerprints(following))
                origins = (first + places).astype(np.int32)
                found.append(following[new])
                self._origins.append((origins[new], choices[new]))
                may_be_one = signals ^ np.uint64(0xAAAA_AAAA_AAAA_AAAA)
                waits = may_be_one & np.uint64(2) != 0
                self._waits.append((origins[waits], numbers[waits], choices[waits]))
                seen = int(np.bitwise_or.reduce(may_be_one))
                for name, is_sure in [key for key, bit in awaited.items() if seen >> bit & 1]:
                    place = np.flatnonzero(may_be_one & np.uint64(1 << awaited.pop((name, is_sure))))[0]
                    yield Sighting(name, bool(is_sure), int(origins[place]), int(choices[place]))
                yield None
            states = np.concatenate(found)
            self.cycle += 1

    def path_to(self, state: int) -> list[int]:
        """The choices of each cycle on a shortest way there."""
        origins, choices = map(np.concatenate, zip(*self._origins, strict=True))
        path = []
        while state:
            path.append(int(choices[state]))
            state = origins[state]
        return path[::-1]

    def longest_wait(self, limit: int) -> tuple[int, list[int]]:
        """The most cycles in a row with the wire `waiting` high, up to `limit`, and a path through them."""
        origins, targets, choices = map(np.concatenate, zip(*self._waits, strict=True))
        cycles = np.zeros(self.states, np.int32)  # The longest wait that begins in each state
        before, after, longest = origins, targets, 0
        while len(before) and longest < limit:
            cycles[before] = longest = longest + 1
            goes_on = cycles[after] == longest
            before, after = before[goes_on], after[goes_on]
        state = int(cycles.argmax())
        path = self.path_to(state)
        for _ in range(longest):
            steps = np.flatnonzero(origins == state)
            step = steps[cycles[targets[steps]].argmax()]
            path.append(int(choices[step]))
            state = targets[step]
        return longest, path
