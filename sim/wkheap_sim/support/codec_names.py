"""From what a user gives for a codec to its name, importing no more than that source may ask for."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto

from wkheap_vm import codecs
from wkheap_vm.codecs import own
from wkheap_vm.errors import InputError, Message
from wkheap_vm.support.spelling import find_name, resolve_name


class Source(Enum):
    FILE = auto()
    """Only bundled codecs, since the file may be anybody's."""
    PYTHON = auto()
    """Also classes and installed codecs."""
    COMMAND = auto()
    """Also `MODULE:CLASS`."""


def choose_codec(given: object, source: Source, kind: str, names: Sequence[str] = codecs.NAMES) -> str:
    """`kind` and `names` are those of `resolve_name`."""
    if isinstance(given, codecs.Own):
        return given
    if own.is_code(given):
        return own.adopt(given)
    if bundled := find_name(text := str(given).strip(), names):
        return bundled
    installed = codecs.installed_names()
    if source is Source.FILE and (":" in text or find_name(text, installed)):
        refusal = "a file cannot ask for {!r} to be imported: give it as `Config(codec=...)`"
        raise InputError(Message(refusal, text))
    if ":" in text:
        if source is Source.PYTHON:
            raise own.only_a_name(text)
        return own.load(text)
    return own.load_installed(resolve_name(kind, text, [*names, *installed]))


def distinct_codecs(names: Iterable[str]) -> list[str]:
    """Each once. Results tell codecs apart only by name."""
    chosen = list(dict.fromkeys(names))
    texts = list(map(str, chosen))
    if twice := next((each for each in texts if texts.count(each) > 1), None):
        raise InputError(f"two classes are called {twice}: give each a __name__ of its own")
    return chosen
