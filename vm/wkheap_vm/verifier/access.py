"""Who may use which class and member (JVMS 5.4.4).

Natives trust the library's private fields and the checks that its Java code makes, so these rules
guard the heap as much as the types do.
"""

from collections.abc import Iterable

from wkheap_vm.classfile.descriptors import class_name_of, descriptor_of, element_class
from wkheap_vm.classfile.model import (
    ACC_FINAL,
    ACC_PRIVATE,
    ACC_PROTECTED,
    ACC_PUBLIC,
    ACC_STATIC,
    ClassFile,
    MemberRef,
    Origin,
    Refusal,
)
from wkheap_vm.jdk.packages import is_public_api
from wkheap_vm.verifier.hierarchy import Hierarchy

_ERROR = "IllegalAccessError"
_GAME_ACCESS = "javax/microedition/lcdui/GameAccess"


def is_exported(file: ClassFile) -> bool:
    """Whether a class is there for all. Some are public only so that the library's packages can meet."""
    if file.origin is Origin.CORE:
        is_internal = file.package[0] == "wkheap" or file.name == _GAME_ACCESS
    else:
        is_internal = file.is_library and not is_public_api(file.name)
    return bool(file.flags & ACC_PUBLIC) and not is_internal


def can_see(user: ClassFile, used: ClassFile) -> bool:
    return (
        is_exported(used)
        or user.package == used.package
        or (user.is_library and bool(used.flags & ACC_PUBLIC))
    )


class Access:
    """What one class may do. One that the VM has made for a call site has the rights of its host."""

    def __init__(self, hierarchy: Hierarchy, file: ClassFile) -> None:
        self._hierarchy = hierarchy
        self._own_name = file.name
        self.user = (file.made_for and hierarchy.file(file.made_for)) or file

    def user_name(self) -> str:
        return self.user.name

    def fits(self, have: str, want: str) -> bool | Refusal:
        return self._hierarchy.fits(have, want)

    def declares(self, field: MemberRef) -> bool:
        declaration = self._hierarchy.declaration(field)
        return declaration is not None and declaration[0].name == field.owner == self._own_name

    def to_class(self, name: str) -> Refusal | None:
        element = element_class(descriptor_of(name))
        used = self._hierarchy.file(element) if element else None
        if used and not can_see(self.user, used):
            return Refusal(_ERROR, f"class {used.name.replace('/', '.')} is not accessible")
        return None

    def to_member(self, member: MemberRef, receivers: Iterable[str], is_store: bool) -> Refusal | None:
        """`receivers` are the types that the object may have."""
        if member.owner == self._own_name and self.user.name != self._own_name:
            return None
        if refusal := self.to_class(member.owner):
            return refusal
        if not (declaration := self._hierarchy.declaration(member)):
            return None  # The loader names what is missing.
        owner, flags = declaration
        if owner.name == self.user.name:
            return None
        if flags & ACC_PRIVATE:
            why = "" if self._nest_of(owner) == self._nest_of(self.user) else "private"
        elif flags & ACC_PUBLIC or owner.package == self.user.package:
            why = ""
        elif flags & ACC_PROTECTED:
            why = (
                "" if self._inherits(member, owner, () if flags & ACC_STATIC else receivers) else "protected"
            )
        else:
            why = "private to its package"
        if is_store and flags & ACC_FINAL:
            why = why or "final"
        return Refusal(_ERROR, f"{member} is {why}") if why else None

    def _inherits(self, member: MemberRef, owner: ClassFile, receivers: Iterable[str]) -> bool:
        """A class may use a protected member only on objects of its own kind."""
        hierarchy = self._hierarchy
        return hierarchy.extends(self.user.name, owner.name) and all(
            member.name == "clone"
            if receiver[0] == "["
            else hierarchy.extends(class_name_of(receiver), self.user.name) or hierarchy.lacking(receiver)
            for receiver in receivers
        )

    def _nest_of(self, file: ClassFile) -> str:
        """Claiming a host is not enough: the host must list its member."""
        host = self._hierarchy.file(file.nest_host) if file.nest_host else None
        is_member = host and host.package == file.package and file.name in host.nest_members
        return host.name if host and is_member else file.name
