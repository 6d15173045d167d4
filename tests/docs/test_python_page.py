"""The examples of docs/guide/python.md, taken together as a user's script."""

import io
import subprocess
import sys

import pytest

import manual
import wkheap_sim as wk
from wkheap_sim.support.streams import tee

SCRIPT = "\n".join(body for language, body in manual.blocks("docs/guide/python.md") if language == "python")
MISTAKES = [
    "wk.run('stock', backnd='rtl')",
    "codec.compress('text')",
    "wk.Config(heap_bytes='64K')",
    "wk.rnu",
]

# Skipping the large libraries under ours only saves time.
MYPY_OPTIONS = """
[mypy]
strict = True
[mypy-amaranth.*]
ignore_missing_imports = True
[mypy-numpy.*,matplotlib.*,cocotb.*,cocotb_tools.*,PIL.*,jinja2.*,distributed.*,filelock.*]
follow_imports = skip
follow_imports_for_stubs = True
"""


def test_the_script_runs(capsys):
    names = {}
    exec(SCRIPT, names)
    printed = capsys.readouterr().out
    assert "customers" in printed and f"{names['cycles']:,}" in printed
    assert "wk-dense 16384 compressed ok" in printed
    assert "space efficiency" in repr(names["comparison"]) and "16 KiB" in repr(names["grid"])


def test_mypy_accepts_the_script_and_finds_each_mistake(tmp_path):
    (tmp_path / "mypy.ini").write_text(MYPY_OPTIONS)
    (tmp_path / "user.py").write_text("\n".join([*SCRIPT.splitlines(), *MISTAKES]))
    done = subprocess.run(
        [sys.executable, "-m", "mypy", "user.py"], cwd=tmp_path, capture_output=True, text=True
    )
    faulted = [int(line.split(":")[1]) for line in done.stdout.splitlines() if ": error:" in line]
    first = len(SCRIPT.splitlines()) + 1
    assert faulted == list(range(first, first + len(MISTAKES))), done.stdout


def test_a_text_stream_gets_a_character_that_came_in_two_writes():
    text = io.StringIO()
    stream = tee(len, text)
    for byte in "é€".encode():
        stream.write(bytes([byte]))
    assert text.getvalue() == "é€"


def test_a_result_without_a_report_is_refused(tmp_path):
    with pytest.raises(TypeError, match="Check"):
        wk.write_report(wk.check("inventory"), tmp_path)
