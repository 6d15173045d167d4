"""JADs, manifests and the choice of a MIDlet."""

import io
import json
import zipfile

import pytest
from PIL import Image

import wkheap_sim
from midlets import FLAT, classes
from oracle import compile_java
from wkheap_sim.cli import main
from wkheap_vm import open_program
from wkheap_vm.classfile.classpath import CLASS_LIBRARY
from wkheap_vm.errors import InputError

ONE = "MIDlet-1: Hi, /icon.png, Hello\n"
SEVERAL = ONE + "MIDlet-2: Well, then, , Hello$Second\n"
JAD = ONE + "MIDlet-Jar-URL: app.jar\nGreeting: grüß dich\n"


def write_jar(path, manifest, name="META-INF/MANIFEST.MF"):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as jar:
        jar.writestr(name, manifest)
        for file in classes().glob("Hello*.class"):
            jar.writestr(file.name, file.read_bytes())
    return path


def greeting(path, **options):
    stdout = io.BytesIO()
    assert wkheap_sim.run(wkheap_sim.open_app(path, **options), FLAT, stdout=stdout).status == "ok"
    return stdout.getvalue().decode().strip()


@pytest.mark.parametrize(
    "data",
    [
        JAD.encode(),
        JAD.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
        JAD.replace("\n", "\r").encode("utf-16"),
        JAD.replace("\n", " \t\n").encode("cp1252"),
        JAD.encode().replace(b"\xbc", b"\r\n \xbc").replace(b"Hello", b"Hel\n\n lo"),
        JAD.replace("MIDlet-", "midlet-").replace(": ", " :").encode(),
        JAD.replace("app.jar", "http://example.com/get/APP.JAR?id=3").encode(),
        JAD.replace("app.jar", "\n http://example.com/%61pp.jar").encode(),
        JAD.replace("app.jar", "http://example.com/app.jar;jsessionid=3?x=1").encode(),
        JAD.encode() + b"\x1a",
        JAD.replace("app.jar", "C:\\build\\app.jar").encode(),
        JAD.replace("MIDlet-Jar", "  MIDlet-Jar").encode(),
        "".join(f"  {line}\n" for line in JAD.splitlines()).encode(),
    ],
)
def test_a_jad_as_it_is_found(tmp_path, data):
    write_jar(tmp_path / "app.jar", "Greeting: from the manifest\n")
    (tmp_path / "Suite.JAD").write_bytes(data)
    assert greeting(tmp_path / "Suite.JAD") == "Hello grüß dich"


def test_the_jar_may_be_in_a_folder_or_have_the_jads_name(tmp_path):
    (tmp_path / "lib").mkdir()
    write_jar(tmp_path / "lib/app.jar", ONE + "Greeting: below\n")
    write_jar(tmp_path / "s.jar", ONE + "Greeting: namesake\n")
    for url, expected in (("lib/app.jar", "below"), ("http://example.com/get.php", "namesake")):
        (tmp_path / "s.jad").write_text(f"MIDlet-Jar-URL: {url}")
        assert greeting(tmp_path / "s.jad") == f"Hello {expected}"


@pytest.mark.parametrize("name", ["META-INF\\MANIFEST.MF", "/META-INF/MANIFEST.MF", "./META-INF/MANIFEST.MF"])
def test_a_manifest_as_it_is_found(tmp_path, name):
    assert greeting(write_jar(tmp_path / "a.jar", "Greeting: hi\n" + ONE + "\x1a", name)) == "Hello hi"


def test_a_jar_without_a_manifest_points_to_both_options(tmp_path):
    path = write_jar(tmp_path / "a.jar", "", "readme.txt")
    with pytest.raises(InputError, match=r"main_class=.*midlet="):
        open_program(path)
    assert greeting(path, midlet="Hello") == "Hello null"


def test_a_jar_or_a_class_needs_no_jad(tmp_path):
    manifest = "\ufeffMain-Class: Hello$Plain\r\n\r\nMIDlet-1: Hi,,He\r\n llo\r\nGreeting: hi"
    assert greeting(write_jar(tmp_path / "a.jar", manifest, "meta-inf/manifest.mf")) == "Hello hi"
    assert greeting(classes() / "Hello.class") == "Hello null"


@pytest.mark.parametrize(
    ("options", "name", "main_class"),
    [
        ({"midlet": "hi"}, "Hi", "Hello"),
        ({"midlet": "Well, then"}, "Well, then", "Hello$Second"),
        ({"midlet": "2"}, "Well, then", "Hello$Second"),
        ({"midlet": 1}, "Hi", "Hello"),
        ({"midlet": "Hello$Second"}, "Well, then", "Hello$Second"),
        ({"midlet": "Hello$Unlisted"}, "Hello$Unlisted", "Hello$Unlisted"),
        ({"main_class": "Hello$Second"}, "Well, then", "Hello$Second"),
        ({"main_class": "Hello$Plain"}, None, "Hello$Plain"),
    ],
)
def test_choosing_a_midlet(tmp_path, options, name, main_class):
    program = open_program(write_jar(tmp_path / "a.jar", SEVERAL), **options)
    assert (program.midlet, program.main_class) == (name, main_class)


def test_classes_whose_names_differ_in_case_only(tmp_path):
    source = "class %s extends Hello {public void startApp() {System.out.print(%d); notifyDestroyed();}}"
    path = write_jar(tmp_path / "a.jar", "MIDlet-1: A,,A\n")
    with zipfile.ZipFile(path, "a") as jar:
        folder = compile_java(
            {"O.java": source % ("P", 1) + source % ("Q", 2)}, class_path=[CLASS_LIBRARY, classes()]
        )
        for old, new in (("P", "a"), ("Q", "A")):  # Not every file system could hold both.
            data = (folder / f"{old}.class").read_bytes()
            jar.writestr(f"{new}.class", data.replace(b"\1\0\1" + old.encode(), b"\1\0\1" + new.encode()))
    assert [greeting(path, midlet=name) for name in ("a", "A", None)] == ["1", "2", "2"]


@pytest.mark.parametrize(
    ("jad", "options", "cause"),
    [
        (SEVERAL, {}, r"midlet=...\)`: 1 'Hi' \(Hello\), 2 'Well, then' \(Hello\$Second\)"),
        (SEVERAL, {"midlet": "3"}, "no MIDlet or class '3'; it lists 1 'Hi'"),
        (ONE, {"midlet": "Hello$Plain"}, "is not a MIDlet"),
        (ONE, {"midlet": "Hello$Vague"}, "is abstract"),
        (ONE, {"midlet": "1", "main_class": "Hello"}, "leave one out"),
        (ONE, {"args": ["x"]}, "takes no arguments"),
        (ONE, {"seconds": float("inf")}, "`seconds` is inf"),
        ("MIDlet-1: Gone,,no.Such", {}, "'no.Such' is neither in it"),
        ("MIDlet-Name: Empty", {}, "has a MIDlet-1"),
        ("<html>404</html>", {}, "not a JAD"),
        ("PK\3\4", {}, "a jar, not a JAD"),
        pytest.param(ONE * 50_000, {}, "larger than the limit", id="large"),
    ],
)
def test_refusals(tmp_path, jad, options, cause):
    write_jar(tmp_path / "s.jar", "")
    (tmp_path / "s.jad").write_text(jad)
    with pytest.raises(InputError, match=cause):
        greeting(tmp_path / "s.jad", **options)


def test_a_missing_jar_is_named(tmp_path):
    (tmp_path / "s.jad").write_text(ONE + "MIDlet-Jar-URL: http://example.com/app.jar")
    with pytest.raises(InputError, match=r"downloads nothing: put 'app.jar' or 's.jar' beside it"):
        open_program(tmp_path / "s.jad")


def test_the_options_reach_every_command(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "s.toml").write_text('steps = [{select = "Note"}]')
    common = [str(classes()), "--midlet", "Desk", "--scenario", "s.toml", "--seconds", "2", "--seed", "9"]
    common += ["--heap", "32K", "--json", "r.json", "-q"]
    digests = set()
    for words, pick in (
        (["run", "--screenshot", "s.png"], lambda result: result),
        (["compare"], lambda result: result["flat"]),
        (["sweep", "--out", "out"], lambda result: result["points"][1]),
    ):
        assert main([*words, *common]) == 0
        run = pick(json.loads((tmp_path / "r.json").read_text()))
        assert [run[key] for key in ("midlet", "scenario", "seconds", "seed")] == ["Desk", "s.toml", 2, 9]
        digests.add(run["output_sha256"])
    assert len(digests) == 1
    with Image.open("s.png") as image:
        assert (image.format, image.size) == ("PNG", (240, 320))

    capsys.readouterr()
    assert main(["run", *common, "--screenshot", "s.toml"]) == 2
    assert main(["run", "trees", "--screenshot", "t.png"]) == 2
    assert [line.split(": ")[-1] for line in capsys.readouterr().err.splitlines()] == [
        "it is an input of this run",
        "--screenshot needs a MIDlet, and trees has no screen",
    ]
