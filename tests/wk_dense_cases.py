"""docs/reference/wk-dense.md as a compressor, and pages that sit at the edges of its rules."""

import re

from manual import ROOT

PAGE = (ROOT / "docs/reference/wk-dense.md").read_text(encoding="utf-8")
ROWS = re.findall(r"(?m)^\| `([01]+)` \| `(\w+)` \| (\d+) \| (\d*) ?\| (?:(\d+)\u2013(\d+))?", PAGE)
ALPHABETS = {name: "\0" + rest for name, rest in re.findall(r'(?m)^([A-Z]+) +"(.*)"$', PAGE)}
TINY = [0xFFFF_FFFF, 1, 2, 3]


def binary(number, bits):
    return f"{number:0{bits}b}" if bits else ""


def payload_of(row, word, listed, repeated):
    _, name, _, reach, low, high = row
    if name == "AGAIN":
        return "" if word == listed[repeated] and word not in TINY else None
    if name == "TINY":
        return binary(TINY.index(word), 2) if word in TINY else None
    if name == "WIDE":
        halves = divmod(word, 1 << 16)
        return "".join(binary(half, 7) for half in halves) if max(halves) < 128 else None
    if alphabet := ALPHABETS.get(name):
        indices = [alphabet.find(chr(byte)) for byte in word.to_bytes(4, "big")]
        bits = len(alphabet).bit_length() - 1
        return None if -1 in indices else "".join(binary(index, bits) for index in indices)
    start, stop = (int(low), int(high) + 1) if low else (0, 0)
    bases = listed[: int(reach)] if reach else [0]
    for position, base in enumerate(bases):
        if base >> stop == word >> stop and word % (1 << start) == 0:
            field = word % (1 << stop) >> start
            return binary(position, len(bases).bit_length() - 1) + binary(field, stop - start)
    return None


def symbols_of(words):
    """Each word's tag and bits."""
    listed, repeated = [0] * 16, 0
    for word in words:
        payloads = ((row, payload_of(row, word, listed, repeated)) for row in ROWS)
        (code, name, bits, *_), payload = next(each for each in payloads if each[1] is not None)
        assert len(code + payload) == int(bits)
        yield name, code + payload
        if name == "EXACT":
            repeated = int(payload, 2)
        if name not in ("ZERO", "TINY"):
            listed = [word, *listed[:-1]]


def edge_pages(random, page_words, count):
    """Words that are one bit away from fitting a tag, or a position too far for it."""

    def earlier():
        return words[-random.randint(1, min(len(words), random.choice([1, 2, 3, 5, 9, 20])))]

    def text():
        characters = random.choices(random.choice([*ALPHABETS.values()]).encode(), k=4)
        if random.random() < 0.3:
            characters[random.randrange(4)] = random.getrandbits(8)
        return int.from_bytes(bytes(characters), "big")

    makers = [
        lambda: random.choice([0, 0, 4, 0xFFFF_FFFE, *TINY]),
        earlier,
        lambda: earlier() ^ 1 << random.randrange(32),
        lambda: (earlier() ^ random.getrandbits(random.randrange(26))) & ~3,
        lambda: random.getrandbits(random.randrange(17)),
        lambda: random.getrandbits(32) & -1 << random.choice([0, 2, 7, 8, 15, 16]),
        lambda: random.getrandbits(32) & random.choice([0x007F_007F, 0x00FF_00FF]),
        text,
    ]
    words = [0]
    for _ in range(count):
        for _ in range(page_words):
            words.append(random.choice(makers)())
        yield words[-page_words:]


def any_bits(random, page_words):
    """Symbols that no compressor need write, such as a `MISS` of 0."""
    rows = random.choices(ROWS, k=page_words)
    sizes = [(code, int(bits) - len(code)) for code, _, bits, *_ in rows]
    return "".join(code + binary(random.choice([0, *[random.getrandbits(n)] * 5]), n) for code, n in sizes)
