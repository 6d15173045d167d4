"""Class files, jars and manifests as users bring them, whole or broken."""

import random
import shutil
import zipfile

import pytest

from oracle import assert_same_as_java, compile_java, run_vm
from wkheap_vm import Config, open_program
from wkheap_vm.classfile.classpath import CLASS_LIBRARY
from wkheap_vm.classfile.jar import MAX_FILE_BYTES
from wkheap_vm.classfile.model import InvalidCode
from wkheap_vm.classfile.reader import read_class
from wkheap_vm.errors import InputError
from wkheap_vm.verifier.flow import Flow

FLAT = Config(memory="flat")
SOURCES = {
    "shop/till/Main.java": """package shop.till;
        public class Main {
            public static void main(String[] args) { System.out.println(Helper.greeting() + args.length); }
        }""",
    "shop/till/Helper.java": """package shop.till;
        class Helper { static String greeting() { return "open "; } }""",
    "Peek.java": """public class Peek {
            public static void main(String[] args) {
                for (String name : args) System.out.println(Peek.class.getResourceAsStream(name) != null);
            }
        }""",
}
MAIN, HELPER = "shop/till/Main.class", "shop/till/Helper.class"


@pytest.fixture(scope="module")
def classes():
    return compile_java(SOURCES, release=17)


@pytest.fixture(scope="module")
def library_class():
    with zipfile.ZipFile(CLASS_LIBRARY) as jar:
        return jar.read("java/util/Random.class")


def write_jar(path, entries):
    path.parent.mkdir(exist_ok=True)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as jar:
        for name, data in entries.items():
            jar.writestr(name, data)
    return path


def entries_of(classes, *names):
    return {name: (classes / name).read_bytes() for name in names}


def output(path, **options):
    return run_vm(open_program(path, **options), FLAT).stdout


@pytest.mark.parametrize(
    ("manifest", "releases", "chosen"),
    [
        ("Multi-Release: true\r\n", (9, 17, 11, 18), 17),
        ("multi-release: TRUE\n", (11, 9, 21), 11),
        ("Multi-Release: true\n", (7, 8), 8),
        ("Multi-Release: true\n", (7, 21), None),
        ("Multi-Release: false\n", (11,), None),
        ("Created-By: hand\n\nName: shop/\nMulti-Release: true\n", (11,), None),
    ],
)
def test_a_multi_release_jar_gives_the_classes_that_java_17_takes(
    classes, tmp_path, manifest, releases, chosen
):
    entries = {"META-INF/MANIFEST.MF": manifest, **entries_of(classes, MAIN, HELPER)}
    for release in releases:
        entries[f"META-INF/versions/{release}/{HELPER}"] = entries[HELPER].replace(
            b"open ", b"v%03d " % release
        )
    program = open_program(write_jar(tmp_path / "a.jar", entries), main_class="shop.till.Main")
    run = assert_same_as_java(program, FLAT, flags=["-Djdk.util.jar.version=17"])
    assert run.stdout == (f"v{chosen:03} 0\n" if chosen else "open 0\n")


def test_a_class_in_a_package_finds_its_neighbours(classes, monkeypatch):
    assert output(classes / MAIN, args=["a", "b"]) == "open 2\n"
    monkeypatch.chdir((classes / MAIN).parent)
    assert output("Main.class") == "open 0\n"


def test_a_renamed_class_file_runs_under_the_name_that_it_declares(classes, tmp_path):
    renamed = shutil.copy(classes / MAIN, tmp_path / "Main (1).CLASS")
    assert output(renamed, class_path=[classes]) == "open 0\n"


@pytest.mark.parametrize("spelling", ["shop.till.Main", "shop/till/Main", "shop/till/Main.class"])
def test_main_class_spellings(classes, spelling):
    assert output(classes, main_class=spelling) == "open 0\n"


@pytest.mark.parametrize(
    ("name", "manifest"),
    [
        ("META-INF/MANIFEST.MF", b"Manifest-Version: 1.0\r\nMain-Class: shop.till.Main\r\n\r\n"),
        ("meta-inf/manifest.mf", b"main-class: shop.till.Main"),
        ("META-INF/MANIFEST.MF", b"\xef\xbb\xbfMain-Class: shop.till.Main \n"),
        ("META-INF/MANIFEST.MF", b"\nBuilt-By: Andr\xe9\r\rMain-Class:shop.ti\r ll.Main\r"),
    ],
)
def test_manifest_spellings(classes, tmp_path, name, manifest):
    jar = write_jar(tmp_path / "app.jar", {name: manifest, **entries_of(classes, MAIN, HELPER)})
    assert output(jar) == "open 0\n"


def test_a_manifest_class_path_and_a_wildcard_both_find_a_library(classes, tmp_path):
    write_jar(tmp_path / "my lib" / "helper.jar", entries_of(classes, HELPER))
    manifest = "Main-Class: shop.till.Main\nClass-Path: absent.jar my%20lib/helper.jar\n"
    listed = write_jar(tmp_path / "a.jar", {"META-INF/MANIFEST.MF": manifest, **entries_of(classes, MAIN)})
    bare = write_jar(tmp_path / "b.jar", entries_of(classes, MAIN))
    assert output(listed) == "open 0\n"
    assert output(bare, main_class="shop.till.Main", class_path=[tmp_path / "my lib" / "*"]) == "open 0\n"


def test_resources_stay_inside_the_class_path(classes, tmp_path):
    (tmp_path / "app").mkdir()
    (tmp_path / "app" / "inside.txt").write_text("in")
    (tmp_path / "outside.txt").write_text("out")
    peek = shutil.copy(classes / "Peek.class", tmp_path / "app")
    names = ["/inside.txt", "/../outside.txt", f"/{tmp_path}/outside.txt", "x" * 5000]
    assert output(peek, args=names).split() == ["true", "false", "false", "false"]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.jar", b"just text", "not a jar"),
        ("a.jar", b"", "not a jar"),
        ("a.jar", b"PK\5\6" + bytes(18), "no Main-Class"),
        ("A.class", b"", "it is empty"),
        ("A.class", b"class A {}", "not a class file"),
        ("A.class", b"\xca\xfe\xba\xbe\0\0\0\x46", "version 70 .* --release 25"),
        ("A.java", b"class A {}", "compile it"),
        ("absent.jar", None, "No such file"),
        ("Absent.class", None, "No such file"),
    ],
)
def test_a_bad_file_is_named_with_the_cause(tmp_path, name, data, cause):
    if data is not None:
        (tmp_path / name).write_bytes(data)
    with pytest.raises(InputError, match=f"{name}: .*{cause}"):
        open_program(tmp_path / name)


def test_a_truncated_class_in_a_jar_is_named_when_the_program_needs_it(classes, tmp_path):
    entries = entries_of(classes, MAIN, HELPER)
    entries[HELPER] = entries[HELPER][:100]
    with pytest.raises(InputError, match=r"app\.jar: shop/till/Helper\.class: truncated"):
        output(write_jar(tmp_path / "app.jar", entries), main_class="shop.till.Main")


def test_a_class_with_no_main_method_is_refused(classes):
    with pytest.raises(InputError, match="no method static void main"):
        output(classes / HELPER)


def test_an_oversized_entry_is_refused(tmp_path):
    jar = write_jar(tmp_path / "big.jar", {"A.class": bytes(MAX_FILE_BYTES + 1)})
    with pytest.raises(InputError, match="larger than the limit"):
        open_program(jar, main_class="A")


def test_a_class_cut_at_any_byte_is_reported_as_truncated(library_class):
    for length in range(1, len(library_class)):
        with pytest.raises(InputError, match=f"^R: truncated class file: it ends after {length} bytes$"):
            read_class(library_class[:length], "R")


def test_a_damaged_class_is_refused_or_read_but_never_crashes(library_class):
    chance, verdicts = random.Random(1), set()
    for _ in range(500):
        damaged = bytearray(library_class)
        damaged[chance.randrange(len(damaged))] = chance.randrange(256)
        try:
            for method in read_class(bytes(damaged), "R").methods:
                if method.body and method.descriptor == "(I)I":
                    Flow(method.body(), "AI", "I")
            verdicts.add("read")
        except (InputError, InvalidCode) as error:
            verdicts.add(InvalidCode if isinstance(error, InvalidCode) else InputError)
    assert verdicts == {"read", InputError, InvalidCode}
