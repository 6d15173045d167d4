"""Parse the attributes that only reflection needs, when it asks. Each parser raises `Malformed`."""

from collections.abc import Callable
from functools import wraps
from typing import NamedTuple, TypeVar

from wkheap_vm.classfile.cursor import Cursor, Truncated
from wkheap_vm.classfile.descriptors import FIELD_DESCRIPTOR, METHOD_DESCRIPTOR, kind_of
from wkheap_vm.classfile.model import Attributes, FieldInfo, Number
from wkheap_vm.classfile.pool import ConstantPool, Malformed

MAX_VALUE_DEPTH = 100

_T = TypeVar("_T")
Parser = Callable[[Attributes | None], _T | None]
"""It gives None if the attribute is not there."""


class InnerClass(NamedTuple):
    name: str
    outer: str | None
    """None for a local or an anonymous class."""


class Enclosure(NamedTuple):
    class_name: str
    method: tuple[str, str] | None


class Value(NamedTuple):
    """Of an annotation's element. Which field holds it depends on its tag (JVMS 4.7.16.1)."""

    tag: str
    number: int | float = 0
    descriptor: str = ""
    """Of a class, or of the type of an enum constant or an annotation."""

    text: str = ""
    """A string, or the name of an enum constant."""

    items: tuple["Value", ...] = ()
    """Of an array, or the values of an annotation."""

    names: tuple[str, ...] = ()
    """Of those values."""


def _parser(name: str) -> Callable[[Callable[[Cursor, ConstantPool], _T]], Parser[_T]]:
    def decorate(read: Callable[[Cursor, ConstantPool], _T]) -> Parser[_T]:
        @wraps(read)
        def parse(attributes: Attributes | None) -> _T | None:
            if not attributes or name not in attributes.by_name:
                return None
            try:
                return read(Cursor(attributes.by_name[name]), attributes.pool)
            except Truncated:
                raise Malformed(f"the attribute {name} is too short") from None

        return parse

    return decorate


def _class_names(cursor: Cursor, pool: ConstantPool) -> list[str]:
    return [pool.class_name(cursor.unsigned()) for _ in range(cursor.unsigned())]


exceptions = _parser("Exceptions")(_class_names)
permitted_subclasses = _parser("PermittedSubclasses")(_class_names)


@_parser("Signature")
def signature(cursor: Cursor, pool: ConstantPool) -> str:
    return pool.text(cursor.unsigned())


@_parser("InnerClasses")
def inner_classes(cursor: Cursor, pool: ConstantPool) -> list[InnerClass]:
    rows = [cursor.unpack("HHHH") for _ in range(cursor.unsigned())]
    return [InnerClass(pool.class_name(row[0]), pool.class_name(row[1]) if row[1] else None) for row in rows]


@_parser("EnclosingMethod")
def enclosure(cursor: Cursor, pool: ConstantPool) -> Enclosure:
    outer, method = cursor.unpack("HH")
    key = pool.name_and_type(method, METHOD_DESCRIPTOR) if method else None
    return Enclosure(pool.class_name(outer), key)


@_parser("MethodParameters")
def parameters(cursor: Cursor, pool: ConstantPool) -> list[tuple[str | None, int]]:
    """The name and the modifiers of each."""
    rows = [cursor.unpack("HH") for _ in range(cursor.unsigned(1))]
    return [(pool.text(name) if name else None, flags) for name, flags in rows]


@_parser("Record")
def record_components(cursor: Cursor, pool: ConstantPool) -> list[FieldInfo]:
    def component() -> FieldInfo:
        name, descriptor = pool.text(cursor.unsigned()), pool.descriptor(cursor.unsigned(), FIELD_DESCRIPTOR)
        own = {
            pool.text(cursor.unsigned()): cursor.take(cursor.unsigned(4)) for _ in range(cursor.unsigned())
        }
        return FieldInfo(0, name, descriptor, attributes=Attributes(pool, own))

    return [component() for _ in range(cursor.unsigned())]


def _annotation(cursor: Cursor, pool: ConstantPool, depth: int = 0) -> Value:
    descriptor = pool.descriptor(cursor.unsigned(), FIELD_DESCRIPTOR)
    given = {pool.text(cursor.unsigned()): _value(cursor, pool, depth + 1) for _ in range(cursor.unsigned())}
    return Value("@", descriptor=descriptor, items=tuple(given.values()), names=tuple(given))


def _value(cursor: Cursor, pool: ConstantPool, depth: int = 0) -> Value:
    if depth > MAX_VALUE_DEPTH:
        raise Malformed(f"an annotation's values nest over {MAX_VALUE_DEPTH} deep")
    tag = chr(cursor.unsigned(1))
    if tag == "@":
        return _annotation(cursor, pool, depth)
    index = cursor.unsigned()
    if tag == "[":
        return Value(tag, items=tuple(_value(cursor, pool, depth + 1) for _ in range(index)))
    if tag == "s":
        return Value(tag, text=pool.text(index))
    if tag == "c":
        is_void = pool.text(index) == "V"
        return Value(tag, descriptor="V" if is_void else pool.descriptor(index, FIELD_DESCRIPTOR))
    if tag == "e":
        descriptor = pool.descriptor(index, FIELD_DESCRIPTOR)
        return Value(tag, descriptor=descriptor, text=pool.text(cursor.unsigned()))
    constant = pool.loadable(index)
    if tag not in "ZBCSIJFD" or not isinstance(constant, Number) or constant.kind != kind_of(tag):
        raise Malformed("an annotation has a value of no known kind")
    return Value(tag, number=constant.value)


def _annotations(cursor: Cursor, pool: ConstantPool) -> list[Value]:
    return [_annotation(cursor, pool) for _ in range(cursor.unsigned())]


annotations = _parser("RuntimeVisibleAnnotations")(_annotations)
default_value = _parser("AnnotationDefault")(_value)


@_parser("RuntimeVisibleParameterAnnotations")
def parameter_annotations(cursor: Cursor, pool: ConstantPool) -> list[list[Value]]:
    return [_annotations(cursor, pool) for _ in range(cursor.unsigned(1))]


_TARGET_INDEXES = {0: "B", 1: "B", 16: "H", 17: "BB", 18: "BB", 19: "", 20: "", 21: "", 22: "B", 23: "H"}
"""For each kind of target that lies outside code (JVMS 4.7.20)."""


@_parser("RuntimeVisibleTypeAnnotations")
def type_annotations(cursor: Cursor, pool: ConstantPool) -> list[tuple[str, Value]]:
    """Each with its place, such as `22,1:[0;`: the target and its indexes, then the path into the type."""

    def step() -> str:
        kind, argument = cursor.unpack("BB")
        return "[.*"[kind] if kind < 3 else f"{argument};"

    def placed() -> tuple[str, Value]:
        if (target := cursor.unsigned(1)) not in _TARGET_INDEXES:
            raise Malformed("an annotation of a type has a target of no known kind")
        indexes = ",".join(map(str, [target, *cursor.unpack(_TARGET_INDEXES[target])]))
        path = "".join(step() for _ in range(cursor.unsigned(1)))
        return f"{indexes}:{path}", _annotation(cursor, pool)

    return [placed() for _ in range(cursor.unsigned())]
