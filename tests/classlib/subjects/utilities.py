"""The rest of `java.util`, and `BigInteger`."""

from classlib.exercises import Subject

SPANS = "Patterns.spans(Pattern.compile(arg(Patterns.any()), arg(Patterns.flags())), arg(Patterns.input()))"
DATE = "new Date(bits() * 3000L)"
ZONE = 'TimeZone.getTimeZone(oneOf("UTC", "GMT", "GMT+5:30", "GMT-08", "GMT+0130", "GMT+24", "Nowhere"))'


def atomic(name, *ways, **arguments):
    return Subject(
        name, f"util/concurrent/atomic/{name}", ways, {"long": "below(3)", "int": "below(3)", **arguments}
    )


def checksum(name):
    return Subject(
        name,
        f"util/zip/{name}",
        (f"new {name}()",),
        {r"update\(int/0": "anInt()"},
        "new",
        state="it.getValue()",
        calls=40,
    )


UTILITIES = [
    Subject(
        "Arrays",
        "util/Arrays",
        (),
        {
            "Class": "Object[].class",
            "IntFunction": "n -> n",
            "Object": "item()",
            "copyOf/int": "between(-1, 14)",
        },
        calls=10,
    ),
    Subject(
        "Collections",
        "util/Collections",
        (),
        {"Object": "item()", "rotate/1": "anInt()", "newSetFromMap/0": "new HashMap()"},
        r"shuffle\(List\)",
        detail="FAMILIES",
    ),
    Subject(
        "Objects",
        "util/Objects",
        (),
        {
            "compare/Object": "item()",
            "Comparator": "Comparator.reverseOrder()",
            "requireNonNull\\(/Supplier": "() -> word()",
        },
        detail="MESSAGES",
    ),
    Subject("ListFactories", "util/List", arguments={"Object": "below(40) == 0 ? null : item()"}, calls=3),
    Subject("SetFactories", "util/Set", result="new TreeSet({})", calls=3),
    Subject(
        "MapFactories",
        "util/Map",
        arguments={"Entry[]": "pairs().entrySet().toArray(new Map.Entry[0])", "Object": "below(60)"},
        skip="entry",
        result="new TreeMap({})",
        calls=3,
    ),
    Subject("Entry", "util/AbstractMap$SimpleEntry", ("new AbstractMap.SimpleEntry(item(), null)",)),
    Subject(
        "Comparator",
        "util/Comparator",
        ("(Comparator<Integer>) (a, b) -> a / 3 - b / 3",),
        {"Object": "item()", "Function": "a -> hash(a) % 2", "Comparator": "Comparator.reverseOrder()"},
        calls=3,
    ),
    Subject(
        "Optional",
        "util/Optional",
        ("Optional.of(item())", "Optional.empty()"),
        {
            r"or\(/0": "() -> Optional.of(1)",
            "flatMap/0": "a -> Optional.ofNullable(mix(a, 1))",
            "orElseThrow/0": "() -> new IOException()",
        },
        detail="MESSAGES",
    ),
    Subject(
        "BitSet",
        "util/BitSet",
        ("BitSet.valueOf(longs())", "new BitSet()"),
        {
            "int": "below(9) == 0 ? between(-2, 0) : below(200)",
            "BitSet": "BitSet.valueOf(longs())",
            "long[]": "new long[] {below(99), 1L << below(64), 0}",
        },
        "size",
        state="it.toLongArray()",
    ),
    Subject(
        "Random",
        "util/Random",
        ("new Random(aLong())",),
        {"int": "anInt()", "double": "anInt() / 8.0"},
        r"new\(\)|nextGaussian",
        ("(float) it.nextGaussian()",),
        detail="MESSAGES",
        calls=30,
    ),
    Subject("EventObject", "util/EventObject", ("new EventObject(item())",)),
    Subject(
        "StringJoiner",
        "util/StringJoiner",
        ('new StringJoiner(",", word(), word())',),
        {"StringJoiner": "oneOf(it, new StringJoiner(word()))"},
        steps=6,
    ),
    Subject(
        "StringTokenizer",
        "util/StringTokenizer",
        ("new StringTokenizer(text())", "new StringTokenizer(text(), word(), coin())"),
        state="it.countTokens()",
        steps=6,
        calls=30,
    ),
    Subject(
        "Date",
        "util/Date",
        (DATE,),
        {"Date": f"oneOf(it, {DATE})", "long": "bits() * 3000L"},
        r"new\(\)",
        steps=4,
    ),
    Subject(
        "TimeZone",
        "util/TimeZone",
        (ZONE,),
        {"long": "bits() * 3000L", "Date": DATE},
        "set|getAvailable|getOffset.int|toString",
        steps=4,
    ),
    Subject(
        "Calendar",
        "util/GregorianCalendar",
        (f"Dates.at({DATE}, {ZONE})",),
        {
            "int": "between(0, 40)",
            "long": "bits() * 3000L",
            "Date": DATE,
            "TimeZone": ZONE,
            "Calendar": f"Dates.at({DATE}, {ZONE})",
            "Object": f"oneOf(it.clone(), Dates.at({DATE}, {ZONE}), null)",
            r"(new|set)\(int,int,int|isLeap/0": "between(1890, 2110)",
            r"(get\w*|isSet)\(int/0": "below(17)",
            "clear/0": "between(2, 16)",
            "setFirstDay/0": "between(1, 7)",
            "setMinimal/0": "between(1, 7)",
            r"(set|add|roll)\(int,\w+\)/0": "between(2, 14)",
            r"add/1": "between(-40, 40)",
        },
        r"new\((TimeZone|Locale)?(,Locale)?\)|hashCode|toString",
        ("Dates.fields(it)",) * 2,
        calls=15,
        steps=8,
    ),
    Subject(
        "BigInteger",
        "math/BigInteger",
        ("big()",),
        {
            "BigInteger": "big()",
            "Object": "oneOf(big(), it.add(BigInteger.ZERO))",
            "int": "between(-3, 99)",
            "pow/0": "between(-1, 5)",
            "modPow/0": "BigInteger.valueOf(between(-9, 40))",
            "String": "String.valueOf(numeral())",
            r"new\(int/0": "between(-1, 2)",
            r"(new\(String|toString)/int": "radix()",
        },
        also=("it.multiply(arg(big())).divideAndRemainder(arg(big()))",) * 5,
        state="it.hashCode()",
        steps=3,
    ),
    Subject(
        "Base64Encoder",
        "util/Base64$Encoder",
        ("Base64.getEncoder()", "Base64.getUrlEncoder().withoutPadding()", "Base64.getMimeEncoder()"),
        skip="without|wrap",
        state="NOTHING",
    ),
    Subject(
        "Base64Decoder",
        "util/Base64$Decoder",
        ("Base64.getDecoder()", "Base64.getUrlDecoder()"),
        {
            "String": "Base64.getEncoder().encodeToString(bytes()).substring(below(5) / 4)"
            ' + oneOf("", "", "", "=", "A")'
        },
        skip="wrap",
        state="NOTHING",
        calls=60,
    ),
    checksum("CRC32"),
    checksum("Adler32"),
    atomic("AtomicBoolean", "new AtomicBoolean()"),
    atomic("AtomicInteger", "new AtomicInteger()"),
    atomic("AtomicLong", "new AtomicLong()"),
    atomic("AtomicReference", "new AtomicReference()", Object="below(3)"),
    Subject(
        "Formatter",
        "util/Formatter",
        skip="",
        also=("String.format(arg(Formats.specifier()), arg(Formats.value()))",),
        calls=1500,
    ),
    Subject(
        "TimeUnit",
        "util/concurrent/TimeUnit",
        ("oneOf(TimeUnit.values())",),
        {"TimeUnit": "oneOf(TimeUnit.values())", "String": 'oneOf("DAYS", "days")', "Enum": "TimeUnit.HOURS"},
        "sleep|timed|hashCode|compareTo",
        detail="MESSAGES",
        steps=5,
    ),
    Subject(
        "Scanner",
        "util/Scanner",
        (
            "new Scanner(on(Streams.tokens()))",
            'new Scanner(on(Streams.tokens())).useDelimiter(oneOf(",", "\\\\s*,\\\\s*", "\\\\n", "\\\\A"))',
        ),
        {"Pattern": 'Pattern.compile("[ ,]+")', "String": '"\\\\s+"', "int": "oneOf(2, 10, 16)"},
        "new|close|forEach|match",
        ("it.next()", "it.nextLine()", "it.nextInt()"),
        "base",
        calls=30,
        steps=10,
    ),
    Subject(
        "Properties",
        "util/Properties",
        ("new Properties()",),
        {
            "Reader": "new StringReader(arg(Streams.settings()))",
            "InputStream": "new ByteArrayInputStream(arg(Streams.settings()).getBytes())",
        },
        r"(?!load|[gs]etProperty|string)",
        calls=100,
        steps=3,
    ),
    Subject(
        "Matcher",
        "util/regex/Matcher",
        ("Pattern.compile(on(Patterns.any()), Patterns.flags()).matcher(Patterns.input())",),
        {
            "String": 'oneOf("x", "$0", "<$1>", "\\\\$", "$", "${n}", "n")',
            "CharSequence": "Patterns.input()",
            "Function": 'a -> "$0$0"',
            "(group|start|end)/int": "between(-1, 2)",
        },
        # After a failed search the JDK's matcher keeps parts of an earlier empty match, so reset it.
        skip=r"requireEnd|hitEnd|use|toMatchResult|find\(\)|replaceAll|matches|lookingAt",
        also=(
            *(f"it.{search}() || it.reset() == null" for search in ["find"] * 6 + ["matches", "lookingAt"]),
            'new Object[] {it.replaceAll("<$0>"), it.reset()}',
            "new Object[] {it.replaceAll(match -> match.group() + match.end()), it.reset()}",
        ),
        state="base",
        calls=25,
        steps=15,
    ),
    Subject(
        "Pattern",
        "util/regex/Pattern",
        ("Pattern.compile(Patterns.any())",),
        {"String": "Patterns.any()", "CharSequence": "Patterns.input()", "compile/int": "Patterns.flags()"},
        "as|flags",
        (SPANS,) * 20 + ("Pattern.compile(arg(Patterns.soup()))",) * 10,
        state="NOTHING",
        calls=25,
    ),
]
