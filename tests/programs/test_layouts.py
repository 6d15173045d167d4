"""The compact layout against `java`, and against the layout `kvm`."""

import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wkheap_sim
import wkheap_vm
from oracle import assert_same_as_java, assert_same_run, compile_java, run_vm
from programs import suite
from wkheap_sim.workloads import WORKLOADS
from wkheap_vm.classfile.classpath import CLASS_LIBRARY, ClassPath
from wkheap_vm.classfile.jar import Jar
from wkheap_vm.classfile.model import MemberRef
from wkheap_vm.errors import InputError
from wkheap_vm.layout import COMPACT
from wkheap_vm.layout.fields import Fields
from wkheap_vm.runtime import hashes, loader
from wkheap_vm.translate.strings import MAKERS, READERS

BYTES = {"Z": 1, "B": 1, "C": 2, "S": 2, "I": 4, "F": 4, "L": 4, "[": 4, "J": 8, "D": 8}
PROBES = """
public class Probes {
    static class Pair { byte a; short b; }
    static class Triple extends Pair { boolean c; }

    static long cost(String what) {
        char[] chars = new char[40];
        java.util.Arrays.fill(chars, what.equals("wide") ? (char) 256 : (char) 255);
        long before = Runtime.getRuntime().freeMemory();
        switch (what) {
            case "object": new Object(); break;
            case "triple": new Triple(); break;
            case "builder": new StringBuilder(40).append(chars); break;
            default: new String(chars);
        }
        return before - Runtime.getRuntime().freeMemory();
    }

    public static void main(String[] args) throws Exception {
        if (args[0].equals("hashes")) {
            for (int i = 0; i < 5; i++) System.out.println(new Object().hashCode());
        } else if (args[0].equals("hang")) {
            Thread.currentThread().setName(args[1]);
            synchronized (args) { args.wait(); }
        } else {
            cost(args[0]);
            System.out.print(cost(args[0]));
        }
    }
}
"""


def probe(*args, layout="compact"):
    program = wkheap_vm.open_program(compile_java({"Probes.java": PROBES}), main_class="Probes", args=args)
    return run_vm(program, suite.checked("flat", layout=layout))


@given(st.lists(st.lists(st.sampled_from(list(BYTES)), max_size=7), max_size=4))
def test_fields_are_aligned_and_apart_and_waste_under_a_word(hierarchy):
    fields, taken, references = Fields.none(COMPACT), [], []
    for letters in hierarchy:
        fields = fields.extended(letters)
        for letter, (start, size) in zip(letters, fields.places, strict=True):
            assert size == BYTES[letter] and start % min(size, 4) == 0
            taken += range(start, start + size)
            references += [start // 4] * (letter in "L[")
    assert len(set(taken)) == len(taken) and set(taken) <= set(range(4, 4 * fields.size_words))
    assert fields.size_words == max(1 + -(-len(taken) // 4), 2)
    assert list(fields.reference_offsets) == references == sorted(references)


@pytest.mark.parametrize(
    ("what", "size_bytes"),
    [("object", 8), ("triple", 8), ("narrow", 12 + 8 + 40), ("wide", 12 + 8 + 80), ("builder", 12 + 8 + 40)],
)
def test_what_an_object_takes(what, size_bytes):
    assert probe(what).stdout == str(size_bytes)


@pytest.mark.parametrize("name", ["NarrowAndWide", "PackedFields", "ArrayKinds", "Casts", "Records"])
def test_a_program_prints_what_java_prints_and_runs_the_bytecodes_of_kvm(name):
    program = suite.program(name, release=17)
    kvm = run_vm(program, suite.checked("flat", layout="kvm")).outcome
    for memory in suite.MEMORIES:
        config = suite.checked(memory, layout="compact", heap_bytes=24 << 10)
        compact = assert_same_as_java(program, config).outcome
        assert compact.bytecodes == kvm.bytecodes
        assert compact.memory.allocated_bytes < kvm.memory.allocated_bytes


@pytest.mark.parametrize("memory", suite.MEMORIES)
@pytest.mark.parametrize(("call", "layout"), [("NarrowAndWide 8", "compact"), ("Exceptions", "kvm")])
def test_a_collection_at_every_allocation(call, layout, memory):
    config = suite.checked(memory, layout=layout, collect_every_allocation=True)
    assert_same_as_java(suite.program(*call.split(), release=17), config)


@pytest.mark.parametrize(("name", "args"), [("stock", ()), ("jukebox", ()), ("inventory", ("3",))])
def test_a_workload_does_the_same_in_both_layouts(name, args):
    workload = WORKLOADS[name]
    program = wkheap_sim.open_app(name, args=args, seconds=3).program
    kvm, compact = (
        run_vm(program, suite.checked("flat", layout=layout, heap_bytes=workload.heap_bytes))
        for layout in ("kvm", "compact")
    )
    assert_same_run(kvm, compact, ("kvm", "compact"))
    assert (kvm.outcome.bytecodes, kvm.outcome.observed) == (
        compact.outcome.bytecodes,
        compact.outcome.observed,
    )
    assert kvm.exit_status == 0 and kvm.outcome.bytecodes > 10_000


def test_identity_hashes_are_those_of_kvm_until_they_start_again(monkeypatch):
    first = probe("hashes", layout="kvm").stdout.split()
    assert probe("hashes").stdout.split() == first and len(set(first)) == 5
    monkeypatch.setattr(hashes, "COMPACT_HASHES", 3)
    assert probe("hashes").stdout.split() == [*first[:3], *first[:2]]


def test_too_many_classes_are_refused(monkeypatch):
    monkeypatch.setattr(loader, "COMPACT_CLASS_MASK", 7)
    with pytest.raises(InputError, match=r"room for 7 classes with instances, .* use the layout kvm"):
        probe("triple")


@pytest.mark.parametrize("name", ["caf\u00e9s", "\u4e2d\u6587"])
def test_a_thread_dump_reads_names_of_either_width(name):
    assert f'Thread "{name}" waits to be notified, on a [Ljava.lang.String;' in probe("hang", name).stderr


def library_uses():
    """Each use of a member that has to do with a `char[]`, with the class that uses it."""
    with Jar(CLASS_LIBRARY) as jar:
        names = [name.removesuffix(".class") for name in jar.entries if name.endswith(".class")]
    with ClassPath([CLASS_LIBRARY]) as class_path:
        hierarchy = loader.Loader(class_path).hierarchy
        for name in names:
            bodies = (method.body() for method in hierarchy.read(name).methods if method.body)
            for step in itertools.chain.from_iterable(body.instructions for body in bodies):
                if isinstance(step.operand, MemberRef) and "[C" in step.operand.descriptor:
                    yield name, step.operand


def test_no_narrow_array_leaves_the_code_that_is_translated_for_it():
    passed_out, taken_out = set(), set()
    for user, (owner, name, descriptor) in library_uses():
        is_inside = owner in MAKERS or bool(READERS & {owner, f"{owner}.{name}{descriptor}"})
        if user in MAKERS | READERS and not is_inside and not descriptor.endswith(")[C"):
            passed_out.add(f"{owner}.{name}")
        if user not in MAKERS and owner in MAKERS and descriptor.endswith("[C"):
            taken_out.add(f"{owner}.{name}")
    assert passed_out == set()
    assert taken_out == {"java/lang/String.toCharArray"}
