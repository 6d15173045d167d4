"""Read the services that the JDK's modules provide (JVMS 4.7.25)."""

from collections.abc import Iterable, Iterator

from wkheap_vm.classfile.cursor import Cursor, Truncated
from wkheap_vm.classfile.pool import ConstantPool, Malformed
from wkheap_vm.errors import InputError


def providers(descriptors: Iterable[bytes], service: str) -> list[str]:
    """All are given by their internal names."""
    naming = (data for data in descriptors if service.encode(errors="replace") in data)
    try:
        return [provider for data in naming for name, provider in _provided(data) if name == service]
    except (Truncated, Malformed):
        raise InputError("a module of the JDK is damaged: install the JDK again") from None


def _provided(data: bytes) -> Iterator[tuple[str, str]]:
    cursor = Cursor(data)
    cursor.take(8)
    pool = ConstantPool(cursor)
    cursor.take(12)  # Its flags and name, and no superclass, interfaces, fields or methods.
    found = {pool.text(cursor.unsigned()): cursor.take(cursor.unsigned(4)) for _ in range(cursor.unsigned())}
    module = Cursor(found.get("Module", b""))
    module.take(6)
    module.take(6 * module.unsigned())  # requires
    for _ in ("exports", "opens"):
        for _package in range(module.unsigned()):
            module.take(4)
            module.take(2 * module.unsigned())
    module.take(2 * module.unsigned())  # uses
    for _service in range(module.unsigned()):
        name = pool.class_name(module.unsigned())
        yield from ((name, pool.class_name(module.unsigned())) for _ in range(module.unsigned()))
