"""Classes with instructions moved about, judged by our verifier and by the real one."""

import random
from collections import Counter
from pathlib import Path

import pytest

import wkheap_vm
from cases import seeds
from oracle import compile_java, run_java, run_vm
from raw_code import raw_methods
from wkheap_vm.classfile import bytecode
from wkheap_vm.classfile.classpath import CLASS_LIBRARY, ClassPath
from wkheap_vm.classfile.cursor import Cursor
from wkheap_vm.classfile.model import InvalidCode
from wkheap_vm.classfile.reader import read_class
from wkheap_vm.verifier import verify
from wkheap_vm.verifier.hierarchy import Hierarchy

JAVA = Path(__file__).with_name("java")
MUTANTS = 200
RUNS = 20
OLD_VERSION = (49).to_bytes(2)
"""With this, `java` infers types too, and leaves aside the stack maps that a mutation has outdated."""


def instruction_spans(data):
    """For each method, the place in the file of each instruction, with its effect on the stack."""
    for code, pool in raw_methods(data):
        cursor, start, spans = Cursor(code), data.index(code), []
        while not cursor.at_end:
            offset = cursor.position
            decoded = bytecode._decode_one(cursor, pool)
            spans.append((slice(start + offset, start + cursor.position), decoded[1:3]))
        yield spans


def mutants(data, seed):
    """Most keep the kinds on the stack, so that only the classes of references are at fault."""
    chance, methods = random.Random(seed), list(instruction_spans(data))
    everywhere = [span for spans in methods for span in spans]
    while True:
        mutant, spans = bytearray(data), chance.choice(methods)
        for _ in range(chance.choice([1, 1, 2])):
            place, effect = chance.choice(spans)
            is_alike = chance.random() < 0.85
            donors = [
                data[other]
                for other, its_effect in everywhere
                if len(data[other]) == len(data[place]) and (its_effect == effect or not is_alike)
            ]
            mutant[place] = chance.choice(donors)
        if mutant != data:
            yield bytes(mutant[:6] + OLD_VERSION + mutant[8:])


def our_verdict(hierarchy, data):
    file = read_class(data, "Subject")
    try:
        for method in file.methods:
            verify(hierarchy, file, method)
    except InvalidCode as fault:
        return str(fault)
    return "ok"


def ask_java(what, paths, classes):
    judge = wkheap_vm.open_program(
        compile_java(JAVA / "Judge.java", release=11),
        main_class="Judge",
        class_path=[classes, paths[0].parent],
        args=[what, *map(str, paths)],
    )
    return dict(zip(paths, run_java(judge).stdout.split("\n==\n")[:-1], strict=True))


@pytest.mark.parametrize("seed", seeds(1))
def test_our_verdict_on_a_mutant_is_that_of_java(seed, tmp_path):
    classes = compile_java(JAVA / "Subject.java")
    made = mutants((classes / "Subject.class").read_bytes(), seed)
    paths = [tmp_path / f"{number}.class" for number in range(MUTANTS)]
    for path in paths:
        path.write_bytes(next(made))
    theirs = ask_java("link", paths, classes)
    with ClassPath([CLASS_LIBRARY, classes]) as class_path:
        hierarchy = Hierarchy(class_path)
        ours = {path: our_verdict(hierarchy, path.read_bytes()) for path in paths}

    differing = [
        (path.name, ours[path], theirs[path])
        for path in paths
        if (ours[path] == "ok") != (theirs[path] == "ok")
    ]
    assert differing == []
    counts = Counter(verdict == "ok" for verdict in ours.values())
    assert min(counts[True], counts[False]) > MUTANTS // 10

    # Those that pass have control flow that javac never writes. They must do what they do on `java`.
    config = wkheap_vm.Config(memory="flat", verify_heap=True, max_cycles=10**6, max_stack_frames=50)
    endings = {}
    for path in [path for path in paths if ours[path] == "ok"][:RUNS]:
        run = run_vm(wkheap_vm.open_program(path, class_path=[classes]), config)
        if run.outcome.failure != "cycle_limit":
            endings[path] = run.stdout + (run.outcome.failure or "ok")
    for path, expected in ask_java("run", list(endings), classes).items():
        # A JVM may, and need not, object when a method leaves with a monitor still held.
        assert endings[path] == expected or expected.endswith("IllegalMonitorStateException"), path
