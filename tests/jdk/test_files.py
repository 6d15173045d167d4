"""Programs that use files print what `java` prints, and leave the tree that it leaves."""

import os
import random
import shutil
from pathlib import Path

import pytest

from oracle import assert_same_run, compile_java, run_java, run_vm
from wkheap_vm import Config, open_program
from wkheap_vm.files.folders import name_folders

SOURCES = Path(__file__).with_name("files")
FLAT = Config(memory="flat", heap_bytes=1 << 20)


def plant(top):
    """Returns the working folder. `twin` is another name of `b.txt`."""
    shutil.rmtree(top, ignore_errors=True)
    data = top / "work/data"
    (data / "sub").mkdir(parents=True)
    (top / "other/sub").mkdir(parents=True)
    (data / "a.txt").write_text("alpha beta\ngamma\n")
    (data / "sub/b.txt").write_text("inside")
    (data / "sub/twin").hardlink_to(data / "sub/b.txt")
    (data / "big.bin").write_bytes(random.Random(1).randbytes(150_000))
    (data / "inner").symlink_to("sub")
    return data.parent


def contents(top):
    return {
        str(path.relative_to(top)): os.readlink(path)
        if path.is_symlink()
        else path.is_dir() or path.read_bytes()
        for path in top.rglob("*")
    }


def check(tmp_path, monkeypatch, main_class, *args, config=FLAT, jdk=None, dirs=("data",), both=True):
    """Holds a run on a copy to one on the disk, and that to `java`."""
    program = open_program(compile_java(SOURCES, release=17), main_class=main_class, args=args)
    expected = run_java(program, jdk=jdk, working_folder=plant(tmp_path / "java"))
    assert expected.exit_status == 0, expected.stderr
    monkeypatch.chdir(plant(tmp_path / "ours"))
    before = contents(tmp_path / "ours")
    program = program.reaching(name_folders(dirs))
    if both:
        on_copy = run_vm(program, config, jdk=jdk)
        assert_same_run(expected, on_copy)
        assert contents(tmp_path / "ours") == before
    on_disk = run_vm(program, config, jdk=jdk, write_through=True)
    assert_same_run(expected, on_disk)
    assert contents(tmp_path / "ours") == contents(tmp_path / "java") != before
    assert on_disk.outcome.lacking == on_disk.outcome.refused == ()
    if both:
        assert on_copy.outcome == on_disk.outcome


@pytest.mark.parametrize("config", [Config(layout="compact"), FLAT], ids=["compressed", "flat"])
def test_java_io_needs_no_jdk(tmp_path, monkeypatch, config):
    monkeypatch.setattr("wkheap_vm.execution.Supply", lambda: None)
    check(tmp_path, monkeypatch, "Streams", config=config)


def test_java_nio(tmp_path, monkeypatch):
    check(tmp_path, monkeypatch, "Nio", both=False)


@pytest.mark.parametrize("jdk", [21, 25])
def test_java_nio_on_later_jdks(tmp_path, monkeypatch, jdk):
    config = Config(memory="flat", layout="compact", heap_bytes=128 << 10)
    check(tmp_path, monkeypatch, "Nio", "short", config=config, jdk=jdk, both=False)


@pytest.mark.parametrize("seed", range(3))
def test_random_operations(tmp_path, monkeypatch, seed):
    check(tmp_path, monkeypatch, "Shuffle", str(seed), "400", dirs=("data", "../other"))
