"""Read `lib/modules`, the one file in which a JDK keeps its classes and their resources.

After a header come a perfect hash table of names, the attributes of each entry, the strings that those
refer to, and the contents. Numbers are in the byte order of the JDK's machine, but for the attributes.
"""

import mmap
import struct
import zlib
from functools import lru_cache
from pathlib import Path

from wkheap_vm.errors import InputError
from wkheap_vm.jdk.installation import Jdk

_HEADER = struct.Struct("=7I")
_MAGIC, _VERSION = 0xCAFEDADA, 0x10000
_PACKED = struct.Struct("=IQQIIB")
_HASH_FACTOR = 0x01000193
_MODULE, _START, _PACKED_BYTES, _BYTES = 1, 5, 6, 7
"""Kinds of attribute. The folder, the stem and the suffix of a name follow its module."""

_DAMAGE = (struct.error, zlib.error, IndexError, ValueError, ZeroDivisionError)


def _hash(name: bytes, seed: int) -> int:
    for byte in name:
        seed = (seed * _HASH_FACTOR ^ byte) & 0xFFFFFFFF
    return seed & 0x7FFFFFFF


class Image:
    """The file is mapped, so opening it reads next to nothing."""

    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            with path.open("rb") as file:
                self._data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            magic, version, _, _, self._slots, attribute_bytes, string_bytes = _HEADER.unpack_from(self._data)
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}") from None
        except _DAMAGE:
            magic = version = 0
        if (magic, version) != (_MAGIC, _VERSION):
            raise InputError(f"{path}: not the classes of a JDK for this machine")
        self._attributes_at = _HEADER.size + 8 * self._slots
        self._strings_at = self._attributes_at + attribute_bytes
        self._contents_at = self._strings_at + string_bytes
        self._modules: dict[str, str | None] = {}

    def module_of(self, package: str) -> str | None:
        """The module that has a package, such as `java/util`."""
        if package not in self._modules:
            # A module is also listed for the packages above its own, and is marked as empty there.
            listed = struct.iter_unpack("=II", self._entry(f"/packages/{package.replace('/', '.')}") or b"")
            modules = (self._string(name) for is_empty, name in listed if not is_empty)
            self._modules[package] = next(modules, None)
        return self._modules[package]

    def read(self, name: str) -> bytes | None:
        """A class or a resource, such as `java/util/UUID.class`, from whichever module has its package."""
        module = self.module_of(name.rpartition("/")[0])
        return self._entry(f"/{module}/{name}") if module else None

    def module_descriptors(self) -> list[bytes]:
        """The `module-info.class` of each module, in the order of their names."""
        try:
            listed = struct.iter_unpack("=I", self._entry("/modules") or b"")
            names = [self._path_of(self._attributes_from(offset)).rpartition("/")[2] for (offset,) in listed]
        except _DAMAGE:
            raise InputError(f"{self._path}: it is damaged: install the JDK again") from None
        return [data for name in sorted(names) if (data := self._entry(f"/{name}/module-info.class"))]

    def _entry(self, path: str) -> bytes | None:
        try:
            found = self._attributes(path.encode(errors="surrogatepass"))
            return self._contents(found) if found and self._path_of(found) == path else None
        except _DAMAGE:
            raise InputError(f"{self._path}: it is damaged: install the JDK again") from None

    def _number(self, position: int) -> int:
        return int(struct.unpack_from("=i", self._data, _HEADER.size + 4 * position)[0])

    def _attributes(self, path: bytes) -> list[int] | None:
        """Those of the only entry that can have this path."""
        if not (seed := self._number(_hash(path, _HASH_FACTOR) % self._slots)):
            return None
        slot = ~seed if seed < 0 else _hash(path, seed) % self._slots
        return self._attributes_from(self._number(self._slots + slot))

    def _attributes_from(self, offset: int) -> list[int]:
        at, found = self._attributes_at + offset, [0] * 8
        while kind := self._data[at] >> 3:
            end = at + 2 + (self._data[at] & 7)
            found[kind], at = int.from_bytes(self._data[at + 1 : end]), end
        return found

    def _string(self, offset: int) -> str:
        start = self._strings_at + offset
        return self._data[start : self._data.find(b"\0", start)].decode(errors="replace")

    def _path_of(self, found: list[int]) -> str:
        module, folder, stem, suffix = (self._string(found[kind]) for kind in range(_MODULE, _START))
        return (module and f"/{module}/") + (folder and f"{folder}/") + stem + (suffix and f".{suffix}")

    def _contents(self, found: list[int]) -> bytes:
        start = self._contents_at + found[_START]
        data = self._data[start : start + (found[_PACKED_BYTES] or found[_BYTES])]
        if found[_PACKED_BYTES]:
            if (packer := self._string(_PACKED.unpack_from(data)[3])) != "zip":
                raise InputError(f"{self._path}: jlink has packed it with {packer!r}: use another JDK")
            data = zlib.decompress(data[_PACKED.size :])
        if len(data) != found[_BYTES]:
            raise ValueError
        return data


@lru_cache(4)
def image_of(jdk: Jdk) -> Image:
    return Image(jdk.modules)
