"""Random programs against the real `java`. A failure names the seed, whose source is under build/oracle."""

import pytest

import wkheap_vm
from cases import seeds
from oracle import compile_java, run_java, run_vm
from programs import random_programs, suite

BATCH = 9
"""Programs for each start of javac and of java."""

MACHINES = [
    suite.checked("flat", heap_bytes=96 << 10),
    suite.checked("compressed", heap_bytes=96 << 10, cache_pages=3, buffer_pages=1, codec="wk", layout="kvm"),
    suite.checked("flat", heap_bytes=40 << 10, time_slice_bytecodes=7),
]


@pytest.mark.parametrize("batch", seeds(1))
def test_random_programs_print_what_java_prints(batch):
    names = {f"Random{seed}": seed for seed in range(batch * BATCH, (batch + 1) * BATCH)}
    sources = {f"{name}.java": random_programs.source(seed) for name, seed in names.items()}
    classes = compile_java(sources | random_programs.SUPPORT, release=8 if batch % 2 else 17)
    judged = run_java(wkheap_vm.open_program(classes, main_class="Fold", args=list(names)))
    assert judged.exit_status == 0, judged.stderr
    for (name, seed), expected in zip(names.items(), judged.stdout.split("== ")[1:], strict=True):
        program = wkheap_vm.open_program(classes, main_class="Fold", args=[name])
        run = run_vm(program, MACHINES[seed % len(MACHINES)])
        assert (run.stdout, run.stderr) == (f"== {expected}", ""), classes.parent / "src" / f"{name}.java"
