"""The classes in the committed class library."""

import functools
import zipfile
from pathlib import Path

import wkheap_vm
from wkheap_vm.classfile.reader import read_class

JAR = Path(wkheap_vm.__file__).with_name("classlib.jar")


@functools.cache
def classes(path=JAR):
    with zipfile.ZipFile(path) as jar:
        files = (read_class(jar.read(name), name) for name in jar.namelist() if name.endswith(".class"))
        return {file.name: file for file in files}


def lineage(name):
    """A class, then all of its supertypes. One that it inherits twice comes twice."""
    file = classes()[name]
    yield file
    for parent in filter(None, [file.super_name, *file.interface_names]):
        yield from lineage(parent)


def find(owner, name, descriptor):
    """The field or method that a reference means, or None."""
    files = [classes()[owner]] if name == "<init>" else lineage(owner)
    members = (member for file in files for member in (*file.fields, *file.methods))
    return next((m for m in members if (m.name, m.descriptor) == (name, descriptor)), None)
