"""Streams, readers, writers and encodings."""

from classlib.exercises import Subject
from classlib.subjects.lang import ENCODING

STREAM = {
    "long": "index()",
    "InputStream": "new ByteArrayInputStream(bytes())",
    "Reader": "new StringReader(text())",
    "DataInput": "it",
    "String": "text()",
    "new/int": "between(-1, 9)",
    "(new.(In|Out)putStream|toString)/String": ENCODING,
    r"write\(int\)/0": "aChar()",
    r"(write[A-Z]|print)/int": "anInt()",
    r"(writeLong|print)/long": "aLong()",
    "mark/0": "99",
    r"readNBytes\(int/0": "oneOf(-1, 1, 3, 40)",
    r"unread\(char\[\],/0": '"abcd".toCharArray()',
    r"unread\(byte\[\],/0": '"abcd".getBytes()',
    r"unread\(.*,/int": "below(3)",
    "(format|printf)/String": '"%s and %3s%n"',
}


def source(type, *ways, name=None, **options):
    options = {"state": "NOTHING", "detail": "FAMILIES", "steps": 6, "calls": 25, **options}
    return Subject(name or type, f"io/{type}", ways, STREAM, **options)


def sink(type, *ways, **options):
    return source(type, *ways, **{"state": "Streams.flushed(it, base)", "calls": 10, **options})


ON_FILES = r"new\((File|String)"
"""tests/jdk/files has these."""

BYTES_IN, BYTES_OUT = "new ByteArrayInputStream(bytes())", "on(new ByteArrayOutputStream())"
STREAMS = [
    source("InputStream", "Streams.plain(bytes())"),
    source("ByteArrayInputStream", BYTES_IN, "new ByteArrayInputStream(bytes(), 1, 5)"),
    source("BufferedInputStream", f"new BufferedInputStream({BYTES_IN}, between(1, 9))", skip=r"skip\("),
    source("DataInputStream", f"new DataInputStream({BYTES_IN})", steps=3),
    source("Reader", "Streams.plain(text())"),
    source("StringReader", "new StringReader(text())"),
    source(
        "BufferedReader",
        "new BufferedReader(new StringReader(lines()), between(1, 9))",
        also=("it.readLine()",) * 3,
    ),
    source(
        "InputStreamReader",
        "Streams.encoded(text(), encoding())",
        skip=r"ready|close|new\(.*Decoder",
        also=("Streams.decoded(arg(bytes()), arg(encoding()))",) * 5,
    ),
    source("CharArrayReader", "new CharArrayReader(text().toCharArray())"),
    source("PushbackReader", "new PushbackReader(new StringReader(text()), between(1, 9))"),
    source("PushbackInputStream", f"new PushbackInputStream({BYTES_IN}, between(1, 9))"),
    sink("ByteArrayOutputStream", BYTES_OUT),
    sink("BufferedOutputStream", f"new BufferedOutputStream({BYTES_OUT}, between(1, 9))"),
    sink("DataOutputStream", f"new DataOutputStream({BYTES_OUT})"),
    sink("PrintStream", f"new PrintStream({BYTES_OUT}, coin(), encoding())", skip=f"{ON_FILES}|charset"),
    sink(
        "OutputStreamWriter", f"new OutputStreamWriter({BYTES_OUT}, encoding())", calls=25, skip=".*Encoder"
    ),
    sink("BufferedWriter", "new BufferedWriter(on(new StringWriter()), between(1, 9))"),
    sink("StringWriter", "on(new StringWriter())"),
    sink("CharArrayWriter", "on(new CharArrayWriter(1))"),
    sink(
        "PrintWriter",
        "new PrintWriter(on(new StringWriter()))",
        f"new PrintWriter({BYTES_OUT}, true)",
        skip=ON_FILES,
    ),
    Subject(
        "Charset",
        "nio/charset/Charset",
        ("Charset.forName(encoding())",),
        {"String": ENCODING},
        "encod|decode|new|contains|availableCharsets|aliases",
        steps=4,
    ),
]
