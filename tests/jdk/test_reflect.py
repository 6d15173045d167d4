"""Reflection, reference queues, service loaders and resources, held to `java`."""

import random
import zipfile
from pathlib import Path

import pytest

from oracle import assert_same_as_java, compile_java, run_java, run_vm
from wkheap_vm import Config, open_program
from wkheap_vm.classfile.reader import read_class

SOURCES = Path(__file__).parent / "reflect"
FLAT = Config(memory="flat", layout="kvm", heap_bytes=1 << 20)
COMPACT = Config(layout="compact", verify_heap=True)
MOVING = Config(memory="flat", collect_every_allocation=True)

SERVICE = "META-INF/services/Services$Codec"
NAMES = ["Services$Second", "Services$First", "Gone", "Services$Failing", "Services", "Services$Closed"]
LISTING = "# codecs\n\n" + "".join(f"  {name}\t# one\n" for name in NAMES)


def program(name, *more, args=()):
    return open_program(compile_java(SOURCES, release=17), main_class=name, class_path=more, args=args)


def providers(folder, text=LISTING):
    """A folder and then a jar that both name providers."""
    (folder / "own" / SERVICE).parent.mkdir(parents=True)
    (folder / "own" / SERVICE).write_bytes(b"Services$Second")
    (folder / "own" / "my notes+.txt").write_bytes(b"notes")
    with zipfile.ZipFile(folder / "more.jar", "w") as jar:
        jar.writestr(zipfile.ZipInfo(SERVICE), text)
    return folder / "own", folder / "more.jar"


@pytest.mark.parametrize("config", [FLAT, COMPACT], ids=["flat", "compact"])
@pytest.mark.parametrize("name", ["Members", "Generics", "Annotated", "Queues", "Services"])
def test_the_core_needs_no_jdk_to_do_as_java_does(name, config, tmp_path, hide_the_jdk):
    made = program(name, *providers(tmp_path) if name == "Services" else ())
    expected = run_java(made)
    hide_the_jdk()
    run = run_vm(made, config)
    assert (run.stdout.splitlines(), run.stderr) == (expected.stdout.splitlines(), "")
    assert not run.outcome.lacking


@pytest.mark.parametrize("name", ["Annotated", "Queues"])
def test_natives_hold_their_references_while_objects_move(name):
    assert_same_as_java(program(name), MOVING)


@pytest.mark.parametrize(("jdk", "config"), [(None, COMPACT), (25, FLAT)])
def test_what_needs_the_jdk(jdk, config, tmp_path):
    run = assert_same_as_java(program("Bridged", *providers(tmp_path)), config, jdk=jdk)
    assert not run.outcome.lacking


@pytest.mark.parametrize(("jdk", "config"), [(None, COMPACT), (25, FLAT)])
def test_borrowed_members_lambdas_deep_stacks_and_packed_fields(jdk, config):
    assert not assert_same_as_java(program("Corners"), config, jdk=jdk).outcome.lacking


def test_a_list_of_providers_may_be_saved_on_windows(tmp_path):
    expected = run_java(program("Services", *providers(tmp_path / "clean")))
    saved = providers(tmp_path / "saved", "\ufeff" + "\r\n\r\n".join(NAMES))
    assert run_vm(program("Services", *saved), FLAT).stdout == expected.stdout


def test_no_reference_is_forged_and_no_internal_is_opened():
    run = run_vm(program("Abuse"), FLAT)
    steps = run.stdout.splitlines()
    assert run.exit_status == 0 and len(steps) == 27
    assert all(step.startswith("[class ") for step in steps), steps
    assert "memory outside the heap" in run.outcome.lacking


@pytest.mark.parametrize(("jdk", "config"), [(None, COMPACT), (25, FLAT)])
def test_serialisation_writes_and_reads_the_bytes_that_java_does(jdk, config):
    assert not assert_same_as_java(program("Serial"), config, jdk=jdk).outcome.lacking


def test_a_class_whose_bytes_would_differ_is_a_gap():
    run = run_vm(program("Serial", args=["refused"]), FLAT)
    assert run.stdout.splitlines() == ["[class wkheap.Lacking]"] * 4
    assert len(run.outcome.lacking) == 4 and "the serial form of java.util.Random" in run.outcome.lacking


DAMAGED = """
import java.lang.annotation.*;
import java.lang.reflect.*;
import java.util.*;

public class Reader {
    @Retention(RetentionPolicy.RUNTIME) @interface Mark { int[] a(); Class<?> b(); ElementType c(); }
    @Mark(a = 1, b = Map.class, c = ElementType.TYPE) record Sample<T extends Number>(List<T> items) {}

    public static void main(String[] names) throws Exception {
        for (String name : names) {
            try {
                Class<?> type = Class.forName(name);
                String text = type.toGenericString() + Arrays.toString(type.getAnnotations());
                text += type.getRecordComponents()[0].getGenericType();
                System.out.println("read");
            } catch (RuntimeException | Error e) {
                System.out.println(e.getClass().getSimpleName());
            }
        }
    }
}
"""


def test_damaged_attributes_are_java_errors(tmp_path):
    classes = compile_java({"Reader.java": DAMAGED}, release=17)
    whole = (classes / "Reader$Sample.class").read_bytes()
    attributes = read_class(whole, "sample").attributes.by_name
    dice, names = random.Random(1), [f"Reader$Sam{number:03}" for number in range(60)]
    for name in names:
        part = attributes[dice.choice(["RuntimeVisibleAnnotations", "Signature", "Record"])]
        data = bytearray(whole.replace(b"Reader$Sample", name.encode()))
        data[whole.rindex(len(part).to_bytes(4) + part) + 4 + dice.randrange(len(part))] = dice.randrange(70)
        (tmp_path / f"{name}.class").write_bytes(data)
    run = run_vm(open_program(classes, main_class="Reader", class_path=[tmp_path], args=names), FLAT)
    answers = run.stdout.split()
    assert len(answers) == len(names)
    assert {"read", "ClassFormatError", "AnnotationFormatError"} <= set(answers)
