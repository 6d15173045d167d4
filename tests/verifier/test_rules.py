"""One case for each way to forge a reference, and for each thing that a verifier must let be."""

import re
import shutil
import zipfile
from pathlib import Path

import pytest

import wkheap_vm
import wkheap_vm.execution
from needs import need
from oracle import assert_same_as_java, compile_java, run_java, run_vm
from programs.assembler import write_jar
from wkheap_vm.classfile.classpath import CLASS_LIBRARY, ClassPath
from wkheap_vm.classfile.descriptors import class_name_of, split_method
from wkheap_vm.classfile.jar import Jar
from wkheap_vm.errors import InputError
from wkheap_vm.jdk.supply import Supply
from wkheap_vm.natives import registry
from wkheap_vm.runtime.linkage import check_linkage
from wkheap_vm.verifier import verify
from wkheap_vm.verifier.hierarchy import Hierarchy

CONFIG = wkheap_vm.Config(memory="flat", verify_heap=True)
MAIN = ".method public static main ([Ljava/lang/String;)V"
INIT = ".method public <init> ()V ; aload_0 ; invokespecial java/lang/Object <init> ()V ; return"
CLASSES = f"""
    .class 49 public interface abstract Face
    .class 49 public super Number ; .field value I ; {INIT}
    .class 49 public super Box ; .field value LBox; ; .field static shared LBox; ; {INIT}
    .field private secret I ; .field static final FIXED I
    .method static take (LBox;)V ; return
    .method touch ()V ; return
    .class 49 public super Orphan ; .super Absent
"""
NUMBER = "new Number ; dup ; invokespecial Number <init> ()V"
BOX = "new Box ; dup ; invokespecial Box <init> ()V"
READ = "getfield Box value LBox; ; pop"

ILL_TYPED = {
    "field of another class": f"{NUMBER} ; {READ}",
    "store into a field": f"{BOX} ; {NUMBER} ; putfield Box value LBox;",
    "store into a static": f"{NUMBER} ; putstatic Box shared LBox;",
    "argument": f"{NUMBER} ; invokestatic Box take (LBox;)V",
    "receiver": f"{NUMBER} ; invokevirtual Box touch ()V",
    "one of two paths": f"{BOX} ; iconst_0 ; ifeq on ; pop ; {NUMBER} ; on: {READ}",
    "second lap": f"{BOX} ; astore_1 ; lap: aload_1 ; {READ} ; {NUMBER} ; astore_1 ; goto lap",
    "subroutine": f"{BOX} ; astore_1 ; jsr sub ; aload_1 ; {READ} ; return\n"
    f"sub: astore_2 ; {NUMBER} ; astore_1 ; ret 2",
    "variable in a handler": f".catch any a b b ; {BOX} ; astore_1 ; a: {NUMBER} ; astore_1 ; aconst_null\n"
    f"athrow ; b: aload_1 ; {READ}",
    "what a handler catches": f".catch any a b b ; a: aconst_null ; athrow ; b: {READ}",
    "catching no throwable": ".catch Box a b b ; a: aconst_null ; athrow ; b: pop",
    "throwing no throwable": f"{BOX} ; athrow",
    "interface as class": f"aconst_null ; checkcast Face ; {READ}",
    "ints as references": "iconst_1 ; newarray I ; iconst_0 ; aaload ; pop",
    "references as ints": "aload_0 ; iconst_0 ; iconst_1 ; iastore",
    "bytes as longs": "iconst_1 ; newarray B ; iconst_0 ; laload ; pop2",
    "object as array": f"{NUMBER} ; arraylength ; pop",
    "element": f"aload_0 ; iconst_0 ; aaload ; {READ}",
    "array for a native": "iconst_1 ; newarray B\n"
    "invokestatic java/lang/String valueOf ([C)Ljava/lang/String;",
    "unmade object": "new java/lang/String ; invokevirtual java/lang/String intern ()Ljava/lang/String;",
    "unmade on one path": "new Box ; astore_1 ; iconst_0 ; ifeq on ; aload_1 ; invokespecial Box <init> ()V\n"
    f"on: aload_1 ; {READ}",
    "twin of a made object": f"new Box ; {BOX} ; pop ; {READ}",
    "unmade behind a cast": "new Box ; checkcast Box",
    "unmade in an array": "aload_0 ; iconst_0 ; new java/lang/String ; aastore",
    "constructor of another": "new Box ; invokespecial java/lang/Object <init> ()V",
    "constructor twice": f"{BOX} ; invokespecial Box <init> ()V",
    "constructor as a method": f"{BOX} ; invokevirtual Box <init> ()V",
    "initialiser as a method": "invokestatic java/lang/System <clinit> ()V",
    "super of another": f"{BOX} ; invokespecial Box touch ()V",
    "new array": "new [I",
    "stack past its size": "iconst_0 ; " * 17 + "nop",
    "result": f"invokestatic Main f ()LBox; ; return ; .method static f ()LBox; ; {NUMBER} ; areturn",
    "no super": "new Main ; invokespecial Main <init> ()V ; return ; .method <init> ()V",
    "this before super": "new Main ; invokespecial Main <init> ()V ; return ; .method <init> ()V ; aload_0\n"
    "monitorenter ; aload_0 ; invokevirtual java/lang/Object hashCode ()I ; aconst_null ; athrow",
}


def program(code, folder, more=""):
    text = f"{CLASSES}\n{more}\n.class 49 public super Main ; {MAIN}\n{code}\nreturn"
    return wkheap_vm.open_program(write_jar(text, folder / "case.jar"), main_class="Main")


@pytest.mark.parametrize("code", ILL_TYPED.values(), ids=ILL_TYPED)
def test_ill_typed_code_is_a_verify_error(code, tmp_path):
    case = program(code, tmp_path)
    assert run_vm(case, CONFIG).outcome.failure == "java.lang.VerifyError"
    assert re.search("VerifyError|Bad method name", run_java(case).stderr)


INACCESSIBLE = {
    "private field": f"{BOX} ; getfield Box secret I",
    "final field": "iconst_1 ; putstatic Box FIXED I",
    "a string's characters": "ldc String s ; aconst_null ; putfield java/lang/String value [C",
    "a class's word": "ldc Class Box ; iconst_1 ; putfield java/lang/Class word I",
    "private native": "bipush 120 ; invokestatic java/lang/Class primitive (C)Ljava/lang/Class;",
    "private constructor": "new java/lang/Class ; invokespecial java/lang/Class <init> ()V",
    "protected, on another": "ldc String s ; invokevirtual java/lang/Object clone ()Ljava/lang/Object;",
    "internal native": "iconst_1 ; invokestatic wkheap/Native weakGet (I)Ljava/lang/Object;",
    "native with a handle": "bipush 9 ; invokestatic javax/microedition/rms/Flash drop (I)V",
    "from the same package": "invokestatic javax/microedition/rms/Mole dig ()V",
    "hidden superclass": "new Heir",
}
INTRUDERS = """
    .class 49 public super javax/microedition/rms/Mole ; .method public static dig ()V
    bipush 9 ; invokestatic javax/microedition/rms/Flash drop (I)V ; return
    .class 49 super far/Hidden
    .class 49 public super Heir ; .super far/Hidden
"""


@pytest.mark.parametrize("code", INACCESSIBLE.values(), ids=INACCESSIBLE)
def test_what_is_not_accessible_fails_when_it_is_reached(code, tmp_path):
    case = program(f"ldc String started ; .print A ; {code}", tmp_path, INTRUDERS)
    run = run_vm(case, CONFIG)
    assert (run.stdout, run.outcome.failure) == ("started\n", "java.lang.IllegalAccessError")
    assert "IllegalAccessError" in {lack.error for lack in check_linkage(case.class_path, "Main").lacking}


@pytest.mark.parametrize("name", ["java.lang.Class", "wkheap.Native", "java.lang.Runtime"])
def test_reflection_makes_no_object_that_the_library_keeps_to_itself(name, tmp_path):
    code = f"""ldc String {name} ; invokestatic java/lang/Class forName (Ljava/lang/String;)Ljava/lang/Class;
        invokevirtual java/lang/Class newInstance ()Ljava/lang/Object;"""
    assert run_vm(program(code, tmp_path), CONFIG).outcome.failure == "java.lang.IllegalAccessException"


def test_a_nest_is_joined_only_with_its_hosts_consent(tmp_path):
    host = "public class Host { private static int x = 4; %s }"
    guest = "static class Guest { public static void main(String[] a) { System.out.println(x); } }"
    with_guest, alone = (compile_java({"Host.java": host % text}, release=11) for text in (guest, ""))
    welcome = wkheap_vm.open_program(with_guest, main_class="Host$Guest")
    assert assert_same_as_java(welcome, CONFIG).stdout == "4\n"
    unasked = wkheap_vm.open_program(alone, class_path=[with_guest], main_class="Host$Guest")
    assert (
        assert_same_as_java(unasked, CONFIG, exit_status=1).outcome.failure == "java.lang.IllegalAccessError"
    )


def test_a_missing_class_fails_only_when_reached_and_launders_no_reference(tmp_path):
    more = f"""
        .class 49 super Launder ; .field static orphan LOrphan;
        .method static wash (LAbsent;)V ; aload_0 ; {READ} ; return"""
    code = f"""
        getstatic Launder orphan LOrphan; ; invokestatic Box take (LBox;)V ; ldc String started ; .print A
        {NUMBER} ; invokestatic Launder wash (LAbsent;)V"""
    run = run_vm(program(code, tmp_path, more), CONFIG)
    assert (run.stdout, run.outcome.failure) == ("started\n", "java.lang.NoClassDefFoundError")
    assert "Absent, needed by Main.main" in run.stderr


def test_a_constant_is_narrowed_to_its_field(tmp_path):
    more = ".class 49 super Odd ; .field static c C -5 ; .field static b B 200 ; .field static z Z 6"
    code = "getstatic Odd c C ; .print I ; getstatic Odd b B ; .print I ; getstatic Odd z Z ; .print I"
    assert run_vm(program(code, tmp_path, more), CONFIG).stdout.split() == ["65531", "-56", "0"]


def test_a_parameter_is_not_trusted_to_be_as_narrow_as_its_type(tmp_path):
    """Any int passes for a char, so an index that is one may still be negative."""
    code = """aload_0 ; bipush -3 ; invokestatic Main at ([Ljava/lang/Object;C)V ; return
        .method static at ([Ljava/lang/Object;C)V ; aload_0 ; iload_1 ; aaload ; pop"""
    run = assert_same_as_java(program(code, tmp_path), CONFIG, exit_status=1)
    assert run.outcome.failure == "java.lang.ArrayIndexOutOfBoundsException"


@pytest.mark.parametrize(
    "odd",
    [
        ".class 49 public interface abstract Odd ; .super Box",
        ".class 49 public interface abstract Odd ; .field public word I",
        ".class 49 super Odd ; .method static <init> ()V ; return",
        ".class 49 super Odd ; .field x I ; .field static x I",
        ".class 49 super Odd ; .field x LMain$$Lambda.40;",
    ],
)
def test_a_class_that_would_confuse_the_layout_is_malformed(odd, tmp_path):
    case = program("ldc Class Odd", tmp_path, odd)
    with pytest.raises(InputError, match=r"Odd\.class: malformed class file"):
        run_vm(case, CONFIG)
    assert "ClassFormatError" in run_java(case).stderr


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"(LPaid;)Ljava/lang/Runnable;", b"(LFree;)Ljava/lang/Runnable;"),
        (b"(LPaid;)V", b"(LFree;)V"),
    ],
)
def test_a_lambda_is_verified_like_other_code(old, new, tmp_path):
    source = """class Paid { Object x; } class Free { int x = 1; }
        public class Main {
            static Paid make() { return null; }
            public static void main(String[] a) {
                Paid p = make(); Runnable r = () -> p.x.hashCode(); r.run();
            }
        }"""
    classes = compile_java({"Main.java": source})
    data = (classes / "Main.class").read_bytes()
    assert old in data
    (tmp_path / "Main.class").write_bytes(data.replace(old, new))
    run = run_vm(wkheap_vm.open_program(tmp_path / "Main.class", class_path=[classes]), CONFIG)
    assert run.outcome.failure == "java.lang.VerifyError"


def assert_all_verify(jar, every=1):
    with ClassPath([jar]) as class_path, Jar(jar) as opened:
        hierarchy = Hierarchy(class_path)
        names = sorted(name[:-6] for name in opened.entries if name.endswith(".class") and "/" in name)
        files = [hierarchy.read(name) for name in names[::every]]
        bodies = [verify(hierarchy, file, method) for file in files for method in file.methods if method.body]
    assert len(bodies) > 400
    assert [step.operand for body in bodies for step in body.instructions if step.op == "refused"] == []


def test_the_class_library_verifies():
    """A run takes this for granted."""
    assert_all_verify(CLASS_LIBRARY)


def test_the_classes_of_the_jdk_raise_no_false_alarm(tmp_path):
    module = Path(need(shutil.which("javac"), "a JDK")).resolve().parents[1] / "jmods" / "java.base.jmod"
    need(module.exists(), "the JDK's java.base.jmod")
    with zipfile.ZipFile(module) as packed, zipfile.ZipFile(tmp_path / "base.jar", "w") as jar:
        if int.from_bytes(packed.read("classes/java/lang/Object.class")[6:8]) > 61:
            pytest.skip("this JDK's own classes are newer than the VM reads")
        for name in packed.namelist():
            if name.endswith(".class"):
                jar.writestr(name.removeprefix("classes/"), packed.read(name))
    assert_all_verify(tmp_path / "base.jar", every=40)


def test_no_native_takes_an_interface():
    """Any object passes for one, so a native could not trust it."""
    need(shutil.which("java"), "a JDK")
    with ClassPath([CLASS_LIBRARY]) as class_path:
        hierarchy = Hierarchy(class_path, Supply())
        registry.register_all()
        for owner, signature in registry.implemented:
            parameters = split_method(signature[signature.index("(") :])[0]
            names = [class_name_of(each.lstrip("[")) for each in parameters if each.endswith(";")]
            assert not any(hierarchy.read(name).is_interface for name in (owner, *names)), signature
