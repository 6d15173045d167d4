"""What wkheap lacks is named in every result and report, even if the program catches the error."""

import csv
import json
from pathlib import Path

import pytest

from oracle import compile_java, run_java, run_vm
from wkheap_vm import Config, open_program

SOURCE = """
import java.util.*;

public class Gaps {
    static class Lazy { static Object value = new javax.naming.CompositeName(); static void touch() { } }
    static class Lazier { static { Lazy.touch(); } static void touch() { } }
    static class Thrower { static int value = Integer.parseInt("x"); static void touch() { } }
    static class Sub extends java.awt.Point { }
    static class Mine extends ArrayList<String> { }

    static void attempt(String what) throws Exception {
        switch (what) {
            case "class": new java.awt.Point(); break;
            case "array": Object points = new java.awt.Point[1][1]; break;
            case "supertype": new Sub(); break;
            case "method": new ArrayList<String>().parallelStream(); break;
            case "inherited": new Mine().parallelStream(); break;
            case "initialiser": Lazier.touch(); break;
            case "named": Class.forName("javax.swing.JButton"); break;
            case "named array": Class.forName("[Ljavax.swing.JButton;"); break;
            case "file": Gaps.class.getResourceAsStream("/java/awt/Point.class").close(); break;
            case "servlet": Class.forName("javax.servlet.Servlet"); break;
            case "jna": Class.forName("com.sun.jna.Native"); break;
            case "own": Class.forName("com.example.Plugin"); break;
            default: Thrower.touch();
        }
    }

    public static void main(String[] args) throws Exception {
        try { attempt(args[0]); } catch (Throwable e) { System.out.println("another way"); }
        try { attempt(args[0]); } catch (Throwable e) { if (args.length > 1) throw e; }
        for (int i = 0; i < 2000; i++) args[0] = "" + i;
    }
}
"""
CLASS = "java.awt.Point"
pytestmark = pytest.mark.usefixtures("no_jdk")


def program(*args):
    return open_program(compile_java({"Gaps.java": SOURCE}), main_class="Gaps", args=args)


@pytest.mark.parametrize(
    ("what", "lacking"),
    [
        ("class", CLASS),
        ("array", CLASS),
        ("file", CLASS),
        ("supertype", CLASS),
        ("method", "java.util.stream.Stream java.util.ArrayList.parallelStream()"),
        ("inherited", "java.util.stream.Stream Gaps$Mine.parallelStream()"),
        ("initialiser", "javax.naming.CompositeName"),
        ("named", "javax.swing.JButton"),
        ("named array", "javax.swing.JButton"),
    ],
)
def test_what_java_has_is_named(what, lacking):
    run = run_vm(program(what), Config())
    assert (run_java(program(what)).stdout, run.stdout) == ("", "another way\n")
    assert run.outcome.lacking == (lacking,)


@pytest.mark.parametrize("what", ["own", "servlet", "jna", "thrower"])
def test_what_fails_on_java_too_is_no_gap(what):
    run = run_vm(program(what), Config())
    assert (run.stdout, run.outcome.lacking) == (run_java(program(what)).stdout, ())


@pytest.mark.parametrize(
    ("what", "cause"),
    [
        ("initialiser", "java.lang.NoClassDefFoundError: javax/naming/CompositeName"),
        ("thrower", 'java.lang.NumberFormatException: For input string: "x"'),
    ],
)
@pytest.mark.parametrize("memory", ["flat", "compressed"])
def test_a_class_that_could_not_be_initialised_says_why(what, cause, memory):
    run = run_vm(program(what, "again"), Config(memory=memory, collect_every_allocation=True))
    assert "NoClassDefFoundError: Could not initialize class Gaps$" in run.stderr
    assert f"Caused by: java.lang.ExceptionInInitializerError: Exception {cause}" in run.stderr


@pytest.mark.parametrize("command", ["run", "compare", "compare --min-heap", "replay --commands 5"])
def test_a_command_names_it_once(wkheap, command):
    app = program().class_path[0] / "Gaps.class"
    done = wkheap(*command.split(), app, "--heap", "8K", "--json", "out.json", "--", "class")
    assert (done.status, (done.out + done.err).count(f"wkheap lacks {CLASS}")) == (0, 1)
    result = json.loads(Path("out.json").read_text())
    assert result.get("flat", result)["lacking"] == [CLASS]


def test_a_sweep_names_it_everywhere_also_when_it_is_resumed(wkheap):
    app = program().class_path[0] / "Gaps.class"
    for _ in range(2):
        done = wkheap("sweep", app, "--heap", "8K", "--out", "out", "-j", "1", "--", "class")
        assert CLASS in done.out and CLASS in Path("out/report.html").read_text()
        with open("out/results.csv") as file:
            assert [row["lacking"] for row in csv.DictReader(file)] == [CLASS] * 2


@pytest.mark.parametrize("command", ["film -o out.gif", "replay --heap 1M --set cache_pages=1500"])
def test_a_command_that_has_nothing_to_show_names_it_too(wkheap, command):
    done = wkheap(*command.split(), program().class_path[0] / "Gaps.class", "--", "class")
    assert done.status == 2 and f"wkheap lacks {CLASS}" in done.err
