"""Parse a class file."""

from collections.abc import Callable
from functools import partial

from wkheap_vm.classfile.bytecode import decode
from wkheap_vm.classfile.cursor import Cursor, Truncated
from wkheap_vm.classfile.descriptors import FIELD_DESCRIPTOR, METHOD_DESCRIPTOR, RANGES, kind_of, wrapped
from wkheap_vm.classfile.model import (
    ACC_PUBLIC,
    ACC_STATIC,
    Attributes,
    Body,
    ClassFile,
    FieldInfo,
    MemberRef,
    MethodInfo,
    Number,
    Text,
)
from wkheap_vm.classfile.pool import ConstantPool, Malformed
from wkheap_vm.errors import InputError
from wkheap_vm.support.memo import Memo

MAGIC = b"\xca\xfe\xba\xbe"
OLDEST_VERSION = 45
NEWEST_VERSION = 69
_JAVA_RELEASE_OFFSET = 44


class NotAClass(InputError):
    """A file that does not even begin as a class does."""


class LazyBody:
    """Makes a body on the first call only. It is much cheaper to make than a `functools.cache`."""

    def __init__(self, make: Callable[[], Body], memo: Memo | None = None) -> None:
        self._make = make
        self._body: Body | None = None
        self.memo = memo or Memo()
        """Of verifying and translating it. So those results last as long as the class is remembered."""

    def __call__(self) -> Body:
        self._body = self._body or self._make()
        return self._body


def memo_of(method: MethodInfo) -> Memo:
    """Code that the VM has made serves one run, so nothing is kept for it."""
    return method.body.memo if isinstance(method.body, LazyBody) else Memo()


def release_of(data: bytes) -> int:
    """The Java release whose class files have the version of this one."""
    return int.from_bytes(data[6:8], "big") - _JAVA_RELEASE_OFFSET


def read_class(data: bytes, origin: str, member_ref: type[MemberRef] = MemberRef) -> ClassFile:
    """Parse `data`. `origin` names it in the `InputError` that a bad file gives."""
    if not data:
        raise NotAClass(f"{origin}: not a class file: it is empty")
    if not MAGIC.startswith(data[:4]):
        raise NotAClass(f"{origin}: not a class file: it does not start with CAFEBABE")
    cursor = Cursor(data)
    try:
        _, _, version = cursor.unpack("IHH")
        if not OLDEST_VERSION <= version <= NEWEST_VERSION:
            raise InputError(
                f"{origin}: class file version {version} is outside {OLDEST_VERSION} to {NEWEST_VERSION}; "
                f"compile with javac --release {NEWEST_VERSION - _JAVA_RELEASE_OFFSET}"
            )
        return _read_contents(cursor, ConstantPool(cursor, member_ref))
    except Truncated:
        if cursor.position <= len(data):
            raise InputError(f"{origin}: malformed class file: an attribute is too short") from None
        raise InputError(f"{origin}: truncated class file: it ends after {len(data)} bytes") from None
    except Malformed as error:
        raise InputError(f"{origin}: malformed class file: {error}") from None


def _read_contents(cursor: Cursor, pool: ConstantPool) -> ClassFile:
    flags, this, parent = cursor.unpack("HHH")
    name = pool.class_name(this)
    interfaces = [pool.class_name(cursor.unsigned()) for _ in range(cursor.unsigned())]
    fields = [_read_field(cursor, pool) for _ in range(cursor.unsigned())]
    methods = [_read_method(cursor, pool) for _ in range(cursor.unsigned())]
    attributes = _read_attributes(cursor, pool)
    if not cursor.at_end:
        raise Malformed("there are extra bytes at its end")
    if not parent and name != "java/lang/Object":
        raise Malformed("it has no superclass")
    if table := _take(attributes, "BootstrapMethods"):
        pool.read_bootstraps(table)
    source, host, nest = (_take(attributes, each) for each in ("SourceFile", "NestHost", "NestMembers"))
    members = nest.unpack(f"{nest.unsigned()}H") if nest else ()
    file = ClassFile(
        name=name,
        flags=flags,
        super_name=pool.class_name(parent) if parent else None,
        interface_names=interfaces,
        fields=fields,
        methods=methods,
        source_file=pool.text(source.unsigned()) if source else None,
        nested_as=_read_nesting(attributes.get("InnerClasses"), pool, name),
        nest_host=pool.class_name(host.unsigned()) if host else None,
        nest_members=frozenset(map(pool.class_name, members)),
        attributes=Attributes(pool, attributes),
    )
    _check_members(file)
    return file


def _check_members(file: ClassFile) -> None:
    """The rules of the format that the layout of objects and the verifier rest on."""
    for members in (file.fields, file.methods):
        if len({(each.name, each.descriptor) for each in members}) < len(members):
            raise Malformed("it declares a member twice")
    for method in file.methods:
        if method.name == "<init>" and (
            method.flags & ACC_STATIC or file.is_interface or not method.descriptor.endswith(")V")
        ):
            raise Malformed("a constructor is static, has a result or is in an interface")
    if file.is_interface:
        if file.super_name != "java/lang/Object":
            raise Malformed("it is an interface with a superclass")
        if any(~field.flags & (ACC_PUBLIC | ACC_STATIC) for field in file.fields):
            raise Malformed("it is an interface with a field that is not public and static")


def _read_attributes(cursor: Cursor, pool: ConstantPool) -> dict[str, bytes]:
    return {pool.text(cursor.unsigned()): cursor.take(cursor.unsigned(4)) for _ in range(cursor.unsigned())}


def _take(attributes: dict[str, bytes], name: str) -> Cursor | None:
    return Cursor(attributes.pop(name)) if name in attributes else None


def _read_nesting(data: bytes | None, pool: ConstantPool, name: str) -> tuple[str, int] | None:
    if data is not None:
        table = Cursor(data)
        for _ in range(table.unsigned()):
            inner, _, simple_name, flags = table.unpack("HHHH")
            if pool.class_name(inner) == name:
                return pool.text(simple_name) if simple_name else "", flags
    return None


def _read_field(cursor: Cursor, pool: ConstantPool) -> FieldInfo:
    flags, name_index, descriptor_index = cursor.unpack("HHH")
    name, descriptor = pool.text(name_index), pool.descriptor(descriptor_index, FIELD_DESCRIPTOR)
    attributes = _read_attributes(cursor, pool)
    attribute = _take(attributes, "ConstantValue")
    rest = Attributes(pool, attributes) if attributes else None
    if not attribute or not flags & ACC_STATIC:  # On an instance field it means nothing (JVMS 4.7.2).
        return FieldInfo(flags, name, descriptor, None, rest)
    constant = pool.loadable(attribute.unsigned())
    if isinstance(constant, Number) and constant.kind == kind_of(descriptor):
        return FieldInfo(flags, name, descriptor, _narrowed(constant, descriptor), rest)
    if isinstance(constant, Text) and descriptor == "Ljava/lang/String;":
        return FieldInfo(flags, name, descriptor, constant, rest)
    raise Malformed(f"field {name!r} has a constant of another type")


def _narrowed(constant: Number, descriptor: str) -> Number:
    """The pool has only ints, and translated code counts on a `char` being no less than 0."""
    return (
        constant._replace(value=wrapped(int(constant.value), descriptor))
        if descriptor in RANGES
        else constant
    )


def _read_method(cursor: Cursor, pool: ConstantPool) -> MethodInfo:
    flags, name_index, descriptor_index = cursor.unpack("HHH")
    name, descriptor = pool.text(name_index), pool.descriptor(descriptor_index, METHOD_DESCRIPTOR)
    attributes = _read_attributes(cursor, pool)
    attribute = _take(attributes, "Code")
    rest = Attributes(pool, attributes) if attributes else None
    if not attribute:
        return MethodInfo(flags, name, descriptor, attributes=rest)
    *frame, length = attribute.unpack("HHI")
    if not 0 < length < 1 << 16:
        raise Malformed(f"method {name!r} has {length} bytes of code")
    code = attribute.take(length)
    handlers = [attribute.unpack("HHHH") for _ in range(attribute.unsigned())]
    tables = _read_attributes(attribute, pool)
    table = _take(tables, "LineNumberTable")
    lines = table.unpack(f"{2 * table.unsigned()}H") if table else ()
    body = LazyBody(partial(decode, code, handlers, lines, pool, frame, tables.get("LocalVariableTable")))
    return MethodInfo(flags, name, descriptor, body, attributes=rest)
