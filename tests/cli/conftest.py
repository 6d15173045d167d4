import io
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from oracle import compile_java
from wkheap_sim.cli import main


class Done(NamedTuple):
    status: int
    raw_out: bytes
    err: str

    @property
    def out(self):
        return self.raw_out.decode()


@pytest.fixture(scope="session")
def probe():
    return compile_java(Path(__file__).with_name("Probe.java")) / "Probe.class"


@pytest.fixture
def wkheap(capsysbinary, monkeypatch, tmp_path):
    """Run the command in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def call(*words, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        status = main([str(word) for word in words])
        out, err = capsysbinary.readouterr()
        return Done(status, out, err.decode())

    return call
