"""The classes of one jar, over the class library, whose signatures say how values pass through it."""

from collections.abc import Callable, Iterator, Mapping

from wkheap_sim.deobjectifier.classes import NOARRAY, Class, Member, shown
from wkheap_vm.classfile.model import MemberRef
from wkheap_vm.errors import InputError

_NOARRAY_BYTES = NOARRAY.encode()


def mentions_noarray(data: bytes) -> bool:
    return _NOARRAY_BYTES in data


class Hierarchy:
    def __init__(
        self, files: Mapping[str, bytes], origins: Mapping[str, str], library: Callable[[str], bytes | None]
    ) -> None:
        """`files` holds the jar's classes by name. One is parsed only when it is needed."""
        self.files = files
        self.origins, self._library = origins, library
        self._classes: dict[str, Class | None] = {}
        self._ancestors: dict[str, list[str]] = {}

    def find(self, name: str) -> Class | None:
        if name not in self._classes:
            data = self.files[name] if name in self.files else self._library(f"{name}.class")
            self._classes[name] = None if data is None else Class(data, self.origins.get(name, name))
        return self._classes[name]

    def own(self, name: str) -> Class | None:
        """A class of the jar itself, which may be edited."""
        return self.find(name) if name in self.files else None

    def users(self) -> list[Class]:
        names = sorted(name for name, data in self.files.items() if mentions_noarray(data))
        users = {name: found for name in names if (found := self.find(name))}
        for name, found in users.items():
            if found.name != name:
                raise InputError(
                    f"{found.origin}: holds {shown(found.name)}, which java would not find there: "
                    "pack the jar from the root of the packages"
                )
        return list(users.values())

    def larger_subclasses(self, root: str) -> list[str]:
        """Those that add fields."""
        names, larger = [root], []
        for parent in names:
            spelling = parent.encode(errors="replace")
            for name, data in self.files.items():
                found = self.find(name) if spelling in data and name not in names else None
                if found and found.super_name == parent:
                    names.append(name)
                    larger += [name] * any(not (each.is_static or each.is_synthetic) for each in found.fields)
        return larger

    def parsed(self) -> Iterator[tuple[str, Class]]:
        return ((name, found) for name, found in self._classes.items() if found and name in self.files)

    def lineage(self, name: str) -> list[str]:
        """A class and its superclasses, up to the first that is unknown."""
        names = [name]
        while (found := self.find(names[-1])) and found.super_name and found.super_name not in names:
            names.append(found.super_name)
        return names

    def ancestors(self, name: str) -> list[str]:
        """The lineage, and then every interface."""
        if name not in self._ancestors:
            names = self._ancestors[name] = self.lineage(name)
            for each in names:
                if found := self.find(each):
                    names.extend(parent for parent in found.supertypes if parent not in names)
        return self._ancestors[name]

    def resolve(self, reference: MemberRef) -> Member | None:
        for name in self.ancestors(reference.owner):
            if (found := self.find(name)) and (member := found.members.get(reference[1:])):
                return member
        return None
