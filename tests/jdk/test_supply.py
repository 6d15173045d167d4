"""The JDK comes into a run only when the program reaches it, and whoever reads the result can tell."""

import dataclasses
import io
import re

import pytest

import wkheap_sim
from needs import jdk_home, need
from oracle import assert_same_as_java, compile_java, run_vm
from wkheap_sim.cosim.simulators import obstacle
from wkheap_sim.experiments.paper.result import Evaluation
from wkheap_sim.experiments.paper.rows import Row
from wkheap_vm import Config, open_program
from wkheap_vm.classfile.classpath import CLASS_LIBRARY

CONFIG = Config(heap_bytes=64 * 1024)
SOURCES = {
    "Either.java": """
        import java.util.*;
        import java.util.function.*;
        import java.util.stream.*;

        public class Either {
            static class Counts extends IntSummaryStatistics {}

            static long reach(List<String> words, Object any) {
                Counts counts = new Counts();
                Supplier<Stream<String>> source = words::stream;
                source.get().mapToInt(String::length).forEach(counts);
                return counts.getSum() + new Stream<?>[2].length + (any instanceof Stream ? 1 : 0)
                    + Collector.Characteristics.CONCURRENT.ordinal() + Stream.class.getName().length();
            }

            public static void main(String[] args) {
                List<String> words = new ArrayList<>(List.of("pear", "fig", "apple"));
                try {
                    switch (args[0]) {
                        case "member": System.out.println(words.stream().sorted().toList()); break;
                        case "class": System.out.println(IntStream.range(0, 5).sum()); break;
                        case "early": System.out.println(Collector.class.isInterface()); break;
                        case "late": System.out.println(Iterator.class.isInterface()); break;
                        case "native": new java.net.ServerSocket(); break;
                        case "subclass": System.out.println(new Counts().getSum());
                    }
                    if (args.length > 1) System.out.println(reach(words, words));
                } catch (java.time.DateTimeException | java.io.IOException e) {
                    System.out.println("never");
                } catch (LinkageError | UnsupportedOperationException e) {
                    System.out.println(e);
                }
                System.out.println(new TreeSet<>(words));
            }
        }""",
    "Streamer.java": """
        public class Streamer extends javax.microedition.midlet.MIDlet {
            protected void startApp() {
                try { java.util.stream.IntStream.of(1); } catch (Error e) { System.out.println(e); }
                try { java.util.List.of().stream(); } catch (Error e) { System.out.println(e); }
                notifyDestroyed();
            }
            protected void pauseApp() {}
            protected void destroyApp(boolean now) {}
        }""",
}


def classes():
    return compile_java(SOURCES, release=17, class_path=[CLASS_LIBRARY])


def either(*args):
    return open_program(classes(), main_class="Either", args=args)


def app_of(*args):
    return wkheap_sim.open_app(classes(), main_class="Either", args=args)


@pytest.mark.parametrize("jdk", [17, 21, 25])
@pytest.mark.parametrize("args", [["member"], ["class"], ["subclass"], ["none", "all"]])
def test_what_is_reached_comes_from_the_jdk_which_is_named(args, jdk):
    outcome = assert_same_as_java(either(*args), CONFIG, jdk=jdk).outcome
    assert (outcome.jdk[:2], outcome.lacking) == (str(jdk), ())


def test_what_is_not_reached_changes_no_figure(hide_the_jdk):
    outcome = assert_same_as_java(either("none"), CONFIG).outcome
    hide_the_jdk()
    assert outcome.jdk is None
    assert run_vm(either("none"), CONFIG).outcome == outcome


def test_an_instruction_counts_the_same_whether_it_waited_for_the_jdk_or_not():
    def bytecodes(*args):
        return run_vm(either(*args), CONFIG).outcome.bytecodes

    waited, direct = (bytecodes(first, "all") - bytecodes(first) for first in ("late", "early"))
    assert waited == direct > 0


@pytest.mark.parametrize(
    ("case", "name", "line"),
    [("class", "java/util/stream/IntStream", 22), ("member", "java.util.List.stream()", 21)],
)
def test_with_no_jdk_the_error_names_the_class_and_says_to_install_one(case, name, line, hide_the_jdk):
    hide_the_jdk()
    run = run_vm(either(case), CONFIG)
    assert f"{name}, needed by Either.main(Either.java:{line}): install a JDK of 17 to 25" in run.stdout
    assert (len(run.outcome.lacking), run.outcome.jdk) == (1, None)


def test_a_jdk_that_is_older_than_the_program_is_blamed():
    classes = compile_java({"New.java": "void main() { Math.clamp(3L, 0, 1); }"}, release=25, jdk=25)
    run = run_vm(open_program(classes / "New.class"), CONFIG, jdk=17)
    assert "(New.java:1): the program is compiled for Java 25, and the JDK is only 17\n" in run.stderr


def test_what_no_jdk_can_give_is_named_though_it_is_caught():
    run = run_vm(either("native"), CONFIG)
    assert run.outcome.lacking == ("java.net.ServerSocket",)
    assert "ServerSocket (wkheap has no sockets), needed by Either.main(Either.java:25)\n" in run.stdout


def test_a_midlet_gets_nothing_from_the_jdk():
    stdout = io.BytesIO()
    app = wkheap_sim.open_app(classes(), midlet="Streamer")
    result = wkheap_sim.run(app, CONFIG, stdout=stdout).to_dict()
    assert (result["jdk"], len(result["lacking"])) == (None, 2)
    assert b"JDK" not in stdout.getvalue()
    for each in (app, classes() / "Streamer.class"):
        assert "java.util.stream.IntStream" in {lack.class_name for lack in wkheap_sim.check(each).lacking}


@pytest.mark.parametrize(
    "use", ["jdk.internal.misc.VM.isBooted()", "jdk.internal.util.Preconditions.checkIndex(0, 1, null)"]
)
def test_the_jdks_internals_and_the_bridges_are_closed_to_programs(use):
    opened = [f"--add-exports=java.base/{'.'.join(use.split('.')[:3])}=ALL-UNNAMED"]
    source = f"public class Prying {{ public static void main(String[] args) {{ {use}; }} }}"
    program = open_program(compile_java({"Prying.java": source}, release=None, flags=opened) / "Prying.class")
    assert assert_same_as_java(program, CONFIG, exit_status=1).outcome.failure.endswith("IllegalAccessError")


def test_results_and_their_tables_name_the_jdk():
    result = wkheap_sim.compare(app_of("class"), CONFIG)
    name = result.to_dict()["flat"]["jdk"]
    assert re.match(r"\d\d\.", name)
    assert str(result).count(f"JDK {name}") == 1
    assert "JDK" not in str(wkheap_sim.run(app_of("none"), CONFIG))


def test_a_resumed_sweep_runs_again_what_used_or_missed_a_jdk(tmp_path, monkeypatch, hide_the_jdk):
    def sweep(home):
        monkeypatch.setenv("JAVA_HOME", str(home))
        result = wkheap_sim.sweep(apps, axes={"memory": "flat"}, out=tmp_path, jobs=1)
        core, beyond = result.points
        written = (tmp_path / core.folder / "record.json").stat().st_mtime_ns
        assert ("those of JDK" if home else "No JDK was found") in str(result)
        return written, (beyond.to_dict()["jdk"] or "")[:2]

    apps = [dataclasses.replace(app_of(case), name=case) for case in ("none", "class")]
    homes = ["", jdk_home(17), jdk_home(25)]
    hide_the_jdk()
    written, used = zip(*map(sweep, homes), strict=True)
    assert (len(set(written)), used) == (1, ("", "17", "25"))


def test_a_resumed_sweep_runs_again_what_asked_a_jdk_in_vain(tmp_path, monkeypatch):
    def status_with(release):
        monkeypatch.setenv("JAVA_HOME", str(jdk_home(release)))
        return wkheap_sim.sweep(app, axes={"memory": "flat"}, out=tmp_path, jobs=1).points[0].status

    main = 'public static void main(String[] a) throws Exception { Class.forName("java.text.ListFormat"); }'
    app = compile_java({"Probe.java": f"public class Probe {{ {main} }}"}) / "Probe.class"
    assert [status_with(17), status_with(25)] == ["failed", "ok"]


def test_a_replay_that_is_cut_short_and_the_paper_name_the_jdk():
    need(obstacle("icarus", through_cocotb=False) is None, "icarus")
    app, config = app_of("member"), Config(codec="wk", heap_bytes=16 << 10)
    found = wkheap_sim.replay(app, config, simulator="icarus", commands=20)
    compared = wkheap_sim.compare(app, CONFIG)
    name = compared.flat.outcome.jdk
    assert not found.is_whole and found.to_dict()["jdk"] == name
    assert f"JDK {name}" in str(found)
    assert f"JDK {name}" in str(Evaluation(CONFIG, (Row(compared, compared, {}, {}),)))


def test_check_says_what_comes_from_the_jdk_or_that_none_is_there(hide_the_jdk):
    found = wkheap_sim.check(app_of())
    assert {"java.util.stream", "java.util.Collection.stream"} <= set(found.from_jdk)
    assert [lack.text for lack in found.lacking] == ["java.net.ServerSocket (wkheap has no sockets)"]
    assert f"JDK {found.jdk}" in str(found)
    hide_the_jdk()
    found = wkheap_sim.check(app_of())
    assert (found.exit_status, found.jdk, found.from_jdk) == (1, None, ())
    assert "install a JDK of 17 to 25" in str(found)


def test_doctor_names_the_jdk_or_says_how_to_get_one(monkeypatch, hide_the_jdk):
    def row():
        return next(tool for tool in wkheap_sim.doctor().tools if tool.name == "JDK")

    monkeypatch.setenv("JAVA_HOME", str(jdk_home(25)))
    assert row().found
    assert row().detail.startswith("25")
    hide_the_jdk()
    assert not row().found
    assert "install a JDK" in row().detail
