"""Java programs that are too long or too regular to keep as files."""

import random

_CONSTANTS = {
    "int": "0 1 -1 2 7 -8 31 32 255 65536 0x7FFFFFFF 0x80000000",
    "long": "0L 1L -1L 2L -7L 64L 0xFFFFFFFFL 0x7FFFFFFFFFFFFFFFL 0x8000000000000000L",
    "float": "0f -0f 1f -2f 0.1f Float.NaN Float.POSITIVE_INFINITY Float.MIN_VALUE",
    "double": "0.0 -0.0 1.0 -2.0 0.1 Double.NaN Double.NEGATIVE_INFINITY Double.MAX_VALUE",
}
_ARITHMETIC = ["+", "-", "*", "/", "%"]
_BITWISE = ["&", "|", "^", "<<", ">>", ">>>"]
_COMPARISONS = ["<", "<=", "==", "!=", ">=", ">"]


def _program(name, members, main):
    body = "\n".join(members)
    return (
        f"import static support.Out.*;\npublic class {name} {{\n{body}\n"
        f"public static void main(String[] args) {{\n{main}\n}}\n}}\n"
    )


def _constant_operands():
    """A translator is tempted to treat a constant operand specially."""
    members, main = [], []
    for kind, constants in _CONSTANTS.items():
        operators = [op for op in _ARITHMETIC if op not in "/%"] + ["<", ">=", "=="]
        operators += _BITWISE if kind in ("int", "long") else []
        for number, constant in enumerate(constants.split()):
            lines = [f"fold(a {op} {constant}); fold({constant} {op} a);" for op in operators]
            for division in (f"a / {constant}", f"a % {constant}", f"{constant} / a", f"{constant} % a"):
                lines.append(f"try {{ fold({division}); }} catch (ArithmeticException e) {{ fold(99); }}")
            members.append(f"static void with{number}({kind} a) {{ {' '.join(lines)} }}")
            main.append(
                f'for ({kind} a : support.Corners.{kind}s()) with{number}(a); row("{kind} {constant}");'
            )
    return _program("ConstantOperands", members, "\n".join(main))


def _huge_methods():
    """Near the 64 KiB limit javac turns to goto_w; past 255 locals and constants, to wide and ldc_w."""
    steps = "\n".join(f"x = x * 31 + {100_000 + i} ^ x >>> {i % 31};" for i in range(2400))
    branches = "\n".join(f"if ((x & {1 << i % 30}) != 0) x += {i}; else x ^= {i * 7};" for i in range(400))
    cases = "\n".join(f"case {i}: x += {i * i};{' break;' * (i % 3 > 0)}" for i in range(600))
    kinds = ["int", "long", "float", "double", "int[]"] * 60
    declared = " ".join(
        f"{kind} v{i} = {f'{{x + {i}}}' if kind == 'int[]' else f'x + {i}'};" for i, kind in enumerate(kinds)
    )
    used = " ".join(f"fold(v{i}{'[0]' * (kind == 'int[]')});" for i, kind in enumerate(kinds))
    parameters = range(255)
    members = [
        f"static int straight(int x) {{ for (int lap = 0; lap < 3; lap++) {{ {steps} }} return x; }}",
        f"static int branchy(int x) {{ {branches} return x; }}",
        f"static int cases(int x) {{ switch (x) {{ {cases} }} return x; }}",
        f"static void locals(int x) {{ {declared} v295 += 1000; support.Heap.churn(); {used} }}",
        f"static int widest({', '.join(f'int p{i}' for i in parameters)}) {{ return p0 - p127 * p254; }}",
        f"static final short[] TABLE = {{{', '.join(str(i * 37 % 999) for i in range(1000))}}};",
    ]
    main = f"""say(straight(1)); say(branchy(12345)); locals(3); row("locals");
        for (int i = -1; i < 602; i++) fold(cases(i)); row("cases");
        say(widest({", ".join(map(str, parameters))})); for (short s : TABLE) fold(s); row("table");"""
    return _program("HugeMethods", members, main)


def _deep_nesting():
    """Python refuses more than 20 nested loops or handlers, 100 indents and 200 parentheses."""
    loops = "".join(f"l{i}: for (int i{i} = 0; i{i} < {1 + (i % 8 == 0)}; i{i}++) {{ " for i in range(40))
    ifs = "".join(f"if (x > {i}) {{ x ^= {i << 10}; " for i in range(130))
    ladder = "".join(f"if (x == {i}) x = {i * i}; else " for i in range(250))
    catches = "".join(f" }} catch (Error e) {{ x += {i}; if (x % 17 != 0) throw e; }}" for i in range(40))
    right = "".join(f"x {'+-*^'[i % 4]} (" for i in range(120)) + "1" + ")" * 120
    left = "x" + "".join(f" {'+-'[i % 2]} x * {i}" for i in range(400))
    either = " || ".join(f"x == {i * 3} && x != {i * 5}" for i in range(150))
    bodies = [
        f"{loops} x++; if (x % 7 == 0) continue l8; if (x > 140) break l1; {'}' * 40} return x;",
        f"{ifs} {'x++; } ' * 130} return x;",
        f"{ladder} x = -x; return x;",
        f"{'try { ' * 40} if (x >= 0) throw new Error(); {catches} return x;",
        f"{'synchronized (DeepNesting.class) { ' * 25} x++; {'}' * 25} return x;",
        f"return {right};",
        f"return {left};",
        f"return {either} ? 1 : 0;",
        f"return {'same(' * 100} x {')' * 100};",
    ]
    members = [f"static int nest{i}(int x) {{ {body} }}" for i, body in enumerate(bodies)]
    members.append("static int same(int x) { return x + 1; }")
    calls = " ".join(
        f'try {{ say(nest{i}(x)); }} catch (Error e) {{ thrown("nest{i}", e); }}' for i in range(len(bodies))
    )
    return _program("DeepNesting", members, f"for (int x : new int[] {{0, 3, 129, 249, 447}}) {{ {calls} }}")


class _RandomCode:
    """Statements and expressions of mixed types, whose side effects fall on their own operands."""

    PLACES = ("i", "j", "l", "f", "d", "b", "c", "si", "sl", "o.fi", "o.fl", "o.fs", "ia[i & 3]", "la[j & 3]")
    PLACES += ("ba[j & 7]", "ia[j % 5]", "o.next.fi")

    def __init__(self, seed):
        self.random = random.Random(seed)

    def condition(self, depth):
        pick = self.random.choice
        if depth > 0 and self.random.random() < 0.3:
            return f"({self.condition(depth - 1)} {pick(['&&', '||', '^'])} !{self.condition(depth - 1)})"
        return f"({pick(self.PLACES)} {pick(_COMPARISONS)} {self.value(depth)})"

    def value(self, depth):
        pick = self.random.choice
        if depth == 0:
            return pick([*self.PLACES, "3", "-1", "1000003", "0x123456789L", "0.75f"])
        a, b, place = self.value(depth - 1), self.value(depth - 1), pick(self.PLACES)
        return pick(
            [
                f"({a} {pick('+-*')} {b})",
                f"({place} {pick(_ARITHMETIC)} {b})",
                f"(({pick(['int', 'long'])}) {a} {pick(_BITWISE)} (int) {b})",
                f"(({pick(['byte', 'char', 'short', 'int', 'long', 'float', 'double'])}) {a})",
                f"({place} {pick('+-*')}= {a})",
                f"({place}{pick(['++', '--'])} + {a})",
                f"({self.condition(depth - 1)} ? {a} : {b})",
                f"o.stir({a}, (int) {b})",
            ]
        )

    def statement(self, depth):
        pick = self.random.choice
        if depth == 0:
            return pick(
                [f"fold({self.value(3)});", f"{pick(self.PLACES)} += {self.value(2)};", "o = o.next;"]
            )
        a, b, test = self.statement(depth - 1), self.statement(depth - 1), self.condition(1)
        lap = f"k{depth}"
        leave = pick(["break", "continue"])
        return pick(
            [
                f"{a} {b}",
                f"if {test} {{ {a} }} else {{ {b} }}",
                f"for (int {lap} = 0; {lap} < 3; {lap}++) {{ {a} if {test} {leave}; {b} }}",
                f"try {{ {a} }} catch (RuntimeException e{depth}) {{ fold(i); }} {b}",
                f"try {{ {a} }} finally {{ {self.statement(0)} }}",
                f"switch (j & 3) {{ case 0: {a} case 1: j++; break; case 2: {b} }}",
            ]
        )


def _random_code(methods=24):
    members = [
        "static int si; static long sl; int fi; long fl; short fs; RandomCode next;",
        "int stir(double x, int y) { si += y; sl ^= (long) x; next = next.next.next.copy(); return ++fi; }",
        "RandomCode copy() { RandomCode c = new RandomCode(); c.next = c; c.fi = fi + 1; return c; }",
    ]
    for seed in range(methods):
        code = _RandomCode(seed)
        body = "\n".join(
            f"try {{ {code.statement(2)} }} catch (RuntimeException e) {{ say(e.getClass()); }}"
            for _ in range(3)
        )
        members.append(f"""static void seed{seed}(int i, int j, long l, float f, double d, byte b, char c) {{
            RandomCode o = new RandomCode().copy();
            int[] ia = {{1, -2, 3, 1 << 30}}; long[] la = {{5, -6, 7, 1L << 62}}; byte[] ba = new byte[8];
            {body}
            {" ".join(f"fold({place});" for place in code.PLACES if "%" not in place)} }}""")
    main = "\n".join(
        f"for (int n = 0; n < 4; n++) seed{seed}(n * 715827883, 7 - n * n, -3L << 20 * n, n / 3f, 1e3 - n, "
        f'(byte) (n * 99), (char) -n); row("seed {seed}");'
        for seed in range(methods)
    )
    return _program("RandomCode", members, main)


SOURCES = {
    "ConstantOperands.java": _constant_operands(),
    "HugeMethods.java": _huge_methods(),
    "DeepNesting.java": _deep_nesting(),
    "RandomCode.java": _random_code(),
}
