"""Imports run one way, as docs/design/architecture.md draws them."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent

FORBIDDEN = {
    "vm/wkheap_vm": ["wkheap_sim", "wkheap_hdl", "amaranth", "cocotb"],
    "hdl/wkheap_hdl": ["wkheap_sim", "cocotb"],
    "vm/wkheap_vm/memory": ["wkheap_vm.classfile", "wkheap_vm.translate", "wkheap_vm.runtime"],
    "vm/wkheap_vm/codecs": ["wkheap_vm.memory", "wkheap_vm.runtime", "wkheap_vm.config"],
}
FOR_THE_RTL = {
    "wkheap_vm.hardware.alb.COUNTER_BITS",
    "wkheap_vm.codecs",
    "wkheap_vm.layout",
    "wkheap_vm.config",
    "wkheap_vm.errors",
    "wkheap_vm.hardware.parameters",
    "wkheap_vm.page_store.codes",
    "wkheap_vm.page_store.config",
}


def imports(folder):
    """Each file with each thing that it imports, inside functions too."""
    files = sorted((ROOT / folder).rglob("*.py"))
    assert files
    for path in files:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                yield from ((path.relative_to(ROOT).as_posix(), prefix + each.name) for each in node.names)


def within(name, packages):
    return any(f"{name}.".startswith(f"{package}.") for package in packages)


@pytest.mark.parametrize("folder", FORBIDDEN)
def test_a_layer_does_not_import_those_above_it(folder):
    assert [(file, name) for file, name in imports(folder) if within(name, FORBIDDEN[folder])] == []


def test_the_rtl_takes_only_configurations_and_code_tables_from_the_vm():
    taken = {name for _, name in imports("hdl/wkheap_hdl") if within(name, ["wkheap_vm"])}
    assert taken and {name for name in taken if not within(name, FOR_THE_RTL)} == set()


def test_only_the_entry_point_imports_the_command_line():
    users = {file for file, name in imports("sim/wkheap_sim") if within(name, ["wkheap_sim.cli"])}
    assert {file for file in users if "/cli/" not in file} == {"sim/wkheap_sim/__main__.py"}
