"""Run the programs in java/, and build packs by hand from the manual's description of the format."""

import functools
import io
import struct
import tempfile
import zlib
from dataclasses import dataclass
from pathlib import Path

import wkheap_vm
from memory.harness import Replay
from oracle import compile_java
from wkheap_vm import codecs
from wkheap_vm.classfile.classpath import CLASS_LIBRARY
from wkheap_vm.memory.masks import flag_bytes

HERE = Path(__file__).parent
CLASS, ROOT = 0x0800_0000, 0x2000_0000
"""In a pack, the first class's word and the first object's address."""

MACHINES = {
    "flat": {"memory": "flat"},
    "compressed": {},
    "other pages": {"page_bytes": 128},
    "one frame": {"cache_pages": 1, "buffer_pages": 0},
    "flat, stressed": {"memory": "flat", "collect_every_allocation": True},
    "one frame, stressed": {"cache_pages": 1, "buffer_pages": 0, "collect_every_allocation": True},
}


@dataclass
class Ran:
    data: bytes
    errors: str
    outcome: object
    memory: object

    @property
    def lines(self):
        return self.data.decode().splitlines()


@functools.cache
def classes():
    return compile_java(HERE / "java", class_path=[CLASS_LIBRARY])


def program(command, resources=()):
    main_class, *args = command.split()
    return wkheap_vm.open_program(
        classes(), class_path=[CLASS_LIBRARY, *resources], main_class=main_class, args=args
    )


def config(**keys):
    return wkheap_vm.Config(**{"verify_heap": True, "page_bytes": 512, "codec": "wk", "layout": "kvm"} | keys)


def run(command, stdin=b"", resources=(), is_watched=False, **keys):
    """With `is_watched`, every transfer is replayed into a second controller."""
    bus = Replay(config(**keys)) if is_watched else None
    out, errors, memories = io.BytesIO(), io.BytesIO(), []
    streams = {"stdin": io.BytesIO(stdin), "stdout": out, "stderr": errors}
    outcome = wkheap_vm.execute(
        program(command, resources), config(**keys), bus=bus, on_memory=memories.append, **streams
    )
    assert outcome.exit_status == 0, errors.getvalue().decode()
    assert outcome.memory.footprint_bytes <= config(**keys).heap_bytes
    if bus:
        bus.check(outcome.memory, memories[0].controller)
    return Ran(out.getvalue(), errors.getvalue().decode(), outcome, memories[0])


@functools.cache
def ring(nodes, page_bytes=512):
    return run(f"Peer send {nodes}", page_bytes=page_bytes, heap_bytes=1 << 20).data


def run_each(packs, **keys):
    """Offer the packs in turn to one program, which collects, and so verifies its heap, after each."""
    with tempfile.TemporaryDirectory() as folder:
        for number, pack in enumerate(packs):
            Path(folder, str(number)).write_bytes(pack)
        ran = run("Peer each", resources=[Path(folder)], **keys)
    assert ran.lines[len(packs) :] == ["witness true"]
    assert keys.get("memory") == "flat" or set_aside_bytes(ran) == 0
    return ran


def read_each(packs, **keys):
    """A line for each pack: `ok`, or what was thrown."""
    return run_each(packs, **keys).lines[:-1]


def set_aside_bytes(ran):
    """What the controller keeps back at the end of a run for the sake of remote objects."""
    pager = ran.memory.controller.pager
    beyond_flags = pager.reserved_bytes - flag_bytes(pager.table_pages)
    return beyond_flags and beyond_flags - ran.memory._config.reserve_bytes  # An error releases the reserve.


def stored_blocks(ran):
    return ran.memory.controller.pager.store.blocks


@dataclass
class Pack:
    """A pack taken apart, with none of the product's code but the codec."""

    classes: list
    words: list
    objects: int
    page_bytes: int = 512
    version: int = 1
    codec: bytes = b"wk"

    @classmethod
    def parse(cls, data):
        page_bytes, _, count, objects, classes, _ = struct.unpack_from("<H16sIIHH", data, 6)
        stream, entries = io.BytesIO(data[40:]), []
        for _ in range(classes):
            fingerprint, length = struct.unpack("<IH", stream.read(6))
            entries.append((stream.read(length), fingerprint))
        image, codec = b"", codecs.get("wk", page_bytes)
        for block in blocks_of(data):
            image += codec.decompress(block) if 0 < len(block) < page_bytes else block or bytes(page_bytes)
        return cls(entries, list(struct.unpack_from(f"<{count}i", image)), objects, page_bytes)

    def build(self, **claims):
        table = b"".join(struct.pack("<IH", mark, len(name)) + name for name, mark in self.classes)
        fields = {
            "version": self.version,
            "page_bytes": self.page_bytes,
            "codec": self.codec,
            "words": len(self.words),
            "objects": self.objects,
            "classes": len(self.classes),
            "table_bytes": len(table),
        }
        header = struct.pack("<4sHH16sIIHH", b"WKOP", *(fields | claims).values())
        data = header + struct.pack("<I", zlib.crc32(header)) + table
        image = struct.pack(f"<{len(self.words)}i", *self.words)
        for start in range(0, len(image), self.page_bytes):
            page = image[start : start + self.page_bytes].ljust(self.page_bytes, b"\0")
            block = min(page, codecs.get("wk", self.page_bytes).compress(page), key=len) if any(page) else b""
            data += struct.pack("<H", len(block)) + block
        return data

    def find(self, name):
        """The offset of the first object of a class."""
        start = 0
        while self.classes[(self.words[start + 1] - CLASS) // 64][0] != name.encode():
            start += self.words[start] >> 8
        return start


def blocks_of(data):
    stream = io.BytesIO(data[40 + struct.unpack_from("<H", data, 34)[0] :])
    return [stream.read(struct.unpack("<H", length)[0]) for length in iter(lambda: stream.read(2), b"")]
