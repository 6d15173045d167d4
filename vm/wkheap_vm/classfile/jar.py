"""Read a jar's entries as `java` does.

`java` believes the archive's directory, and of an entry's own header uses only its length. It checks no
checksum and no version. Obfuscators spoil all of those so that other tools fail, and `zipfile` would. So
`zipfile` reads the directory here, and `zlib` the entries.
"""

import mmap
import os
import re
import struct
import zipfile
import zlib
from contextlib import ExitStack, suppress
from functools import cached_property
from pathlib import Path
from typing import BinaryIO, Self, cast

from wkheap_vm.classfile.manifest import main_attributes
from wkheap_vm.errors import InputError

MAX_FILE_BYTES = 64 << 20
"""The most that one resource may hold, unpacked."""

MAX_MANIFEST_BYTES = 4 << 20
MAX_JAR_ENTRIES = 1 << 18

DEFAULT_RELEASE = 17
"""The Java as which a multi-release jar is read, unless the program needs a newer one."""

_OLDEST_RELEASE = 8

_VERSIONED = re.compile(r"META-INF/versions/([1-9][0-9]?)/(?!META-INF/)(.+)")
_MANIFEST = re.compile(r"(?:\.?[/\\])?META-INF[/\\]MANIFEST\.MF", re.IGNORECASE)

_ENCRYPTED, _MARKED_UTF_8 = 1, 1 << 11
_ENTRY_SIGNATURE = b"PK\3\4"
_ENTRY_HEADER = struct.Struct("<4s22xHH")
_END_SIGNATURE = b"PK\5\6"
_END_BYTES, _MAX_COMMENT_BYTES = 22, 0xFFFF
_CHUNK_BYTES = 64 << 10


class Unreadable(InputError):
    """A jar or an entry that is damaged or cannot be opened, as opposed to one past a limit of ours."""


class _Damaged(Exception):
    pass


class Jar:
    def __init__(self, path: Path, *, as_stored: bool = False) -> None:
        """`as_stored` keeps the entries of a multi-release jar from standing in for others."""
        self._path = path
        self._wrong_checksums: set[str] = set()
        with ExitStack() as on_failure:
            try:
                self._file = on_failure.enter_context(path.open("rb"))
                directory = _read_directory(self._file, path)
            except OSError as error:
                raise Unreadable(f"{path}: {error.strerror}") from None
            if len(directory.infolist()) > MAX_JAR_ENTRIES:
                raise InputError(f"{path}: more than the limit of {MAX_JAR_ENTRIES:,} entries")
            self.comment = directory.comment
            self.entries = _by_name(directory.infolist())
            self._versions = [] if as_stored else self._versioned_entries()
            self.read_as(DEFAULT_RELEASE)
            on_failure.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._file.close()

    def _versioned_entries(self) -> list[tuple[int, str, str]]:
        """In a multi-release jar, each stand-in's release, the name that it stands for, and its own."""
        matches = filter(None, map(_VERSIONED.fullmatch, self.entries))
        found = sorted((int(match[1]), match[2], match[0]) for match in matches)
        return found if found and self.is_multi_release() else []

    @property
    def newest_release(self) -> int:
        return self._versions[-1][0] if self._versions else 0

    def read_as(self, release: int) -> None:
        """Let the newest entry up to a release stand in for each name. The release can only be raised."""
        versions = (each for each in self._versions if _OLDEST_RELEASE <= each[0] <= release)
        self.entries |= {name: self.entries[entry] for _, name, entry in versions}

    def is_multi_release(self) -> bool:
        return main_attributes(self.read_manifest()).get("multi-release", "").lower() == "true"

    def read_manifest(self) -> bytes:
        """Empty if there is none. Of two that differ in letter case, `java` takes the later."""
        name = min(filter(_MANIFEST.fullmatch, reversed(self.entries)), key=len, default=None)
        return (name and self.read(name, MAX_MANIFEST_BYTES)) or b""

    def origin(self, name: str) -> str:
        """If an entry turns out to be malformed, a wrong checksum tells that the jar itself is damaged."""
        shown = _name_of(self.entries[name]) if name in self.entries else name
        remark = ", whose checksum is wrong" * (name in self._wrong_checksums)
        return f"{self._path}: {shown if shown.isprintable() else ascii(shown)}{remark}"

    @cached_property
    def _by_lower_case(self) -> dict[str, list[str]]:
        names: dict[str, list[str]] = {}
        for name in self.entries:
            names.setdefault(name.lower(), []).append(name)
        return names

    def spellings(self, name: str) -> list[str]:
        return self._by_lower_case.get(name.lower(), [])

    def read(self, name: str, max_bytes: int = MAX_FILE_BYTES) -> bytes | None:
        if (info := self.entries.get(name) or self.entries.get(name + "/")) is None:
            return None
        try:
            data = self._unpack(info, max_bytes + 1)
        except (_Damaged, zlib.error, OSError) as error:
            raise Unreadable(f"{self.origin(name)}: cannot be unpacked: {error}") from None
        if len(data) > max_bytes:
            raise InputError(f"{self.origin(name)}: larger than the limit of {max_bytes >> 20} MiB")
        if zlib.crc32(data) != info.CRC:
            self._wrong_checksums.add(name)
        # `java` reads a resource to its true end, but of a class only as much as the directory says.
        return data[: info.file_size] if name.endswith(".class") else data

    def _unpack(self, info: zipfile.ZipInfo, most_bytes: int) -> bytes:
        if info.flag_bits & _ENCRYPTED:
            raise _Damaged("it is encrypted")
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise _Damaged("it is neither stored nor deflated")
        self._seek_contents(info.header_offset)
        left_bytes = info.compress_size
        if info.compress_type == zipfile.ZIP_STORED or not left_bytes:
            return self._file.read(min(left_bytes, most_bytes))
        inflater, data = zlib.decompressobj(-zlib.MAX_WBITS), bytearray()
        while not inflater.eof and len(data) < most_bytes:
            if not (packed := self._file.read(min(left_bytes, _CHUNK_BYTES))):
                # Some packers leave out the mark of the end.
                if len(data) == info.file_size:
                    break
                raise _Damaged("it is cut short")
            left_bytes -= len(packed)
            data += inflater.decompress(packed, most_bytes - len(data))
        return bytes(data)

    def _seek_contents(self, header_offset: int) -> None:
        with suppress(OSError, ValueError, OverflowError, struct.error):
            self._file.seek(header_offset)
            signature, name_bytes, extra_bytes = _ENTRY_HEADER.unpack(self._file.read(_ENTRY_HEADER.size))
            if signature == _ENTRY_SIGNATURE:
                self._file.seek(header_offset + _ENTRY_HEADER.size + name_bytes + extra_bytes)
                return
        raise _Damaged("it is not where the jar's directory says")


def _read_directory(file: BinaryIO, path: Path) -> zipfile.ZipFile:
    newest_version = zipfile.MAX_EXTRACT_VERSION
    # `zipfile` has no option to overlook the version of the format that an entry claims to need.
    zipfile.MAX_EXTRACT_VERSION = 0xFFFF  # type: ignore[misc]
    try:
        if (end_bytes := _end_before_decoy(file)) is not None:
            with mmap.mmap(file.fileno(), end_bytes, access=mmap.ACCESS_READ) as without_comment:
                return zipfile.ZipFile(cast(BinaryIO, without_comment))
        if not zipfile.is_zipfile(file):
            raise Unreadable(f"{path}: not a jar: it is no zip archive, or one that is cut short")
        return zipfile.ZipFile(file)
    except Unreadable:
        raise
    except UnicodeDecodeError:
        raise Unreadable(f"{path}: the name of an entry is marked as UTF-8, and is not") from None
    except (zipfile.BadZipFile, ValueError, OverflowError, struct.error) as error:
        raise Unreadable(f"{path}: the jar's directory of entries is damaged: {error}") from None
    finally:
        zipfile.MAX_EXTRACT_VERSION = newest_version  # type: ignore[misc]


def _end_before_decoy(file: BinaryIO) -> int | None:
    """Where the archive's comment starts, if it holds what `zipfile` would take for the end record."""
    start = file.seek(max(0, file.seek(0, os.SEEK_END) - _END_BYTES - _MAX_COMMENT_BYTES))
    tail = file.read()
    for match in re.finditer(_END_SIGNATURE, tail):
        end = match.start() + _END_BYTES
        if end + int.from_bytes(tail[end - 2 : end], "little") == len(tail):
            return start + end if _END_SIGNATURE in tail[end:] else None
    return None


def _name_of(info: zipfile.ZipInfo) -> str:
    """UTF-8, whether it is marked so or not. `filename` would be cut at a NUL."""
    if not info.flag_bits & _MARKED_UTF_8 and not info.orig_filename.isascii():
        with suppress(UnicodeDecodeError):  # No program can ask for such an entry by its right name.
            return info.orig_filename.encode("cp437").decode()
    return info.orig_filename


def _by_name(infos: list[zipfile.ZipInfo]) -> dict[str, zipfile.ZipInfo]:
    """Of two entries with one name the later counts. A class may be disguised as the folder `A.class/`."""
    entries = {_name_of(info): info for info in infos}
    for name in [name for name in entries if name.endswith(".class/") and entries[name].file_size]:
        if name[:-1] not in entries:
            entries[name[:-1]] = entries.pop(name)
    return entries
