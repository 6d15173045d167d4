"""Small programs as people write them today, against the real `java`."""

from pathlib import Path

import pytest

from oracle import assert_same_as_java, compile_java, run_vm
from wkheap_vm import Config, open_program
from wkheap_vm.runtime.linkage import check_linkage

SOURCES = Path(__file__).with_name("everyday")
DETAILS = ["-XX:+ShowCodeDetailsInExceptionMessages"]
ROOMY = Config(memory="flat", heap_bytes=1 << 20)


def program(name, jdk, flags=()):
    classes = compile_java(SOURCES / f"{name}.java", release=jdk, jdk=jdk, flags=flags)
    return open_program(classes, main_class=name)


def check(name, jdk, config=ROOMY, flags=()):
    outcome = assert_same_as_java(program(name, jdk, flags), config, jdk=jdk, flags=DETAILS).outcome
    assert outcome.lacking == ()
    return outcome


@pytest.mark.parametrize(
    ("name", "jdk"),
    [
        ("Payroll", 17),
        ("Invoice", 17),
        ("Nulls", 21),
        *((name, 25) for name in ("Shapes", "Pool", "MiniTest", "Bench", "Routes", "Modern", "Corners")),
    ],
)
def test_a_program_runs_with_the_defaults(name, jdk):
    check(name, jdk, Config())


@pytest.mark.parametrize("jdk", [17, 25])
def test_xml_is_parsed_without_the_jdks_folder(jdk):
    check("Shop", jdk)


@pytest.mark.parametrize("jdk", [17, 25])
def test_messages_and_versions_follow_the_main_class(jdk):
    check("Faults", jdk)


@pytest.mark.parametrize("debugging", ["-g:source,lines", "-g"])
def test_a_null_is_explained_with_no_jdk(debugging):
    config = Config(memory="flat", collect_every_allocation=debugging == "-g")
    assert check("NullUses", 17, config, [debugging]).jdk is None


def test_a_program_for_java_8_gets_no_details():
    source = """public class Old {
        public static void main(String[] args) {
            try { System.out.println(((int[]) null).length); } catch (Exception e) { System.out.println(e); }
        }
    }"""
    run = run_vm(open_program(compile_java({"Old.java": source}), main_class="Old"), ROOMY)
    assert run.stdout == "java.lang.NullPointerException\n"


def test_a_run_and_a_check_both_name_the_preferences():
    source = """public class Keeper {
        public static void main(String[] args) { java.util.prefs.Preferences.userRoot(); }
    }"""
    classes = compile_java({"Keeper.java": source})
    assert (
        "wkheap has no stored preferences" in run_vm(open_program(classes, main_class="Keeper"), ROOMY).stderr
    )
    assert [lack.class_name for lack in check_linkage([classes]).lacking] == ["java.util.prefs.Preferences"]
