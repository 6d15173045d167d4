"""Image files: raw little-endian words, with the names of their classes in a file beside them."""

import hashlib
import json
import re
from array import array
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from wkheap_sim.heaps.heap import WORD, Heap, Objects, Words
from wkheap_sim.heaps.hprof import MAX_CLASSES
from wkheap_sim.heaps.source import Source
from wkheap_sim.support.files import (
    check_writable,
    encoded,
    is_stream,
    json_text,
    names_path,
    write_pieces,
    write_together,
)
from wkheap_sim.support.generated import check_own
from wkheap_sim.support.sizes import MIB
from wkheap_vm import layout

_NAMES_FORMAT = 1
_MAX_NAMES_BYTES = 256 * MIB
_NOT_ZERO = re.compile(rb"[^\0]")
_GAP_WORDS = 1 << 14
_LEAST_WORDS: dict[int, int] = {
    layout.header(layout.Kind.INSTANCE, 0): layout.HEADER_WORDS,
    layout.header(layout.Kind.PRIMITIVE_ARRAY, 0): layout.ARRAY_HEADER_WORDS,
    layout.header(layout.Kind.REFERENCE_ARRAY, 0): layout.ARRAY_HEADER_WORDS,
}


def check_image_writable(path: Path) -> None:
    check_writable(path)
    if not is_stream(path):
        check_writable(names_path(path))
        check_own([names_path(path)])


def write_image(path: Path, pieces: Iterable[bytes], class_names: Sequence[str]) -> None:
    """`class_names` are in the order of their class words. A pipe or a device gets the words alone."""
    digest = hashlib.sha256()

    def digested() -> Iterable[bytes]:
        for piece in pieces:
            digest.update(piece)
            yield piece

    def names() -> Iterable[bytes]:
        document = {"format": _NAMES_FORMAT, "image_sha256": digest.hexdigest(), "classes": list(class_names)}
        check_own([names_path(path)])
        yield encoded(json_text(document))

    if is_stream(path):
        write_pieces(path, pieces)
    else:
        write_together({path: digested(), names_path(path): names()})


def read_image(source: Source) -> Heap:
    size_bytes = len(source.data)
    if source.ends_early:
        raise source.refusal(f"the image is cut short at {source.offset(size_bytes)}")
    if size_bytes % layout.WORD_BYTES:
        raise source.refusal(f"it is no HPROF dump, and no image: {size_bytes:,} bytes are not whole words")
    words = np.frombuffer(source.data, WORD)
    try:
        starts, class_words = _walk(source, words)
    except ValueError as error:
        return Heap(source.name, words, None, None, (f"{error}, so the file is taken as plain words.",))

    numbers, classes = np.unique(
        (class_words - layout.CLASS_BASE) // layout.CLASS_STRIDE_BYTES, return_inverse=True
    )
    known, notes = _read_names(source)
    names = tuple(
        known[number] if number < len(known) else f"class@{layout.class_word(number):#010x}"
        for number in numbers.tolist()
    )
    objects = Objects(starts, words[starts] >> np.uint32(layout.SIZE_SHIFT), classes.astype(np.uint32), names)
    source.release()
    return Heap(source.name, words, objects, None, notes)


def _walk(source: Source, words: Words) -> tuple[Words, Words]:
    """Each object's start and class word. Zeros may lie between objects; all else raises `ValueError`."""
    found = array("I")
    headers, count, index = words.astype(np.uint32, copy=False).data, len(words), 0
    shift, kind_mask = layout.SIZE_SHIFT, (1 << layout.SIZE_SHIFT) - 1
    while index < count:
        if header := headers[index]:
            size = header >> shift
            if not _LEAST_WORDS.get(header & kind_mask, count + 1) <= size <= count - index:
                raise ValueError(f"No object of our layout starts at offset {index * layout.WORD_BYTES}")
            found.append(index)
            index += size
        else:
            index = _after_zeros(source, words, index)
    if not found:
        raise ValueError("Every word is zero")
    starts = np.frombuffer(found, np.uint32)
    class_words = words[starts + layout.CLASS_OFFSET]
    numbers, misalignment = np.divmod(class_words - np.uint32(layout.CLASS_BASE), layout.CLASS_STRIDE_BYTES)
    for start in starts[(numbers >= MAX_CLASSES) | (misalignment > 0)][:1].tolist():
        raise ValueError(f"The object at offset {start * layout.WORD_BYTES} has no class word")
    return starts, class_words


def _after_zeros(source: Source, words: Words, index: int) -> int:
    """The pattern is the quicker way across a short gap, and numpy by far across a long one."""
    first = index * layout.WORD_BYTES
    if following := _NOT_ZERO.search(source.data, first, first + _GAP_WORDS * layout.WORD_BYTES):
        return following.start() // layout.WORD_BYTES
    while index < len(words) and not words[index : index + _GAP_WORDS].any():
        index += _GAP_WORDS
    return index


def _read_names(source: Source) -> tuple[list[str], tuple[str, ...]]:
    """The names beside the image, or none and a note that says why."""
    image = Path(source.name)
    path = names_path(image)
    if source.unpacked and not path.is_file():
        path = names_path(image.with_suffix(""))
    try:
        if path.is_file():
            if path.stat().st_size > _MAX_NAMES_BYTES:
                raise ValueError(f"holds more than {_MAX_NAMES_BYTES // MIB} MiB")
            return _parse_names(path.read_bytes(), source), ()
        cause = "is missing"
    except OSError as error:
        cause = f"cannot be read ({error.strerror})"
    except ValueError as error:
        cause = str(error)
    return [], (f"{path.name} {cause}, so classes are named by their class words.",)


def _parse_names(data: bytes, source: Source) -> list[str]:
    try:
        document = json.loads(data)
    except (ValueError, RecursionError):
        document = None
    match document:
        case {"format": int(version)} if version != _NAMES_FORMAT:
            raise ValueError(f"has format {version}, and this version reads {_NAMES_FORMAT}")
        case {"format": int(), "image_sha256": str(digest), "classes": list(names)} if all(
            isinstance(name, str) for name in names
        ):
            if digest != hashlib.sha256(source.data).hexdigest():
                raise ValueError("belongs to another image")
            return [name.encode(errors="replace").decode() for name in names]
    raise ValueError("is no list of classes")
