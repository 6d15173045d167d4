"""The functions name their parameters, and the command line its flags."""

import ast
import inspect
import re
import shlex
from dataclasses import fields
from functools import partial
from pathlib import Path

import pytest

import wkheap_sim as wk
from wkheap_sim.cli.commands import SUMMARIES
from wkheap_sim.cli.console import Console
from wkheap_sim.cli.flags import with_flags
from wkheap_sim.cli.parser import parser_of
from wkheap_sim.support.notices import log
from wkheap_sim.support.parallel.pool import run_calls
from wkheap_vm.errors import Message, naming
from wkheap_vm.files.failures import Cause

ROOT = Path(__file__).parents[2]
SOURCES = [path for top in ("hdl", "sim", "vm") for path in (ROOT / top).rglob("*.py")]
FLAGS = {flag for name in SUMMARIES for flag in parser_of(name).option_names}
FLAG = re.compile(r"(?<![\w-])--?[a-z][a-z-]*")
KEYS = {key.name for key in fields(wk.Config)}
OTHER_TOOLS_FLAGS = {
    "building.py": {"--trace"},
    "compiling.py": {"-j", "-o"},
    "design.py": {"-j"},
    "flow.py": {"--json", "--seed"},
    "mapping.py": {"json -o netlist.json "},
    "toolchain.py": {"-o"},
    "verilog.py": {"-q"},
}
SAID_TO_THE_PROGRAM = {cause.value for cause in Cause}
"""A Java exception's text is part of the run, so it is the same however the run was started."""

MISTAKES = [
    # The function, its arguments and the name in its error; then the command, and the flag in its error.
    (
        "open_app",
        {"app": ".", "main_class": "A", "midlet": 1},
        "midlet",
        "run . --main A --midlet 1",
        "--midlet",
    ),
    ("open_app", {"app": "trees", "main_class": "A"}, "main_class", "run trees --main A", "--main"),
    ("open_app", {"app": "trees", "seconds": 0}, "seconds", "run trees --seconds 0", "--seconds"),
    ("open_app", {"app": "trees", "maps": {"a": ""}}, "maps", "run trees --map a=", "--map"),
    ("run", {"app": "trees", "screenshot": "s"}, "screenshot", "run trees --screenshot s", "--screenshot"),
    (
        "run",
        {"app": "trees", "waves": "w", "trace": "w"},
        "trace",
        "run trees --waves w --trace w",
        "--trace",
    ),
    (
        "run",
        {"app": "trees", "waves": "w.vcd", "wave_cycles": -1},
        "wave_cycles",
        "run trees --waves w.vcd --wave-cycles=-1",
        "--wave-cycles",
    ),
    ("sweep", {"apps": "trees", "jobs": 0}, "jobs", "sweep trees -o out -j 0", "--jobs"),
    ("replay", {"app": "trees", "commands": 0}, "commands", "replay trees --commands 0", "--commands"),
    ("analyze", {"file": "words", "dump": 1}, "dump", "analyze words --dump 1", "--dump"),
    *(
        (
            function,
            arguments | {"backend": "model", "simulator": "amaranth"},
            "simulator",
            f"{command} --backend model --simulator amaranth",
            "--simulator needs the RTL: use --backend rtl",
        )
        for function, arguments, command in [
            ("run", {"app": "trees"}, "run trees"),
            ("film", {"app": "balls", "out": "f.gif"}, "film balls -o f.gif"),
            ("compare", {"app": "trees"}, "compare trees"),
            ("sweep", {"apps": "trees"}, "sweep trees -o out"),
            ("analyze", {"file": "words"}, "analyze words"),
            ("compare_remote", {}, "remote"),
        ]
    ),
]


@pytest.mark.parametrize(("function", "arguments", "parameter", "command", "flag"), MISTAKES)
def test_each_side_names_its_own(wkheap, function, arguments, parameter, command, flag):
    Path("words").write_bytes(bytes(512))
    with pytest.raises(wk.InputError) as caught:
        getattr(wk, function)(**arguments)
    assert parameter in inspect.signature(getattr(wk, function)).parameters
    assert f"`{parameter}`" in str(caught.value) and not FLAG.search(str(caught.value))
    done = wkheap(*shlex.split(command))
    assert done.status == 2 and flag in done.err and "`" not in done.err


@pytest.mark.parametrize(
    ("arguments", "mark", "command", "flag"),
    [
        (["."], "`open_app(main_class=...)`,", "run .", "with --main,"),
        (
            ["trees", wk.Config(memory="flat")],
            "`Config(memory='compressed')`:",
            "run trees --memory flat",
            "needs --memory compressed:",
        ),
    ],
)
def test_another_functions_parameter_comes_with_that_function(wkheap, arguments, mark, command, flag):
    with pytest.raises(wk.InputError, match=re.escape(mark)):
        wk.run(*arguments, waves="w.vcd")
    assert flag in wkheap(*command.split(), "--waves", "w.vcd").err


def test_a_name_that_looks_like_a_mark_is_left_alone(wkheap):
    name = "`midlet` {0} `run()`"
    Path(name).mkdir()
    assert wkheap("run", name).err == (
        f"wkheap: {name}: a folder does not say which class to start;"
        " name the class with --main, or a MIDlet's with --midlet\n"
    )


def test_an_error_keeps_both_forms_from_a_worker_process():
    call = partial(wk.open_app, "trees", seconds=0)
    with pytest.raises(wk.InputError) as caught, naming("`jobs`{}"):
        list(run_calls([call, call], 2))
    assert str(caught.value).startswith("`jobs`{}: `seconds` is 0")
    assert with_flags(caught.value).startswith("`jobs`{}: --seconds is 0")


def test_a_notice_keeps_both_forms_from_a_worker_process(capsys, caplog):
    call = partial(log.info, Message("{} is 100% full: try `wave_cycles=0`", "`a`.vcd"))
    with Console():
        list(run_calls([call, call], 2, log.info))
    assert caplog.messages == ["`a`.vcd is 100% full: try `wave_cycles=0`"]
    assert capsys.readouterr().err == "`a`.vcd is 100% full: try --wave-cycles 0\n"


def texts():
    """Each string in the source outside cli/, but for docstrings."""
    for path in SOURCES:
        source = path.read_text(encoding="utf-8")
        if "cli" not in path.relative_to(ROOT).parts:
            nodes = list(ast.walk(ast.parse(source)))
            docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
            for node in nodes:
                if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in docstrings:
                    yield path, node.value


def test_only_the_command_line_names_flags():
    found = [
        (path.name, text)
        for path, text in texts()
        if FLAGS.intersection(FLAG.findall(text))
        and text not in OTHER_TOOLS_FLAGS.get(path.name, ())
        and text not in SAID_TO_THE_PROGRAM
    ]
    assert found == []


def templates():
    """Those that are written out in a call of `Message`, or given to a variable before it."""
    for path in SOURCES:
        if "Message(" in (source := path.read_text(encoding="utf-8")):
            nodes = list(ast.walk(ast.parse(source)))
            found = [n.args[0] for n in nodes if isinstance(n, ast.Call) and ast.unparse(n.func) == "Message"]
            names = set(map(ast.unparse, found))
            found += [
                n.value for n in nodes if isinstance(n, ast.Assign) and ast.unparse(n.targets[0]) in names
            ]
            yield from (node.value for node in found if isinstance(node, ast.Constant))


def test_every_mark_is_real_on_both_sides():
    functions = [each for name in wk.__all__ if inspect.isfunction(each := getattr(wk, name))]
    names = {*wk.__all__, *KEYS, *(name for each in functions for name in inspect.signature(each).parameters)}
    marks = {mark for template in templates() for mark in re.findall(r"`[^`]+`", template)}
    assert "`main_class`" in marks
    for mark in marks:
        assert re.match(r"`(\w+)", mark)[1] in names, mark
        if call := re.match(r"`(\w+)\((\w+)=", mark):
            assert call[2] in inspect.signature(getattr(wk, call[1])).parameters, mark
        first, *rest = with_flags(Message(mark.replace("{}", "X"))).strip("`").removeprefix("wkheap ").split()
        assert first in {*FLAGS, *SUMMARIES} and FLAGS.issuperset(FLAG.findall(" ".join(rest))), mark
