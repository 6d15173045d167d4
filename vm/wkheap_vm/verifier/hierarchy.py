"""Answer questions on subtypes and members from class files, each of which is read once."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from wkheap_vm.classfile.classpath import ClassPath
from wkheap_vm.classfile.descriptors import class_name_of, element_class
from wkheap_vm.classfile.model import ClassFile, MemberRef, Origin, Refusal
from wkheap_vm.errors import InputError
from wkheap_vm.jdk.supply import Supply

MAX_SUPERTYPES = 1000

OBJECT = "Ljava/lang/Object;"
_ABOVE_ARRAYS = (OBJECT, "Ljava/lang/Cloneable;", "Ljava/io/Serializable;")

Declaration = tuple[ClassFile, int]
"""The class that declares a member, and the member's flags."""


class Hierarchy:
    """The loader takes its files from here too, so the two cannot disagree on what a name means."""

    def __init__(self, class_path: ClassPath, supply: Supply | None = None) -> None:
        self._class_path = class_path
        self._supply = supply
        self._files: dict[str, ClassFile | InputError | None] = {}
        self._missed: set[str] = set()
        self._lacking: dict[str, str | None] = {}
        self._members: dict[str, dict[tuple[str, str], int]] = {}
        self._declarations: dict[MemberRef, Declaration | None] = {}
        self._fits: dict[tuple[str, str], bool | Refusal] = {}

    def read(self, name: str) -> ClassFile | None:
        """From the core, or else the JDK, or else the class path. Raises `InputError` if it is bad."""
        if name not in self._files or (self._files[name] is None and self._may_appear(name)):
            try:
                self._files[name] = self._find(name)
            except InputError as error:
                self._files[name] = error
        if isinstance(found := self._files[name], InputError):
            raise found
        return found

    def _may_appear(self, name: str) -> bool:
        """The program may have written the class's file since. Verified code may count on its absence."""
        return self._class_path.may_change and name not in self._missed

    def _find(self, name: str) -> ClassFile | None:
        if self._class_path.is_in_first(name) and (file := self._class_path.find_class(name)):
            return replace(file, origin=Origin.CORE)
        return (self._supply and self._supply.find_class(name)) or self._class_path.find_class(name)

    def is_new(self, name: str) -> bool:
        """Whether a class may be made under this name. Verified code may count on a missing one's absence."""
        return name not in self._files and not self._find(name)

    def add(self, hidden: ClassFile) -> None:
        self._files[hidden.name] = hidden

    def file(self, name: str) -> ClassFile | None:
        """None for a class that is missing, misplaced or unreadable. Its use is what fails, not this look."""
        try:
            file = self.read(name)
        except InputError:
            return None
        if file is None:
            self._missed.add(name)
        return file if file and file.name == name else None

    def is_free(self, name: str) -> bool:
        """Whether a new class may take a name. Verified code counts on a missing one having no objects."""
        with suppress(InputError):
            return name not in self._missed and self.read(name) is None
        return False

    def remove(self, name: str) -> None:
        self._files[name] = None

    def superclasses(self, name: str | None) -> Iterator[ClassFile]:
        """A class and those above it, as far as they are there."""
        seen: set[str] = set()
        while name and name not in seen and len(seen) <= MAX_SUPERTYPES and (file := self.file(name)):
            yield file
            seen.add(name)
            name = file.super_name

    def extends(self, name: str, ancestor: str) -> bool:
        return any(file.name == ancestor for file in self.superclasses(name))

    def _supertypes(self, *names: str) -> Iterator[str]:
        todo, seen = list(names), set(names)
        while todo:
            yield (name := todo.pop())
            if file := self.file(name):
                direct = [each for each in (file.super_name, *file.interface_names) if each]
                todo += [each for each in direct if each not in seen]
                seen.update(direct)

    def lacking(self, descriptor: str) -> str | None:
        """A missing class without which a type cannot be loaded."""
        if not (element := element_class(descriptor)):
            return None
        if element not in self._lacking:
            names = enumerate(self._supertypes(element))
            absent = (name for count, name in names if count > MAX_SUPERTYPES or not self.file(name))
            self._lacking[element] = next(absent, None)
        return self._lacking[element]

    def fits(self, have: str, want: str) -> bool | Refusal:
        """Whether a value of one reference type may be used as another.

        As in the JVM, any object passes for an interface, whose calls are checked as they run.
        A type that cannot be loaded only ever holds null, and so passes for anything. To keep that
        true, giving it a value of another type is refused, when the program comes to do so.
        """
        if have == want or want == OBJECT:
            return True
        if (have, want) not in self._fits:
            answer: bool | Refusal = self._is_below(have, want) or self.lacking(have) is not None
            if not answer and (missing := self.lacking(want)):
                answer = Refusal("NoClassDefFoundError", missing, missing)
            self._fits[have, want] = answer
        return self._fits[have, want]

    def _is_below(self, have: str, want: str) -> bool:
        while have[0] == want[0] == "[":
            have, want = have[1:], want[1:]
        if have[0] == "[":
            return want in _ABOVE_ARRAYS
        if have[0] != "L" or want[0] != "L":
            return False
        if self.extends(class_name_of(have), class_name_of(want)):
            return True
        file = self.file(class_name_of(want))
        return file is not None and file.is_interface and not self.lacking(want)

    def declaration(self, member: MemberRef) -> Declaration | None:
        """Where the loader will find a member, if it will."""
        if member not in self._declarations:
            found = (
                (file, flags)
                for file in self._search_order(member)
                if (flags := self._members_of(file).get((member.name, member.descriptor))) is not None
            )
            self._declarations[member] = next(found, None)
        return self._declarations[member]

    def _search_order(self, member: MemberRef) -> Iterator[ClassFile]:
        """A method that only an interface above has is public, and needs no search."""
        for file in self.superclasses("java/lang/Object" if member.owner[0] == "[" else member.owner):
            yield file
            if member.name == "<init>":
                return
            if member.descriptor[0] != "(":
                yield from filter(None, map(self.file, self._supertypes(*file.interface_names)))

    def _members_of(self, file: ClassFile) -> dict[tuple[str, str], int]:
        if file.name not in self._members:
            self._members[file.name] = {
                (member.name, member.descriptor): member.flags
                for members in (file.fields, file.methods)
                for member in members
            }
        return self._members[file.name]
