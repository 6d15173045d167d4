from pathlib import Path

import pytest

from oracle import compile_java


@pytest.fixture(scope="session")
def probe():
    return compile_java(Path(__file__).with_name("Probe.java")) / "Probe.class"
