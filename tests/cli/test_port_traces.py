"""`run --port-trace`, and `replay` of what it wrote."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

SMALL = "wkheap-port-trace 1\n0 W 0 4 1\nend\n"


def test_a_trace_is_replayed_with_any_codec_and_from_a_pipe(wkheap):
    assert wkheap("run", "inventory", "--port-trace", "app.trace").status == 0
    options = ["--heap", "12K", "--codec", "FPC", "--technology", "ihp-130", "--json", "-"]
    done = wkheap("replay", "app.trace", *options)
    result = json.loads(done.out)
    assert (done.status, result["codec"], result["energy"]["technology"]) == (0, "fpc", "ihp-130")
    assert "app.trace: 12 KiB of SRAM, codec fpc" in done.err
    command = [sys.executable, "-m", "wkheap_sim", "replay", "-", *options]
    piped = subprocess.run(command, input=Path("app.trace").read_bytes(), capture_output=True, check=True)
    assert json.loads(piped.stdout) == result | {"app": "/dev/stdin"}


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("run inventory --memory flat --port-trace t", "--port-trace needs --memory compressed"),
        ("run inventory --port-trace t --json t", "cannot write t for both"),
        ("run inventory --port-trace no/t", "its folder does not exist"),
        ("replay app.trace --json app.trace", "it is an input of this run"),
        ("replay app.trace --commands 5", "--commands is for a Java program"),
        ("replay app.trace --seed 0", "--seed is for a Java program"),
        ("replay app.trace --set memory=flat", "the flat heap has no page traffic"),
        ("replay app.trace --backend rtl --simulator amaranth --codec fpc", "codec 'fpc' has no RTL"),
        ("replay inventory --backend model", "leave out --backend"),
        ("replay /dev/zero", "/dev/zero: line 1: this is no line of a trace"),
        ("replay other.trace", "other.trace: no such file"),
    ],
)
def test_a_mistake_gets_one_line(wkheap, line, complaint):
    Path("app.trace").write_text(SMALL)
    done = wkheap(*line.split())
    assert done.status == 2 and complaint in done.err and len(done.err.splitlines()) == 1
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [("app.trace", SMALL)]
