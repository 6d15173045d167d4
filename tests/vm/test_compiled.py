"""The compiled modules and their source are one program."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from needs import need
from wkheap_vm import compiled

FIGURES = """
import json, wkheap_sim, wkheap_vm.codecs, wkheap_vm.compiled
configs = [{"memory": "flat"}, *({"codec": name} for name in wkheap_vm.codecs.with_rtl())]
runs = [wkheap_sim.run("inventory", wkheap_sim.Config(heap_bytes=10240, **keys)) for keys in configs]
print(json.dumps([wkheap_vm.compiled.is_in_use(), [run.to_dict() for run in runs]]))
"""

ORIGIN = """
from wkheap_vm.store.model import Store
print(type(Store.finish).__name__, hasattr(Store, "edited"))
"""


@pytest.fixture(autouse=True)
def built():
    need(compiled.is_built(), "the compiled model, from tools/compile_vm.py")


def python(script, **variables):
    environment = os.environ | {"WKHEAP_PLAIN_PYTHON": ""} | variables
    return subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)


def test_plain_python_gives_the_same_figures():
    in_use, figures = json.loads(python(FIGURES))
    assert in_use
    assert all(run["engine"]["pages_compressed"] and run["gc"]["count"] for run in figures[1:])
    assert json.loads(python(FIGURES, WKHEAP_PLAIN_PYTHON="1")) == [False, figures]


def test_an_edit_takes_effect_before_the_next_build(tmp_path):
    package = shutil.copytree(compiled.FOLDER.parent, tmp_path / "wkheap_vm")
    assert python(ORIGIN, PYTHONPATH=str(tmp_path)) == "method_descriptor False\n"
    with (package / "store" / "model.py").open("a") as source:
        source.write("Store.edited = True\n")
    assert python(ORIGIN, PYTHONPATH=str(tmp_path)) == "function True\n"
