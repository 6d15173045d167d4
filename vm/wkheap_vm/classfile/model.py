"""The contents of a class file, with every constant pool index already followed."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple

from wkheap_vm.classfile.descriptors import descriptor_of, source_name, split_method

ACC_PUBLIC = 0x0001
ACC_PRIVATE = 0x0002
ACC_PROTECTED = 0x0004
ACC_STATIC = 0x0008
ACC_FINAL = 0x0010
ACC_SYNCHRONIZED = 0x0020
ACC_NATIVE = 0x0100
ACC_INTERFACE = 0x0200
ACC_ABSTRACT = 0x0400
ACC_SYNTHETIC = 0x1000
ACC_ANNOTATION = 0x2000
ACC_ENUM = 0x4000


class Origin(Enum):
    PROGRAM = auto()
    CORE = auto()
    """Our class library, which needs no JDK."""
    BRIDGE = auto()
    """Our classes that stand between the core and the JDK's."""
    JDK = auto()


class Number(NamedTuple):
    kind: str
    value: int | float


class Text(NamedTuple):
    value: str


class ClassRef(NamedTuple):
    name: str


class MemberRef(NamedTuple):
    owner: str
    name: str
    descriptor: str

    def __str__(self) -> str:
        member = f"{source_name(descriptor_of(self.owner))}.{self.name}"
        if self.descriptor[0] != "(":
            return f"{source_name(self.descriptor)} {member}"
        parameters, result = split_method(self.descriptor)
        return f"{source_name(result)} {member}({', '.join(map(source_name, parameters))})"


class JdkMemberRef(MemberRef):
    """One in the JDK's code. It means a member of the JDK's class, which ours may resemble by chance."""


class MethodType(NamedTuple):
    descriptor: str


class MethodHandle(NamedTuple):
    op: str
    """The instruction that the handle stands for, or `construct`."""

    member: MemberRef


class CallSite(NamedTuple):
    bootstrap: MemberRef
    arguments: Sequence[Any]
    name: str
    descriptor: str


class PoolConstant(CallSite):
    """A constant that code must make, as a call site with no parameters.

    That of a method type or a method handle has no real bootstrap method, and that value as its argument.
    """

    @property
    def key(self) -> object:
        """Constants of one class that have the same key have the same value."""
        return self.arguments[0]


class DynamicConstant(PoolConstant):
    @property
    def key(self) -> object:
        return id(self)  # The pool keeps one for each entry, and equal entries are separate constants.


class Instruction(NamedTuple):
    """One bytecode. Those that differ only in kind or in how an operand is coded share an `op`."""

    op: str
    pops: str = ""
    pushes: str = ""
    operand: Any = None
    targets: tuple[int, ...] = ()


class Handler(NamedTuple):
    start: int
    end: int
    target: int
    class_name: str | None


class Body(NamedTuple):
    """A method's code. Targets and handlers count instructions, not bytes."""

    instructions: Sequence[Instruction]
    handlers: Sequence[Handler] = ()
    source_lines: Sequence[int] = ()
    max_stack: int = 0xFFFF
    max_locals: int = 0xFFFF
    variable_name: Callable[[int, int], str | None] | None = None
    """Given a slot and an instruction's number. Only `javac -g` keeps the names."""


class Refusal(NamedTuple):
    """The operand of `refused`, which the verifier puts in place of an instruction that cannot be linked."""

    error_class: str
    message: str
    missing: str | None = None


class InvalidCode(Exception):
    """A method's code breaks the rules of the JVM. The program sees a `VerifyError`."""


class Attributes(NamedTuple):
    """Left as bytes until reflection asks for them. See `attributes`."""

    pool: Any
    """The `ConstantPool`, whose module imports this one."""

    by_name: Mapping[str, bytes]


@dataclass(frozen=True)
class FieldInfo:
    flags: int
    name: str
    descriptor: str
    constant: Number | Text | None = None
    attributes: Attributes | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True)
class MethodInfo:
    flags: int
    name: str
    descriptor: str
    body: Callable[[], Body] | None = None
    """Decodes the code. Most methods of a library are never called, so that waits until one is."""

    is_hidden: bool = False
    """Made by the VM, and left out of stack traces."""

    attributes: Attributes | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True, kw_only=True)
class ClassFile:
    name: str
    flags: int
    super_name: str | None
    interface_names: Sequence[str] = ()
    fields: Sequence[FieldInfo] = ()
    methods: Sequence[MethodInfo] = ()
    source_file: str | None = None
    nested_as: tuple[str, int] | None = None
    """The simple name and the modifiers that a nested class has in its source."""

    nest_host: str | None = None
    nest_members: frozenset[str] = frozenset()
    attributes: Attributes | None = field(default=None, compare=False, repr=False)
    origin: Origin = Origin.PROGRAM
    made_for: str | None = None
    """For a class that the VM has made, the class whose call site it serves."""

    @property
    def is_library(self) -> bool:
        """Trusted, and so not verified."""
        return self.origin is not Origin.PROGRAM

    @property
    def is_interface(self) -> bool:
        return bool(self.flags & ACC_INTERFACE)

    @property
    def package(self) -> tuple[str, bool]:
        """A program's class is in no package of the library's, whatever it is called."""
        return self.name.rpartition("/")[0], self.is_library

    @property
    def simple_name(self) -> str:
        return self.nested_as[0] if self.nested_as else self.name.rpartition("/")[2]
