"""The public surface is what the reference and python.md list, and it loses nothing that was released.

At a release, `python tests/docs/test_surface.py` with tests/ on PYTHONPATH adds what is new to released.txt.
"""

import inspect
import pkgutil
import shutil
import subprocess
import sys
from dataclasses import fields
from pathlib import Path

import pytest

import manual
import wkheap_sim as wk
from wkheap_sim.cli import commands
from wkheap_sim.cli.parser import parser_of
from wkheap_vm import codecs
from wkheap_vm.config import retired

RELEASED = Path(__file__).with_name("released.txt")
PYTHON = "docs/reference/python.md"
FUNCTIONS = manual.section(PYTHON, "Functions of `wkheap_sim`")
ELSEWHERE = manual.column(manual.section(PYTHON, "Other packages"))


def options(command):
    return set(parser_of(command).option_names)


def parameters(function):
    """As python.md writes them: names alone."""
    signature = inspect.signature(function)
    bare = [each.replace(annotation=each.empty, default=each.empty) for each in signature.parameters.values()]
    return str(inspect.Signature(bare))


def find(listed):
    name = listed.partition("(")[0]
    return pkgutil.resolve_name(name) if "." in name else getattr(wk, name)


def surface():
    """A set of names for each topic."""
    public = {name: getattr(wk, name) for name in wk.__all__}
    return {
        "commands": set(commands.SUMMARIES),
        **{f"wkheap {name}": options(name) for name in commands.SUMMARIES},
        "configuration": {key.name for key in fields(wk.Config)} | set(retired.KEYS),
        "codecs": set(codecs.NAMES),
        "workloads": set(wk.WORKLOADS),
        "wkheap_sim": set(public),
        **{
            f"wkheap_sim.{name}": set(inspect.signature(each).parameters)
            for name, each in public.items()
            if inspect.isfunction(each)
        },
        "other packages": {name.partition("(")[0] for name in ELSEWHERE},
    }


def released():
    lines = (line.partition(":") for line in RELEASED.read_text().splitlines())
    return {topic: set(names.split()) for topic, _, names in lines}


def write_reference(root, *options):
    command = [sys.executable, root / "tools/write_reference.py", *options]
    return subprocess.run(command, capture_output=True, text=True)


def test_the_reference_is_what_the_declarations_give():
    done = write_reference(manual.ROOT, "--check")
    assert (done.returncode, done.stderr) == (0, "")


def test_a_stale_page_is_noticed_and_written_again(tmp_path):
    for folder in ("tools", "docs/reference"):
        shutil.copytree(manual.ROOT / folder, tmp_path / folder)
    for name in ("sim", "Makefile"):
        (tmp_path / name).symlink_to(manual.ROOT / name)
    page = tmp_path / "docs/reference/configuration.md"
    stale = page.read_text().replace("`verify_heap`", "`verify`")
    page.write_text(stale)
    done = write_reference(tmp_path, "--check")
    assert done.returncode == 1 and "configuration.md is stale" in done.stderr and page.read_text() == stale
    assert write_reference(tmp_path).returncode == 0 and "`verify_heap`" in page.read_text()


def test_the_python_page_lists_the_names():
    others = manual.column(manual.section(PYTHON, "Other names of `wkheap_sim`"))
    listed = [*manual.column(FUNCTIONS), *manual.column(FUNCTIONS, 1), *others]
    assert {name.partition("(")[0] for name in listed} == set(wk.__all__)


@pytest.mark.parametrize("listed", [*manual.column(FUNCTIONS), *ELSEWHERE])
def test_a_listed_name_has_the_listed_parameters(listed):
    found = find(listed)
    if "(" in listed:
        assert parameters(found) == listed[listed.index("(") :]


def test_each_command_has_a_function_whose_result_prints_as_a_table():
    assert set(manual.column(FUNCTIONS, 2)) == set(commands.SUMMARIES) - {"workloads"}
    results = [getattr(wk, name) for name in manual.column(FUNCTIONS, 1)]
    # A dataclass's own `__repr__`, which lists every field, is a wrapped function.
    assert {each for each in results if hasattr(each.__repr__, "__wrapped__")} == {wk.App, wk.CApp, wk.Config}


def test_nothing_that_was_released_is_gone():
    now = surface()
    assert (
        released()
        and {topic: gone for topic, old in released().items() if (gone := old - now.get(topic, set()))} == {}
    )


if __name__ == "__main__":
    old = released()
    lines = (
        " ".join([f"{topic}:", *sorted(names | old.get(topic, set()))])
        for topic, names in (old | surface()).items()
    )
    RELEASED.write_text("\n".join(lines) + "\n")
