"""`make results`, which writes the manual's tables of results and the README's headline."""

import importlib
import json
import re
import shutil
import subprocess
import sys

import pytest

from manual import ROOT
from needs import need
from wkheap_sim.cli.parser import parse

KIB = 1024


@pytest.fixture
def tool(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "tools")
    return importlib.import_module("write_results")


@pytest.fixture
def pages(tmp_path):
    shutil.copytree(ROOT / "docs/results", tmp_path / "docs/results")
    shutil.copy(ROOT / "README.md", tmp_path)
    return tmp_path


def texts(root):
    paths = [root / "README.md", *root.glob("docs/results/*.md")]
    return {path.relative_to(root).as_posix(): path.read_text() for path in paths}


def block(root, name):
    return re.search(f"(?s)generated: {name} -->(.*?)<!-- end", "".join(texts(root).values()))[1]


def cells(root, name):
    rows = [line.split(" | ") for line in re.findall(r"(?m)^\| (.*) \|$", block(root, name))]
    return {label: figures for label, *figures in rows}


def run(script, *words):
    return subprocess.run([sys.executable, ROOT / "tools" / script, *words], capture_output=True, text=True)


def write(root, *words):
    return run("write_results.py", *words, "--pages", root, "--json", root)


def save(path, **keys):
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps({"schema": 1} | keys))


def test_the_headline_is_what_the_pages_say(tool):
    assert tool.rewritten(ROOT, {}) == {}


def test_a_group_is_measured_and_gives_the_table_that_the_manual_has(pages):
    """The quickest group stands for all: if its figures have moved, run `make results`."""
    page = pages / "docs/results/techniques.md"
    page.write_text(page.read_text().replace(block(pages, "remote"), "\n"))
    done = write(pages, "remote")
    assert done.returncode == 0, done.stderr
    assert texts(pages) == texts(ROOT)
    printed = set(re.findall(r"\d+(?:,\d{3})+", done.stdout))
    assert set(re.findall(r"\d+(?:,\d{3})+", block(pages, "remote"))) < printed


def test_each_command_of_a_group_parses(tool, tmp_path):
    for group in tool.GROUPS.values():
        for file, command in group.commands.items():
            _, *words = tool.command_line(command, tmp_path / file, "/" in file)
            if words[0] == "-m":
                assert callable(parse(words[2:]).command)
            else:
                assert words[-2] in run(words[0], "--help").stdout


def paper_row(name, live_kib, gain, speed):
    figures = dict.fromkeys(("space_efficiency", "net_space_efficiency", "time_efficiency"), 1.0)
    figures |= {"leakage_saved": 0.5, "leakage_saved_always_on": 0.5, "min_heap_time_efficiency": 0.9}
    figures |= {"capacity_gain": gain, "min_heap_time_efficiency_ample": speed}
    counts = {"cache": {"misses_per_1000_bytecodes": 1}, "gc": {"longest_pause_cycles": 1, "early_count": 0}}
    return figures | {
        "workload": name,
        "simulator": None,
        "paper": {"space_efficiency": 2.0, "time_efficiency": 1.0},
        "wk": figures | {"capacity_gain": gain / 2},
        "sampled_live_bytes": live_kib * KIB,
        "min_heap_bytes": {"flat": 64 * KIB, "compressed": int(64 * KIB / gain)},
        "ablations": {"zero-word": figures, "none": figures},
        "time_efficiency_rerun_at": {"1": 0.5, "5": 0.8},
        "flat": {"heap_bytes": 64 * KIB, "peak_live_bytes": 0},
        "compressed": {"codec": "wk-heap", "peak_live_bytes": 0} | counts,
    }


def test_the_headline_has_the_large_workloads_with_their_worst_cases_and_random_data_apart(pages):
    rows = [paper_row("quick", 32, 2, 0.8), paper_row("noise", 40, 0.5, 1), paper_row("small", 31, 1, 0.1)]
    means = {"leakage_saved": 0.5, "leakage_saved_always_on": 0.5}
    save(pages / "paper/results.json", rows=rows, means=means, wk_means=means)
    save(pages / "libraries/results.json", rows=[paper_row("slow", 90, 8, 0.2)])
    assert write(pages, "paper", "--reuse").returncode == 0

    gains = [figures[1:] for figures in cells(pages, "headline").values() if " at " in figures[-1]]
    assert gains == [
        ["2.00 at 0.40", "4.00 at 0.40"],
        ["1.00 at 0.80", "2.00 at 0.80"],
        ["4.00 at 0.20", "8.00 at 0.20"],
        ["0.25 at 1.00", "0.50 at 1.00"],
    ]
    large = cells(pages, "large-capacity")
    assert large["`quick`"][:4] == ["32 KiB", "64 KiB", "32 KiB", "2.00"]
    assert large["the mean with `noise`"][3] == "2.00"
    assert list(cells(pages, "small-capacity")) == ["workload", "`small`", "the mean"]


def test_a_page_shows_the_table_that_its_tool_prints(pages):
    need(shutil.which("javac"), "javac")
    done = run("benchmark_marking.py", "--nodes", "400", "--json", pages / "marking.json")
    assert done.returncode == 0, done.stderr
    assert write(pages, "marking", "--reuse").returncode == 0
    shown = cells(pages, "collection-growth")
    printed = [re.split("  +", line) for line in done.stdout.splitlines() if "  " in line]
    assert [[label, *figures] for label, figures in shown.items()] == printed
    assert all(5 < float(flat_cycles) < 15 for *_, flat_cycles, _ in printed[1:])
    assert [name for name, text in texts(pages).items() if text != texts(ROOT)[name]] == [
        "docs/results/host.md"
    ]


def table(name, *rows):
    figures = {"title": "", "columns": [["dump", "label"]], "rows": rows, "notes": []}
    return json.dumps({"schema": 1, "tables": {name: figures}})


def test_a_name_stays_in_its_cell(pages):
    (pages / "codecs.json").write_text(table("equal-speed", [r"a|b\1"]))
    assert write(pages, "codecs", "--reuse").returncode == 0
    assert list(cells(pages, "equal-speed")) == ["dump", r"a\|b\1"]


@pytest.mark.parametrize(
    ("group", "text", "cause"),
    [
        ("codecs", None, "codecs.json: No such file"),
        ("codecs", "{", "codecs.json is not JSON"),
        ("codecs", '{"schema": 2}', "codecs.json is not a result with the schema 1"),
        ("codecs", '{"schema": 1}', "codecs.json is not what the group codecs writes"),
        ("codecs", table("nowhere"), "no page has the line <!-- generated: nowhere -->"),
        ("codecs", table("dump-ratios", ["a"], ["mean"]), "lack a figure that README.md quotes"),
        ("codec", None, "codec is no group"),
    ],
)
def test_bad_input_gives_one_line_and_changes_no_page(pages, group, text, cause):
    if text:
        (pages / "codecs.json").write_text(text)
    done = write(pages, group, "--reuse")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1) and cause in done.stderr
    assert done.stderr.count("codecs.json") <= 1
    assert texts(pages) == texts(ROOT)
