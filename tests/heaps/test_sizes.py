"""Files that are too large, for wkheap or for the address space that a cluster allows."""

import errno
import gzip
import mmap
import os
import resource
from contextlib import contextmanager

import psutil
import pytest

from hprof_writer import END, Array, Writer, record
from wkheap_sim import InputError, image
from wkheap_sim.heaps import open_heap, opening

MIB, GIB = 1 << 20, 1 << 30
DUMP_HEAD = Writer().header
GZIP_HEAD = gzip.compress(bytes(4096))


@contextmanager
def room_for(size_bytes):
    """As `ulimit -v` does, but counted from what this process has mapped already."""
    before = resource.getrlimit(resource.RLIMIT_AS)
    resource.setrlimit(resource.RLIMIT_AS, (psutil.Process().memory_info().vms + size_bytes, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_AS, before)


def sparse(path, head, size_bytes):
    path.write_bytes(head)
    os.truncate(path, size_bytes)
    return path


def no_copy(line):
    pytest.fail(f"it is being copied: {line}")


@pytest.mark.parametrize(
    ("head", "size_bytes", "cause"),
    [
        (b"", 4 * GIB, "an image holds 3584 MiB at most"),
        (b"", 9 * GIB, "an image holds 3584 MiB at most"),
        (GZIP_HEAD, 4 * GIB, "an image holds 3584 MiB at most"),
        (DUMP_HEAD, 9 * GIB, "more than 8192 MiB"),
        (GZIP_HEAD, 9 * GIB, "more than 8192 MiB"),
        (b"PK\3\4", 9 * GIB, "it is a zip file"),
        (b"", 3 * GIB, "cannot map 3072 MiB into memory, as this process's address space is limited to"),
        (DUMP_HEAD, 5 * GIB, "cannot map 5120 MiB .* raise `ulimit -v`"),
    ],
    ids=lambda value: value[:4].hex() if isinstance(value, bytes) else None,
)
def test_a_large_file_is_refused_for_the_true_reason_before_any_copy(tmp_path, head, size_bytes, cause):
    path = sparse(tmp_path / "big", head, size_bytes)
    with room_for(GIB), pytest.raises(InputError, match=f"big: .*{cause}"):
        open_heap(path, progress=no_copy)


def test_image_does_not_unpack_what_is_no_dump(tmp_path):
    (tmp_path / "raw.gz").write_bytes(GZIP_HEAD)
    with pytest.raises(InputError, match="it is no HPROF dump"):
        image(tmp_path / "raw.gz", tmp_path / "out", progress=no_copy)


def test_unpacking_stops_at_the_limit_of_an_image(opened, monkeypatch):
    monkeypatch.setattr(opening, "MAX_IMAGE_BYTES", 2 * MIB)
    said = []
    with pytest.raises(InputError, match="an image holds 2 MiB at most"):
        opened(gzip.compress(bytes(8 * MIB)), progress=said.append)
    assert said[-1].endswith(("read 1 MiB", "read 2 MiB"))


@pytest.mark.parametrize(
    ("size_bytes", "cause"), [(3 * MIB, "cannot map 3 MiB"), (5 * MIB, "holds 4 MiB at")]
)
def test_the_address_space_is_blamed_only_for_a_file_within_the_limits(
    opened, monkeypatch, size_bytes, cause
):
    monkeypatch.setattr(opening, "MAX_IMAGE_BYTES", 4 * MIB)
    monkeypatch.setattr(resource, "getrlimit", lambda _: (MIB, resource.RLIM_INFINITY))
    with pytest.raises(InputError, match=cause):
        opened(gzip.compress(bytes(size_bytes)))


def test_a_gzip_file_that_cannot_be_mapped_is_not_blamed_on_the_temporary_folder(opened):
    packed = gzip.compress(bytes(MIB)) * 96
    with room_for(64 * MIB), pytest.raises(InputError, match=r"cannot map 96 MiB .*`ulimit -v`"):
        opened(packed)


def test_a_dump_and_its_image_are_not_mapped_at_once(tmp_path):
    writer = Writer()
    arrays = [
        record(0x1C, writer.part(Array(0x100 * n, "J"))[:-5] + b"\0\2\0\0\x0b" + bytes(MIB))
        for n in range(96)
    ]
    (tmp_path / "dump").write_bytes(writer.file_of([*arrays, END], []))
    with room_for(160 * MIB):
        assert open_heap(tmp_path / "dump").words.nbytes == 96 * (MIB + 16)


def test_a_file_system_that_cannot_map_gets_a_copy(opened, monkeypatch):
    def refuse_once(*_, **__):
        monkeypatch.undo()
        raise OSError(errno.ENODEV, "No such device")

    monkeypatch.setattr(mmap, "mmap", refuse_once)
    assert opened(b"text" * 500).words.tobytes() == b"text" * 500
