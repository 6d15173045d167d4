"""Calls that javac would not write, or that no sane program makes, end in Java's own errors."""

from pathlib import Path

import pytest

from cases import seeds
from oracle import compile_java, run_vm
from programs.assembler import write_jar
from wkheap_vm import Config, open_program

FLAT = Config(memory="flat", heap_bytes=1 << 20)
CALLS = 2000


def reflecting():
    return compile_java(Path(__file__).parent / "reflect", release=17)


def test_odd_arguments_to_reflection_never_crash_the_vm():
    for seed in seeds(1):
        run = run_vm(open_program(reflecting(), main_class="Careless", args=[str(seed), str(CALLS)]), FLAT)
        assert run.exit_status == 0 and CALLS // 4 < int(run.stdout) < CALLS


WIDE = """
.class 49 public Wide
.field static letter C
.method public static main ([Ljava/lang/String;)V
    ldc Class Wide ; ldc String letter
    invokevirtual java/lang/Class getDeclaredField (Ljava/lang/String;)Ljava/lang/reflect/Field;
    aconst_null ; iconst_m1 ; invokevirtual java/lang/reflect/Field setChar (Ljava/lang/Object;C)V
    getstatic Wide letter C ; .print I
    iconst_1 ; newarray B ; astore_1
    invokestatic Bridged unsafe ()Lsun/misc/Unsafe;
    aload_1 ; getstatic sun/misc/Unsafe ARRAY_BYTE_BASE_OFFSET I ; i2l ; sipush 300
    invokevirtual sun/misc/Unsafe putByte (Ljava/lang/Object;JB)V
    aload_1 ; iconst_0 ; baload ; .print I
    return
"""


def test_a_native_gets_only_as_many_bits_as_its_parameter_has(tmp_path):
    jar = write_jar(WIDE, tmp_path / "wide.jar")
    run = run_vm(open_program(jar, main_class="Wide", class_path=[reflecting()]), FLAT)
    assert run.stdout.split() == ["65535", "44"]


MAKER = """
public class Maker {
    static class Worker extends Thread {}

    public static void main(String[] args) throws Exception {
        java.lang.reflect.Field field = sun.misc.Unsafe.class.getDeclaredField("theUnsafe");
        field.setAccessible(true);
        ((sun.misc.Unsafe) field.get(null)).allocateInstance(Worker.class);
    }
}
"""


@pytest.mark.parametrize("flags", [b"\x00\x08", b"\x04\x08"], ids=["true", "abstract"])
def test_no_claim_in_inner_classes_spares_a_class_of_the_library_its_constructor(flags, tmp_path):
    classes = compile_java({"Maker.java": MAKER}, release=17)
    worker = (classes / "Maker$Worker.class").read_bytes()
    assert worker.endswith(b"\x00\x08")
    (tmp_path / "Maker$Worker.class").write_bytes(worker[:-2] + flags)
    run = run_vm(open_program(tmp_path, main_class="Maker", class_path=[classes]), FLAT)
    assert run.exit_status == 1 and "needs its constructor" in run.outcome.lacking[0]
