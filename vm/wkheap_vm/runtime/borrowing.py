"""Complete our classes with the members that they lack and the JDK's have.

A missing member comes from the class's patch (see `jdk.patches`), or else is borrowed from the JDK's class of
the same name. Our fields are not the JDK's, so a method is borrowed only if it can do without them, as
`Arrays.stream` and the default methods of interfaces can.

For the same reason the JDK's code sees only the public and protected members of the core, and those that a
patch lists. Any other is the core's own affair, even if the JDK has one of the same name.
"""

from collections.abc import Iterator
from typing import Protocol

from wkheap_vm.classfile.classpath import ClassPath
from wkheap_vm.classfile.model import (
    ACC_ABSTRACT,
    ACC_PROTECTED,
    ACC_PUBLIC,
    ACC_STATIC,
    ClassFile,
    JdkMemberRef,
    MemberRef,
    MethodInfo,
    Origin,
)
from wkheap_vm.classfile.uses import targets
from wkheap_vm.jdk import patches
from wkheap_vm.jdk.supply import Supply
from wkheap_vm.runtime.classes import Field, JavaClass, LinkError, Method
from wkheap_vm.verifier.hierarchy import Hierarchy

_OURS = Origin.CORE, Origin.BRIDGE
_VISIBLE = ACC_PUBLIC | ACC_PROTECTED
_ASSERTIONS = "$assertionsDisabled", "Z"
"""javac's field in each class that has an `assert`."""

_Key = tuple[str, str]


class Classes(Protocol):
    """What is needed here of the loader."""

    class_path: ClassPath
    hierarchy: Hierarchy

    def load(self, name: str) -> JavaClass: ...

    def resolve_field(self, reference: MemberRef, is_static: bool) -> Field: ...

    def resolve_method(self, reference: MemberRef, is_static: bool) -> Method: ...


def _is_open(file: ClassFile) -> bool:
    """Whether a class of ours stands for the JDK's of the same name."""
    return file.origin is Origin.BRIDGE or (file.origin is Origin.CORE and bool(file.flags & ACC_PUBLIC))


def _open_supertypes(java_class: JavaClass) -> list[JavaClass]:
    """The nearest first. `Object` lacks nothing."""
    return [each for each in reversed(java_class.supertypes) if each.parent and _is_open(each.file)]


class Borrowing:
    def __init__(self, classes: Classes, supply: Supply) -> None:
        self._classes, self._supply = classes, supply
        self._late: dict[tuple[JavaClass, _Key, bool], Method | None] = {}
        self._checked_classes: dict[str, bool] = {}

    def field(self, owner: JavaClass, reference: MemberRef, found: Field | None) -> Field | None:
        """What a reference means, given the field of its name that `owner` has."""
        key = reference.name, reference.descriptor
        if found and self._may_use(reference, owner, found.owner, found.flags):
            return found
        is_jdks = isinstance(reference, JdkMemberRef)
        if is_jdks and key == _ASSERTIONS:
            return self._classes.load("wkheap/bridge/Assertions").fields["DISABLED", "Z"]
        for each in _open_supertypes(owner):
            self._supply.check_open()
            patch = self._supply.patch(each.name)
            field = self._classes.load(patch.name).fields.get(key) if patch else None
            if field and (is_jdks or field.flags & ACC_PUBLIC):
                return field
        return None

    def method(
        self, owner: JavaClass, reference: MemberRef, is_static: bool, found: Method | None
    ) -> Method | None:
        """What a reference means, given the method of its name that `owner` has."""
        if found and not found.is_late and self._may_use(reference, owner, found.owner, found.info.flags):
            return found
        key = reference.name, reference.descriptor
        holders = [each for each in _open_supertypes(owner) if each is owner or key[0] != "<init>"]
        late = [method for each in holders if (method := self._late_method(each, key, is_static))]
        if (found := owner.find_method(*key)) and found.is_late:
            return found
        return late[0] if late and isinstance(reference, JdkMemberRef) else None

    def select(self, receiver: JavaClass, resolved: Method) -> Method:
        """A late method may have overriders that are late too."""
        if not resolved.is_late:
            try:
                selected = receiver.select_method(resolved)
                if not selected.is_late and not selected.is_abstract:
                    return selected
            except LinkError as error:
                if error.error_class != "AbstractMethodError":
                    raise
        for each in _open_supertypes(receiver):
            self._late_method(each, resolved.key, is_static=False)
        try:
            return receiver.select_method(resolved)
        except LinkError as error:
            if receiver.file.is_library:
                error.missing = MemberRef(receiver.name, *resolved.key)
            raise

    def _may_use(self, reference: MemberRef, named: JavaClass, holder: JavaClass, flags: int) -> bool:
        if holder.file.origin is not Origin.CORE or not isinstance(reference, JdkMemberRef):
            return True
        if flags & _VISIBLE and (named.file.origin is not Origin.CORE or _is_open(named.file)):
            return True
        patch = self._supply.patch(holder.name)
        return patch is not None and reference.name in patches.shared_members(patch)

    def _late_method(self, owner: JavaClass, key: _Key, is_static: bool) -> Method | None:
        """If it is not hidden, it also becomes one of the owner's methods."""
        self._supply.check_open()
        place = owner, key, is_static
        if place in self._late:
            return self._late[place]
        patch, original = self._supply.patch(owner.name), self._supply.original(owner.name)
        given = patch and patches.offered(patch, *key, is_static)
        borrowed = (
            each
            for each in (original.methods if original else ())
            if (each.name, each.descriptor) == key and bool(each.flags & ACC_STATIC) == is_static
        )
        info = given or next(borrowed, None)
        # It is entered before the check, since methods may call each other.
        method = self._late[place] = Method(owner, info, is_late=True) if info else None
        if method and not given and not self._can_borrow(method):
            method = self._late[place] = None
        if method:
            self._supply.is_used = True
            if method.info.flags & _VISIBLE:
                owner.methods.setdefault(key, method)
        return method

    def _can_borrow(self, method: Method) -> bool:
        owner, info = method.owner, method.info
        if info.name == "<init>" and any(not field.is_static for field in owner.fields.values()):
            # Only one of our own constructors knows how to fill our fields, or a patch that computes them.
            made = (used for op, used in _uses(info) if isinstance(used, MemberRef) and used.name == "<init>")
            patch = self._supply.patch(owner.name)
            if all(used.owner != owner.name for used in made) and not (
                patch and patches.computed_fields(patch)
            ):
                return False
        if not info.body:
            return bool(info.flags & owner.file.flags & ACC_ABSTRACT)
        return self._links(info, owner.name.partition("$")[0] + "$")

    def _links(self, info: MethodInfo, nest: str) -> bool:
        """Whether our classes have all that a method wants of them, with the nested classes that it uses."""
        for op, used in _uses(info):
            name = used if isinstance(used, str) else used.owner
            may_be_ours = name.startswith(nest) or self._is_ours(name)
            if not may_be_ours or not (file := self._classes.hierarchy.file(name)):
                continue
            if file.origin not in _OURS:
                if not self._class_links(file, nest):
                    return False
            elif isinstance(used, MemberRef) and not self._resolves(used, op.endswith("static")):
                return False
        return True

    def _is_ours(self, name: str) -> bool:
        return self._classes.class_path.is_in_first(name) or self._supply.is_in_bridge(name)

    def _class_links(self, file: ClassFile, nest: str) -> bool:
        if file.name not in self._checked_classes:
            self._checked_classes[file.name] = True
            self._checked_classes[file.name] = all(self._links(each, nest) for each in file.methods)
        return self._checked_classes[file.name]

    def _resolves(self, used: MemberRef, is_static: bool) -> bool:
        resolve = self._classes.resolve_method if used.descriptor[0] == "(" else self._classes.resolve_field
        try:
            resolve(used, is_static)
        except LinkError:
            return False
        return True


def _uses(info: MethodInfo) -> Iterator[tuple[str, str | MemberRef]]:
    for instruction in info.body().instructions if info.body else ():
        yield from targets(instruction)
