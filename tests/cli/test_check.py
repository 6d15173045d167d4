import json
import re
import shutil
import subprocess
import zipfile

import pytest

import wkheap_sim
from needs import need
from oracle import compile_java, debian_jar
from programs.assembler import write_jar

NEEDY = """
public class Needy extends java.util.Vector<String> {
    record Pair(int a, String b) {}
    static class Child extends java.awt.Point { int sum() { return x + y; } }
    native void beep();
    Object fine(int n) {
        Runnable quiet = () -> addElement("n = " + n);
        try { quiet.run(); } catch (java.awt.AWTError unthrown) { return null; }
        return new int[size()][].clone().toString() + hashCode() + new Pair(n, "") + new Child().sum();
    }
    Object file() { return new java.net.Socket(); }
    Object inherited() { return parallelStream(); }
    Object referred() { return (java.util.function.Supplier<?>) java.util.jar.Manifest::new; }
    Object grid() { return new java.sql.Date[1][1]; }
    Object field() { return java.awt.Color.RED; }
}
"""

OLD = """
.class 47 public a
.super b
.method public static a ()V
  aconst_null ; invokevirtual a a ()I ; pop
  invokestatic a hashCode ()I ; pop
  getstatic a A I ; pop ; getstatic a A J ; pop2 ; return
"""

BASE = """
.class 47 public b
.implements A
.method public a ()I
  invokestatic java/lang/Math absent ()I ; ireturn
.class 47 public interface abstract A
.field public static final A I 1
.class 47 public unused
.super absent
"""


def test_lists_what_is_lacking_with_callers(wkheap, no_jdk):
    done = wkheap("check", compile_java({"Needy.java": NEEDY}, release=17), "--json", "-")
    result = json.loads(done.out)
    assert (done.status, result["schema"], result["classes_checked"]) == (1, 1, 3)
    assert [(each["kind"], each["class"], each["member"], each["caller"]) for each in result["lacking"]] == [
        ("method", "Needy", "beep", "Needy"),
        ("method", "Needy", "parallelStream", "Needy.inherited(Needy.java:12)"),
        ("class", "java.awt.Color", None, "Needy.field(Needy.java:15)"),
        ("field", "java.awt.Color", "RED", "Needy.field(Needy.java:15)"),
        ("class", "java.awt.Point", None, "Needy$Child, as a supertype"),
        ("method", "java.awt.Point", "<init>", "Needy$Child.<init>(Needy.java:4)"),
        ("class", "java.net.Socket", None, "Needy.file(Needy.java:11)"),
        ("method", "java.net.Socket", "<init>", "Needy.file(Needy.java:11)"),
        ("class", "java.sql.Date", None, "Needy.grid(Needy.java:14)"),
        ("class", "java.util.jar.Manifest", None, "Needy.referred(Needy.java:13)"),
        ("method", "java.util.jar.Manifest", "<init>", "Needy.referred(Needy.java:13)"),
    ]
    assert ["AWTError" in note for note in result["notes"]] == [True, False]
    assert "needed by Needy.file(Needy.java:11)" in done.err
    assert done.err.endswith("3 classes checked; 5 classes and 6 members are lacking\n")


def test_a_jad_and_the_part_of_its_class_path_that_it_uses(wkheap, tmp_path):
    write_jar(OLD, tmp_path / "old.jar")
    write_jar(BASE, tmp_path / "base.jar")
    (tmp_path / "old.jad").write_text("MIDlet-Jar-URL: http://shop.example/old.jar\n")
    assert [lack.text for lack in wkheap_sim.check("old.jad").lacking] == ["b"]
    done = wkheap("check", "old.jad", "--classpath", "base.jar")
    assert done.status == 1
    assert done.out.splitlines()[::2] == [
        "field  long a.A",
        "method int a.hashCode() (it is not static)",
        "method int java.lang.Math.absent()",
        "old.jad: 3 classes checked; 0 classes and 3 members are lacking",
    ]


def test_a_class_that_cannot_be_linked(tmp_path):
    jar = write_jar(
        ".class 47 public a\n.super java/lang/String\n.class 47 public b\n.super b", tmp_path / "x.jar"
    )
    found = [(lack.class_name, lack.error) for lack in wkheap_sim.check(jar).lacking]
    assert found == [("a", "IncompatibleClassChangeError"), ("b", "ClassCircularityError")]


def test_nothing_lacking(wkheap, probe):
    for app in (probe, "trees", "stock"):
        done = wkheap("check", app)
        assert done.status == 0 and done.out.endswith("nothing is lacking\n"), done


def classes_in(path):
    with zipfile.ZipFile(path) as jar:
        return {
            name.removesuffix(".class").replace("/", ".")
            for name in jar.namelist()
            if name.endswith(".class")
        }


def test_agrees_with_javap_on_a_real_jar(
    no_jdk,
):
    jar, javap = debian_jar("regexp"), need(shutil.which("javap"), "a JDK")
    command = [javap, "-J-XX:TieredStopAtLevel=1", "-c", "-p", "-cp", jar, *classes_in(jar)]
    listing = subprocess.run(command, capture_output=True, text=True, check=True).stdout.replace("/", ".")
    used = re.findall(r"(?:\.\. class|implements) (java[\w.$]+)|(?:Method|Field) (java[\w.$]+)\.", listing)
    absent = {"".join(groups) for groups in used} - classes_in(wkheap_sim.class_library())
    result = wkheap_sim.check(jar)
    assert absent and {lack.class_name for lack in result.lacking if lack.kind == "class"} == absent


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        ({"notes.txt": b""}, "holds no class file"),
        ({"a.class": b"\xca\xfe\xba\xbe\0"}, "a.class"),
        ({"a.class": b"data"}, "not a class file"),
        (None, "no such file"),
    ],
)
def test_bad_input(wkheap, entries, cause):
    if entries:
        with zipfile.ZipFile("app.jar", "w") as jar:
            for name, data in entries.items():
                jar.writestr(name, data)
    done = wkheap("check", "app.jar")
    assert (done.status, done.err.count("\n")) == (2, 1) and cause in done.err and "app.jar" in done.err


@pytest.mark.parametrize(("data_name", "status"), [("level.class", 0), ("b.class", 2)])
def test_data_named_like_a_class_is_skipped_unless_it_is_used(wkheap, tmp_path, data_name, status):
    source = ".class 47 public a\n" + ".super b\n" * bool(status)
    with zipfile.ZipFile(write_jar(source, tmp_path / "app.jar"), "a") as jar:
        jar.writestr(data_name, b"\x89PNG")
    done = wkheap("check", "app.jar")
    assert done.status == status and data_name in (done.err if status else done.out)


def test_a_folder_above_the_packages_is_refused(wkheap, probe, tmp_path):
    shutil.copytree(probe.parent, tmp_path / "build" / "classes")
    done = wkheap("check", "build")
    assert done.status == 2 and "not where its package says" in done.err


def test_the_result_never_overwrites_the_jar(wkheap, tmp_path):
    before = write_jar(OLD, tmp_path / "old.jar").read_bytes()
    assert wkheap("check", "old.jar", "--json", "old.jar").status == 2
    assert (tmp_path / "old.jar").read_bytes() == before


def test_a_midlet_compiles_as_the_manual_says(wkheap, tmp_path):
    javac = need(shutil.which("javac"), "a JDK")
    (tmp_path / "Hello.java").write_text("""
        public class Hello extends javax.microedition.midlet.MIDlet {
            protected void startApp() { System.out.println("hello"); notifyDestroyed(); }
            protected void pauseApp() {}
            protected void destroyApp(boolean unconditional) {}
        }""")
    library = wkheap("classpath").out.removesuffix("\n")
    options = ["-source", "8", "-target", "8", "-bootclasspath", library, "-d", "classes"]
    subprocess.run([javac, "-J-XX:TieredStopAtLevel=1", *options, "Hello.java"], check=True)
    assert wkheap("check", "classes").status == 0
    assert wkheap("run", "classes/Hello.class").out == "hello\n"
