"""Rewrite the classes of a jar, as one release of Java sees them."""

import itertools
from collections.abc import Iterable
from dataclasses import dataclass, field

from wkheap_sim.deobjectifier.classes import NOARRAY, Class, reading, shown
from wkheap_sim.deobjectifier.generating import PREFIX, generate, generated_for
from wkheap_sim.deobjectifier.hierarchy import Hierarchy
from wkheap_sim.deobjectifier.inference import Inference, Unresolved
from wkheap_sim.deobjectifier.layout import Layout, lay_out
from wkheap_sim.deobjectifier.uses import Creation, Uses
from wkheap_vm.classfile.descriptors import element_class
from wkheap_vm.classfile.model import (
    ACC_FINAL,
    ACC_PRIVATE,
    ACC_PROTECTED,
    ACC_PUBLIC,
    MemberRef,
    MethodHandle,
)
from wkheap_vm.errors import InputError, Message, naming

_WITHOUT_ELEMENTS = f"{NOARRAY}$Unused"


@dataclass
class Rewritten:
    classes: dict[str, bytes] = field(default_factory=dict)
    """Those that are new or changed, by name."""
    layouts: dict[str, Layout] = field(default_factory=dict)
    """By the name of the generated class."""
    creations: int = 0
    notes: list[str] = field(default_factory=list)


def rewrite(hierarchy: Hierarchy) -> Rewritten:
    result = Rewritten()
    # The classes of an earlier run are written afresh, in case their element type has changed since.
    names = {element: user.name for user in hierarchy.users() if (element := generated_for(user))}
    for element, name in names.items():
        with naming(f"{hierarchy.origins[name]}: {shown(name)}"):
            result.layouts[name] = lay_out(element, hierarchy)
    uses = Uses(hierarchy)
    inference = Inference(uses)
    for creation in uses.creations:
        owner = creation.method.owner
        if generated_for(owner) or owner.name == _WITHOUT_ELEMENTS:
            continue
        place = f"{owner.origin}: cannot rewrite the NOArray that {_creator(creation, uses)} creates"
        try:
            element = inference.element_type(creation)
        except Unresolved as error:
            raise InputError(Message("{}: {}", place, error)) from None
        if element is None:
            result.classes[_WITHOUT_ELEMENTS] = generate(_WITHOUT_ELEMENTS, None)
            result.notes.append(
                f"{_creator(creation, uses)} creates a NOArray whose elements are never used. "
                "Nothing shows their type, so it has a size and no storage."
            )
        elif element not in names:
            with naming(place):
                layout = lay_out(element, hierarchy)
            names[element] = _free_name(layout.element, [*hierarchy.files, *names.values()])
            result.layouts[names[element]] = layout
        with reading(owner.origin):
            _redirect(creation, names[element] if element else _WITHOUT_ELEMENTS)
        result.creations += 1
    for name, layout in result.layouts.items():
        _open_up(layout, hierarchy)
        result.notes += [
            f"A NOArray<{shown(layout.element.name)}> does not keep the fields that {shown(larger)} adds."
            for larger in hierarchy.larger_subclasses(layout.element.name)
        ]
        with reading(layout.element.origin):
            result.classes[name] = generate(name, layout)
    edited = {name: found.edited() for name, found in hierarchy.parsed()} | result.classes
    result.classes = {name: data for name, data in edited.items() if data != hierarchy.files.get(name)}
    return result


def _creator(creation: Creation, uses: Uses) -> str:
    hosts = uses.lambda_hosts[creation.method]
    return f"{creation.method}, a lambda in {hosts[0]}," if hosts else str(creation.method)


def _free_name(element: Class, taken: Iterable[str]) -> str:
    """In the element's package. Names that differ only in case would clash once the jar is unpacked."""
    folded = {name.casefold() for name in taken}
    package, slash, binary = element.name.rpartition("/")
    whole = binary.replace("$", "_")
    simple = binary.rpartition("$")[2].lstrip("0123456789") or whole
    endings = itertools.chain([simple, whole], (f"{whole}_{number}" for number in itertools.count(2)))
    names = (f"{package}{slash}{PREFIX}{ending}" for ending in endings)
    return next(name for name in names if name.casefold() not in folded)


def _redirect(creation: Creation, name: str) -> None:
    """Only the creation changes. The new class is a `NOArray`, so every variable can hold it as it is."""
    owner, constructor = creation.method.owner, MemberRef(name, "<init>", "(I)V")
    if site := creation.site:
        arguments = [site.arguments[0], MethodHandle("construct", constructor), *site.arguments[2:]]
        owner.put(creation.call_at + 1, owner.add_call_site(site._replace(arguments=arguments)))
        return
    owner.put(creation.call_at + 1, owner.constants.member(constructor))
    if creation.new_at is None:
        owner.set_superclass(name)
    else:
        owner.put(creation.new_at + 1, owner.constants.class_(name))


def _open_up(layout: Layout, hierarchy: Hierarchy) -> None:
    """Give the generated class the access that it needs, and no more."""
    package = layout.element.package
    for each in layout.fields:
        owner = each.owner
        owner.change_flags(each.at, remove=ACC_PRIVATE | ACC_FINAL)
        if owner.package != package:
            owner.change_flags(each.at, add=ACC_PUBLIC, remove=ACC_PROTECTED)
        type_ = element_class(each.descriptor)
        for named in (owner, hierarchy.own(type_) if type_ else None):
            if named and named.package != package:
                named.change_flags(named.at, add=ACC_PUBLIC)
