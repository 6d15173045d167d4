"""The exhaustive search, against a two-valued simulation of every run of small random circuits."""

from collections import Counter
from dataclasses import dataclass
from itertools import count, product
from random import Random

import pytest

from wkheap_sim.flows.formal.circuit import FALSE, TRUE, Circuit, read_aiger
from wkheap_sim.flows.formal.exhaustive import IN_TIME, explore
from wkheap_sim.flows.formal.search import Search

CHOICES, REGISTERS, GATES, WATCHED = 2, 7, 36, 6
WAIT_LIMIT = 12
SEEDS = range(150)


@dataclass
class Netlist:
    """In AIGER's literals. The first inputs are the choices, and a first value of `None` is any."""

    inputs: int
    first_values: list[int | None]
    next_values: list[int]
    gates: list[tuple[int, int]]
    wires: dict[str, list[int]]

    def circuit(self):
        literals = count(2, 2)
        inputs = [next(literals) for _ in range(self.inputs)]
        latches = [
            f"{literal} {following} {literal if first is None else first}"
            for following, first, literal in zip(self.next_values, self.first_values, literals, strict=False)
        ]
        gates = [f"{next(literals)} {a} {b}" for a, b in self.gates]
        head = f"aag {next(literals) // 2 - 1} {self.inputs} {REGISTERS} 0 {len(gates)}"
        wires = self.wires | {"choice": inputs[:CHOICES]}
        symbols = [f"wire {bit} {n} {name}" for name, bits in wires.items() for n, bit in enumerate(bits)]
        return read_aiger(
            "\n".join([head, *map(str, inputs), *latches, *gates]), "\n".join(symbols), "choice"
        )

    def step(self, state, inputs):
        """The names of the wires that are high, and the next state."""
        nodes = [0, *inputs, *state]

        def value(literal):
            return nodes[literal // 2] ^ literal % 2

        for a, b in self.gates:
            nodes.append(value(a) & value(b))
        high = {name for name, bits in self.wires.items() if value(bits[0])}
        return high, tuple(map(value, self.next_values))

    def first_states(self):
        return set(product(*((0, 1) if first is None else (first,) for first in self.first_values)))

    def simulated(self):
        """The number of states, the first cycle in which each wire is high, and the longest wait."""
        steps, first_cycles, fresh = {}, {}, self.first_states()
        for cycle in count():
            if not fresh:
                break
            for state in fresh:
                steps[state] = [self.step(state, inputs) for inputs in product((0, 1), repeat=self.inputs)]
                for high, _ in steps[state]:
                    first_cycles = dict.fromkeys(high, cycle) | first_cycles
            fresh = {after for state in fresh for _, after in steps[state]} - steps.keys()
        waited, longest = set(steps), 0
        while longest < WAIT_LIMIT and (
            waited := {after for state in waited for high, after in steps[state] if "waiting" in high}
        ):
            longest += 1
        return len(steps), first_cycles, longest

    def replayed(self, path):
        """The wires that are high in each cycle of a path whose choices are all made."""
        (state,), cycles = self.first_states(), []
        for choices in path:
            high, state = self.step(state, [choices >> 2 * n & 1 for n in range(CHOICES)])
            cycles.append(high)
        return cycles


def random_netlist(random, *, has_unknowns):
    inputs = CHOICES + has_unknowns
    leaves = 1 + inputs + REGISTERS
    gates = [
        (random.randrange(2 * node), random.randrange(2 * node)) for node in range(leaves, leaves + GATES)
    ]

    def any_literal():
        return random.randrange(2, 2 * (leaves + GATES))

    def rarely_high(terms):
        literal = any_literal()
        for _ in range(terms - 1):
            gates.append((literal, random.randrange(2 * (1 + inputs), 2 * leaves)))
            literal = 2 * (leaves + len(gates) - 1)
        return literal

    wires = {f"watched_{n}": [rarely_high(3)] for n in range(WATCHED)} | {"waiting": [rarely_high(2)]}
    wires["wanted"] = [any_literal() if has_unknowns else TRUE for _ in range(CHOICES)]
    firsts = [random.choice([0, 1] * 3 + [None] * has_unknowns) for _ in range(REGISTERS)]
    return Netlist(inputs, firsts, [any_literal() for _ in range(REGISTERS)], gates, wires)


def watched(circuit):
    return {name: bits[0] for name, bits in circuit.wires.items() if name.startswith("watched")}


def searched(circuit):
    search = Search(circuit, watched(circuit))
    return search, [(seen, search.cycle) for seen in search.sightings() if seen]


def test_without_unknowns_the_search_is_exact_and_its_paths_are_real():
    cycles, waits = set(), set()
    for seed in SEEDS:
        netlist = random_netlist(Random(seed), has_unknowns=False)
        states, first_cycles, longest = netlist.simulated()
        search, sightings = searched(netlist.circuit())
        assert search.states == states, seed
        expected = {name: cycle for name, cycle in first_cycles.items() if name.startswith("watched")}
        for is_sure in (False, True):
            assert {seen.name: cycle for seen, cycle in sightings if seen.is_sure == is_sure} == expected, (
                seed
            )
        for seen, cycle in sightings:
            run = netlist.replayed([*search.path_to(seen.state), seen.choices])
            assert len(run) == cycle + 1 and seen.name in run[-1], seed
        found, path = search.longest_wait(WAIT_LIMIT)
        assert found == longest, seed
        assert sum("waiting" in high for high in netlist.replayed(path)[len(path) - found :]) == found, seed
        cycles.update(expected.values())
        waits.add(longest)
    assert cycles >= {0, 1, 2, 3, 4} and waits >= {0, 1, 2, WAIT_LIMIT}


def test_unknowns_and_forgetting_hide_nothing_and_a_sure_sighting_is_real():
    kinds = Counter()
    for seed in SEEDS:
        random = Random(seed)
        netlist = random_netlist(random, has_unknowns=True)
        _, first_cycles, longest = netlist.simulated()
        whole = netlist.circuit()
        circuit = whole.reduced(bit for bits in whole.wires.values() for bit in bits)
        literals = range(circuit.registers.stop + 2 * len(circuit.gates))
        circuit.forget({each: random.choice(literals) for each in circuit.registers if random.random() < 0.3})
        search, sightings = searched(circuit)
        possible = {seen.name: cycle for seen, cycle in sightings if not seen.is_sure}
        sure = {seen.name: cycle for seen, cycle in sightings if seen.is_sure}
        for name in watched(circuit):
            earliest, real, latest = (each.get(name, float("inf")) for each in (possible, first_cycles, sure))
            assert earliest <= real <= latest, (seed, name)
            kinds[name in possible, name in first_cycles, name in sure] += 1
        assert search.longest_wait(WAIT_LIMIT)[0] >= longest, seed
    assert len(kinds) == 4 and min(kinds.values()) > 20  # Proved, a false alarm, a true one, and a sure one.


def test_two_unknown_inputs_need_not_be_equal():
    wires = "wire 2 0 choice\nwire 8 0 watched\nwire 0 0 wanted\nwire 0 0 waiting"
    circuit = read_aiger("aag 5 3 1 0 1\n2\n4\n6\n8 10\n10 4 7", wires, "choice")
    _, sightings = searched(circuit)
    assert [(seen.is_sure, cycle) for seen, cycle in sightings] == [(False, 1)]


def shift_register(bits, idle_bits=0):
    """One choice a cycle is shifted in. The idle registers come first, and stay 0."""
    circuit = Circuit(1, [FALSE] * (idle_bits + bits))
    moving = circuit.registers[idle_bits:]
    circuit.next_values = [*circuit.registers[:idle_bits], *circuit.choice_literals, *moving[:-1]]
    circuit.wires = {"wanted": [TRUE], "waiting": [circuit.both(moving[-1], moving[0] ^ 1)]}
    return circuit


def test_wide_states_are_counted_across_batches_and_a_growing_table():
    outcome, _ = explore(shift_register(16, idle_bits=57), {}, 15, 60, covers=False)
    assert (outcome.status, outcome.states, outcome.longest_wait_cycles) == ("PASS", 1 << 16, 15)


def test_a_wait_of_one_cycle_too_many_fails():
    outcome, path = explore(shift_register(4), {}, 2, 60, covers=False)
    assert (outcome.status, outcome.failed, outcome.cycle) == ("FAIL", IN_TIME, len(path) - 1)


@pytest.mark.parametrize(("wanted", "statuses"), [(TRUE, ["FAIL", "FAIL"]), (FALSE, ["FAIL", "PASS"])])
def test_an_unknown_breaks_an_assertion_but_reaches_no_cover(wanted, statuses):
    circuit = shift_register(3)
    circuit.wires["wanted"] = [wanted]
    last = {"last": circuit.registers[-1]}
    assert [explore(circuit, last, None, 60, covers=covers)[0].status for covers in (False, True)] == statuses


def test_a_cover_needs_every_event():
    circuit = shift_register(3)
    events = {"first": circuit.registers[0], "last": circuit.registers[-1]}
    assert explore(circuit, events, None, 60, covers=True)[0].cycle == 3
    assert explore(circuit, events | {"never": FALSE}, None, 60, covers=True)[0].status == "PASS"


def test_a_search_that_runs_out_of_time_proves_nothing():
    assert explore(shift_register(3), {}, 9, -1, covers=False)[0].status == "TIMEOUT"
