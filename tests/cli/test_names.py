"""A name that could be a bundled workload or the user's own program."""

import json
import re
import shlex
import shutil
import zipfile
from pathlib import Path

import pytest

import wkheap_sim
from oracle import compile_java

SOURCE = 'public class Inventory { public static void main(String[] a) { System.out.println("mine"); } }'


def lay_out(where):
    compiled = compile_java({"Inventory.java": SOURCE}) / "Inventory.class"
    Path(where).parent.mkdir(exist_ok=True)
    if where.endswith(".class"):
        shutil.copy(compiled, where)
    else:
        with zipfile.ZipFile(where, "w") as jar:
            jar.writestr("META-INF/MANIFEST.MF", "Main-Class: Inventory\n")
            jar.write(compiled, compiled.name)


@pytest.mark.parametrize(
    ("file", "words", "spellings"),
    [
        ("Inventory.class", "Inventory", ("Inventory.class", "inventory")),
        ("Inventory.class", "INVENTORY", ("Inventory.class", "inventory")),
        ("inventory.jar", "inventory", ("inventory.jar", "workload:inventory")),
        ("inventory.JAR", "Inventory", ("inventory.JAR", "workload:inventory")),
        ("inventory", "inventory", ("./inventory", "workload:inventory")),
        ("out/Inventory.class", "Inventory -cp out", ("./out --main Inventory", "inventory")),
        ("lib/a.jar", "Inventory -cp lib/*", ("lib/a.jar --main Inventory", "inventory")),
        ("shop.jar", "Inventory -cp shop.jar", ("shop.jar --main Inventory", "inventory")),
    ],
)
def test_it_is_refused_with_spellings_that_work(wkheap, file, words, spellings):
    lay_out(file)
    for command in ("run", "compare", "check", "sweep --out results --heap 16K"):
        done = wkheap(*command.split(), *words.split())
        assert (done.status, done.err.count("\n")) == (2, 1)
        assert re.search(r"write (.*) for yours, or (\S*) for", done.err).groups() == spellings
    own, ours = spellings
    assert wkheap("run", *shlex.split(own)).out == "mine\n"
    assert wkheap("run", ours, "--json", "run.json").status == 0
    assert json.loads(Path("run.json").read_text())["app"] == "inventory"


@pytest.mark.parametrize("file", ["stock/Inventory.class", "Stock.java"])
def test_a_folder_of_classes_or_a_source_file_is_a_program_too(wkheap, file):
    Path(file).parent.mkdir(exist_ok=True)
    Path(file).touch()
    with pytest.raises(wkheap_sim.InputError, match="could be your program"):
        wkheap_sim.open_app("Stock")


def test_what_wkheap_wrote_under_that_name_is_no_program(wkheap):
    Path("inventory").mkdir()
    for name in ("inventory/results.csv", "inventory.json", "Inventory"):
        Path(name).write_text("1\n")
    assert wkheap_sim.open_app("inventory").is_bundled and wkheap_sim.open_app("Inventory").is_bundled


def test_a_mistyped_workload_gets_a_suggestion(wkheap):
    assert "did you mean 'stock'?" in wkheap("run", "workload:stokc").err


def test_a_command_that_chooses_a_workload_itself_is_not_refused(wkheap):
    lay_out("stock.jar")
    assert "unknown FPGA" in wkheap("bitstream", "--out", "board", "--fpga", "1F").err
