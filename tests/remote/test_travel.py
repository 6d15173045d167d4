"""Sound packs: what arrives, where it lies, what it costs and how it is collected."""

import functools
import struct

import pytest

from oracle import run_java
from remote import peers
from remote.peers import (
    MACHINES,
    Pack,
    blocks_of,
    read_each,
    ring,
    run,
    run_each,
    set_aside_bytes,
    stored_blocks,
)

GOLDEN = peers.HERE / "ring-format-1.pack"
"""`Graphs.ring(4)` in pages of 128 bytes. Every later version must read it: never write it again."""


@functools.cache
def original(nodes):
    """What the real `java` says of the graph that was sent."""
    return run_java(peers.program(f"Graphs {nodes}")).stdout.splitlines()


@pytest.mark.parametrize("machine", MACHINES)
def test_the_graph_that_arrives_is_the_one_that_was_sent(machine):
    assert run("Peer describe", ring(13), **MACHINES[machine]).lines == original(13)


@pytest.mark.parametrize("page_bytes", [64, 4096])
def test_any_size_of_page_reaches_any_receiver(page_bytes):
    for own in (512, page_bytes):
        ran = run("Peer describe", ring(13, page_bytes), page_bytes=own, heap_bytes=128 << 10)
        assert ran.lines == original(13)


@pytest.mark.parametrize("machine", ["flat, stressed", "one frame, stressed"])
def test_every_memory_writes_the_same_bytes_and_forwards_them_unchanged(machine):
    assert run("Peer send 13", **MACHINES[machine]).data == ring(13)
    assert run("Peer forward", ring(13), **MACHINES[machine]).data == ring(13)


def test_a_page_that_the_controller_would_keep_raw_is_still_sent_coded():
    assert run("Peer send 13", granule_bytes=512).data == ring(13)


def test_both_memories_run_the_same_bytecodes():
    flat, compressed = (run("Peer describe", ring(13), memory=m).outcome for m in ("flat", "compressed"))
    assert flat.bytecodes == compressed.bytecodes


def test_the_format_is_as_the_manual_gives_it():
    pack = Pack.parse(ring(13))
    assert pack.build() == ring(13)
    assert {0, 512} < {len(block) for block in blocks_of(ring(13))}, "zero, raw and coded pages"
    # The root: a header for 12 words, the first class, no hash, the next node right behind it, no payload.
    assert pack.classes[0][0] == b"Node"
    assert pack.words[:5] == [12 << 8 | 1 << 2, peers.CLASS, 0, peers.ROOT + 48, 0]


def test_a_pack_in_the_default_codec_is_smaller_and_any_receiver_reads_it():
    pack = run("Peer send 13", codec="wk-heap").data
    assert len(pack) < len(ring(13))
    for codec in ("wk-heap", "wk"):
        ran, dearer = (run("Peer describe", pack, codec=codec, software_codec_cycles=n) for n in (0, 10))
        assert ran.lines == original(13)
        assert (ran.outcome == dearer.outcome) == (codec == "wk-heap"), "only the engines decode it"


@pytest.mark.parametrize("keys", [{"page_bytes": 128}, {}, {"memory": "flat"}])
def test_the_golden_pack_is_still_read(keys):
    assert run("Peer describe", GOLDEN.read_bytes(), **keys).lines == original(4)


def test_a_page_with_nothing_to_translate_stays_the_block_that_came():
    """These blocks are none that the compressor would make, since the controller keeps such pages raw."""
    words = [(3 * 128 + 4) << 8 | 2 << 2, peers.CLASS, 0, 3 * 128, *[7] * 3 * 128]
    pack = Pack([(b"[I", 0)], words, objects=1).build()
    ran = run("Peer keep", pack, granule_bytes=512)
    assert [block in stored_blocks(ran) for block in blocks_of(pack)] == [False, True, True, True]
    assert set_aside_bytes(ran) == 0


def test_a_graph_larger_than_the_sram_arrives_only_compressed():
    pack = ring(420)
    assert len(Pack.parse(pack).words) * 4 > 80 << 10
    assert read_each([pack])[0].startswith("ok")
    assert "OutOfMemoryError" in read_each([pack], memory="flat")[0]


def test_checking_fix_ups_and_software_decoding_are_charged():
    def stalls(command, **keys):
        return run(command, ring(200), **keys).outcome.memory.stall_cycles

    pack = Pack.parse(ring(200))
    coded = sum(0 < len(block) < 512 for block in blocks_of(ring(200)))
    assert stalls("Peer keep") - stalls("Peer keep", gc_word_cycles=0) > pack.objects * 16
    assert coded <= run("Peer keep", ring(200)).outcome.memory.pages_decompressed <= 3 * coded + 5
    software = [stalls("Peer keep", memory="flat", software_codec_cycles=n) for n in (0, 10)]
    assert software[1] - software[0] == coded * 128 * 10


def test_the_senders_pages_go_through_the_compressor():
    figures = run("Peer send 200", heap_bytes=4 << 20, cache_pages=1000).outcome.memory
    assert figures.pages_compressed == sum(map(bool, blocks_of(ring(200))))
    assert figures.stall_cycles > figures.engine_cycles >= figures.pages_compressed * 128


def test_an_untouched_pack_that_dies_leaves_nothing_behind():
    ran = run("Peer drop", ring(200))
    assert ran.lines == ["null"]
    assert set_aside_bytes(ran) == 0
    assert sum(len(block or b"") for block in stored_blocks(ran)) < 1024


def test_parts_of_many_packs_survive_sweeps_and_repacking():
    stdin = ring(40) * 15
    expected = run("Peer churn 15", stdin, memory="flat", heap_bytes=1 << 20).lines
    tight = run("Peer churn 15", stdin, heap_bytes=28 << 10, cache_pages=3)
    assert tight.lines == expected
    assert tight.outcome.memory.repacks
    for keys in (
        {"heap_bytes": 40 << 10, **MACHINES["one frame"]},
        MACHINES["other pages"],
        MACHINES["flat"],
    ):
        assert run("Peer churn 15", stdin, **keys).lines == expected


def test_a_full_heap_sweeps_received_pages_that_nobody_changed():
    ran = run("Peer squeeze", ring(60), heap_bytes=24 << 10, cache_pages=2)
    assert ran.lines == [",".join(f"node {i}" for i in range(60))]


@pytest.mark.parametrize("machine", ["one frame", "flat, stressed"])
def test_two_threads_read_at_once_while_the_collector_runs(machine):
    stdin = struct.pack(">i", len(ring(13))) + ring(13)
    assert run("Peer threads", stdin, **MACHINES[machine]).lines == original(13) * 2


@pytest.mark.parametrize("machine", ["compressed", "flat, stressed"])
def test_what_may_travel(machine):
    assert run("Rules", **MACHINES[machine]).lines == [
        "java.lang.Class cannot travel: it is not Portable (0 bytes)",
        "java.lang.Thread cannot travel: it is not Portable (0 bytes)",
        "Rules$Worker cannot travel: it inherits fields from java.lang.Thread, which is not Portable"
        " (0 bytes)",
        "Rules$Colour cannot travel: it inherits fields from java.lang.Enum, which is not Portable (0 bytes)",
        "a lambda cannot travel (0 bytes)",
        "java.util.Hashtable cannot travel: it is not Portable (0 bytes)",
        "transient null",
        "same identity hash false",
        "same string hash true",
        "interned false",
        "inherited -7",
        "zeros 0",
    ]


def test_only_a_sound_pack_initialises_its_classes():
    pack = run("Rules send").data
    assert run("Peer describe", pack, **MACHINES["flat, stressed"]).errors == "Loud is initialised\n"
    unsound = Pack.parse(pack)
    unsound.words[3] = 1 << 15
    ran = run_each([unsound.build()])
    assert "cannot hold" in ran.lines[0]
    assert ran.errors == ""


def test_packs_cross_only_the_ports_also_after_a_bad_block():
    good = GOLDEN.read_bytes()

    def runs(**keys):
        received = run_each([good[:-1] + b"\xff", good], page_bytes=128, **keys)
        sent = run("Peer forward", good, page_bytes=128, **keys)
        tight = run("Peer squeeze", ring(60), heap_bytes=24 << 10, cache_pages=2, **keys)
        return received.lines, received.outcome, sent.data, sent.outcome, tight.outcome

    watched = runs(is_watched=True)
    assert watched == runs()
    assert "is malformed" in watched[0][0]
    assert watched[0][1].startswith("ok")
    assert watched[4].memory.gc_early_count
