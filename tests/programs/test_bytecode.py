"""What javac does not emit, and whether the suite leaves an opcode out."""

import re
import shutil
import subprocess

import pytest

import wkheap_vm
from needs import need
from oracle import assert_same_as_java, run_vm
from programs import suite
from programs.assembler import MNEMONICS, write_jar

MAIN = ".method public static main ([Ljava/lang/String;)V"


def assembled(text, main_class, folder):
    return wkheap_vm.open_program(write_jar(text, folder / "assembled.jar"), main_class=main_class)


@pytest.mark.parametrize("memory", suite.MEMORIES)
@pytest.mark.parametrize("name", suite.ASSEMBLY)
def test_assembled_program_prints_what_java_prints(name, memory, tmp_path):
    program = assembled(suite.ASSEMBLY[name].read_text(encoding="utf-8"), name, tmp_path)
    assert assert_same_as_java(program, suite.checked(memory)).stdout


def test_every_class_file_version_runs(tmp_path):
    versions = range(45, 62)
    text = "".join(
        f".class {v} super V{v} ; .method static f ()V ; bipush {v} ; .print I ; return\n" for v in versions
    )
    text += f".class 45 public super Main ; {MAIN}\n"
    text += "".join(f"invokestatic V{v} f ()V\n" for v in versions) + "return"
    run = assert_same_as_java(assembled(text, "Main", tmp_path), suite.checked("compressed"))
    assert run.stdout.split() == [str(v) for v in versions]


@pytest.mark.parametrize("name", ['a"+str(exit(9))+"', "a\"\"\"\\'''{0}", "<script>"])
def test_names_are_only_text(name, tmp_path):
    quoted = "'" + name.replace("'", "'\"'\"'") + "'"
    text = f"""
        .class 49 public super {quoted} ; .field static {quoted} I 3
        .method static {quoted} ()I ; getstatic {quoted} {quoted} I ; ireturn
        .class 49 public super Main ; {MAIN}
        invokestatic {quoted} {quoted} ()I ; .print I ; ldc String {quoted} ; .print A ; return"""
    # Some of these names are illegal, and `java` takes them only when it does not check.
    program = assembled(text, "Main", tmp_path)
    run = assert_same_as_java(program, suite.checked("flat"), flags=["-Xverify:none"])
    assert run.stdout == f"3\n{name}\n"


@pytest.mark.parametrize(
    ("instruction", "error", "missing"),
    [
        ("new com/example/Gone", "NoClassDefFoundError", "com.example.Gone"),
        ("new java/net/Socket", "NoClassDefFoundError", "java.net.Socket"),
        ("invokestatic java/lang/Math gone ()V", "NoSuchMethodError", "java.lang.Math.gone"),
        (
            "ldc String s ; invokevirtual java/lang/String gone ()V",
            "NoSuchMethodError",
            "java.lang.String.gone",
        ),
        ("getstatic java/lang/System gone I", "NoSuchFieldError", "java.lang.System.gone"),
    ],
)
def test_what_is_missing_is_named_with_its_caller(instruction, error, missing, tmp_path):
    text = f"""
        .class 49 public super app/Main ; .method static needy ()V ; {instruction} ; return
        {MAIN} ; ldc String started ; .print A ; invokestatic app/Main needy ()V ; return"""
    run = run_vm(assembled(text, "app.Main", tmp_path), suite.checked("compressed"))
    assert (run.stdout, run.exit_status, run.outcome.failure) == ("started\n", 1, f"java.lang.{error}")
    message = run.stderr.splitlines()[0].replace("/", ".")
    assert missing in message
    assert "app.Main.needy" in message


def test_the_suite_holds_every_opcode(tmp_path):
    """javap reads the classes, so a slip in the assembler's own table shows too."""
    javap = need(shutil.which("javap"), "a JDK")
    classes = [str(path) for path in suite.classes(8).glob("*.class")]
    for name, source in suite.ASSEMBLY.items():
        jar = write_jar(source.read_text(encoding="utf-8"), tmp_path / f"{name}.jar")
        classes.append(f"jar:{jar.as_uri()}!/{name}.class")
    command = [javap, "-J-XX:TieredStopAtLevel=1", "-c", "-p", *classes]
    listing = subprocess.run(command, capture_output=True, check=True).stdout.decode(errors="replace")
    found = set(re.findall(r"^ +\d+: ([a-z]\w*)", listing, re.MULTILINE))
    # javap shows `wide iload` as `iload_w`.
    widened = {f"{kind}{move}_w" for kind in "ilfda" for move in ("load", "store")} | {"iinc_w", "ret_w"}
    assert len(MNEMONICS) == 202
    assert (set(MNEMONICS) - {"wide"} | widened) - found == set()
