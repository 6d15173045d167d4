"""java.nio."""

from classlib.exercises import Subject

LITTLE = ".order(ByteOrder.LITTLE_ENDIAN)"
BYTES = "ByteBuffer.wrap(on(Arrays.copyOf(bytes(), 45)))"
# Which error wins when a read-only buffer is put into itself differs among the JDK's own classes.
ARGUMENTS = {
    "int": "between(-1, 12)",
    r"put(Int)?\(int\)/0": "anInt()",
    r"put(Int)?\(int,int\)/1": "anInt()",
    r"(get|put)\(.*,int,int\)/int": "between(-1, 4)",
    "align.*/int": "oneOf(1, 2, 3, 4, 8)",
    "limit/0": "between(-1, 50)",
    "ByteOrder": "oneOf(ByteOrder.BIG_ENDIAN, ByteOrder.LITTLE_ENDIAN)",
    "ByteBuffer": "oneOf(ByteBuffer.wrap(bytes()), it.duplicate(), it.isReadOnly() ? it.slice() : it)",
    "IntBuffer": "oneOf(IntBuffer.wrap(ints()), it.duplicate(), it.isReadOnly() ? it.slice() : it)",
    "equals/0": "oneOf((Object) it.duplicate(), it.duplicate().clear(), word(), null)",
    "double": "between(-9, 9) / 7.0",
    "float": "between(-9, 9) / 7f",
}
NO_ARRAY_IN_THE_JDK = "array|hasArray"


def buffers(name, type, *ways, arguments=ARGUMENTS, **options):
    state = "new Object[] {it, it.order(), it.isReadOnly(), it.duplicate().clear().hashCode(), base}"
    also = ("it.slice().order()", "it.duplicate().order()", "it.asReadOnlyBuffer().order()")
    also += ("it.mark().position(it.limit()).duplicate().reset()",)
    if type == "ByteBuffer":
        also += ("it.asIntBuffer().order()", "it.asIntBuffer().put(0, anInt()).get()")
    options = {"state": state, "also": also, "detail": "FAMILIES", "steps": 8, "calls": 10, **options}
    return Subject(name, f"nio/{type}", ways, arguments, **options)


def typed(kind, *more, **options):
    """Those whose views have no array."""
    element, name = kind.lower(), f"{kind}Buffer"
    array = (
        f"{name}.allocate(11).put(ByteBuffer.wrap(Arrays.copyOf(bytes(), 88)).as{name}().limit(11)).clear()"
    )
    ways = (
        array,
        f"{array}.position(2).slice()",
        f"{array}.asReadOnlyBuffer()",
        f"{BYTES}.as{name}()",
        f"{BYTES}.slice(2, 39){LITTLE}.position(1).as{name}()",
        f"{BYTES}.asReadOnlyBuffer().as{name}()",
        f"ByteBuffer.allocateDirect(40).as{name}()",
        *more,
    )
    arguments = ARGUMENTS | {
        name: f"oneOf({array}.position(8), it.duplicate(), it.isReadOnly() ? it.slice() : it)",
        f"{element}[]": f"{array}.array()",
    }
    return buffers(name, name, *ways, arguments=arguments, calls=8, **options)


BUFFERS = [
    *map(typed, ("Short", "Long", "Float", "Double")),
    typed("Char", "CharBuffer.wrap(text())", "CharBuffer.wrap(text()).slice()", skip="read"),
    buffers(
        "ByteBuffer",
        "ByteBuffer",
        BYTES,
        BYTES + LITTLE,
        f"{BYTES}.position(3).slice(){LITTLE}",
        f"{BYTES}.slice(5, 9)",
        f"{BYTES}.asReadOnlyBuffer()",
    ),
    buffers("DirectBuffer", "ByteBuffer", "ByteBuffer.allocateDirect(21)", skip=NO_ARRAY_IN_THE_JDK, calls=2),
    buffers(
        "IntBuffer",
        "IntBuffer",
        "IntBuffer.wrap(on(Arrays.copyOf(ints(), 11)))",
        "IntBuffer.wrap(on(new int[14])).position(2).slice()",
        "IntBuffer.wrap(ints()).asReadOnlyBuffer()",
    ),
    buffers(
        "IntView",
        "IntBuffer",
        f"{BYTES}.asIntBuffer()",
        f"{BYTES}{LITTLE}.asIntBuffer()",
        f"{BYTES}.position(1).asIntBuffer().position(2).slice()",
        f"{BYTES}.slice(2, 39){LITTLE}.position(1).asIntBuffer()",
        f"{BYTES}.asReadOnlyBuffer().asIntBuffer()",
        "ByteBuffer.allocateDirect(30).asIntBuffer()",
        skip=NO_ARRAY_IN_THE_JDK,
        calls=15,
    ),
]
