"""Build the graph of a jar's references, and find each place that creates a `NOArray`.

A call follows the callee's generic signature, with fresh nodes each time, so a helper that serves two element
types does not mix them. It enters the callee's code only where the signature says too little.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from wkheap_sim.deobjectifier.classes import NOARRAY, Code, Member, reading
from wkheap_sim.deobjectifier.graph import COMPONENT, Graph, Node, Variables
from wkheap_sim.deobjectifier.hierarchy import Hierarchy
from wkheap_sim.deobjectifier.origins import Origins, trace
from wkheap_sim.deobjectifier.signatures import OBJECT, Type, parse, parse_type
from wkheap_vm.classfile.descriptors import class_name_of, descriptor_of, width_of
from wkheap_vm.classfile.model import (
    ACC_ABSTRACT,
    ACC_PRIVATE,
    CallSite,
    Instruction,
    InvalidCode,
    MemberRef,
    MethodHandle,
    MethodType,
)
from wkheap_vm.errors import InputError, Message

_LAMBDAS = "java/lang/invoke/LambdaMetafactory"
_ANYTHING, _RAW = Type("L", OBJECT), Type("L", NOARRAY)
_NEW = Instruction("new", "", "A", NOARRAY)


@dataclass(frozen=True, eq=False)
class Creation:
    method: Member
    node: Node
    call_at: int
    """Where the call lies in the class file: of the constructor, or the `invokedynamic` of `NOArray::new`."""
    new_at: int | None = None
    """None also for the `super(size)` of a subclass."""
    site: CallSite | None = None


@dataclass(frozen=True)
class _Interface:
    """A method's parameters and result, as its own code sees them."""

    variables: Variables
    parameters: list[Node]
    result: Node


def _parameter_types(method: Member) -> list[Type]:
    """A constructor's signature leaves out what javac adds: the outer instance and captured values."""
    erased, written = list(parse(method.descriptor).parameters), method.signature.parameters
    for start in range(len(erased) - len(written) + 1):
        if all(each.erased in (None, erased[index].erased) for index, each in enumerate(written, start)):
            return [*erased[:start], *written, *erased[start + len(written) :]]
    return erased


def _is_vague(type_: Type) -> bool:
    """Whether an array of any element type can pass as this, or within it."""
    if type_.has_variable:
        return False
    return any(part in (_ANYTHING, _RAW) or part.kind in "*+-" for part in type_.parts())


def _is_made_by_javac(method: Member) -> bool:
    """Such a method has no signature, and as a rule one caller."""
    return method.is_synthetic or (method.name == "<init>" and "EnclosingMethod" in method.owner.attributes)


class Uses:
    def __init__(self, hierarchy: Hierarchy) -> None:
        self.hierarchy = hierarchy
        self.graph = Graph(hierarchy)
        self.creations: list[Creation] = []
        self.lambda_hosts: dict[Member, list[Member]] = defaultdict(list)
        """With `-g:none`, javac makes one method of lambdas that erase alike, so it can have several."""
        self._fields: dict[Member, Node] = {}
        self._interfaces: dict[Member, _Interface] = {}
        self._bodies: dict[tuple[str, str], list[Member]] = defaultdict(list)
        methods = [each for user in hierarchy.users() for each in user.methods if "Code" in each.attributes]
        for method in methods:
            self._bodies[method.name, method.descriptor].append(method)
        for method in methods:
            with reading(method.owner.origin):
                _Walk(self, method).run()

    def interface(self, method: Member) -> _Interface:
        if method not in self._interfaces:
            variables: Variables = {}
            types = [*_parameter_types(method), method.signature.types[0]]
            *parameters, result = [self.graph.node(each, variables) for each in types]
            if not _is_made_by_javac(method):
                result.is_kept = True
                result.is_unchecked = _is_vague(types[-1])
                for node, type_ in zip(parameters, types, strict=False):
                    node.is_unchecked = type_ == _RAW
            self._interfaces[method] = _Interface(variables, parameters, result)
        return self._interfaces[method]

    def field(self, reference: MemberRef, receiver: Node | None) -> Node:
        member = self.hierarchy.resolve(reference)
        type_ = member.signature.types[0] if member else parse_type(reference.descriptor)
        if member in self._fields:
            return self._fields[member]
        is_generic = member is not None and type_.has_variable
        node = self.graph.node(type_, self.class_variables(receiver, reference, member) if is_generic else {})
        node.is_kept = True
        if member and not is_generic:
            node.is_unchecked = type_ == _RAW and not member.is_synthetic
            self._fields[member] = node
        return node

    def class_variables(
        self, receiver: Node | None, reference: MemberRef, member: Member | None
    ) -> Variables:
        if not receiver or not member:
            return {}
        if not any(each.has_variable for each in (*member.signature.parameters, member.signature.types[0])):
            return {}
        instance = self.graph.cast(receiver, reference.owner)
        self.graph.variables_of(instance, reference.owner)
        return self.graph.variables_of(instance, member.owner.name)

    def call(self, reference: MemberRef, receiver: Node | None, arguments: Sequence[Node]) -> Node:
        """Returns the result."""
        if receiver and reference.owner[0] == "[" and reference.name == "clone":
            return receiver
        if len(arguments) != len(parse(reference.descriptor).parameters):
            raise InvalidCode(f"{reference.name} is given the wrong number of arguments")
        method = self.hierarchy.resolve(reference)
        if not method:
            return self._call_unknown(reference, receiver, arguments)
        types, result_type = _parameter_types(method), method.signature.types[0]
        if receiver and method.owner.name == NOARRAY:
            variables = {name: Node() for name in method.owner.signature.variables}
            if any(each.has_variable for each in types):
                array = Node()
                array.hold(*variables.values())
                self.graph.flow(receiver, array)
        else:
            variables = self.class_variables(receiver, reference, method)
        variables |= {name: Node() for name in method.signature.variables}
        for argument, type_ in zip(arguments, types, strict=True):
            place = self.graph.node(type_, variables)
            if not self._is_followed(method, type_):
                for each in (place, *place.shape.arguments.values()):
                    each.is_kept = True
            self.graph.flow(argument, place)
        result = self.graph.node(result_type, variables)
        for body in self._implementations(method):
            inside, is_whole = self.interface(body), _is_made_by_javac(body)
            for argument, parameter, type_ in zip(arguments, inside.parameters, types, strict=True):
                if is_whole or _is_vague(type_):
                    self.graph.flow(argument, parameter, shares_arguments=is_whole or _RAW in type_.parts())
            if is_whole or _is_vague(result_type):
                self.graph.flow(inside.result, result, shares_arguments=is_whole or result_type != _ANYTHING)
        return result

    def _is_followed(self, method: Member, parameter: Type) -> bool:
        """Whether the graph has all the code that an argument reaches. If not, it may be put to any use."""
        if method not in self._bodies[method.name, method.descriptor]:
            return False
        if _is_made_by_javac(method):
            return True
        # Only a method that names NOArray is sure to have its overriders among the classes that were read.
        is_bound = method.is_static or bool(method.flags & ACC_PRIVATE)
        return _is_vague(parameter) and (is_bound or parameter.name == NOARRAY)

    def _implementations(self, method: Member) -> list[Member]:
        if method.is_static or method.name == "<init>":
            return [method] if method in self._bodies[method.name, method.descriptor] else []
        if method.owner.name not in self.hierarchy.files:
            return []
        return [
            body
            for body in self._bodies[method.name, method.descriptor]
            if method.owner.name in self.hierarchy.ancestors(body.owner.name)
            and (body is method or not body.is_synthetic)
        ]

    def _call_unknown(self, reference: MemberRef, receiver: Node | None, arguments: Sequence[Node]) -> Node:
        """A method that the class library lacks, such as a stream's: what goes in may come out anywhere."""
        inside = Node(is_opaque=True, is_unchecked=True, is_kept=True)
        for value in filter(None, (receiver, *arguments)):
            self.graph.flow(value, inside)
        result = parse(reference.descriptor).types[0].erased or ""
        is_object = result[0] in "L[" and result != descriptor_of(OBJECT)
        return self.graph.cast(inside, class_name_of(result)) if is_object else inside


class _Walk:
    """Adds one method's code to the graph."""

    def __init__(self, uses: Uses, method: Member) -> None:
        self._uses, self._graph, self._method = uses, uses.graph, method
        self._code: Code = method.owner.code(method)
        self._interface = uses.interface(method)
        self._nodes: dict[int, Node] = defaultdict(Node)
        self._merges: dict[Origins, Node] = {}

    def run(self) -> None:
        method, instructions = self._method, self._code.body.instructions
        slot = 0
        if not method.is_static:
            own = tuple(Type("T", name) for name in method.owner.signature.variables)
            self._nodes[~slot] = self._declared(Type("L", method.owner.name, own))
            slot += 1
        for node, type_ in zip(self._interface.parameters, parse(method.descriptor).parameters, strict=True):
            if type_.kind in "L[":
                self._nodes[~slot] = node
            slot += width_of(type_.kind)
        stores = {
            number: written
            for number, item in enumerate(instructions)
            if (item.op, item.pops) == ("store", "A") and (written := self._local_type(number, item.operand))
        }
        operands = trace(self._code.body, [~origin for origin in self._nodes], stores)
        for number in sorted(operands):
            item = instructions[number]
            if "A" not in item.pops + item.pushes or item.op == "load":
                continue
            values = [self._value(origins) for origins in operands[number]]
            if number in stores:
                self._graph.flow(values[0], local := self._declared(stores[number]))
                result: Node | None = local
            else:
                result = self._execute(item, number, values, operands[number])
            if result and number in self._nodes:  # A loop has used it already.
                self._graph.flow(result, self._nodes[number])
            elif result:
                self._nodes[number] = result

    def _local_type(self, number: int, slot: int) -> Type | None:
        """A variable's range starts after its first store, and may end with its last."""
        for offset in reversed(self._code.offsets[number : number + 2]):
            for local in self._code.locals:
                if local.slot == slot and local.start <= offset < local.end:
                    return local.type
        return None

    def _declared(self, type_: Type) -> Node:
        return self._graph.node(type_, self._interface.variables)

    def _named(self, class_name: str) -> Node:
        return self._graph.node(parse_type(descriptor_of(class_name)), {})

    def _value(self, origins: Origins) -> Node:
        if len(origins) == 1:
            return self._nodes[min(origins)]
        if not origins:
            return Node(is_null=True)
        if origins not in self._merges:
            self._merges[origins] = Node(is_merge=True)
            for origin in sorted(origins):
                self._graph.flow(self._nodes[origin], self._merges[origins])
        return self._merges[origins]

    def _at(self, number: int) -> int:
        return self._code.at + self._code.offsets[number]

    def _execute(
        self, item: Instruction, number: int, values: list[Node], origins: list[Origins]
    ) -> Node | None:
        match item.op:
            case "new" | "newarray":
                return self._named(item.operand)
            case "literal":
                return Node("java/lang/String")
            case "mirror":
                return self._declared(
                    Type("L", "java/lang/Class", (parse_type(descriptor_of(item.operand)),))
                )
            case "checkcast":
                return self._graph.cast(values[0], item.operand)
            case "array_load" if item.pushes == "A":
                loaded = Node(array=values[0])
                self._graph.flow(self._component(values[0]), loaded)
                return loaded
            case "array_store" if item.operand == "L":
                component = self._component(values[0])
                component.is_kept = True
                self._graph.flow(values[2], component)
            case "getstatic" | "getfield":
                return self._uses.field(self._checked(item.operand), values[0] if values else None)
            case "putstatic" | "putfield":
                self._graph.flow(
                    values[-1], self._uses.field(item.operand, values[0] if len(values) == 2 else None)
                )
            case "return":
                self._graph.flow(values[0], self._interface.result)
            case "invokestatic":
                return self._uses.call(self._checked(item.operand), None, values)
            case "invokespecial" if item.operand[:2] == (NOARRAY, "<init>"):
                self._checked(item.operand)
                self._construct(number, origins[0], values[0])
            case "invokevirtual" | "invokespecial":
                return self._uses.call(self._checked(item.operand), values[0], values[1:])
            case "invokedynamic":
                return self._call_dynamic(item.operand, number, values)
        return None

    def _component(self, array: Node) -> Node:
        return (self._graph.cast(array, f"[L{OBJECT};") if array.is_merge else array).argument(COMPONENT)

    def _checked(self, reference: MemberRef) -> MemberRef:
        if reference.owner == NOARRAY and not self._uses.hierarchy.resolve(reference):
            text = "{}, which the API lacks: compile against the jar that `write_deobjectify_api()` writes"
            raise InputError(Message(text, f"{self._method.owner.origin}: {self._method} uses {reference}"))
        return reference

    def _construct(self, number: int, origins: Origins, node: Node) -> None:
        origin = min(origins, default=number)
        if origins == {~0} and self._method.name == "<init>" and self._method.owner.super_name == NOARRAY:
            new_at = None
            node.is_kept = True  # Calls on a subclass are not traced back to its constructor.
        elif origins == {origin} and _NEW in self._code.body.instructions[origin : origin + 1]:
            new_at = self._at(origin)
        else:
            raise InvalidCode(f"{self._method} calls NOArray's constructor on something else")
        self._uses.creations.append(Creation(self._method, node, self._at(number), new_at))

    def _call_dynamic(self, site: CallSite, number: int, captured: list[Node]) -> Node:
        made = self._graph.node(parse_type(site.descriptor.rpartition(")")[2]), {})
        match site.bootstrap.owner == _LAMBDAS and made.name and site.arguments[:3]:
            case [MethodType(erased), MethodHandle(op, target), MethodType(instantiated)]:
                self._checked(target)
            case _:
                return made
        assert made.name
        places, result_place = self._functional(made, MemberRef(made.name, site.name, erased))
        values = list(captured)
        for place, type_ in zip(places, parse(instantiated).parameters, strict=False):
            values.append(self._graph.cast(place, type_.name) if type_.kind == "L" else place)
        if op == "construct":
            result = self._named(target.owner)
            if target.owner == NOARRAY:
                self._uses.creations.append(Creation(self._method, result, self._at(number), site=site))
            else:
                self._uses.call(target, result, values)
        elif op == "invokestatic" or not values:
            result = self._uses.call(target, None, values)
        else:
            result = self._uses.call(target, values[0], values[1:])
        body = self._uses.hierarchy.resolve(target)
        if body and body.is_synthetic and self._method.name != "$deserializeLambda$":
            self._uses.lambda_hosts[body].append(self._method)
        result_place.is_kept |= parse(instantiated).types[0] == _RAW
        self._graph.flow(result, result_place)
        return made

    def _functional(self, made: Node, reference: MemberRef) -> tuple[list[Node], Node]:
        """The parameters and the result of the method that a lambda implements."""
        method = self._uses.hierarchy.resolve(reference)
        if not method or not method.flags & ACC_ABSTRACT:
            return [Node() for _ in parse(reference.descriptor).parameters], Node(is_kept=True)
        variables = self._uses.class_variables(made, reference, method)
        places = [self._graph.node(each, variables) for each in _parameter_types(method)]
        result = self._graph.node(method.signature.types[0], variables)
        result.is_kept |= method.signature.types[0].kind != "T"  # Only a type argument leads to the callers.
        return places, result
