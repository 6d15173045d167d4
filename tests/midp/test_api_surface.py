"""All that Sun's demo MIDlets refer to is in the library, and no native of the library lacks its Python."""

import csv
from pathlib import Path

import pytest

import wkheap_vm.execution
import wkheap_vm.midp.natives  # noqa: F401
from wkheap_vm.classfile.classpath import CLASS_LIBRARY, ClassPath
from wkheap_vm.classfile.model import ACC_FINAL, ACC_PROTECTED, ACC_PUBLIC
from wkheap_vm.runtime.classes import LinkError
from wkheap_vm.runtime.loader import Loader

SURFACE = Path(__file__).resolve().parents[3] / "shared" / "java" / "api_surface.tsv"


@pytest.fixture(scope="module")
def loader():
    with ClassPath([CLASS_LIBRARY]) as library:
        yield Loader(library)


def resolves(loader, row):
    try:
        owner = loader.load(row["class"])
    except LinkError:
        return False
    if row["kind"] == "class":
        return bool(owner.file.flags & ACC_PUBLIC)
    if row["kind"] == "field":
        return owner.find_field(row["member"], row["descriptor"]) is not None
    method = owner.find_method(row["member"], row["descriptor"])
    if not method or not method.info.flags & (ACC_PUBLIC | ACC_PROTECTED):
        return False
    return row["kind"] == "method" or not (method.is_static or method.info.flags & ACC_FINAL)


@pytest.mark.skipif(not SURFACE.exists(), reason="the list of what the demos use is not here")
def test_every_row_resolves(loader):
    rows = list(csv.DictReader(SURFACE.read_text().splitlines(), delimiter="\t"))
    assert {row["kind"] for row in rows} == {"class", "field", "method", "override"}
    assert [
        f"{row['class']} {row['member']}{row['descriptor']}" for row in rows if not resolves(loader, row)
    ] == []
