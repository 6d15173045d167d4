import shutil
from pathlib import Path

import pytest

from oracle import compile_java
from wkheap_sim.experiments.sweep import page as sweep_page


@pytest.fixture
def classes(tmp_path, monkeypatch):
    """A program that the test may change, in a new current folder. Plots are slow, and tested elsewhere."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sweep_page, "sweep_files", lambda _: {})
    shutil.copytree(compile_java(Path(__file__).with_name("Job.java")), "classes")
    return Path("classes")
