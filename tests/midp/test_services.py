"""Record stores, connections and players as a Java program sees them. The cases are in services/."""

import csv
import dataclasses
import wave
from pathlib import Path

import pytest

from oracle import compile_java, run_vm
from wkheap_vm import Config, open_program
from wkheap_vm.classfile.classpath import CLASS_LIBRARY, ClassPath
from wkheap_vm.midp.scenario import read_scenario

SOURCES = Path(__file__).with_name("services")
API_SURFACE = Path(__file__).resolve().parents[3] / "shared/java/api_surface.tsv"

FLAT = Config(memory="flat", heap_bytes=32 * 1024)
COMPRESSED = Config(memory="compressed", heap_bytes=32 * 1024)
MOVING = dataclasses.replace(FLAT, collect_every_allocation=True)

CASES = [
    *(("Records", case) for case in ("stores", "records", "enumerations")),
    *(("Web", case) for case in ("urls", "get", "post", "trouble", "properties")),
    *(("Sounds", case) for case in ("states", "events", "tones", "sources")),
]


def run(config, main_class, *args, class_path=()):
    classes = compile_java(SOURCES, release=11, class_path=[CLASS_LIBRARY])
    program = dataclasses.replace(
        open_program(classes, main_class=main_class, args=args, class_path=class_path),
        properties={"MIDlet-Name": "Suite", "MIDlet-Vendor": "Vendor"},
        scenario=read_scenario(SOURCES / "replies.toml"),
    )
    result = run_vm(program, config)
    assert (result.stderr, result.exit_status) == ("", 0)
    return result


@pytest.mark.parametrize(("main_class", "case"), CASES)
def test_case_with_moving_objects_and_compressed(main_class, case):
    moving, compressed = (run(config, main_class, case) for config in (MOVING, COMPRESSED))
    assert moving.stdout == compressed.stdout == "passed"
    assert moving.outcome.bytecodes == compressed.outcome.bytecodes
    assert moving.outcome.observed == compressed.outcome.observed


@pytest.mark.parametrize("case", ["quota", "shuffle"])
def test_many_records(case):
    assert run(FLAT, "Records", case).stdout == "passed"


def test_a_body_of_several_buffers_arrives_whole():
    assert run(MOVING, "Web", "download").stdout == (SOURCES / "Check.java").read_bytes().decode()


def test_what_is_sent_counts_as_output():
    first, again, other = (run(FLAT, "Web", "send", body).outcome.observed for body in ("a", "a", "b"))
    assert first == again != other


def test_a_player_reads_a_clip_larger_than_the_heap(tmp_path):
    with wave.open(str(tmp_path / "clip.wav"), "wb") as writer:
        writer.setparams((1, 2, 11025, 0, "NONE", ""))
        writer.writeframes(bytes(range(200)) * 441)
    result = run(COMPRESSED, "Sounds", "resource", class_path=[tmp_path])
    assert result.stdout == "4000000 0"
    # Each word is written to the buffer and read from it.
    assert result.outcome.access_cycles > 2 * (200 * 441 // 4) * COMPRESSED.word_cycles


@pytest.mark.skipif(not API_SURFACE.exists(), reason="the list of what real MIDlets call is not here")
def test_what_real_midlets_call_is_declared():
    packages = tuple(f"javax/microedition/{name}/" for name in ("io", "media", "pki", "rms"))
    rows = csv.reader(API_SURFACE.read_text().splitlines(), delimiter="\t")
    wanted = {tuple(row[:3]) for row in rows if row[0].startswith(packages)}
    declared = set()
    with ClassPath([CLASS_LIBRARY]) as library:
        for owner in {row[0] for row in wanted}:
            declared.add((owner, "", ""))
            declared.update((owner, m.name, m.descriptor) for m in library.find_class(owner).methods)
    assert wanted and not wanted - declared
