"""Annotations. Each is a proxy whose handler has its number, and its values are made when they are read."""

import struct
from functools import partial
from typing import TypeVar

from wkheap_vm.classfile import attributes
from wkheap_vm.classfile.attributes import Parser, Value
from wkheap_vm.classfile.descriptors import RANGES, source_name, wrapped
from wkheap_vm.classfile.model import ACC_ANNOTATION, ACC_ENUM, ACC_STATIC, Attributes
from wkheap_vm.natives.reflection import values
from wkheap_vm.natives.reflection.members import (
    CLASS,
    MEMBERS,
    PACKAGE,
    Member,
    Members,
    load_type,
    numbered,
    parsed,
)
from wkheap_vm.natives.reflection.proxies import Proxies
from wkheap_vm.natives.registry import native
from wkheap_vm.runtime.classes import JavaClass, LinkError
from wkheap_vm.runtime.frames import holding
from wkheap_vm.runtime.machine import Machine

_HANDLER = "wkheap/AnnotationHandler"
_ANNOTATION = "java/lang/annotation/"
_OBJECT, _STRING = "Ljava/lang/Object;", "Ljava/lang/String;"
_FORMAT_ERROR = "annotation/AnnotationFormatError"
_LAYOUTS = dict(zip("ZBCSIJFD", "?bHhiqfd", strict=True))
_MISMATCH, _NO_TYPE, _NO_CONSTANT = range(3)
"""As in `AnnotationHandler.fail`."""

_T = TypeVar("_T")


class Annotations:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._numbers: dict[str, int] = {}
        self._kept: dict[str, JavaClass | None] = {}
        self.by_number: list[Value] = []

    def parsed(self, parser: Parser[_T], found: Attributes | None) -> _T | None:
        return parsed(self._machine, parser, found, _FORMAT_ERROR)

    def _load(self, descriptor: str) -> JavaClass | None:
        try:
            return self._machine.loader.load_type(descriptor)
        except LinkError as error:
            self._machine.gaps.note_failure(error)
            return None

    def kept_type(self, annotation: Value) -> JavaClass | None:
        """Its type, if that is there and is still retained at run time."""
        descriptor = annotation.descriptor
        if descriptor not in self._kept:
            found = self._load(descriptor)
            is_annotation = found and found.is_interface and found.file.flags & ACC_ANNOTATION
            own = (
                self.parsed(attributes.annotations, found.file.attributes) if found and is_annotation else ()
            )
            policies = (each.items for each in own or () if each.descriptor == f"L{_ANNOTATION}Retention;")
            is_kept = any(value.text == "RUNTIME" for items in policies for value in items)
            self._kept[descriptor] = found if is_kept else None
        return self._kept[descriptor]

    @holding("handler")
    def new(self, annotation: Value) -> int:
        machine, objects = self._machine, self._machine.objects
        number = self._numbers.setdefault(repr(annotation), len(self.by_number))  # 0.0 is not -0.0.
        if number == len(self.by_number):
            self.by_number.append(annotation)
        handler_class = machine.loader.load(_HANDLER)
        handler = objects.new_instance(handler_class)
        objects.set_word(handler, handler_class.fields["number", "I"].position, number)
        return machine.part(Proxies).new((load_type(machine, annotation.descriptor),), handler)

    @holding("detail")
    def _fail(self, element: Member, fault: int, text: str) -> int:
        machine = self._machine
        fail = machine.loader.load(_HANDLER).methods["fail", f"(II{_STRING})V"]
        detail = machine.objects.new_string(text)
        return int(machine.call(fail, machine.part(Members).number_of(element), fault, detail))

    def value(self, element: Member, wanted: JavaClass, value: Value) -> int:
        """The object for a value. The annotation's type may have changed since its user was compiled."""
        machine, tag = self._machine, value.tag
        if tag == "[" and wanted.component:
            return self._array(element, wanted, wanted.component, value.items)
        if tag == wanted.descriptor:
            return values.boxed(machine, _number(value), tag)
        if tag == "s" and wanted.descriptor == _STRING:
            return machine.literal(value.text)
        if tag == "c" and wanted.name == CLASS:
            found = self._load(value.descriptor)
            return (
                machine.mirror(found)
                if found
                else self._fail(element, _NO_TYPE, source_name(value.descriptor))
            )
        if tag == "@" and wanted.descriptor == value.descriptor and wanted.file.flags & ACC_ANNOTATION:
            return self.new(value)
        if tag == "e" and wanted.descriptor == value.descriptor:
            field = wanted.fields.get((value.text, wanted.descriptor))
            if not field or ~field.flags & (ACC_ENUM | ACC_STATIC):
                return self._fail(element, _NO_CONSTANT, value.text)
            machine.initializer.initialize(wanted)
            return int(machine.loader.statics[field.position])
        return self._fail(element, _MISMATCH, source_name(value.descriptor) if tag in "e@" else tag)

    @holding("array")
    def _array(
        self, element: Member, wanted: JavaClass, component: JavaClass, items: tuple[Value, ...]
    ) -> int:
        machine, letter = self._machine, component.descriptor
        if not component.is_primitive:
            return machine.new_array_of(wanted, items, partial(self.value, element, component))
        if any(each.tag != letter for each in items):
            return self._fail(element, _MISMATCH, "an array of another type")
        array = machine.objects.new_array(wanted, len(items))
        data = struct.pack(f"<{len(items)}{_LAYOUTS[letter]}", *map(_number, items))
        machine.objects.set_array_bytes(array, 0, data)
        return array


def _number(value: Value) -> values.Number:
    if value.tag == "Z":
        return int(bool(value.number))
    return wrapped(int(value.number), value.tag) if value.tag in RANGES else value.number


def _new_annotations(machine: Machine, found: list[Value] | None, only: int) -> int:
    part = machine.part(Annotations)
    wanted = machine.mirrored(only).descriptor if only else None
    kept = [each for each in found or () if wanted in (None, each.descriptor) and part.kept_type(each)]
    if len({each.descriptor for each in kept}) < len(kept):
        machine.throw(_FORMAT_ERROR, "Duplicate annotation")
    return machine.new_array_of(machine.loader.load(f"[L{_ANNOTATION}Annotation;"), kept, part.new)


@native(MEMBERS, f"annotations(L{CLASS};L{CLASS};)[L{_ANNOTATION}Annotation;")
def of_class(machine: Machine, mirror: int, only: int) -> int:
    found = machine.part(Annotations).parsed(attributes.annotations, machine.mirrored(mirror).file.attributes)
    return _new_annotations(machine, found, only)


@native(MEMBERS, f"annotations(IL{CLASS};)[L{_ANNOTATION}Annotation;")
def of_member(machine: Machine, number: int, only: int) -> int:
    found = machine.part(Annotations).parsed(
        attributes.annotations, numbered(machine, number).info.attributes
    )
    return _new_annotations(machine, found, only)


def _of_parameters(machine: Machine, number: int) -> list[list[Value]] | None:
    found = numbered(machine, number).info.attributes
    return machine.part(Annotations).parsed(attributes.parameter_annotations, found)


@native(MEMBERS, "annotatedParameters(I)I")
def annotated_parameters(machine: Machine, number: int) -> int:
    found = _of_parameters(machine, number)
    return -1 if found is None else len(found)


@native(MEMBERS, f"parameterAnnotations(II)[L{_ANNOTATION}Annotation;")
def of_parameter(machine: Machine, number: int, index: int) -> int:
    found = _of_parameters(machine, number) or []
    return _new_annotations(machine, found[index] if 0 <= index < len(found) else None, 0)


def _of_type(machine: Machine, found: Attributes | None, place: int) -> int:
    wanted = machine.objects.text(machine.not_null(place))
    placed = machine.part(Annotations).parsed(attributes.type_annotations, found) or []
    return _new_annotations(machine, [each for where, each in placed if where == wanted], 0)


@native(MEMBERS, f"typeAnnotations(L{CLASS};{_STRING})[L{_ANNOTATION}Annotation;")
def of_type_in_class(machine: Machine, mirror: int, place: int) -> int:
    return _of_type(machine, machine.mirrored(mirror).file.attributes, place)


@native(MEMBERS, f"typeAnnotations(L{PACKAGE}Executable;{_STRING})[L{_ANNOTATION}Annotation;")
@native(MEMBERS, f"typeAnnotations(L{PACKAGE}Field;{_STRING})[L{_ANNOTATION}Annotation;")
@native(MEMBERS, f"typeAnnotations(L{PACKAGE}RecordComponent;{_STRING})[L{_ANNOTATION}Annotation;")
def of_type_in_member(machine: Machine, member: int, place: int) -> int:
    return _of_type(machine, machine.part(Members).read(member)[0].info.attributes, place)


def _default(machine: Machine, element: Member) -> Value | None:
    return machine.part(Annotations).parsed(attributes.default_value, element.info.attributes)


def _object(machine: Machine, element: Member, value: Value | None) -> int:
    return machine.part(Annotations).value(element, load_type(machine, element.type), value) if value else 0


@native(PACKAGE + "Method", f"getDefaultValue(){_OBJECT}")
def default_value(machine: Machine, this: int) -> int:
    element, _ = machine.part(Members).read(this)
    return _object(machine, element, _default(machine, element))


@native(_HANDLER, f"value(IL{PACKAGE}Method;){_OBJECT}")
def element_value(machine: Machine, number: int, method: int) -> int:
    element, _ = machine.part(Members).read(method)
    annotation = machine.part(Annotations).by_number[number]
    given = dict(zip(annotation.names, annotation.items, strict=True))
    return _object(machine, element, given.get(element.info.name) or _default(machine, element))


@native(_HANDLER, f"givenNames(I)[{_STRING}")
def given_names(machine: Machine, number: int) -> int:
    names = machine.part(Annotations).by_number[number].names
    return machine.new_array_of(machine.loader.load("[" + _STRING), names, machine.literal)


@native(_HANDLER, f"type(I)L{CLASS};")
def annotation_type(machine: Machine, number: int) -> int:
    return machine.mirror(load_type(machine, machine.part(Annotations).by_number[number].descriptor))
