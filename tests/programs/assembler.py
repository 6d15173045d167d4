"""A small class-file assembler, for bytecode that today's javac does not emit.

    .class 49 public Name            the major version, flags and name; a text may hold many classes
    .super Base
    .implements Face
    .field static count I [VALUE]    flags, name, descriptor, and a ConstantValue
    .method public static f (I)V     flags, name, descriptor
    .catch Type from to handler      `any` catches everything
    again:  iinc 1 -1 ; iload 1 ; ifne again         # ` ; ` parts the instructions of a line
    ldc String "some text" ; getfield Owner name I ; tableswitch 0 zero one other
    lookupswitch 5 five 9 nine other ; .print I      the default comes last; .print pops and prints

Words are split as a shell would. `wide` is added where an operand needs it. No stack maps are
written, so branching code needs a version of 50 or less.
"""

import shlex
import struct
import zipfile


def _typed(suffix, types="ilfda"):
    return " ".join(kind + suffix for kind in types)


def _numbered(suffix):
    return " ".join(f"{kind}{suffix}_{slot}" for kind in "ilfda" for slot in range(4))


MNEMONICS = f"""
    nop aconst_null iconst_m1 iconst_0 iconst_1 iconst_2 iconst_3 iconst_4 iconst_5 lconst_0 lconst_1
    fconst_0 fconst_1 fconst_2 dconst_0 dconst_1 bipush sipush ldc ldc_w ldc2_w
    {_typed("load")} {_numbered("load")} {_typed("aload", "ilfdabcs")}
    {_typed("store")} {_numbered("store")} {_typed("astore", "ilfdabcs")}
    pop pop2 dup dup_x1 dup_x2 dup2 dup2_x1 dup2_x2 swap
    {" ".join(_typed(name, "ilfd") for name in ("add", "sub", "mul", "div", "rem", "neg"))}
    {" ".join(_typed(name, "il") for name in ("shl", "shr", "ushr", "and", "or", "xor"))}
    iinc i2l i2f i2d l2i l2f l2d f2i f2l f2d d2i d2l d2f i2b i2c i2s lcmp fcmpl fcmpg dcmpl dcmpg
    ifeq ifne iflt ifge ifgt ifle if_icmpeq if_icmpne if_icmplt if_icmpge if_icmpgt if_icmple
    if_acmpeq if_acmpne goto jsr ret tableswitch lookupswitch {_typed("return")} return
    getstatic putstatic getfield putfield invokevirtual invokespecial invokestatic invokeinterface
    invokedynamic new newarray anewarray arraylength athrow checkcast instanceof monitorenter monitorexit
    wide multianewarray ifnull ifnonnull goto_w jsr_w
""".split()

_OPCODES = {name: code for code, name in enumerate(MNEMONICS)}
_LOCAL_OPERAND = {*_typed("load").split(), *_typed("store").split(), "ret"}
_ARRAY_TYPES = dict(zip("ZCFDBSIJ", range(4, 12), strict=True))
_NUMBERS = {"I": (3, ">i", int), "F": (4, ">f", float), "J": (5, ">q", int), "D": (6, ">d", float)}
_FLAGS = {"public": 1, "private": 2, "protected": 4, "static": 8, "final": 0x10, "synchronized": 0x20}
_FLAGS |= {"super": 0x20, "native": 0x100, "interface": 0x200, "abstract": 0x400}
_MAX_STACK = 16
_MIN_LOCALS = 8


def assemble(text):
    """Return a dict from class name to class file."""
    classes = []
    for line in text.splitlines():
        words = [*shlex.split(line, comments=True), ";"]
        while words:
            end = words.index(";")
            statement, words = words[:end], words[end + 1 :]
            if statement[:1] == [".class"]:
                classes.append(_Class(*statement[1:]))
            elif statement:
                classes[-1].add(*statement)
    return {each.name: each.encode() for each in classes}


def write_jar(text, path):
    """A jar and not a folder, where classes `a` and `A` might be one file."""
    with zipfile.ZipFile(path, "w") as jar:
        for name, data in assemble(text).items():
            jar.writestr(
                zipfile.ZipInfo(f"{name}.class"), data
            )  # Undated, so that equal texts give equal jars.
    return path


def _u2(*values):
    return struct.pack(f">{len(values)}H", *values)


def _table(entries):
    return _u2(len(entries)) + b"".join(entries)


def _split_flags(words):
    count = next(i for i, word in enumerate(words) if word not in _FLAGS)
    return sum(_FLAGS[word] for word in words[:count]), *words[count:]


class _Pool:
    def __init__(self):
        self.indices = {}
        self.count = 1

    def _add(self, tag, body):
        entry = bytes([tag]) + body
        if entry not in self.indices:
            self.indices[entry] = self.count
            self.count += 2 if tag in (5, 6) else 1
        return self.indices[entry]

    def text(self, text):
        units = struct.iter_unpack(">H", text.encode("utf-16-be", "surrogatepass"))
        data = b"".join(chr(u).encode("utf-8", "surrogatepass") if u else b"\xc0\x80" for (u,) in units)
        return self._add(1, _u2(len(data)) + data)

    def type(self, name):
        return self._add(7, _u2(self.text(name)))

    def member(self, tag, owner, name, descriptor):
        return self._add(
            tag, _u2(self.type(owner), self._add(12, _u2(self.text(name), self.text(descriptor))))
        )

    def constant(self, kind, value):
        if kind == "Class":
            return self.type(value)
        if kind in ("String", "Ljava/lang/String;"):
            return self._add(8, _u2(self.text(value)))
        tag, layout, parse = _NUMBERS.get(kind, _NUMBERS["I"])
        return self._add(tag, struct.pack(layout, parse(value)))

    def attribute(self, name, body):
        return struct.pack(">HI", self.text(name), len(body)) + body


class _Class:
    def __init__(self, version, *words):
        self.version = int(version)
        self.flags, self.name = _split_flags(words)
        self.pool = _Pool()
        self.base = "java/lang/Object"
        self.interfaces, self.fields, self.methods = [], [], []

    def add(self, first, *rest):
        pool = self.pool
        if first == ".super":
            (self.base,) = rest
        elif first == ".implements":
            self.interfaces += [_u2(pool.type(name)) for name in rest]
        elif first == ".field":
            flags, name, descriptor, *values = _split_flags(rest)
            initial = [pool.attribute("ConstantValue", _u2(pool.constant(descriptor, v))) for v in values]
            self.fields.append(_u2(flags, pool.text(name), pool.text(descriptor)) + _table(initial))
        elif first == ".method":
            self.methods.append(_Method(pool, *_split_flags(rest)))
        else:
            self.methods[-1].add(first, *rest)

    def encode(self):
        body = _u2(self.flags, self.pool.type(self.name), self.pool.type(self.base))
        body += _table(self.interfaces) + _table(self.fields) + _table([m.encode() for m in self.methods])
        # Before 45.3 a Code attribute had another layout.
        head = _u2(0xCAFE, 0xBABE, 3 if self.version == 45 else 0, self.version, self.pool.count)
        return head + b"".join(self.pool.indices) + body + _table([])


class _Method:
    def __init__(self, pool, flags, name, descriptor):
        self.pool = pool
        self.head = _u2(flags, pool.text(name), pool.text(descriptor))
        self.code = bytearray()
        self.locals = _MIN_LOCALS
        self.labels, self.jumps, self.handlers = {}, [], []

    def add(self, first, *rest):
        if first.endswith(":"):
            self.labels[first[:-1]] = len(self.code)
            if rest:
                self.add(*rest)
        elif first == ".catch":
            self.handlers.append(rest)
        elif first == ".print":
            kind = "Ljava/lang/Object;" if rest == ("A",) else rest[0]
            self.add("invokestatic", "java/lang/String", "valueOf", f"({kind})Ljava/lang/String;")
            self.add("getstatic", "java/lang/System", "out", "Ljava/io/PrintStream;")
            self.add("swap")
            self.add("invokevirtual", "java/io/PrintStream", "println", "(Ljava/lang/String;)V")
        elif first in _LOCAL_OPERAND or first == "iinc":
            self._local(first, *map(int, rest))
        else:
            start = len(self.code)
            self.code.append(_OPCODES[first])
            if first.endswith("switch"):
                self._switch(first, rest, start)
            elif first.startswith(("if", "goto", "jsr")):
                self._jump(rest[0], start, ">i" if first.endswith("_w") else ">h")
            elif rest:
                self.code += self._operands(first, *rest)

    def _local(self, name, slot, *step):
        self.locals = max(self.locals, slot + 2)
        wide = slot > 255 or any(not -128 <= s <= 127 for s in step)
        layout = ("Hh" if wide else "Bb")[: 1 + len(step)]
        self.code += bytes([_OPCODES["wide"]] * wide) + struct.pack(
            f">B{layout}", _OPCODES[name], slot, *step
        )

    def _jump(self, label, start, layout):
        self.jumps.append((len(self.code), layout, label, start))
        self.code += bytes(struct.calcsize(layout))

    def _switch(self, name, words, start):
        self.code += bytes(-len(self.code) % 4)
        *cases, default = words
        self._jump(default, start, ">i")
        if name == "tableswitch":
            low, *labels = cases
            self.code += struct.pack(">ii", int(low), int(low) + len(labels) - 1)
            for label in labels:
                self._jump(label, start, ">i")
        else:
            self.code += struct.pack(">i", len(cases) // 2)
            for key, label in zip(cases[::2], cases[1::2], strict=True):
                self.code += struct.pack(">i", int(key))
                self._jump(label, start, ">i")

    def _operands(self, name, *words):
        pool = self.pool
        if name in ("bipush", "sipush"):
            return struct.pack(">b" if name == "bipush" else ">h", int(words[0]))
        if name.startswith("ldc"):
            return struct.pack(">B" if name == "ldc" else ">H", pool.constant(*words))
        if name == "newarray":
            return bytes([_ARRAY_TYPES[words[0]]])
        if name == "invokeinterface":  # Its last word counts the argument slots.
            return _u2(pool.member(11, *words[:3])) + bytes([int(words[3]), 0])
        if name.startswith(("invoke", "get", "put")):
            return _u2(pool.member(10 if name.startswith("invoke") else 9, *words))
        return _u2(pool.type(words[0])) + bytes(map(int, words[1:]))

    def encode(self):
        if not self.code:
            return self.head + _table([])
        for position, layout, label, start in self.jumps:
            struct.pack_into(layout, self.code, position, self.labels[label] - start)
        handlers = [
            _u2(*(self.labels[label] for label in labels), 0 if kind == "any" else self.pool.type(kind))
            for kind, *labels in self.handlers
        ]
        body = struct.pack(">HHI", _MAX_STACK, self.locals, len(self.code)) + self.code
        return self.head + _table([self.pool.attribute("Code", body + _table(handlers) + _table([]))])
