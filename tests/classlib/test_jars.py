"""The committed jars match their sources, and tools/build_jars.py can tell when they do not."""

import json
import runpy
import shutil
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from needs import need

tool = SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[2] / "tools" / "build_jars.py")))


@pytest.mark.parametrize("name", tool.JARS)
def test_digests_match_with_no_jdk(name, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert tool.check(tool.JARS[name]) is False


@pytest.mark.parametrize("name", tool.JARS)
def test_a_fresh_build_matches(name):
    need(shutil.which("javac"), "a JDK")
    for library in tool.JARS[name].libraries:
        need(library.exists(), f"lib{library.stem}-java")
    assert tool.check(tool.JARS[name]) is True


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    need(shutil.which("javac"), "a JDK")
    folder = tmp_path_factory.mktemp("jar")
    (folder / "src").mkdir()
    (folder / "src" / "A.java").write_text("class A { int f() { return 1; } }")
    tool.build(tool.Jar(folder / "src", folder / "a.jar", ("--release", "8")))
    return folder


@pytest.fixture
def jar(built, tmp_path):
    folder = shutil.copytree(built, tmp_path / "copy")
    return tool.Jar(folder / "src", folder / "a.jar", ("--release", "8"))


def repack(jar, change_class, **stamp_changes):
    """Change the class, and the stamp's keys. A key given as None is made to fit the new contents."""
    with zipfile.ZipFile(jar.output) as archive:
        entries = {"A.class": change_class(archive.read("A.class"))}
        stamp = json.loads(archive.read(tool.STAMP))
    stamp |= {key: value or tool.digest(entries) for key, value in stamp_changes.items()}
    jar.output.write_bytes(tool.pack(entries | {tool.STAMP: json.dumps(stamp).encode()}))


def test_an_edited_source_is_noticed(jar):
    (jar.sources / "A.java").write_text("class A {}")
    with pytest.raises(tool.BuildError, match="other sources"):
        tool.check(jar)


@pytest.mark.parametrize(("stamp", "complaint"), [({}, "changed after"), ({"entries": None}, "fresh build")])
def test_an_edited_class_is_noticed(jar, stamp, complaint):
    repack(jar, lambda data: data.replace(b"\x04\xac", b"\x05\xac"), **stamp)
    with pytest.raises(tool.BuildError, match=complaint):
        tool.check(jar)


def test_another_compiler_may_emit_other_code_but_not_other_members(jar):
    repack(jar, lambda data: data.replace(b"\x04\xac", b"\x05\xac"), entries=None, compiler="javac 17.0.0")
    assert tool.check(jar) is True
    repack(jar, lambda data: data.replace(b"\0\1f", b"\0\1g"), entries=None)
    with pytest.raises(tool.BuildError, match="fresh build"):
        tool.check(jar)
