"""What a program may reach, and what each command does with its files. All is inside `tmp_path`."""

import errno
import io
import json
import os
import shutil
from dataclasses import replace
from pathlib import Path
from unittest import mock

import pytest

import wkheap_sim
from jdk.test_files import SOURCES, contents
from oracle import compile_java, run_vm
from sweeping import records, remade
from wkheap_sim import Config, InputError
from wkheap_sim.cli import main
from wkheap_sim.experiments.campaign import worker
from wkheap_sim.experiments.campaign.running import Campaign, _Workers
from wkheap_sim.experiments.campaign.worker import Record, make_run
from wkheap_sim.experiments.compare.searching import Request
from wkheap_sim.experiments.sweep import page as sweep_page
from wkheap_sim.runs.backends import MODEL
from wkheap_vm.files import handles, system

FLAT = Config(memory="flat")
OUTSIDE = "outside the folders that --dir names"


@pytest.fixture(autouse=True)
def top(tmp_path, monkeypatch):
    for name in ("work/data/sub/in.txt", "work/data-too/secret.txt", "work/secret.txt", "far/far.txt"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(Path(name).stem)
    monkeypatch.chdir(tmp_path / "work")
    monkeypatch.setattr(sweep_page, "sweep_files", lambda _: {})
    return tmp_path


def classes():
    return compile_java(SOURCES, release=17)


def asking(*operations, dirs=("data",), **options):
    return wkheap_sim.open_app(classes(), main_class="Ask", args=operations, dirs=dirs, **options)


def run(*operations, **options):
    """The answers, and the result."""
    out = io.BytesIO()
    result = wkheap_sim.run(asking(*operations, **options), FLAT, stdout=out)
    return [line.partition(" ")[2] for line in out.getvalue().decode().splitlines()], result


@pytest.mark.parametrize("writes", [False, True], ids=["copy", "disk"])
def test_no_path_leads_outside(top, writes):
    Path("data/up").symlink_to("..")
    Path("data/whole").symlink_to(top / "work/secret.txt")
    Path("data/dangling").symlink_to("../new.txt")
    before = contents(top)
    paths = ["secret.txt", "data/../secret.txt", "data/sub/../../data-too/secret.txt", "../far/far.txt"]
    paths += [str(top / "work/secret.txt"), "data/up/secret.txt", "data/up/new.txt", "/wkheap-tmp/../work"]
    links = ["data/whole", "data/dangling"]
    operations = [f"{verb} {path}" for path in paths + links for verb in ("read", "write", "exists", "touch")]
    for path in paths:
        operations += [f"delete {path}", f"mkdirs {path}/x", f"rename {path} data/n", f"name data/n {path}"]
        operations += [f"rename data/sub {path}", f"copy {path} data/n", f"copy data/sub/in.txt {path}"]
    operations += ["delete data", "rename data data/sub/x", "touch .", "touch data/up"]
    done = run_vm(asking(*operations).program, FLAT, write_through=writes)
    lines = done.stdout.splitlines()
    assert len(lines) == len(operations)
    assert [line for line in lines if not line.endswith(("[false]", OUTSIDE, f"{OUTSIDE})"))] == []
    assert set(done.outcome.refused) >= {*paths, *links, "data", "."}
    assert contents(top) == before
    assert not done.outcome.observed


def test_a_look_is_named_in_the_result_even_with_no_folder():
    answers, result = run("exists secret.txt", "list .", "write /wkheap-tmp/x own", dirs=())
    assert answers == ["[false]", "[null]", "[3]"]
    assert result.to_dict()["refused"] == ["secret.txt", "."]
    assert result.notes == [f"The program was refused 'secret.txt', '.': {OUTSIDE}."]


def test_its_own_links_lead_nowhere_outside_even_when_moved(top):
    answers, result = run(
        *("link data/out ../secret.txt", "read data/out", "link data/sub/back ../sub/in.txt"),
        *("link data/sub/up ..", "rename data/sub/up data/up", "read data/up/secret.txt"),
        *("link data/whole @/data/sub/in.txt", "read data/whole", "read data/sub/back"),
    )
    assert OUTSIDE in answers[1] and OUTSIDE in answers[5] and answers[7:] == ["[in]", "[in]"]
    assert sorted(os.listdir("data")) == ["sub", "whole"]
    assert Path("data/whole").read_text() == Path("data/sub/back").read_text() == "in"
    assert result.notes[-1].endswith("were not kept: 'data/out', 'data/up'.")


def test_a_link_that_it_moves_does_not_lead_the_class_path_outside(top):
    Path("data/sub/up").symlink_to("..")
    Path("data/near").symlink_to("sub")
    Path("data-too/own").symlink_to(top / "far")
    reads = ["resource up/secret.txt", "resource near/in.txt", "resource own/far.txt"]
    for operations in (["rename data/sub/up data/up", *reads], reads):
        answers, result = run(*operations, class_path=["data", "data-too"])
        assert answers[-3:] == ["[null]", "[in]", "[far]"]
        assert result.outcome.refused == ("up/secret.txt",)
    swept = wkheap_sim.sweep(result.app, heaps="64K", axes={"memory": "flat"}, jobs=1)
    assert swept.points[0].result.output_sha256 == result.output_sha256


def test_a_link_cannot_take_the_place_of_a_class_path_entry(top):
    Path("data/far").symlink_to(top / "far")
    Path("data/secret").symlink_to(top / "work/secret.txt")
    shutil.copy(classes() / "Streams.class", "data")
    app = asking(
        *("rename data/sub data/old", "rename data/far data/sub", "resource far.txt"),
        *("rename data/secret data/Streams.class", "resource Streams.class"),
    )
    entries = (Path("data/Streams.class"), Path("data/sub"), *app.program.class_path)
    done = run_vm(replace(app.program, class_path=entries), FLAT, write_through=True)
    assert done.stdout.count("rename [true]") == 3
    assert "[far]" not in done.stdout and "[secret]" not in done.stdout


def test_a_main_class_behind_a_link_names_the_option():
    Path("data/Ask.class").symlink_to(classes() / "Ask.class")
    with pytest.raises(InputError, match=OUTSIDE):
        wkheap_sim.run(wkheap_sim.open_app("data", main_class="Ask", dirs=["data"]), FLAT)


def test_the_link_that_leads_to_an_output_stays(top):
    Path("data/out").symlink_to("sub")
    Path("data/far").symlink_to(top / "far")
    app = asking("rename data/far data/out", "delete data/out", "read data/out/in.txt")
    result = wkheap_sim.run(app, FLAT, trace="data/out/far.txt")
    assert result.outcome.refused == ("data/out",)
    assert (top / "far/far.txt").read_text() == "far"
    assert json.loads(Path("data/sub/far.txt").read_text())["otherData"]["refused"] == ["data/out"]


def test_a_move_that_is_refused_loses_nothing(top, monkeypatch):
    monkeypatch.setattr(handles, "MAX_WRITTEN_BYTES", 2)
    before = contents(top)
    moves = ["../far/far.txt data/sub/in.txt", "data/sub/in.txt /wkheap-tmp/in", "data/sub /wkheap-tmp/sub"]
    answers, result = run(*(f"rename {each}" for each in moves), dirs=["data", "../far"])
    assert answers == ["[false]"] * 3 and result.outcome.refused == ("data/sub/in.txt", "data/sub")
    assert contents(top) == before


@pytest.mark.parametrize("name", ["sub/in.txt", "new.txt"])
def test_appending_keeps_what_another_process_appends(name):
    class Meanwhile(io.RawIOBase):
        def readable(self):
            return True

        def readinto(self, _):
            with open(f"data/{name}", "a") as log:
                log.write("theirs")
            return 0

    wkheap_sim.run(asking(f"log data/{name}"), FLAT, stdin=io.BufferedReader(Meanwhile()))
    assert Path("data", name).read_text().endswith("<theirs>")


def test_a_search_names_what_was_refused():
    found = wkheap_sim.compare(asking("exists secret.txt"), Config(max_cycles=10_000_000), min_heap=True)
    assert f"The program was refused 'secret.txt': {OUTSIDE}." in found.min_heap.notes


@pytest.mark.parametrize("name", ["a b", "größe", os.fsdecode(b"caf\xe9")], ids=ascii)
def test_a_folder_of_any_name(name, top, monkeypatch, capsys):
    Path("data").rename(name)
    monkeypatch.chdir(name)
    monkeypatch.setenv("HOME", str(top))
    words = ["run", str(classes()), "--main", "Ask", "--memory", "flat", f"--dir=~/work/{name}/"]
    assert main([*words, "--json", "r", "--", "read sub/in.txt", "exists ../caf\udce9x"]) == 0
    assert capsys.readouterr().out.splitlines() == ["read [in]", "exists [false]"]
    assert len(json.loads(Path("r").read_text())["refused"]) == 1


def test_a_pipe_is_refused_without_waiting():
    os.mkfifo("data/pipe")
    answers, result = run("read data/pipe", "write data/pipe x", "copy data/pipe data/n")
    assert all("no pipes" in answer for answer in answers)
    assert result.outcome.refused == ("data/pipe",)


def test_every_way_to_name_a_folder(top):
    Path("near").symlink_to(top / "far")
    far = ["read ../far/far.txt", f"read {top}/far/far.txt"]
    for name in ("../far", top / "far", "near/", "..", "data/../../far/."):
        assert run(*far, dirs=[name])[0] == ["[far]"] * 2
    assert run("read near/far.txt", "read data/sub/in.txt", dirs=["near", "data/sub", "."])[0] == [
        "[far]",
        "[in]",
    ]


@pytest.mark.parametrize(
    ("name", "cause"), [("none", "no such folder"), ("secret.txt", "it is not a folder")]
)
def test_a_path_that_is_no_folder(name, cause, capsys):
    assert main(["run", "trees", "--dir", name]) == 2
    assert capsys.readouterr().err.startswith(f"wkheap: --dir {name!r}: {cause}")


def test_a_midlet_gets_no_folder():
    with pytest.raises(InputError, match="MIDlet, which has no files"):
        wkheap_sim.open_app("many-balls", dirs=["data"])


def test_limits(monkeypatch):
    monkeypatch.setattr(system, "MAX_ENTRIES", 2)
    monkeypatch.setattr(handles, "MAX_OPEN", 2)
    answers, result = run(
        *(f"grow data/a {(1 << 30) + 1}", "mkdirs data/b/c", "delete data/b", "mkdirs data/c"),
        *("read data/sub/in.txt", "read data/sub/in.txt"),
    )
    assert "No space left on device" in answers[0] and "Too many open files" in answers[5]
    assert answers[1:5] == ["[false]", "[true]", "[true]", "[in]"]
    assert len(result.notes) == 3 and Path("data/a").stat().st_size == 0


def test_only_run_writes_and_it_gives_the_same_figures_anywhere(top, monkeypatch):
    operations = ["write data/sub/in.txt !", "rename data/sub data/b", "mkdirs data/a", "list data"]
    operations += ["facts data/b/in.txt", "facts data"]
    before = contents(top)
    compared = wkheap_sim.compare(asking(*operations))
    assert contents(top) == before
    shutil.copytree("data", top / "a/much/longer/way/data")
    monkeypatch.chdir(top / "a/much/longer/way")
    os.utime("data/sub/in.txt", (1, 1))
    alone = wkheap_sim.run(asking(*operations), compared.compressed.config)
    assert alone.to_dict() == compared.compressed.to_dict()
    assert Path("data/b/in.txt").read_text() == "in!"


def test_what_a_run_wrote_is_part_of_its_output():
    def digest(*operations):
        return run_vm(asking(*operations).program, FLAT).outcome.observed

    changes = [["write data/a x"], ["write data/a y"], ["write data/b x"], ["delete data/sub/in.txt"]]
    changes += [["write data/sub/in.txt x"], ["mkdirs data/a"], ["rename data/sub data/a"], []]
    assert len({digest(*each) for each in changes}) == len(changes)
    assert digest("write data/a x", "delete data/a", "write /wkheap-tmp/a x") == digest()


def test_a_second_run_that_writes_the_same_has_the_same_output():
    first, second = (run("mkdirs data/a", "grow data/a/b 0", "write data/a/b x")[1].outcome for _ in range(2))
    assert first.observed == second.observed != b""


def test_a_resumed_sweep_notices_what_a_run_looked_at_and_not_its_own_output():
    def is_made_again():
        before = records()
        app = asking("read data/sub/in.txt", "exists data/new", "list .", "write out/x x", dirs=["."])
        wkheap_sim.sweep(app, heaps="64K", axes={"memory": "flat"}, out="out", jobs=1)
        return bool(remade(before))

    assert is_made_again()
    Path("data/unseen").touch()
    os.utime("data/sub/in.txt", (1, 1))
    assert not is_made_again()
    for change in (
        lambda: Path("data/sub/in.txt").write_text("IN"),
        Path("data/new").touch,
        Path("secret.txt").unlink,
    ):
        change()
        assert is_made_again()


def test_wkheaps_own_outputs_are_kept_from_the_program(capsys):
    Path("data/r.json").write_text("{}")
    words = [
        "run",
        classes(),
        "--main",
        "Ask",
        "--memory",
        "flat",
        "--dir",
        ".",
        "--json",
        "data/r.json",
        "--",
    ]
    assert main([*map(str, words), "write data/r.json x", "list data", "rename data moved"]) == 0
    assert capsys.readouterr().out.splitlines()[1:] == ["list [[sub]]", "rename [false]"]
    assert json.loads(Path("data/r.json").read_text())["refused"] == ["data/r.json", "data"]
    with pytest.raises(InputError, match="is for wkheap's outputs"):
        wkheap_sim.sweep(asking(), heaps="64K", out="data")


def test_a_worker_with_no_disk_is_sent_what_it_asks_for(monkeypatch):
    monkeypatch.setattr(worker, "report_progress", None)
    for number in range(20):
        Path(f"data/{number}").mkdir()
        Path(f"data/{number}/n.txt").write_text(f"{number}\n")
    Path("data/.key").write_text("private")
    app = asking(*(f"read data/{number}/n.txt" for number in range(20)), "exists data/3/none", "list data")
    expected = wkheap_sim.run(app, FLAT)
    parcels = []

    def start(jobs):
        for number, job in enumerate(jobs):
            parcels.append(job[0])
            Path("data").rename("away")
            answer = make_run(*job)
            Path("away").rename("data")
            yield number, Record.from_json(answer)

    campaign = Campaign(_Workers(start, lambda: 1, is_remote=True), None, MODEL, None, None)
    [made] = campaign.make([(app, Request(FLAT))])
    assert not made.record.note
    assert made.result.to_dict() == expected.to_dict()
    assert len(parcels) == 3
    assert b"private" not in parcels[-1].answers.values()


def test_memories_that_write_different_files_are_a_mismatch():
    assert not wkheap_sim.compare(asking("write data/a heap")).same_output
    assert wkheap_sim.compare(asking("write data/a heap", "delete data/a")).same_output


def test_a_move_that_fills_the_disk_keeps_both_files(tmp_path, monkeypatch):
    source = """public class Move { public static void main(String[] args) {
        System.out.print(new java.io.File("a/f").renameTo(new java.io.File("b/f"))); } }"""

    def moved():
        stdout = io.BytesIO()
        wkheap_sim.run(wkheap_sim.open_app(classes / "Move.class", dirs=["a", "b"]), stdout=stdout)
        return stdout.getvalue(), {str(path): path.read_text() for path in Path().glob("[ab]/*")}

    classes = compile_java({"Move.java": source})
    monkeypatch.chdir(tmp_path)
    for folder in "ab":
        Path(folder).mkdir()
        Path(folder, "f").write_text(folder)
    with mock.patch("os.pwrite", side_effect=OSError(errno.ENOSPC, "")):
        assert moved() == (b"false", {"a/f": "a", "b/f": "b"})
    assert moved() == (b"true", {"b/f": "a"})
