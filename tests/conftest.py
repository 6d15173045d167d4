import compileall
import gc
import io
import os
import signal
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import settings

from needs import need
from wkheap_sim.cli import main

settings.register_profile("wkheap", derandomize=True, deadline=None, database=None)
settings.load_profile("wkheap")

# A shell starts a background job with SIGINT ignored, which the children that tests interrupt would inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Under PYTHONDONTWRITEBYTECODE, as in many containers, every child process would compile wkheap again.
for package in ("hdl", "sim", "vm"):
    compileall.compile_dir(Path(__file__).parents[1] / package, quiet=2)

# The tests simulate too little to repay an optimised build, which takes three times as long.
os.environ.setdefault("WKHEAP_VERILATOR_OPTIONS", "--output-split 0 -CFLAGS -O0")

# At its own pace, Python spends a third of a test's time searching the libraries and caches for cycles.
gc.set_threshold(100_000)


@pytest.fixture(autouse=True, scope="module")
def _spare_what_has_lasted():
    gc.collect()
    gc.freeze()


@pytest.fixture
def hide_the_jdk(monkeypatch, tmp_path_factory):
    """Call it, and wkheap and its workers find no JDK. The oracle still does."""

    def hide():
        folder = tmp_path_factory.mktemp("no-jdk")
        (folder / "java").touch(0o755)
        monkeypatch.delenv("JAVA_HOME", raising=False)
        monkeypatch.setenv("PATH", str(folder), prepend=os.pathsep)

    return hide


@pytest.fixture
def no_jdk(hide_the_jdk):
    hide_the_jdk()


@pytest.fixture(scope="session")
def soc_tools():
    from wkheap_sim.soc.toolchain import obstacle

    need(obstacle() is None, f"the RISC-V toolchain ({obstacle()})")


class Done(NamedTuple):
    status: int
    raw_out: bytes
    err: str

    @property
    def out(self):
        return self.raw_out.decode()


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
