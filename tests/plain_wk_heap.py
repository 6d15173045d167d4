"""`wk-heap` as docs/reference/wk-heap.md has it, with no regard for speed and nothing from the model."""

import re
from pathlib import Path

PAGE = (Path(__file__).resolve().parents[1] / "docs/reference/wk-heap.md").read_text(encoding="utf-8")
_ROWS = re.findall(r"^\| \d+ \| `(\w+)` \| (\d+) \| (.*) \|$", PAGE, re.MULTILINE)
TAGS = [name for name, _, _ in _ROWS]
PAYLOAD_BITS = {name: int(bits) for name, bits, _ in _ROWS}
RANGES = {
    name: [int(end.replace(",", "").replace("\N{MINUS SIGN}", "-")) for end in ends.groups()]
    for name, _, text in _ROWS
    if (ends := re.search(r"`, from (\S*\d) to (\S*\d)", text))
}
ALPHABETS = {
    "DIGITS": "0123456789: ,-.\0",
    "LETTERS": " abcdefghijklmnopqrstuvwxyz\0,_./",
    "ASCII": "".join(map(chr, range(128))),
}
AFTER = {
    "ZERO": "ZERO",
    "REPEAT": "SAME|EXACT",
    "POINTER": "MOVED|NEAR.*|POINTER.*",
    "NUMBER": "STEP_10|INT_.*",
    "LETTERS": "LETTERS_2",
    "CHARS": "LENGTH_2|DIGITS_2|ASCII_2",
    "BYTES": "LENGTH_4|LETTERS_4|ASCII_4",
    "OTHER": ".*",
}


def escaped(tag):
    return f"111111{TAGS.index(tag):05b}"


def _codes(lengths):
    codes, code = {}, 0
    for bits in range(1, 7):
        code *= 2
        for tag, length in zip(TAGS, lengths.replace(" ", ""), strict=True):
            if length == str(bits):
                codes[tag], code = f"{code:0{bits}b}", code + 1
    return {tag: codes.get(tag, escaped(tag)) for tag in TAGS}


CODES = {name: _codes(row) for name, row in re.findall(r"^(\w+) +([.\d ]{35})$", PAGE, re.MULTILINE)}


def _is_reference(word):
    return word % 4 == 0 and 0x2000_0000 <= word < 0x3000_0000


def _slot(word):
    return (word >> 12) % 16 ^ (word >> 16) % 16 ^ (word >> 24) % 16


def _text(tag, word):
    name, count = tag.split("_")
    base, alphabet, payload = 1 << 32 // int(count), ALPHABETS[name], 0
    for lane in reversed(range(int(count))):
        if (place := alphabet.find(chr(word // base**lane % base))) < 0:
            return None
        payload = payload * len(alphabet) + place
    return payload


class Page:
    def __init__(self):
        self.words, self.headers, self.classes, self.dictionary = [], [0, 0], {}, {}
        self.pointer, self.distance, self.has_template = 0x2000_0000, 1, False
        self.place, self.tag, self.end = "ELEMENTS", "", None

    @property
    def context(self):
        if self.place == "ELEMENTS":
            return "AFTER_" + next(name for name, tags in AFTER.items() if re.fullmatch(tags, self.tag))
        if self.place == "FIELDS" and self.has_template:
            return "KNOWN_AFTER_SAME" if self.tag in ("SAME", "ZERO") else "KNOWN"
        if self.place == "FIELDS":
            return "NEW_AFTER_ZERO" if self.tag == "ZERO" else "NEW"
        return self.place

    @property
    def entries(self):
        """The class table's for the latest header, the latest first."""
        size, kind = divmod(self.headers[-1], 256)
        return self.classes.setdefault({4: size % 16, 12: 1}.get(kind, 0), [(None, None)] * 2)

    def payload(self, tag, word):
        """`None` if the tag does not fit."""

        def only(fits, payload=0):
            return payload if fits else None

        def number(base, scale=1):
            n, rest = divmod((word - base + 2**31) % 2**32 - 2**31, scale)
            low, high = RANGES[tag]
            return only(not rest and low <= n <= high, n % (high - low + 1))

        template = self.words[-self.distance] if self.words else 0
        size, kind = word // 256, word % 256 / 4
        is_header = 3 <= size <= 127 and kind in (1, 2, 3)
        listed = self.dictionary.get(_slot(word), -1)
        match tag.split("_"):
            case ["HEADER", "AGAIN"]:
                return only(is_header and word == self.headers[-2])
            case ["INSTANCE"] | ["ARRAY"]:
                return only(is_header, number(4 if tag == "INSTANCE" else 8, 256))
            case ["HEADER"]:
                return only(is_header, size * 4 + int(kind))
            case ["CLASS", "LATEST" | "OLDER" as way]:
                return only(self.place == "CLASS" and word == self.entries[way == "OLDER"][0])
            case ["CLASS", _]:
                return number(0x0800_0000, 64)
            case ["SAME"]:
                predicts_zeros = self.has_template and self.place in ("FIELDS", "ELEMENTS")
                return only(word == template and (word or predicts_zeros))
            case ["ZERO"]:
                return only(word == 0)
            case ["MOVED"]:
                return only(word == (template + 4 * self.distance) % 2**32)
            case ["LENGTH", each]:
                spare = int(each) * (self.headers[-1] // 256 - 4) - word
                return only(self.place == "LENGTH" and 0 <= spare < int(each), spare)
            case ["INT", _]:
                return number(0)
            case ["EXACT"]:
                return only(word == listed, _slot(word))
            case ["NEAR", _]:
                return only(_is_reference(word), number(self.pointer, 4))
            case ["STEP", _]:
                return number(template)
            case ["POINTER", _]:
                return number(0x2000_0000, 4)
            case ["PARTIAL"]:
                return only(word // 4096 == listed // 4096, _slot(word) * 4096 + word % 4096)
            case ["MISS"]:
                return word
        return _text(tag, word)

    def take(self, tag, word):
        index, number = len(self.words), TAGS.index(tag)
        self.words.append(word)
        self.tag = tag
        if number < 4:
            self.headers.append(word)
            self.place, self.end, self.distance, self.has_template = "CLASS", index + word // 256, 1, False
            return
        if number < 8:
            entries = self.entries
            if number < 6:
                self.distance, self.has_template = index - entries[number - 4][1], True
            entries[:] = (word, index), entries[number == 4]
        elif word > 255:
            self.dictionary[_slot(word)] = word
        if _is_reference(word):
            self.pointer = word
        if index + 1 == self.end:
            self.place, self.distance, self.has_template = "BETWEEN", 1, False
        elif self.place == "HASH":
            self.place = "FIELDS" if self.headers[-1] % 256 == 4 else "LENGTH"
        elif self.place == "CLASS":
            self.place = "HASH"
        elif self.place == "LENGTH" or (self.place == "BETWEEN" and tag != "ZERO"):
            self.place = "ELEMENTS"


def symbols(words, choose=lambda fitting: fitting[0]):
    """For each word its context, tag, code and payload. `choose` picks among the tags that fit."""
    page = Page()
    for word in words:
        payloads = {tag: page.payload(tag, word) for tag in TAGS}
        tag = choose([tag for tag in TAGS if payloads[tag] is not None])
        payload = f"{payloads[tag] + (1 << PAYLOAD_BITS[tag]):b}"[1:]
        yield page.context, tag, CODES[page.context][tag], payload
        page.take(tag, word)


def bits_of(words):
    return "".join(code + payload for _, _, code, payload in symbols(words))


def unusual_bits_of(words, rng):
    """What no compressor writes and every decompressor must read: any tag that fits, and needless escapes."""
    return "".join(
        (escaped(tag) if tag != "MISS" and rng.random() < 0.2 else code) + payload
        for _, tag, code, payload in symbols(words, lambda fitting: rng.choice([*fitting[:1] * 4, *fitting]))
    )
