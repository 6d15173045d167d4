"""Strings, characters, numbers and `Math`."""

from classlib.exercises import Subject

TRANSCENDENTAL = r"(a?(sin|cos|tan)[h2]?|exp(m1)?|log(10|1p)?|pow|cbrt|hypot)\("
REGEX = 'oneOf(",", "a", "", "b*", "\\\\s+", "(a)|b", "|", ".", "[ab]", "\\\\.")'
ENCODING = 'oneOf(encoding(), encoding(), "none")'


def box(name, draw):
    arguments = {
        "int": "anInt()",
        "String": "numeral()",
        name: draw,
        "Object": f"oneOf(it, {draw}, 1L, null)",
        r"\w+\(String,int|to\w*String/1": "radix()",
        "get/String": 'oneOf("unset", "", null)',
    }
    return Subject(
        name,
        f"lang/{name}",
        (draw,),
        arguments,
        r"\w+\(CharSequence|parseUnsigned",
        detail="MESSAGES",
        calls=40,
        steps=10,
    )


def builder(name):
    arguments = {"Object": "oneOf(word(), item(), null)", "(new|setLength|ensure)/int": "between(-1, 40)"}
    arguments |= {"appendCodePoint/0": "codePoint()", r"(append\(|insert)/String": "oneOf(word(), null)"}
    return Subject(name, f"lang/{name}", (f"new {name}(text())",), arguments, "capacity", steps=12)


def math(name):
    ints = {"int": "anInt()", "scalb/1": "between(-1100, 1100)"}
    return [
        Subject(name, f"lang/{name}", (), ints, f"random|{TRANSCENDENTAL}", calls=30),
        # Only the last bits may differ, and a float has none of those.
        Subject(
            f"Rounded{name}", f"lang/{name}", skip=f"(?!{TRANSCENDENTAL})", calls=60, result="(float) {}"
        ),
    ]


LANG = [
    Subject(
        "String",
        "lang/String",
        ("text()",),
        {
            "Object": "oneOf(it, text(), null, 1)",
            "Iterable": "Arrays.asList(word(), word())",
            "int[]": "new int[] {codePoint(), codePoint(), 'a'}",
            "(new.byte|getBytes)/String": ENCODING,
            r"(split|matches|replaceAll|replaceFirst)/0": REGEX,
            r"(lastI|i)ndexOf\(int/0": "oneOf(97, 98, -1, 0x1F600, 0xD83D)",
            "(compareTo|equals|contentEquals)/String": "oneOf(text(), it.toUpperCase(), it.toLowerCase())",
            "replace/char": "oneOf('a', 'b', aChar())",
            "offsetBy/1": "between(-3, 3)",
        },
        calls=30,
        steps=6,
    ),
    builder("StringBuilder"),
    builder("StringBuffer"),
    Subject(
        "Character",
        "lang/Character",
        ("aChar()",),
        {
            "int": "codePoint()",
            "Character": "aChar()",
            "Object": "oneOf(it, aChar(), null)",
            "CharSequence": "text()",
            "(codePoint|offsetBy)/int": "index()",
            r"toChars\(int,/2": "index()",
            "forDigit/0": "between(-1, 37)",
            "(digit|forDigit)/1": "radix()",
        },
        calls=40,
    ),
    box("Boolean", "coin()"),
    box("Byte", "(byte) anInt()"),
    box("Short", "(short) anInt()"),
    box("Integer", "anInt()"),
    box("Long", "aLong()"),
    *(
        Subject(
            f"{name}Parsing",
            f"lang/{name}",
            (),
            {
                "String": "numeral()",
                "CharSequence": "String.valueOf(numeral())",
                "int": "below(3)",
                r".*String,/1": "radix()",
                "parse/3": "radix()",
            },
            r"(?!\w+\(CharSequence|parseUnsigned)",
            detail="FAMILIES",
            calls=60,
        )
        for name in ("Integer", "Long")
    ),
    box("Float", "(float) aDouble()"),
    box("Double", "aDouble()"),
    *math("Math"),
    math("StrictMath")[0],
]
