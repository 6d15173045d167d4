"""Load and link classes, and resolve references to their members. No Java code runs here."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from wkheap_vm.classfile.attributes import permitted_subclasses
from wkheap_vm.classfile.classpath import ClassPath
from wkheap_vm.classfile.descriptors import FIELD_DESCRIPTOR, PRIMITIVE_NAMES, class_name_of
from wkheap_vm.classfile.model import ACC_ABSTRACT, ACC_FINAL, ACC_PUBLIC, ClassFile, MemberRef, Origin
from wkheap_vm.classfile.pool import Malformed
from wkheap_vm.errors import InputError, SimulationError
from wkheap_vm.jdk.supply import Supply
from wkheap_vm.layout import COMPACT_CLASS_MASK, KVM, Layout, class_address
from wkheap_vm.runtime.borrowing import Borrowing
from wkheap_vm.runtime.classes import Field, JavaClass, LinkError, Method
from wkheap_vm.runtime.late_interfaces import LateInterfaces
from wkheap_vm.verifier import verifying
from wkheap_vm.verifier.access import can_see
from wkheap_vm.verifier.hierarchy import MAX_SUPERTYPES, Hierarchy

MAX_HIERARCHY_DEPTH = 500
MAX_INSTANCE_WORDS = 1 << 18

_BUILT_IN_FLAGS = ACC_PUBLIC | ACC_FINAL | ACC_ABSTRACT
_LAMBDA = "$$Lambda."
_ARRAY_INTERFACES = ("java/lang/Cloneable", "java/io/Serializable")


class Loader:
    def __init__(self, class_path: ClassPath, layout: Layout = KVM, supply: Supply | None = None) -> None:
        """Without `supply` there is nothing beyond the core and the class path, as for a MIDlet."""
        self.layout = layout
        self.class_path = class_path
        self.supply = supply
        self.hierarchy = Hierarchy(class_path, supply)
        self._borrowing = Borrowing(self, supply) if supply else None
        self._late_interfaces = LateInterfaces()
        self.by_address: dict[int, JavaClass] = {}
        """Every class."""
        self.by_word: dict[int, JavaClass] = {} if layout.is_compact else self.by_address
        """The compact layout numbers a class only once it may get an instance, so the numbers stay small."""
        self.statics: list[int | float] = []
        """Every static variable. Translated code indexes this list."""

        self.reference_statics: list[int] = []
        self._by_name: dict[str, JavaClass] = {}
        self._primitives: dict[str, JavaClass] = {}
        self.given: set[str] = set()
        self._loading: set[str] = set()

    def load(self, name: str) -> JavaClass:
        """The class of an internal name. Raises `LinkError`, or `InputError` if its file is bad."""
        if found := self._by_name.get(name):
            return found
        if name in self._loading:
            raise LinkError("ClassCircularityError", name)
        if len(self._loading) >= MAX_HIERARCHY_DEPTH:
            raise LinkError(
                "NoClassDefFoundError", f"{name} (supertypes nest over {MAX_HIERARCHY_DEPTH} deep)"
            )
        self._loading.add(name)
        try:
            loaded = self._define_array(name) if name.startswith("[") else self._define_named(name)
        finally:
            self._loading.remove(name)
        self._by_name[name] = loaded
        return loaded

    def load_type(self, descriptor: str) -> JavaClass:
        if descriptor not in PRIMITIVE_NAMES:
            return self.load(class_name_of(descriptor))
        if descriptor not in self._primitives:
            file = ClassFile(name=PRIMITIVE_NAMES[descriptor], flags=_BUILT_IN_FLAGS, super_name=None)
            primitive = self._primitives[descriptor] = self._define(file)
            primitive.describe_as(descriptor)
        return self._primitives[descriptor]

    @cached_property
    def latin1_chars(self) -> JavaClass:
        """The class of a `char[]` that has a byte for each character. To Java code it is any `char[]`."""
        wide, char = self.load("[C"), self.load_type("C")
        narrow = JavaClass(wide.file, wide.address, wide.parent, wide.interfaces, self)
        narrow.component = JavaClass(char.file, char.address, char, (), self)
        narrow.component.describe_as("C")
        narrow.component.element_bytes = 1
        return narrow

    def give_word(self, java_class: JavaClass) -> int:
        if not self.layout.is_compact:
            return java_class.address
        if len(self.by_word) == COMPACT_CLASS_MASK:
            raise InputError(
                f"{java_class}: the compact layout has room for {COMPACT_CLASS_MASK:,} classes with"
                " instances, and the program has more: use the layout kvm"
            )
        word = self.layout.class_word(len(self.by_word))
        self.by_word[word] = java_class
        return word

    def class_at(self, word: int) -> JavaClass:
        try:
            return self.by_word[word]
        except KeyError:
            raise SimulationError(
                f"the heap is corrupt: {word & 0xFFFFFFFF:#010x} is no class word"
            ) from None

    def module_of(self, java_class: JavaClass) -> str | None:
        """None for the program's classes."""
        element = java_class.element
        if not element.is_primitive and (element.is_proxy or not element.file.is_library):
            return None
        supply = self.supply if element.file.origin in (Origin.BRIDGE, Origin.JDK) else None
        return (supply and supply.module_of(element.package[0])) or "java.base"

    def hidden_name(self, host: JavaClass) -> str:
        """A name for the next class that the VM makes. No class file's name has a dot in it."""
        return f"{host.name}{_LAMBDA}{len(self.by_address)}"

    def define_hidden(self, file: ClassFile, host: JavaClass) -> JavaClass:
        file = replace(file, made_for=host.name, origin=host.file.origin)
        self.hierarchy.add(file)
        hidden = self._by_name[file.name] = self._define(file)
        hidden.is_hidden = True
        return hidden

    def define_given(self, file: ClassFile) -> JavaClass | None:
        """A class that the program has made from bytes. None if its name is not free."""
        if not self.hierarchy.is_free(file.name):
            return None
        self.hierarchy.add(file)
        try:
            defined = self.load(file.name)
        except LinkError:
            self.hierarchy.remove(file.name)
            raise
        self.given.add(file.name)
        return defined

    def _define(self, file: ClassFile) -> JavaClass:
        parent = self._supertype(file, file.super_name, is_interface=False) if file.super_name else None
        interfaces: Sequence[JavaClass] = [
            self._supertype(file, name, is_interface=True) for name in file.interface_names
        ]
        _check_size(file, parent, interfaces)
        if not file.is_library and file.methods:  # A test verifies the library, once and for all.
            file = verifying(self.hierarchy, file)
        address = class_address(len(self.by_address))
        defined = self.by_address[address] = JavaClass(file, address, parent, interfaces, self)
        self._late_interfaces.note(defined, self.by_address.values())
        return defined

    def resolve_field(self, reference: MemberRef, is_static: bool) -> Field:
        owner = self.load(reference.owner)
        field = owner.find_field(reference.name, reference.descriptor)
        if self._borrowing:
            field = self._borrowing.field(owner, reference, field)
        if field is None:
            raise LinkError("NoSuchFieldError", str(reference), reference)
        _check_static(reference, field.is_static, is_static)
        return field

    def resolve_method(self, reference: MemberRef, is_static: bool) -> Method:
        owner = self.load(reference.owner)
        method = owner.find_method(reference.name, reference.descriptor)
        if self._borrowing:
            method = self._borrowing.method(owner, reference, is_static, method)
        if method is None:
            raise LinkError("NoSuchMethodError", str(reference), reference)
        _check_static(reference, method.is_static, is_static)
        return method

    def select_method(self, receiver: JavaClass, resolved: Method) -> Method:
        """The method that a virtual call runs."""
        return (
            self._borrowing.select(receiver, resolved)
            if self._borrowing
            else receiver.select_method(resolved)
        )

    def _define_named(self, name: str) -> JavaClass:
        if self.supply and self.supply.may_have(name) and not self.class_path.is_in_first(name):
            self.supply.check_open()
        file = self.hierarchy.read(name)
        if file is None:
            raise LinkError("NoClassDefFoundError", name, name)
        if file.name != name:
            raise LinkError("NoClassDefFoundError", f"{name} (wrong name: {file.name})")
        if self.supply and file.origin in (Origin.BRIDGE, Origin.JDK):
            self.supply.is_used = True
        return self._define(file)

    def _define_array(self, name: str) -> JavaClass:
        # Only reflection can ask for an array of a lambda's class, whose name has a dot.
        if not FIELD_DESCRIPTOR.fullmatch(name.replace(_LAMBDA, "")):
            raise LinkError("NoClassDefFoundError", name)
        component = self.load_type(name[1:])
        array = self._define(
            ClassFile(
                name=name,
                flags=_BUILT_IN_FLAGS,
                super_name="java/lang/Object",
                interface_names=_ARRAY_INTERFACES,
            )
        )
        array.component = component
        return array

    def _supertype(self, file: ClassFile, name: str, is_interface: bool) -> JavaClass:
        try:
            supertype = self.load(name)
        except LinkError as error:
            if str(error) == name and error.error_class == "NoClassDefFoundError":
                raise LinkError(error.error_class, f"{name} (a supertype of {file.name})", name) from None
            raise
        if supertype.is_interface != is_interface or supertype.file.flags & ACC_FINAL:
            verb = "implement" if is_interface else "extend"
            raise LinkError("IncompatibleClassChangeError", f"{file.name} cannot {verb} {name}")
        if not file.is_library and not _permits(supertype.file, file):
            raise LinkError("IncompatibleClassChangeError", f"{name} is sealed against {file.name}")
        if not can_see(file, supertype.file):
            raise LinkError("IllegalAccessError", f"{file.name} cannot access its supertype {name}")
        return supertype

    def add_static(self, kind: str) -> int:
        if kind == "A":
            self.reference_statics.append(len(self.statics))
        self.statics.append(0.0 if kind in "FD" else 0)
        return len(self.statics) - 1


def _check_size(file: ClassFile, parent: JavaClass | None, interfaces: Sequence[JavaClass]) -> None:
    """Loaded from the top down, a hierarchy of any depth would never nest a load."""
    inherited = {each for direct in filter(None, (parent, *interfaces)) for each in direct.supertypes}
    if len(inherited) > MAX_SUPERTYPES:
        raise LinkError("NoClassDefFoundError", f"{file.name} (it has over {MAX_SUPERTYPES} supertypes)")
    if parent and parent.size_words + 2 * len(file.fields) > MAX_INSTANCE_WORDS:
        raise LinkError("NoClassDefFoundError", f"{file.name} (it has too many fields)")


def _permits(supertype: ClassFile, file: ClassFile) -> bool:
    try:
        names = permitted_subclasses(supertype.attributes)
    except Malformed:
        return False
    return names is None or (file.name in names and not supertype.is_library)


def _check_static(reference: MemberRef, found: bool, wanted: bool) -> None:
    if found != wanted:
        raise LinkError("IncompatibleClassChangeError", f"{reference} is {'' if found else 'not '}static")
