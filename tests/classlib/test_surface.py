"""What the library holds: all of CLDC 1.1, and everything that it refers to itself."""

import re
from pathlib import Path

import wkheap_vm.execution  # noqa: F401 (it registers the natives of the plug-ins)
from classlib import library
from wkheap_vm.classfile.descriptors import source_name, split_method
from wkheap_vm.classfile.model import ACC_NATIVE, ACC_PROTECTED, ACC_PUBLIC, CallSite, MemberRef, MethodHandle
from wkheap_vm.jdk import originals
from wkheap_vm.jdk.supply import BRIDGE
from wkheap_vm.natives import registry

HERE = Path(__file__).parent


def listed(path):
    """The members of each class in a listing, whose first lines say how it is written."""
    text = re.sub("#.*", "", path.read_text(encoding="utf-8"))
    return {
        name: members.split()
        for name, members in re.findall(r"^(\S+):((?:.*\n(?=\s))*.*)", text, re.MULTILINE)
    }


def visible_members(name):
    for file in library.lineage(name):
        for member in (*file.fields, *file.methods):
            if not member.flags & (ACC_PUBLIC | ACC_PROTECTED):
                continue
            if member.descriptor[0] != "(":
                yield member.name
            elif member.name != "<init>" or file.name == name:
                types = (source_name(each).rpartition(".")[2] for each in split_method(member.descriptor)[0])
                yield f"{member.name.replace('<init>', 'new')}({','.join(types)})"


def spelt_out(member):
    """`f(int|long,char)` stands for two members."""
    choice = re.search(r"[\w\[\]]*(\|[\w\[\]]*)+", member)
    if not choice:
        return [member]
    before, after = member[: choice.start()], member[choice.end() :]
    return [each for option in choice[0].split("|") for each in spelt_out(before + option + after)]


def test_all_of_cldc_is_there():
    classes = listed(HERE / "cldc.txt")
    assert len(classes) == 71
    for name, members in classes.items():
        wanted = {each for member in members for each in spelt_out(member)}
        assert wanted - set(visible_members(name.replace(".", "/"))) == set(), name


def references(file):
    """The classes and the members that a class names."""
    yield from filter(None, [file.super_name, *file.interface_names])
    for member in (*file.fields, *file.methods):
        yield from re.findall("L([^;]+);", member.descriptor)
    for body in (method.body() for method in file.methods if method.body):
        yield from (handler.class_name for handler in body.handlers if handler.class_name)
        for op, _, _, operand, _ in body.instructions:
            if isinstance(operand, MemberRef):
                yield operand
            elif isinstance(operand, CallSite):
                yield from (each.member for each in operand.arguments if isinstance(each, MethodHandle))
            elif op in ("new", "newarray", "checkcast", "instanceof", "mirror"):
                yield operand


def resolves(reference):
    if isinstance(reference, MemberRef):
        owner = "java/lang/Object" if reference.owner[0] == "[" else reference.owner
        return owner in library.classes() and library.find(owner, *reference[1:]) is not None
    if reference[0] == "[":
        return all(map(resolves, re.findall("L([^;]+);", reference)))
    return reference in library.classes()


def test_everything_that_the_library_names_is_in_it():
    named = {(file.name, each) for file in library.classes().values() for each in references(file)}
    assert len(named) > 3000
    assert [pair for pair in named if not resolves(pair[1])] == []


def test_native_methods_and_their_implementations_pair_off():
    registry.register_all()
    declared = {
        (file.name, method.name + method.descriptor)
        for file in (*library.classes().values(), *library.classes(BRIDGE).values())
        for method in file.methods
        if method.flags & ACC_NATIVE
        and not method.name.startswith(originals.PREFIX)
        and not (file.name in registry.linkers and method.descriptor.startswith("([Ljava/lang/Object;)"))
    }
    assert declared == set(registry.implemented)


def test_the_manual_names_every_package():
    manual = (HERE.parents[1] / "docs/reference/class-library.md").read_text(encoding="utf-8")
    packages = {name.rpartition("/")[0].replace("/", ".") for name in library.classes()}
    assert [package for package in packages if f"`{package}`" not in manual] == []
