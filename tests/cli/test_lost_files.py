"""No command destroys a file that the user did not name, and a report is replaced whole or not at all."""

import itertools
import os
import resource
import shutil
import signal
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

import wkheap_sim as wk
from hprof_writer import Array, Writer
from wkheap_sim.experiments.analysis import page as analysis_page
from wkheap_sim.experiments.ownership import Report
from wkheap_sim.reports import page
from wkheap_sim.support.files import REPORT_FILES

SAMPLES = Path(__file__).parents[1] / "formats" / "samples"
COMMANDS = {
    "sweep": "sweep inventory --heap 16K --memory flat -j 1",
    "paper": "paper inventory",
    "analyze": "analyze heap.img --codec wk --page-size 512",
}
PLOTS = {
    "sweep": "plots/1-inventory-cycles.svg",
    "paper": "plots/3-inventory-cycles.svg",
    "analyze": "plots/2-wk-tags.svg",
}


def everything():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def put(name, text="mine"):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text)


@pytest.fixture
def reports(wkheap):
    """A folder for each command, with the report that release 0.1 wrote."""
    with tarfile.open(SAMPLES / "reports-1.tar.xz") as archive:
        for member in filter(tarfile.TarInfo.isfile, archive):
            Path(member.name).parent.mkdir(parents=True, exist_ok=True)
            Path(member.name).write_bytes(archive.extractfile(member).read())
    shutil.copy(SAMPLES / "heap-1.img", "heap.img")


@pytest.fixture
def refused(wkheap, monkeypatch):
    """The one line of a command that must neither start its work nor change any file."""

    def call(words):
        before = everything()
        with monkeypatch.context() as patch:
            for name in ("sweep", "paper", "analyze", "run", "compare", "film"):
                patch.setattr(wk, name, lambda *_, **__: pytest.fail("the work began"))
            done = wkheap(*words.split())
        assert (done.status, done.out, done.err.count("\n")) == (2, "", 1), done.err
        assert everything() == before
        return done.err

    return call


@pytest.fixture
def analysis(reports):
    return wk.analyze("heap.img", "lz4", 256)


@pytest.mark.parametrize("command", COMMANDS)
def test_a_file_of_the_user_s_is_refused_before_the_run(refused, reports, command):
    for number, name in enumerate([*REPORT_FILES, PLOTS[command], "plots"]):
        put(f"{number}/{name}")
        assert f"{number}/{name}" in refused(f"{COMMANDS[command]} --out {number}")
        if name != "plots":
            shutil.copytree(command, f"beside{number}")
            put(f"beside{number}/{name}")
            said = refused(f"{COMMANDS[command]} --out beside{number}")
            assert name in said and "move it away" in said


@pytest.mark.parametrize(("command", "owner"), list(itertools.permutations(COMMANDS, 2)))
def test_another_command_s_report_is_refused_by_any_of_its_files(refused, reports, command, owner):
    for name in REPORT_FILES:
        said = refused(f"{COMMANDS[command]} --out {owner}")
        assert f"{owner}/{name} belongs to a report of `wkheap {owner}`" in said
        Path(owner, name).unlink()


def test_the_reports_of_release_0_1_are_known_with_either_line_end(reports):
    plans = [
        Report.of_sweep("sweep", ["inventory"]),
        Report.of_paper("paper", ["inventory"]),
        Report.of_analysis("analyze", ["wk"]),
    ]
    for plan, ending in itertools.product(plans, [b"\n", b"\r\n"]):
        for path in filter(Path.is_file, plan.folder.rglob("*")):
            path.write_bytes(b"".join(line + ending for line in path.read_bytes().splitlines()))
        plots = sorted(plan.folder.glob("plots/*"))
        assert plots and sorted(plan.check()) == plots


def test_a_report_replaces_its_own_files_and_no_others(wkheap, reports):
    mine = ["notes.txt", "plots/2-wk-tags-final.svg", "plots/7-mine-tags.svg", "runs/1/record.json"]
    for name in mine:
        put(f"analyze/{name}")
    with open("analyze/plots/2-wk-classes.svg", "a") as plot:
        plot.write("<!-- retouched -->")
    assert (
        wkheap("analyze", "heap.img", "--codec", "lz4", "--page-size", "256", "--out", "analyze").status == 0
    )
    assert {str(path.relative_to("analyze")) for path in Path("analyze").rglob("*") if path.is_file()} == {
        *(*mine, *REPORT_FILES),
        *("plots/1-ratios-page-size.svg", "plots/2-wk-classes.svg"),
    }
    assert ",lz4," in Path("analyze/results.csv").read_text()


def test_a_file_that_the_user_changed_is_the_user_s(analysis):
    for path in wk.write_report(analysis, "out"):
        whole = path.read_bytes()
        path.write_bytes(whole + b"my remark\n")
        before = everything()
        with pytest.raises(wk.InputError, match=f"{path}: it has been changed since"):
            wk.write_report(analysis, "out")
        assert everything() == before
        path.write_bytes(whole)
    Path("out/report.html").unlink()
    assert len(wk.write_report(analysis, "out")) == 4


def test_the_check_is_made_again_when_the_report_is_written(analysis, monkeypatch):
    draw = analysis_page.analysis_files
    monkeypatch.setattr(
        analysis_page, "analysis_files", lambda result: put("out/results.csv") or draw(result)
    )
    with pytest.raises(wk.InputError, match=r"results\.csv: wkheap did not write"):
        wk.write_report(analysis, "out")
    assert os.listdir("out") == ["results.csv"] and Path("out/results.csv").read_text() == "mine"


def test_a_sweep_keeps_its_runs_through_refusals_and_resumes(wkheap, refused, reports):
    options = {"axes": {"allocate_cycles": [1, 2], "memory": "compressed"}, "out": "out", "jobs": 1}
    with pytest.raises(wk.InputError, match=r"out/report\.html"):
        wk.sweep("inventory", "16K", **options, progress=lambda _: put("out/report.html"))
    with pytest.raises(wk.InputError, match=r"out/report\.html"):
        wk.sweep("inventory", "16K", **options, progress=pytest.fail)
    Path("out/report.html").unlink()
    assert "belongs to a report of `wkheap sweep`" in refused(f"{COMMANDS['analyze']} --out out")

    records = {path: path.stat().st_ino for path in Path("out/runs").glob("*/record.json")}
    result = wk.sweep("inventory", "16K", **options)
    assert len(records) == 2 and {path: path.stat().st_ino for path in records} == records
    drawn = {f"plots/{name}" for name in os.listdir("out/plots")}
    assert "plots/1-inventory-by-allocate-cycles.svg" in drawn <= Report.of_sweep("out", ["inventory"]).plots

    for name in ("runs", "runs/.lock", f"{result.points[0].folder}/result.json"):
        put(f"other/{name}")
        with pytest.raises(wk.InputError, match=f"other/{name}"):
            wk.sweep("inventory", "16K", **options | {"out": "other"}, progress=pytest.fail)
        assert Path("other", name).read_text() == "mine"
        shutil.rmtree("other")


@pytest.mark.parametrize("out", ["analyze", "new/folder"])
def test_a_plot_that_fails_and_a_full_disk_change_nothing(analysis, monkeypatch, out):
    before = everything()
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(page, "svg_text", lambda *_: 1 / 0)
        wk.write_report(analysis, out)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (4000, limits[1]))  # The results fit, and no plot does.
    try:
        with pytest.raises(wk.InputError, match=r"\.svg: File too large"):
            wk.write_report(analysis, out)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert everything() == before


def denied():
    raise PermissionError(13, "Permission denied")


@pytest.mark.parametrize(
    ("mishap", "error"),
    [(denied, wk.InputError), (lambda: signal.raise_signal(signal.SIGINT), KeyboardInterrupt)],
)
def test_a_mishap_at_any_renaming_leaves_the_old_report(analysis, monkeypatch, mishap, error):
    drawn, before, rename = analysis_page.analysis_files(analysis), everything(), os.replace
    monkeypatch.setattr(analysis_page, "analysis_files", lambda _: drawn)

    def replace(*paths):
        on_view = {path: data for path, data in everything().items() if path.name[0] != "." and data}
        is_old = {before.get(path) == data for path, data in on_view.items() if path.parts[0] == "analyze"}
        assert len(is_old) < 2, "kill -9 here would leave old and new files together"
        if next(countdown) == 0:
            mishap()
        rename(*paths)

    monkeypatch.setattr(os, "replace", replace)
    for step in range(10):  # Six old files go, and four new ones come.
        countdown = itertools.count(step, -1)
        with pytest.raises(error):
            wk.write_report(analysis, "analyze")
        assert everything() == before


def test_a_script_that_is_terminated_half_way_leaves_the_old_files(wkheap):
    put("a", "old")
    script = """
import os, pathlib
from wkheap_sim.support.files import write_together
def pieces():
    os.kill(os.getpid(), 15)
    yield b"new"
write_together({pathlib.Path("a"): [b"new"], pathlib.Path("sub/b"): pieces()})
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == -signal.SIGTERM
    assert everything() == {Path("a"): b"old"}


@pytest.fixture
def inputs(reports, probe):
    shutil.copy(probe, "Probe.class")
    for name in ("Helper.class", "served/page.png", "data.png"):
        put(name)
    put("machine.toml", "page_bytes = 256")
    put("steps.toml", '[[http]]\nurl = "*"\nbody_file = "served/page.png"')
    Path("link").symlink_to("machine.toml")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("run Probe.class --trace Helper.class", "it is an input"),
        ("compare Probe.class --config machine.toml --json link", "it is an input"),
        ("run stock --scenario steps.toml --screenshot served/page.png", "it is an input"),
        ("film balls --map data=data.png -o data.png", "it is an input"),
        ("sweep Probe.class --map data=sweep/results.csv --out sweep", "it is an input"),
        ("run inventory --trace x --snapshot x", "for both"),
        (f"{COMMANDS['sweep']} --out new --json new", "for both --out and --json"),
        (f"{COMMANDS['sweep']} --out new --json new/runs/any/record.json", "for both --out and --json"),
        (f"{COMMANDS['paper']} --out paper --json paper/report.html", "for both --out and --json"),
        (f"{COMMANDS['analyze']} --out new --json new/results.csv", "for both --out and --json"),
        (f"{COMMANDS['analyze']} --out new --json new/plots/2-wk-tags.svg", "for both --out and --json"),
    ],
)
def test_no_output_replaces_an_input_or_another_output(refused, inputs, words, cause):
    assert cause in refused(words)


def test_the_functions_keep_outputs_apart_too(inputs):
    before, driven = everything(), wk.open_app("stock", scenario="steps.toml")
    for call in (
        lambda: wk.run("Probe.class", trace="Probe.class"),
        lambda: wk.run(driven, screenshot="steps.toml"),
        lambda: wk.run("inventory", snapshot="x", trace="x.classes.json"),
        lambda: wk.film(wk.open_app("balls", maps={"data": "data.png"}), "data.png"),
    ):
        with pytest.raises(wk.InputError, match=r"it is an input|for both"):
            call()
    assert everything() == before


@pytest.mark.parametrize(("stream", "cause"), [("stdin", "an input"), ("stdout", "and standard output")])
def test_a_file_that_the_shell_redirects_is_not_replaced(wkheap, stream, cause):
    put("data")
    with open("data", "r+") as file:
        command = [sys.executable, "-m", "wkheap_sim", "run", "inventory", "--json", "data"]
        done = subprocess.run(command, **{stream: file}, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 2 and cause in done.stderr and Path("data").read_text() == "mine"


@pytest.mark.parametrize("name", ["results.json", "figures.json"])
def test_json_may_go_into_the_folder_of_the_report(wkheap, reports, name):
    for _ in range(2):
        assert wkheap(*COMMANDS["analyze"].split(), "--out", "new", "--json", f"new/{name}").status == 0
    assert Path("new", name).read_bytes() == Path("new/results.json").read_bytes()


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("image app.hprof -o out/heap", "heap.classes.json"),
        ("run inventory --snapshot out/heap", "heap.classes.json"),
        ("verilog --name top --out out", "top_alb.v"),
        ("verilog --name top --out out", "top.core"),
        ("verilog --name top --out out", "bench/top_bench.v"),
        ("sim --simulator amaranth --out out", "benches.vcd"),
        ("sim --simulator amaranth --out out", "workload.vcd"),
    ],
)
def test_a_name_that_wkheap_chooses_does_not_cost_the_user_a_file(wkheap, words, name):
    Path("app.hprof").write_bytes(Writer().file([Array(0x100, "I", range(9))]))
    put(f"out/{name}")
    before, done = everything(), wkheap(*words.split())
    assert (done.status, done.err.count("\n")) == (2, 1) and f"out/{name}: wkheap did not write" in done.err
    assert everything() == before
