"""The bridge is trusted as the core is, and fits the JDKs that it is written for."""

from dataclasses import replace

import pytest

from classlib import library
from needs import jdk_home
from wkheap_vm.classfile.classpath import CLASS_LIBRARY, ClassPath
from wkheap_vm.classfile.model import ACC_PUBLIC, ACC_STATIC, JdkMemberRef, MemberRef, Origin
from wkheap_vm.jdk import patches
from wkheap_vm.jdk.supply import BRIDGE, Supply
from wkheap_vm.runtime.classes import LinkError
from wkheap_vm.runtime.loader import Loader
from wkheap_vm.verifier import verify


@pytest.fixture
def loader(monkeypatch):
    monkeypatch.setenv("JAVA_HOME", str(jdk_home(17)))
    with ClassPath([CLASS_LIBRARY]) as class_path:
        yield Loader(class_path, supply=Supply())


def test_it_verifies(loader):
    """As they are in the jar: the JDK's code that fills a patch's `own$` methods is another class's."""
    files = [replace(file, origin=Origin.BRIDGE) for file in library.classes(BRIDGE).values()]
    bodies = [verify(loader.hierarchy, file, each) for file in files for each in file.methods if each.body]
    assert len(bodies) > 10
    assert [step.operand for body in bodies for step in body.instructions if step.op == "refused"] == []


def test_no_class_of_it_is_hidden_by_the_core():
    assert set(library.classes(BRIDGE)) & set(library.classes()) == set()


def test_no_patch_is_hidden_by_a_method_of_the_core():
    """A patch can add to a class of ours, but takes the place of none of its methods."""
    bridge = library.classes(BRIDGE)
    hidden = [
        (name, method.name, method.descriptor)
        for name, file in library.classes().items()
        if (patch := bridge.get(name + patches.SUFFIX))
        for method in file.methods
        if method.flags & ACC_PUBLIC
        and method.name not in patches.computed_fields(patch)
        and patches.offered(patch, method.name, method.descriptor, bool(method.flags & ACC_STATIC))
    ]
    assert hidden == []


def test_the_jdks_code_does_not_mistake_a_hidden_member_of_ours_for_its_own(loader):
    size = "java/util/ArrayList", "size", "I"
    assert loader.resolve_field(MemberRef(*size), is_static=False)
    with pytest.raises(LinkError):
        loader.resolve_field(JdkMemberRef(*size), is_static=False)


def test_a_hidden_method_is_borrowed_only_for_the_jdks_code(loader):
    check = "java/util/Arrays", "rangeCheck", "(III)V"
    assert loader.resolve_method(JdkMemberRef(*check), is_static=True).is_late
    with pytest.raises(LinkError):
        loader.resolve_method(MemberRef(*check), is_static=True)


def test_a_method_that_needs_the_jdks_fields_is_not_borrowed(loader):
    with pytest.raises(LinkError):
        loader.resolve_method(JdkMemberRef("java/util/ArrayList", "grow", "()[Ljava/lang/Object;"), False)
