"""Class path folders and hard links show a program's changes as on `java`, whatever kind of run it is."""

import io
import shutil
from pathlib import Path

import pytest

import wkheap_sim
from jdk.test_files import FLAT, SOURCES, plant
from oracle import assert_same_run, compile_java, run_java, run_vm
from sweeping import records, remade
from wkheap_sim.experiments.campaign import worker
from wkheap_sim.experiments.campaign.running import Campaign, _Workers
from wkheap_sim.experiments.compare.searching import Request
from wkheap_sim.experiments.sweep import page as sweep_page
from wkheap_sim.runs.backends import MODEL

LATE = {"Late.java": 'public class Late { public String toString() { return "late"; } }'}

CASES = {
    "writes": (
        ["data"],
        "resource new, write data/new x, resource new, write data/new y, resource new, copies new",
    ),
    "deletions": (
        ["data/sub", "data"],
        "write data/b.txt later, resource b.txt, copies b.txt, delete data/sub/b.txt, resource b.txt,"
        " copies b.txt, delete data/b.txt, resource b.txt",
    ),
    "an open stream": (["data"], "hold a.txt, delete data/a.txt, resource a.txt, held -"),
    "a folder above": (["."], "write data/new x, resource data/new, resource fixed/c.txt"),
    "a folder is replaced": (
        ["data/sub"],
        "rename data/sub data/old, resource b.txt, mkdirs data/sub, write data/sub/b.txt x, resource b.txt",
    ),
    "an entry's link goes": (
        ["data/inner", "data/away"],
        "delete data/inner, delete data/away, write data/sub/new x, resource new, resource c.txt",
    ),
    "links": (
        ["data", "fixed"],
        "link data/own @/data/sub, write data/sub/b.txt !, resource own/b.txt, resource inner/twin,"
        " rename data/away data/moved, resource moved/c.txt, resource away/c.txt,"
        " link data/loop loop, resource loop, delete data/own, delete data/loop",
    ),
    "classes": (
        ["data"],
        "class Late, copy data/late.bin data/Late.class, class Late, delete data/Late.class, class Late",
    ),
    "a deleted class": (["data/plugins"], "delete data/plugins/Late.class, class Late"),
    "a hard link is deleted": ([], "write data/sub/b.txt !, delete data/sub/b.txt, read data/sub/twin"),
    "a hard link is replaced": (
        [],
        "write data/sub/twin !, rename data/a.txt data/sub/twin, write data/sub/b.txt ?, read data/sub/b.txt",
    ),
}


@pytest.fixture
def fresh(tmp_path, monkeypatch):
    """Gives a function that plants the files anew, and opens the program among them."""

    def planted(class_path, operations):
        monkeypatch.chdir(tmp_path)
        monkeypatch.chdir(plant(tmp_path / "top"))
        for name in ("fixed", "data/plugins"):
            Path(name).mkdir()
        Path("fixed/c.txt").write_text("fixed")
        Path("fixed/in").symlink_to("../data")
        Path("data/away").symlink_to("../fixed")
        for name in ("data/late.bin", "data/plugins/Late.class"):
            shutil.copy(compile_java(LATE) / "Late.class", name)
        classes, args = compile_java(SOURCES, release=17), operations.split(", ")
        return wkheap_sim.open_app(classes, main_class="Ask", args=args, class_path=class_path, dirs=["data"])

    return planted


@pytest.mark.parametrize(
    "case",
    [*CASES.values(), (["fixed"], "write data/new x, resource in/new, delete data/a.txt, resource in/a.txt")],
    ids=[*CASES, "a link from outside"],
)
def test_a_copy_and_the_disk_agree_with_java(fresh, case):
    expected = run_java(fresh(*case).program, working_folder=Path.cwd())
    assert expected.exit_status == 0 and "Exception" not in expected.stdout, expected
    program = fresh(*case).program
    on_copy, on_disk = run_vm(program, FLAT), run_vm(program, FLAT, write_through=True)
    assert_same_run(expected, on_copy)
    assert_same_run(expected, on_disk)
    assert on_copy.outcome == on_disk.outcome
    assert on_disk.outcome.refused == ()


def test_a_link_that_leads_outside_is_refused_on_a_copy_too(fresh):
    program = fresh(["data"], "rename data/away data/moved, resource moved/c.txt").program
    on_copy, on_disk = run_vm(program, FLAT), run_vm(program, FLAT, write_through=True)
    assert on_copy.outcome == on_disk.outcome
    assert on_copy.outcome.refused == ("moved/c.txt",) and on_copy.stdout.endswith("resource [null]\n")


def test_classes_among_wkheaps_outputs_still_load(fresh):
    program = fresh(["data/plugins"], "write data/new x, class Late").program
    assert run_vm(program.reaching(program.folders.reserving(["data/plugins"])), FLAT).stdout.endswith(
        "[late]\n"
    )


@pytest.mark.parametrize("name", ["deletions", "a folder above"])
def test_a_worker_with_no_disk_sees_its_changes(fresh, monkeypatch, name):
    monkeypatch.setattr(worker, "report_progress", None)
    app = fresh(*CASES[name])

    def start(jobs):
        for number, job in enumerate(jobs):
            Path("data").rename("gone")
            answer = worker.make_run(*job)
            Path("gone").rename("data")
            yield number, worker.Record.from_json(answer)

    campaign = Campaign(_Workers(start, lambda: 1, is_remote=True), None, MODEL, None, None)
    [made] = campaign.make([(app, Request(FLAT))])
    assert not made.record.note
    assert made.result.to_dict() == wkheap_sim.run(app, FLAT, stdout=io.BytesIO()).to_dict()


def test_a_resumed_sweep_notices_another_folder_or_resource(fresh, tmp_path, monkeypatch):
    monkeypatch.setattr(sweep_page, "sweep_files", lambda _: {})
    program = fresh([], "write data/sub/new x, resource new, resource b.txt").program

    def is_made_again(folder):
        before = records()
        app = wkheap_sim.open_app(
            program.class_path[0], main_class="Ask", args=program.args, class_path=[folder], dirs=["data"]
        )
        wkheap_sim.sweep(app, heaps="64K", axes={"memory": "flat"}, out="out", jobs=1)
        return bool(remade(before))

    assert is_made_again("data/sub") and not is_made_again("data/sub")
    Path("data/sub/b.txt").write_text("INSIDE")
    assert is_made_again("data/sub") and is_made_again("data/plugins")
