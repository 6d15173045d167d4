"""Finding a JDK, and reading its classes."""

import random
import subprocess

import pytest

from needs import jdk_home
from wkheap_vm.errors import InputError
from wkheap_vm.jdk.image import Image
from wkheap_vm.jdk.installation import Jdk, NoJdk, find_jdk


def made_up(folder, version, modules=b"?"):
    release = f'JAVA_VERSION="{version}"\r\n'
    for name, data in {"release": release.encode("utf-8-sig"), "lib/modules": modules}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    script(folder / "bin/java", "exit 1")
    return folder


def script(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)


def found_with(monkeypatch, home="", path=""):
    monkeypatch.setenv("JAVA_HOME", str(home))
    monkeypatch.setenv("PATH", str(path))
    return find_jdk()


def test_java_home_comes_before_the_path(tmp_path, monkeypatch):
    home, other = made_up(tmp_path / "a b", "21.0.2"), made_up(tmp_path / "c", "25")
    assert found_with(monkeypatch, home, other / "bin") == Jdk(home, 21, "21.0.2")
    assert found_with(monkeypatch, "", other / "bin") == Jdk(other, 25, "25")


def test_an_unfit_java_home_gives_way_to_the_path(tmp_path, monkeypatch):
    old, fit = made_up(tmp_path / "old", "1.8.0_402"), made_up(tmp_path / "fit", "17.0.1")
    assert found_with(monkeypatch, old, fit / "bin").home == fit


@pytest.mark.parametrize(("version", "release"), [("1.8.0_402", 8), ("11.0.22", 11), ("26-ea", 26)])
def test_the_advice_says_what_was_passed_over(version, release, tmp_path, monkeypatch):
    found = found_with(monkeypatch, tmp_path / "gone", made_up(tmp_path, version) / "bin")
    assert isinstance(found, NoJdk)
    assert found.advice.endswith(f"JAVA_HOME leads to no JDK; the java on the PATH is of Java {release}")


def test_a_link_and_a_version_managers_stand_in_lead_to_the_jdk(tmp_path, monkeypatch):
    home = made_up(tmp_path / "jdk", "17")
    (tmp_path / "links").mkdir()
    (tmp_path / "links/java").symlink_to(home / "bin/java")
    script(tmp_path / "shims/java", f"echo '    java.home = {home}' >&2")
    assert [found_with(monkeypatch, "", tmp_path / name).home for name in ("links", "shims")] == [home, home]


def extracted(home, modules, folder):
    """What the JDK's own tool finds in two small modules."""
    chosen = "regex:/java.(logging|sql)/.*/.*"
    command = [home / "bin/jimage", "extract", "--include", chosen, "--dir", folder, modules]
    subprocess.run(command, check=True, capture_output=True)
    files = [path for path in folder.rglob("*") if path.is_file()]
    assert len(files) > 100
    return {"/".join(path.relative_to(folder).parts[1:]): path.read_bytes() for path in files}


@pytest.mark.parametrize("release", [17, 25])
def test_entries_are_those_that_jimage_extracts(release, tmp_path):
    modules = jdk_home(release) / "lib/modules"
    image, expected = Image(modules), extracted(jdk_home(release), modules, tmp_path)
    assert {name: image.read(name) for name in expected} == expected
    assert [image.read(name + "x") for name in expected] == [None] * len(expected)
    assert (image.module_of("java/util"), image.module_of("java"), image.read("\ud800/é")) == (
        "java.base",
        None,
        None,
    )


def test_a_runtime_that_jlink_has_compressed_is_read(tmp_path):
    home = jdk_home(17)
    command = [home / "bin/jlink", "-J-XX:TieredStopAtLevel=1", "--add-modules", "java.base"]
    command += ["--compress", "2:filter=glob:**/java/time/**", "--output", tmp_path / "small"]
    subprocess.run(command, check=True, capture_output=True)
    name, modules = "java/time/LocalDate.class", tmp_path / "small/lib/modules"
    expected = Image(home / "lib/modules").read(name)
    assert expected not in modules.read_bytes()
    assert Image(modules).read(name) == expected


def test_a_damaged_file_is_bad_input_or_lacks_the_class(tmp_path):
    with (jdk_home(17) / "lib/modules").open("rb") as file:
        index = file.read(2 << 20)
    chance = random.Random(1)
    for size in (0, 3, 28, 29, *(chance.randrange(len(index)) for _ in range(20))):
        (tmp_path / "modules").write_bytes(index[:size])
        try:
            assert Image(tmp_path / "modules").read("java/util/UUID.class") is None
        except InputError as error:
            assert str(error).startswith(f"{tmp_path / 'modules'}: ")
