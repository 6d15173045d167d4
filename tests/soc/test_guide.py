"""The guide's program and commands, from its text."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import manual
import needs
from wkheap_sim.soc.toolchain import RUNTIME


@needs.soc
def test_the_guide_runs_in_a_shell_and_prints_what_it_shows(tmp_path):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    shutil.copytree(RUNTIME, tmp_path / "runtime")
    runs, shown = [], []
    for language, body in manual.blocks("docs/guide/soc.md"):
        if language == "c":
            (tmp_path / "table.c").write_text(body)
        elif language == "text":
            shown.append(body)
        elif "make soc" not in body:
            options = {"cwd": tmp_path, "env": os.environ | {"PATH": path}, "stdin": subprocess.DEVNULL}
            runs.append(subprocess.run(["sh", "-ec", body], capture_output=True, text=True, **options))
    assert [(run.returncode, run.stdout) for run in runs] == list(zip([1, 0, 0], shown, strict=True))
