"""The jar around the classes, and the command."""

import json
import random
import re
import shlex
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

import wkheap_sim
from needs import need
from oracle import run_vm
from wkheap_sim import Config, InputError
from wkheap_sim.cli import main

PAGE = Path(__file__).parents[3] / "docs/guide/deobjectify.md"
MAIN = """import deobjectify.NOArray;
public class Main {
    public static void main(String[] args) {
        java.util.function.IntFunction<NOArray<Point>> make = NOArray::new;
        NOArray<Point> points = args.length == 0 ? make.apply(2) : new NOArray<>(2);
        points.set(1, new Point(3));
        System.out.println(points.get(1, new Point(0)).sum());
    }
}"""
OLD = "class Point { private int x; Point(int n) { x = n; } int sum() { return x; } }"
NEW = "class Point { private int x, y; Point(int n) { x = y = n; } int sum() { return x + y; } }"
MANIFEST = b"Manifest-Version: 1.0\r\nMain-Class: Main\r\n"


@pytest.fixture
def app(shop):
    return {"META-INF/MANIFEST.MF": MANIFEST} | shop.compile({"Main.java": MAIN, "Point.java": OLD})


@pytest.fixture
def newer_point(shop):
    return shop.compile({"Main.java": MAIN, "Point.java": NEW})["Point.class"]


def test_the_rest_of_the_jar_is_kept_and_runs_agree(shop, app):
    extras = {"data/": b"", "data/naïve.txt": b"deobjectify/NOArray\r\n", "broken.class": b"not a class"}
    source = shop.pack(app | extras)
    before = source.read_bytes()
    outputs = [shop.folder / f"{name}.jar" for name in ("first", "second", "again")]
    wkheap_sim.deobjectify(source, outputs[0])
    wkheap_sim.deobjectify(source, outputs[1])
    again = wkheap_sim.deobjectify(outputs[0], outputs[2])
    assert source.read_bytes() == before
    assert len({path.read_bytes() for path in outputs}) == 1
    assert again.creations == 0
    entries = shop.unpack(outputs[0])
    assert list(entries)[: len(app | extras)] == list(app | extras)
    assert entries.items() >= (extras | {"META-INF/MANIFEST.MF": MANIFEST}).items()
    with zipfile.ZipFile(outputs[0]) as archive:
        assert {info.date_time[0] for info in archive.infolist()} == {2020, 1980}


def test_a_class_that_is_replaced_in_the_output_gets_a_new_layout(shop, app, newer_point):
    shop.rewrite(app)
    shop.rewrite(shop.unpack(shop.folder / "out.jar") | {"Point.class": newer_point})
    assert shop.on_java("Main").stdout == "6\n"


def test_each_release_gets_the_layout_of_its_own_classes(shop, app, newer_point):
    versioned = {"META-INF/versions/11/Point.class": newer_point}
    shop.rewrite(app | versioned | {"META-INF/MANIFEST.MF": MANIFEST + b"Multi-Release: true\r\n"})
    assert shop.on_java("Main").stdout == run_vm(shop.program("Main"), Config()).stdout == "6\n"
    assert shop.on_java("Main", ["-Djdk.util.jar.version=9"]).stdout == "3\n"
    shop.rewrite(app | versioned)
    assert shop.unpack(shop.folder / "out.jar").items() >= versioned.items()


def test_a_signed_jar_loses_its_signature_and_runs(shop, app):
    jar, store = shop.pack(app), ["-keystore", shop.folder / "keys", "-storepass", "secret"]
    for tool, *words in (
        ["keytool", "-genkeypair", *store, "-alias", "test", "-dname", "CN=test", "-keyalg", "EC"],
        ["jarsigner", *store, jar, "test"],
    ):
        command = [need(shutil.which(tool), "a JDK"), "-J-XX:TieredStopAtLevel=1", *words]
        subprocess.run(command, check=True, capture_output=True)
    result = wkheap_sim.deobjectify(jar, shop.folder / "out.jar")
    assert "signature" in result.notes[0]
    assert shop.on_java("Main").stdout == "3\n"


def test_a_program_that_was_not_rewritten_says_so(shop, app):
    wkheap_sim.write_deobjectify_api(api := shop.folder / "api.jar")
    done = run_vm(wkheap_sim.open_app(shop.pack(app), class_path=[api]).program, Config())
    assert done.exit_status == 1
    assert "wkheap deobjectify IN.jar" in done.stderr


def test_a_damaged_class_is_refused_or_rewritten_but_never_a_traceback(shop, app):
    rng, refused = random.Random(6), 0
    for _ in range(150):
        name = rng.choice(["Main.class", "Main.class", "Point.class"])
        data = bytearray(app[name])
        data[rng.randrange(len(data))] = rng.choice([0, 1, 255, rng.randrange(256)])
        try:
            shop.rewrite(app | {name: bytes(data)})
        except InputError as error:
            assert "in.jar: " in str(error)
            assert len(str(error).splitlines()) == 1
            refused += 1
    assert 20 < refused < 150


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("", "give IN.jar"),
        ("in.jar", "never changed"),
        ("--api api.jar -o out.jar", "give IN.jar"),
        ("in.jar -o in.jar", "is an input"),
        ("in.jar -o link.jar", "is an input"),
        ("in.jar -o out.jar --api in.jar", "is an input"),
        ("in.jar -o out.jar --json out.jar", "for both"),
        ("in.jar -o nowhere/out.jar", "folder does not exist"),
        ("missing.jar -o out.jar", "missing.jar: No such file"),
        ("text.jar -o out.jar", "text.jar: not a jar"),
        (". -o out.jar", "is a folder"),
        ("nested.jar -o out.jar", "root of the packages"),
    ],
)
def test_bad_input_gets_one_line(shop, app, monkeypatch, capsys, words, cause):
    monkeypatch.chdir(shop.folder)
    before = shop.pack(app).read_bytes()
    shop.pack({f"classes/{name}": data for name, data in app.items()}, "nested.jar")
    Path("link.jar").symlink_to("in.jar")
    Path("text.jar").write_text("text")
    assert main(["deobjectify", *words.split()]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert Path("in.jar").read_bytes() == before
    assert not Path("out.jar").exists()


def test_the_command_needs_no_jdk_and_gives_json(shop, app, monkeypatch, capsys):
    monkeypatch.setenv("PATH", "")
    assert main(["deobjectify", str(shop.pack(app)), "-o", str(shop.folder / "out.jar"), "--json", "-"]) == 0
    document = json.loads(capsys.readouterr().out)
    assert (document["schema"], document["creations"]) == (1, 2)
    assert document["element_types"][0]["arrays"] == [{"type": "int[]", "fields": ["x"]}]


def test_the_example_in_the_docs(tmp_path, monkeypatch, capfd):
    blocks = re.findall(r"```\w*\n(.*?)```", PAGE.read_text(), re.DOTALL)
    source, commands, output = blocks[:3]
    monkeypatch.chdir(tmp_path)
    Path("Swarm.java").write_text(source)
    for program, *words in map(shlex.split, commands.splitlines()):
        if program == "wkheap":
            assert main(words) == 0
        else:
            subprocess.run([need(shutil.which(program), "a JDK"), *words], check=True)
    assert capfd.readouterr().out == output
