"""Input past a limit is refused in one line, and hostile names stay text in every output."""

import csv
import json
import os
import shlex
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest

from programs.assembler import assemble, write_jar
from wkheap_vm.classfile import classpath
from wkheap_vm.classfile import jar as jar_reader
from wkheap_vm.natives import threads

MAIN = ".method public static main ([Ljava/lang/String;)V"
EMPTY = assemble(f".class 49 public Main ; {MAIN} ; return")["Main"]


def jar_of(entries, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile("app.jar", "w", method, compresslevel=1) as jar:
        for name, data in entries.items():
            jar.writestr(name, data)
    return "app.jar"


def assert_refused(done, *words):
    assert (done.status, done.err.count("\n")) == (2, 1), done.err
    assert all(word in done.err for word in words), done.err


def test_a_class_that_unpacks_too_large(wkheap):
    jar = jar_of({"Main.class": EMPTY + bytes(8 << 20)})
    assert_refused(wkheap("run", jar, "--main", "Main"), "app.jar: Main.class", "8 MiB")


def test_a_manifest_that_unpacks_too_large(wkheap):
    jar = jar_of({"META-INF/MANIFEST.MF": b"a\n" * (3 << 20)})
    assert_refused(wkheap("run", jar), "MANIFEST.MF", "4 MiB")


@pytest.mark.parametrize("method", [zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_a_method_of_packing_that_has_no_bound(wkheap, method):
    jar = jar_of({"Main.class": EMPTY}, method)
    assert_refused(wkheap("run", jar, "--main", "Main"), "Main.class", "neither stored nor deflated")


@pytest.mark.parametrize(
    ("limit", "words"),
    [("MAX_JAR_ENTRIES", "entries"), ("MAX_TOTAL_CLASS_BYTES", "in all"), ("MAX_SOURCES", "jars")],
)
def test_counts(wkheap, monkeypatch, limit, words):
    jar = jar_of({"Main.class": EMPTY, "other": b""})
    assert wkheap("run", jar, "--main", "Main").status == 0
    monkeypatch.setattr(jar_reader if "JAR" in limit else classpath, limit, 1)
    assert_refused(wkheap("run", jar, "--main", "Main"), "limit", words)


def test_a_class_path_that_names_a_pipe_or_nonsense(wkheap):
    os.mkfifo("pipe.jar")
    manifest = f"Main-Class: Main\nClass-Path: pipe.jar a%00b {'x' * 5000} {'app.jar ' * 2000}\n"
    assert wkheap("run", jar_of({"META-INF/MANIFEST.MF": manifest, "Main.class": EMPTY})).status == 0


@pytest.mark.parametrize("option", ["--config", "--scenario"])
@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a." * 400_000 + "a = 1", "nest more than 32"),
        ("x = { y = 1, " + '"a" . ' * 100_000 + "a = 1 }", "nest more than 32"),
        ("version = " + "[" * 100_000, "nest more than 32"),
        ("version = " + "[" * 40 + "]" * 40, "nest more than 32"),
        ("version = 0x" + "f" * 100_000, "64 bits"),
        ("#" * (4 << 20) + "\n", "too large"),
    ],
    ids=range(6),
)
def test_toml_that_would_take_for_ever(wkheap, option, text, words):
    Path("input.toml").write_text(text)
    assert_refused(wkheap("run", "stock", option, "input.toml"), "input.toml", words)


def run_assembled(wkheap, text):
    return wkheap(
        "run", write_jar(text, Path("app.jar")), "--main", "Main", "--memory", "flat", "--heap", "1M"
    )


COMPLEX = {
    "variables": "".join(f"aload_0 ; astore {slot}\n" for slot in range(1, 6000)),
    "one far variable": "aload_0 ; astore 60000\n" + "nop\n" * 400,
    "handlers": ".catch any a b b\n" * 5000 + "a:\n" + "nop\n" * 5000 + "return ; b: pop",
    "subroutines": "".join(f"jsr s{n} ; jsr s{n} ; ret {n} ; s{n}: astore {n + 1}\n" for n in range(30))
    + "ret 30",
}


@pytest.mark.parametrize("code", COMPLEX.values(), ids=COMPLEX)
def test_a_method_whose_analysis_would_grow_out_of_proportion(wkheap, code):
    done = run_assembled(wkheap, f".class 49 public Main ; {MAIN}\n{code}\nreturn")
    assert done.status == 1
    assert "VerifyError: void Main.main(java.lang.String[]): it is too complex" in done.err


def test_a_hierarchy_is_bounded_in_whatever_order_it_is_loaded(wkheap):
    text = ".class 49 C0\n" + "".join(f".class 49 C{n + 1} ; .super C{n}\n" for n in range(1000))
    loads = "".join(f"ldc Class C{n} ; pop\n" for n in (400, 800, 999))
    done = run_assembled(wkheap, f"{text}.class 49 Main ; {MAIN}\n{loads}ldc Class C1000 ; return")
    assert "NoClassDefFoundError: C1000 (it has over 1000 supertypes)" in done.err


def test_threads_are_bounded(wkheap, monkeypatch):
    monkeypatch.setattr(threads, "MAX_THREADS", 20)
    thread = "java/lang/Thread"
    code = f"more: new {thread} ; dup ; invokespecial {thread} <init> ()V ; invokevirtual {thread} start ()V"
    done = run_assembled(wkheap, f".class 49 Main ; {MAIN}\n{code} ; goto more")
    assert "OutOfMemoryError: unable to create a thread" in done.err


HOSTILE = "=1+1,<script>&$x$\"')\x1b]0:\x07\r!"


@pytest.fixture
def hostile(wkheap):
    """Its class, method and exception have the name. It prints nothing itself, and never ends."""
    name = "NAME" + "x" * (len(HOSTILE) - 4)
    classes = assemble(f"""
        .class 49 public {name} ; .method static {name} ()V
        iconst_0 ; ifeq spin ; invokestatic Lost{name} {name} ()V ; spin: goto spin
        {MAIN} ; invokestatic {name} {name} ()V ; return""")
    jar = jar_of({f"{HOSTILE}.class": classes[name].replace(name.encode(), HOSTILE.encode())})
    return Path(jar).rename(f"{HOSTILE}.jar"), "--main", HOSTILE + ".class"


@pytest.mark.parametrize("command", ["run", "compare", "check", "sweep --heap 32K --out out"])
def test_a_hostile_name_is_only_text(wkheap, hostile, command):
    words = hostile[:1] if command == "check" else (*hostile, "--max-cycles", "1e5")
    done = wkheap(*shlex.split(command), *words, "--json", "result.json")
    assert done.status != 2, done.err
    assert "<script>" in done.out + done.err
    assert not set(done.out + done.err) & set("\x1b\x07\r")
    assert json.dumps(HOSTILE)[1:-1] in Path("result.json").read_text()
    if command.startswith("sweep"):
        assert "<script>" not in Path("out/report.html").read_text()
        for plot in Path("out/plots").iterdir():
            assert not [each for each in ElementTree.parse(plot).iter() if each.tag.endswith("script")]
        with Path("out/results.csv").open(newline="", encoding="utf-8-sig") as file:
            cells = [cell for row in csv.reader(file) for cell in row if "<script>" in cell]
        assert cells and not any(cell.startswith("=") for cell in cells)


def test_a_name_that_is_python_is_refused_as_no_name_of_java(wkheap):
    name = shlex.quote('a");import os;("')
    done = run_assembled(wkheap, f".class 49 public Main ; .super {name} ; {MAIN} ; return")
    assert_refused(done, "import os", "not a valid class name")
