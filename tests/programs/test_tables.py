"""A class initialiser's stores of constants take a shorter way through the translator."""

import pytest

import wkheap_vm
from oracle import assert_same_as_java, run_vm
from programs import suite
from programs.assembler import write_jar

VALUES = (0, 1, 2, -1, 128, -32768, 305430401, -(1 << 31))
OPERATIONS = {"Z": "b", "B": "b", "C": "c", "S": "s", "I": "i"}
MAIN = ".method public static main ([Ljava/lang/String;)V"


def filling(letter, operation):
    positions = range(len(VALUES))
    stores = [
        f"dup ; bipush {at} ; ldc I {VALUES[at]} ; {operation}astore"
        for at in (*positions[::2], *positions[::-2])
    ]
    loads = [f"dup ; bipush {at} ; {operation}aload ; .print I" for at in positions]
    return "\n".join([f"bipush {len(VALUES)} ; newarray {letter}", *stores, *loads, "pop"])


def program(initialiser, main, path):
    text = f""".class 49 public super Main
        .method static <clinit> ()V\n{initialiser}\nreturn
        {MAIN}\n{main}\nreturn"""
    return wkheap_vm.open_program(write_jar(text, path), main_class="Main")


@pytest.mark.parametrize("memory", suite.MEMORIES)
def test_they_do_and_cost_what_they_do_elsewhere(memory, tmp_path):
    code = "\n".join(filling(*pair) for pair in OPERATIONS.items())
    short = assert_same_as_java(program(code, "", tmp_path / "short.jar"), suite.checked(memory))
    usual = run_vm(program("", code, tmp_path / "usual.jar"), suite.checked(memory))
    assert len(short.stdout.split()) == len(VALUES) * len(OPERATIONS)
    assert short.stdout == usual.stdout
    assert short.outcome.bytecodes == usual.outcome.bytecodes
    assert short.outcome.access_cycles == usual.outcome.access_cycles


@pytest.mark.parametrize(
    ("operands", "error"),
    [
        ("iconst_2 ; newarray I ; iconst_2", "Index 2 out of bounds for length 2"),
        ("iconst_2 ; newarray I ; iconst_m1", "Index -1 out of bounds for length 2"),
        ("aconst_null ; iconst_0", "NullPointerException"),
    ],
)
def test_they_are_checked(operands, error, tmp_path):
    faulty = program(f"{operands} ; iconst_5 ; iastore", "", tmp_path / "faulty.jar")
    assert error in assert_same_as_java(faulty, suite.checked("flat"), exit_status=1).stderr
