"""Writes Java programs that call every public method of a class with seeded arguments.

The methods are read from our jar, so a new one is tested as soon as it is built. The programs are
compiled against the JDK, so a method that the JDK lacks, or declares otherwise, fails too.
"""

import re
from dataclasses import dataclass, field

from classlib import library
from wkheap_vm.classfile.descriptors import source_name, split_method
from wkheap_vm.classfile.model import ACC_ABSTRACT, ACC_INTERFACE, ACC_PUBLIC, ACC_STATIC, ACC_SYNTHETIC

PACKAGES = [
    "io",
    "math",
    "nio",
    "nio.charset",
    "util",
    "util.concurrent",
    "util.concurrent.atomic",
    "util.function",
    "util.regex",
    "util.zip",
]

# The Java expression that draws an argument of each type. support/Draw.java has the functions.
ARGUMENTS = {
    "boolean": "coin()",
    "byte": "(byte) anInt()",
    "short": "(short) anInt()",
    "char": "aChar()",
    "int": "index()",
    "long": "aLong()",
    "float": "(float) aDouble()",
    "double": "aDouble()",
    "boolean[]": "booleans()",
    "byte[]": "bytes()",
    "short[]": "shorts()",
    "char[]": "text().toCharArray()",
    "int[]": "ints()",
    "long[]": "longs()",
    "float[]": "floats()",
    "double[]": "doubles()",
    "Object": "itemOrNull()",
    "Object[]": "items().toArray(new Integer[0])",
    "String": "word()",
    "CharSequence": "oneOf(word(), new StringBuilder(text()))",
    "CharSequence[]": "new String[] {word(), null, word()}",
    "StringBuffer": "new StringBuffer(word())",
    "StringBuilder": "new StringBuilder(word())",
    "Locale": "Locale.US",
    "Charset": "Charset.forName(encoding())",
    "Collection": "items()",
    "List": "items()",
    "Set": "new HashSet(items())",
    "SortedSet": "new TreeSet(items()).descendingSet()",
    "Map": "pairs()",
    "SortedMap": "new TreeMap(pairs()).descendingMap()",
    "Entry": "Map.entry(item(), item())",
    "Enumeration": "new Vector(items()).elements()",
    "Comparator": "order()",
    "CharBuffer": "CharBuffer.allocate(1 + below(5))",
    "ByteBuffer": "ByteBuffer.wrap(bytes())",
    "Random": "new Random(anInt())",
    "OutputStream": "new ByteArrayOutputStream()",
    "Writer": "new StringWriter()",
    "Runnable": '() -> saw("run")',
    "Supplier": "() -> item()",
    "Consumer": "a -> saw(a)",
    "BiConsumer": "(a, b) -> saw(Arrays.asList(a, b))",
    "Predicate": "a -> hash(a) % 3 == 0",
    "Function": "a -> mix(a, 1)",
    "UnaryOperator": "a -> hash(a) % 7",
    "BiFunction": "(a, b) -> mix(a, b)",
    "BinaryOperator": "(a, b) -> mix(a, b)",
    "IntFunction": "n -> new Integer[n]",
    **{f"To{kind}Function": "a -> -hash(a) / 2" for kind in ("Int", "Long", "Double")},
    **{f"{kind}Operator": "a -> a * 3 + 1" for kind in ("IntUnary", "LongUnary")},
    **{f"{kind}Operator": "(a, b) -> a * 3 - b" for kind in ("IntBinary", "LongBinary")},
    **{f"IntTo{kind}Function": "a -> a * a" for kind in ("Long", "Double")},
}

# What the JDK has had only since Java 19 or 21. A subject calls these only if its release is not 17.
NEWER = re.compile(r"new\w*Hash(Map|Set)|.*[sS]equenced|put(First|Last)|reversed")
NEWER_THAN_DEQUES = re.compile(r"(add|get|remove)(First|Last)\(")
NEWER_THAN_NAVIGABLE = re.compile(r"(first|last|poll\w+)Entry")


@dataclass(frozen=True)
class Subject:
    name: str
    type: str
    """In java/. Its constructors and static methods are called too, unless `own_methods` is false."""

    ways: tuple[str, ...] = ()
    """Expressions that make the object whose methods are called. Rounds take them in turn."""

    arguments: dict[str, str] = field(default_factory=dict)
    """Replaces entries of ARGUMENTS. A key is a type, or `SIGNATURES/TYPE` with a regular expression
    that matches the start of a signature. `SIGNATURES/N` names one argument by its position."""

    skip: str = "$^"
    """Matches the start of signatures, such as `add(int,Object)` or `new(int)`."""

    also: tuple[str, ...] = ()
    """Further expressions, which take their turn among the methods."""

    state: str = "it"
    detail: str = "CLASSES"
    """What is compared of exceptions: MESSAGES, CLASSES, or FAMILIES, where all bad indexes are alike."""

    calls: int = 12
    """Of each method."""

    steps: int = 25
    """Calls on one object."""

    own_methods: bool = True
    result: str = "{}"
    release: int = 17


def _simple(descriptor):
    return re.split("[.$]", source_name(descriptor))[-1]


def _methods(subject):
    """Each signature once, with its method."""
    found = {}
    for file in library.lineage(f"java/{subject.type}"):
        is_own = file.name == f"java/{subject.type}"
        for method in file.methods:
            is_new = method.name == "<init>"
            if is_new or method.flags & ACC_STATIC:
                wanted = is_own and subject.own_methods
                wanted &= not (is_new and file.flags & (ACC_ABSTRACT | ACC_INTERFACE))
            else:
                wanted = subject.ways and file.name not in ("java/lang/Object", "java/lang/Comparable")
            if wanted and method.flags & (ACC_PUBLIC | ACC_SYNTHETIC) == ACC_PUBLIC:
                types = ",".join(map(_simple, split_method(method.descriptor)[0]))
                found.setdefault(f"{'new' if is_new else method.name}({types})", method)
    wanted = (key for key in sorted(found) if not re.match(subject.skip, key))
    return {key: found[key] for key in wanted if subject.release > 17 or not _is_newer(subject, key)}


def _is_newer(subject, signature):
    supertypes = {file.name.removeprefix("java/util/") for file in library.lineage(f"java/{subject.type}")}
    return "Comparator" not in supertypes and (
        NEWER.match(signature)
        or (NEWER_THAN_DEQUES.match(signature) and "Deque" not in supertypes)
        or (NEWER_THAN_NAVIGABLE.match(signature) and "NavigableMap" not in supertypes)
    )


def _argument(subject, signature, position, descriptor):
    simple = _simple(descriptor)
    expression = subject.arguments.get(simple, ARGUMENTS.get(simple))
    for key, replacement in subject.arguments.items():
        signatures, _, which = key.rpartition("/")
        if signatures and which in (simple, str(position)) and re.match(signatures, signature):
            expression = replacement
    assert expression, f"{subject.name}.{signature} needs a way to draw a {simple}"
    cast = f"({source_name(descriptor).replace('$', '.')})"
    return f"{cast} ({expression})" if "->" in expression else f"{cast} arg({cast} ({expression}))"


def _call(subject, java_type, signature, method):
    parameters, result = split_method(method.descriptor)
    arguments = ", ".join(_argument(subject, signature, *pair) for pair in enumerate(parameters))
    if method.name == "<init>":
        return f"return new {java_type}({arguments});"
    call = f"{java_type if method.flags & ACC_STATIC else 'it'}.{method.name}({arguments})"
    return f"{call}; return NOTHING;" if result == "V" else f"return {subject.result.format(call)};"


def source(subject):
    java_type = "java." + re.sub("[/$]", ".", subject.type)
    calls = {key: _call(subject, java_type, key, method) for key, method in _methods(subject).items()}
    calls |= {f"also{number}()": f"return {text};" for number, text in enumerate(subject.also)}
    ways = subject.ways or ("null",)
    rounds = max(len(ways), -(-len(calls) * subject.calls // subject.steps))
    names = ", ".join(f'"{signature}"' for signature in calls)
    return "\n".join(
        [
            *(f"import java.{package}.*;" for package in PACKAGES),
            "import support.*;",
            f"public class {subject.name}Calls extends Exercise {{",
            f"{java_type} it;",
            "protected void make(int way) throws Throwable { switch (way) {",
            *(f"case {number}: it = {way}; break;" for number, way in enumerate(ways)),
            "}}",
            "protected Object call(int method) throws Throwable { switch (method) {",
            *(f"case {number}: {call}" for number, call in enumerate(calls.values())),
            "default: throw new Error(); }}",
            f"protected Object state() throws Throwable {{ return {subject.state}; }}",
            "protected void start(int rounds) throws Throwable {",
            f"run(new String[] {{{names}}}, {len(ways)},",
            f"rounds > 0 ? rounds : {rounds}, {subject.steps}, {subject.detail}); }}}}",
        ]
    )
