"""The names of the encodings, and the tables of the legacy ones, which lie outside the heap as in a ROM."""

from wkheap_vm.charsets import catalogue
from wkheap_vm.charsets.catalogue import CHARSETS
from wkheap_vm.charsets.tables import MAX_CHAR_BYTES
from wkheap_vm.natives.registry import native
from wkheap_vm.runtime.machine import Machine

_ENCODING = "wkheap/Encoding"
_UTF_8, _ISO_8859_1 = 0, 1
_MOST_BYTES = 3, 1, 1, 2, 2, 4
"""Of the encodings without a table. UTF-16 may need a byte order mark."""


@native(_ENCODING, "byDefault()I")
def by_default(machine: Machine) -> int:
    return _ISO_8859_1 if machine.platform.is_midlet else _UTF_8


@native(_ENCODING, "find(Ljava/lang/String;)I")
def find(machine: Machine, name: int) -> int:
    text = machine.objects.text(machine.not_null(name))
    if (number := catalogue.number_of(text)) is not None:
        return number
    if catalogue.may_be_the_jdks(text):
        machine.gaps.note(f"the encoding {text}")
    return -1


@native(_ENCODING, "name(I)Ljava/lang/String;")
def name_of(machine: Machine, encoding: int) -> int:
    return machine.literal(CHARSETS[encoding].name)


@native(_ENCODING, "historicalName(I)Ljava/lang/String;")
def historical_name(machine: Machine, encoding: int) -> int:
    return machine.literal(CHARSETS[encoding].historical_name)


@native(_ENCODING, "aliases(I)Ljava/lang/String;")
def aliases(machine: Machine, encoding: int) -> int:
    return machine.objects.new_string(CHARSETS[encoding].aliases)


@native(_ENCODING, "count()I")
def count_encodings(machine: Machine) -> int:
    return len(CHARSETS)


@native(_ENCODING, "mostBytes(I)I")
def most_bytes(machine: Machine, encoding: int) -> int:
    table = CHARSETS[encoding].table
    return table.most_bytes if table else _MOST_BYTES[encoding]


@native(_ENCODING, "decodeLegacy(I[BII)I")
def decode_legacy(machine: Machine, encoding: int, array: int, start: int, count: int) -> int:
    table = CHARSETS[encoding].table
    assert table
    step = table.decode(machine.objects.array_bytes(array, start, min(count, MAX_CHAR_BYTES)))
    return -1 if step is None else step[1] << 24 | ord(step[0])


@native(_ENCODING, "encodeLegacy(II)J")
def encode_legacy(machine: Machine, encoding: int, code_point: int) -> int:
    table = CHARSETS[encoding].table
    assert table
    return int.from_bytes(table.encode(chr(code_point)) or b"?", "little")


def unchecked_cast(machine: Machine, charset: int) -> int:
    """These subclasses add nothing to `Charset`, and no program sees them."""
    return charset


for _name in ("UTF_8", "ISO_8859_1", "US_ASCII"):
    _owner = f"sun/nio/cs/{_name}"
    native(_owner, f"uncheckedCast(Ljava/nio/charset/Charset;)L{_owner};")(unchecked_cast)
