"""What a program asked for that `java` or a phone has, and wkheap lacks.

A program may catch the error and go on along another path, so its figures are of other work than its
author's. Each gap is therefore noted when it is met, whatever becomes of the error.
"""

from collections.abc import Callable

from wkheap_vm.classfile.descriptors import descriptor_of, element_class
from wkheap_vm.classfile.model import MemberRef
from wkheap_vm.runtime.classes import LinkError
from wkheap_vm.runtime.loader import Loader
from wkheap_vm.runtime.report import Report

MAX_GAPS = 200
MAX_NAME_CHARS = 300
FOUND_ON_DEMAND = "classes that a program's loader would find on demand"


class Gaps:
    def __init__(self, loader: Loader, report: Report, is_platforms: Callable[[str], bool]) -> None:
        self._report = report
        self._loader = loader
        self._is_platforms = is_platforms
        self._met: dict[str, None] = {}
        self.on_every_meeting: Callable[[], None] | None = None
        """It is called even for a gap that is known already."""

    @property
    def names(self) -> tuple[str, ...]:
        """In the order in which they were met."""
        return tuple(self._met)

    def note(self, name: str) -> None:
        """`name` reads well after "wkheap lacks": a class, a member, or `the time zone Asia/Tokyo`."""
        if self.on_every_meeting:
            self.on_every_meeting()
        if len(self._met) < MAX_GAPS:
            self._met.setdefault(name[:MAX_NAME_CHARS])

    def note_failure(self, error: LinkError) -> bool:
        """Returns whether it is a gap. What the program's own classes miss, they miss on `java` too."""
        missing, name = error.missing, error.unsupported
        if isinstance(missing, MemberRef):
            name = str(missing) if self._may_be_inherited(missing) else ""
        elif missing and self._is_platforms(element := element_class(descriptor_of(missing)) or missing):
            name = element.replace("/", ".")
        if name:
            self.note(name)
        if name and missing and (supply := self._loader.supply) and supply.advice:
            advice = f"No JDK was found, and one may have what is lacking: {supply.advice}."
            self._report.notes += [advice] * (advice not in self._report.notes)
        return bool(name)

    def note_resource(self, path: str) -> None:
        """A program may probe for a class by its file."""
        if path.endswith(".class") and self._is_platforms(path):
            self.note(path.removesuffix(".class").replace("/", "."))

    def _may_be_inherited(self, member: MemberRef) -> bool:
        owner = self._loader.load(member.owner)
        if owner.file.is_library or member.name == "<init>":
            return owner.file.is_library
        return any(each.file.is_library and each.parent for each in owner.supertypes)
