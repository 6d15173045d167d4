"""A path of a search as a waveform."""

from collections.abc import Sequence

import numpy as np

from wkheap_sim.flows.formal.circuit import Circuit, Evaluator, rails


def waveform(circuit: Circuit, path: Sequence[int]) -> str:
    """A VCD with a step for each cycle's choices. `x` is a bit that is unknown, or was left out."""
    wires = {name: bits for name, bits in circuit.wires.items() if "$" not in name.rpartition(".")[2]}
    shown = [bit for bits in wires.values() for bit in reversed(bits)]
    evaluate, state = Evaluator(circuit, [*shown, *circuit.next_values]), rails(circuit.first_values)
    lines = ["$timescale 10 ns $end", "$scope module harness $end"]
    lines += [f"$var wire {len(bits)} w{n} {name} $end" for n, (name, bits) in enumerate(wires.items())]
    lines += ["$upscope $end", "$enddefinitions $end"]
    ends = np.cumsum([len(bits) for bits in wires.values()]).tolist()
    old = [""] * len(wires)
    for cycle, choices in enumerate(path):
        chosen = -np.array([[choices >> row & 1] for row in range(2 * circuit.choices)], np.uint64)
        values, state = np.split(evaluate(np.vstack([chosen, state])), [2 * len(shown)])
        digits = np.where(values[0::2], b"1", np.where(values[1::2], b"0", b"x")).tobytes().decode()
        new = [digits[start:end] for start, end in zip([0, *ends], ends, strict=False)]
        lines += [f"#{cycle}", *(f"b{value} w{n}" for n, value in enumerate(new) if value != old[n])]
        old = new
    return "\n".join([*lines, f"#{len(path)}", ""])
