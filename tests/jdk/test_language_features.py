"""What javac 21 and 25 write, method handles and dynamic constants: none of it needs a JDK."""

import zipfile
from pathlib import Path

import pytest

from oracle import assert_same_as_java, assert_same_run, compile_java, run_java, run_vm
from wkheap_vm import Config, open_program
from wkheap_vm.errors import InputError
from wkheap_vm.runtime.linkage import check_linkage

JAVA = Path(__file__).parent / "language"
PREVIEW = ["--enable-preview"]
FLAT = Config(memory="flat")
CONFIGS = {
    "moving": Config(memory="flat", collect_every_allocation=True),
    "compressed": Config(memory="compressed", layout="kvm", verify_heap=True),
}


def compiled(release, *names, **options):
    sources = {Path(name).name: (JAVA / name).read_text() for name in names}
    return compile_java(sources, release=release, jdk=release, **options)


def check(program, config=FLAT, *, jdk=25, stdin=b"", flags=()):
    """Only `java` gets the JDK."""
    expected, actual = (
        run_java(program, jdk=jdk, stdin=stdin, flags=flags),
        run_vm(program, config, stdin=stdin),
    )
    assert (expected.exit_status, bool(expected.stdout)) == (0, True), expected.stderr
    assert_same_run(expected, actual)
    assert (actual.outcome.lacking, actual.outcome.jdk) == ((), None)
    return actual.stdout


@pytest.mark.parametrize(("release", "config"), [(21, "moving"), (25, "compressed")])
def test_patterns(no_jdk, release, config):
    classes = compiled(release, "21/Patterns.java", "Plain.java")
    check(open_program(classes, main_class="Patterns"), CONFIGS[config], jdk=release)
    assert check_linkage([classes]).lacking == ()


def test_a_compact_source_file_with_preview_features(no_jdk):
    classes = compiled(25, "25/Compact.java", flags=PREVIEW)
    check(open_program(classes / "Compact.class"), stdin=b"Ada\r\nLovelace", flags=PREVIEW)
    assert check_linkage([classes]).lacking == ()


@pytest.mark.parametrize(
    "config", [Config(memory="flat", heap_bytes=32 << 10, verify_heap=True), CONFIGS["compressed"]]
)
def test_method_handles(no_jdk, config):
    classes = compiled(25, "Handles.java")
    check(open_program(classes, main_class="Handles"), config)


def with_constants(folder, *args):
    writer = open_program(compiled(25, "25/WriteConstants.java"), main_class="WriteConstants", args=args)
    (folder / "Constants.class").write_bytes(bytes.fromhex(run_java(writer, jdk=25).stdout))
    return open_program(compiled(25, "Bootstraps.java"), main_class="Bootstraps", class_path=[folder])


def test_dynamic_constants_and_own_bootstrap_methods(no_jdk, tmp_path):
    check(with_constants(tmp_path), CONFIGS["moving"])


def test_constants_that_nest_too_deep_fail_only_their_method(tmp_path):
    first, second, *_ = run_vm(with_constants(tmp_path, "65"), FLAT).stdout.splitlines()
    assert "VerifyError" in first
    assert "false, false, false" in second


def test_classes_that_changed_after_a_switch_was_compiled(no_jdk):
    main = """public class Main { public static void main(String[] args) {
        for (Shape each : Kind.values()) try {
            IO.println(switch (each) { case Kind.GONE -> 1; case Kind.KEPT -> 2; });
            new Intruder();
        } catch (MatchException | LinkageError e) { IO.println(e.getClass()); } } }"""
    shape = "sealed interface Shape permits Kind {} enum Kind implements Shape "
    old = shape + "{ GONE, KEPT } interface Open {} class Intruder implements Open {}"
    new = shape + "{ KEPT, NEW } sealed interface Open { record Only() implements Open {} }"
    before, after = (
        compile_java(each, release=25, jdk=25) for each in ({"Main.java": main + old}, {"New.java": new})
    )
    assert check(open_program(after, main_class="Main", class_path=[before])).count("class") == 2


def test_a_loader_defines_classes_whose_names_are_free(no_jdk, tmp_path):
    for file in compiled(17, "Defining.java", "Seven.java").iterdir():
        suffix = ".class" if file.stem == "Defining" else ".bin"
        (tmp_path / file.name).with_suffix(suffix).write_bytes(file.read_bytes())
    late = tmp_path / "Late.class"  # `java` needs it to verify the main class.
    late.write_bytes(late.with_suffix(".bin").read_bytes())
    expected = run_java(open_program(tmp_path, main_class="Defining"))
    late.unlink()
    run = run_vm(open_program(tmp_path, main_class="Defining", args=["more"]), CONFIGS["moving"])
    assert run.stdout.splitlines()[:5] == expected.stdout.splitlines()
    assert run.stdout.split()[-6:][1::2] == ["wkheap.Lacking"] * 2 + ["java.lang.NoClassDefFoundError"]
    assert [gap.split()[0] for gap in run.outcome.lacking] == ["defining", "classes"]


MAINS = {
    "Both": "static void main() { IO.println(1); } void main(String[] args) { IO.println(2); }",
    "Private": "private static void main(String[] args) {} protected void main() { IO.println(3); }",
    "Result": "static int main(String[] args) { return 0; } static void main() { IO.println(4); }",
    "Heir extends Both": "Heir() { IO.println(5); }",
    "Defaulted implements Starts": "",
    "Closed": "private Closed() {} void main() {}",
    "Needy": "Needy(int size) {} void main() {}",
    "Hidden": "private static void main(String[] args) {}",
}


@pytest.fixture
def mains():
    text = "".join(f"class {head} {{ {body} }}\n" for head, body in MAINS.items())
    text += "interface Starts { default void main() { IO.println(6); } }"
    return compile_java({"Mains.java": text}, release=25, jdk=25)


@pytest.mark.parametrize("name", ["Both", "Private", "Result", "Heir", "Defaulted"])
def test_main_is_chosen_as_by_java_25(mains, name):
    check(open_program(mains, main_class=name))


@pytest.mark.parametrize(
    ("name", "cause"),
    [("Closed", "not private"), ("Needy", "no parameters"), ("Hidden", "no method"), ("Starts", "abstract")],
)
def test_a_main_that_java_refuses_is_refused(mains, name, cause):
    program = open_program(mains, main_class=name)
    assert run_java(program, jdk=25).exit_status == 1
    with pytest.raises(InputError, match=f"'{name}'.*{cause}"):
        run_vm(program, FLAT)


@pytest.mark.parametrize(("release", "read_as"), [(11, 17), (21, 21), (25, 25)])
def test_a_multi_release_jar_is_read_as_the_main_classs_release(tmp_path, release, read_as):
    source = """public class Main { public static void main(String[] args) throws Exception {
        System.out.print(new String(Main.class.getResourceAsStream("/which").readAllBytes())); } }"""
    with zipfile.ZipFile(tmp_path / "app.jar", "w") as jar:
        jar.writestr("META-INF/MANIFEST.MF", "Main-Class: Main\nMulti-Release: true\n")
        jar.write(compile_java({"Main.java": source}, release=release, jdk=25) / "Main.class", "Main.class")
        for version in (9, 17, 21, 25):
            jar.writestr(f"META-INF/versions/{version}/which", str(version))
    assert check(open_program(tmp_path / "app.jar"), jdk=read_as) == str(read_as)


@pytest.mark.parametrize("jdk", [17, 25])
def test_subclasses_and_spliterators_of_the_cores_collections(jdk):
    program = open_program(compiled(17, "Subclassing.java"), main_class="Subclassing")
    assert (
        assert_same_as_java(program, Config(memory="flat", heap_bytes=256 << 10), jdk=jdk).outcome.lacking
        == ()
    )
