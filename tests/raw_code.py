"""A class file's code as bytes, for tests that damage it."""

from unittest import mock

from wkheap_vm.classfile import reader


def raw_methods(data):
    """The code of each method, with the constant pool."""
    with mock.patch.object(reader, "decode", lambda code, handlers, lines, pool, *_: (code, pool)):
        return [method.body() for method in reader.read_class(data, "sample").methods]
