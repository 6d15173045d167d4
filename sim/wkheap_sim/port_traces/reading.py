"""Read a trace, a line at a time."""

import gzip
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Final, NamedTuple, TextIO

from wkheap_sim.port_traces.format import MAGIC, OWN, VERSION, is_gzipped
from wkheap_sim.support.sizes import parse_size
from wkheap_vm.controller.codes import Register
from wkheap_vm.errors import InputError, Message
from wkheap_vm.support.spelling import fold, resolve_name

MOST_LINE_CHARACTERS: Final = 4096
MOST_ACCESS_BYTES: Final = 1024
_MOST_TIME: Final = (1 << 52) - 1
"""The RTL's harness sums the powered banks over time in 64 bits."""
_MOST_ADDRESS: Final = (1 << 64) - 1
_MOST_WORD: Final = (1 << 32) - 1
_SHOWN_CHARACTERS: Final = 40

_OPERATIONS: Final = {
    letter + mark: (letter == "w", mark == "+", mark == "!") for letter in "rw" for mark in ("", "+", "!")
}
_REGISTERS: Final = {register.name.lower(): register.value for register in Register}
_SETTINGS: Final = ("base", "size", "page_bytes", "missing_writes")


class Access(NamedTuple):
    time: int
    is_write: bool
    goes_on: bool
    was_refused: bool
    address: int
    size_bytes: int
    value: int | None
    enables: int


class RegisterAccess(NamedTuple):
    time: int
    is_write: bool
    number: int
    value: int
    is_own: bool = False
    """If so, `value` is to be taken from the memory's own size."""


@dataclass
class Header:
    base: int = 0
    size: int | None = None
    page_bytes: int | None = None
    missing_writes: bool = False


class TraceReader:
    """Its errors name a place only within `naming_line`."""

    def __init__(self, path: Path, file: TextIO) -> None:
        self.header = Header()
        self.end_time = 0
        """Known once all records have been read."""
        self._path, self._file = path, file
        self._line = 0
        self._lines = self._split_lines()

    @contextmanager
    def naming_line(self) -> Iterator[None]:
        """An `InputError` gets the file's name, and the number of the line that was read last."""
        try:
            yield
        except InputError as error:
            place = f"{self._path}: line {self._line}" if self._line else str(self._path)
            raise InputError(Message("{}: {}", place, error)) from None

    def read_header(self) -> None:
        _check_version(next(self._lines, []))
        seen = set()
        for fields in self._lines:
            if not fields[0][0].isalpha() or fields[0] == "end":
                self._lines = chain([fields], self._lines)
                return
            name = resolve_name("setting", fields[0][:_SHOWN_CHARACTERS], _SETTINGS)
            if name in seen:
                raise InputError(f"{name} is set twice")
            seen.add(name)
            setattr(self.header, name, _setting(name, fields[1:]))

    def records(self) -> Iterator[Access | RegisterAccess]:
        latest = 0
        for fields in self._lines:
            if fields[0] == "end":
                _check_count(fields, 1, 2, "end [TIME]")
                self.end_time = _time(fields[1], latest) if fields[1:] else latest
                if next(self._lines, None):
                    raise InputError("the trace goes on after its `end`")
                return
            latest = _time(fields[0], latest)
            operation = fields[1] if len(fields) > 1 else ""
            if operation in _OPERATIONS:
                yield _access(latest, fields)
            elif operation in ("get", "set"):
                yield _register_access(latest, fields)
            else:
                raise InputError(f"{_shown(operation)} is no operation: use R, W, GET or SET after the time")
        raise InputError("the trace is cut short: its last line must be `end`")

    def _split_lines(self) -> Iterator[list[str]]:
        read_line = self._file.readline
        while True:
            try:
                text = read_line(MOST_LINE_CHARACTERS + 1)
            except EOFError:
                raise InputError("the gzipped trace is cut short") from None
            except (OSError, zlib.error) as error:
                raise InputError(f"cannot read on: {getattr(error, 'strerror', None) or error}") from None
            if not text:
                return
            self._line += 1
            if len(text) > MOST_LINE_CHARACTERS and not text.endswith("\n"):
                raise InputError(f"this is no line of a trace: it has over {MOST_LINE_CHARACTERS} characters")
            if fields := text.partition("#")[0].lower().split():
                yield fields


@contextmanager
def open_trace(path: Path) -> Iterator[TraceReader]:
    """With its header read."""
    try:
        file = (gzip.open if is_gzipped(path) else open)(path, "rt", encoding="utf-8-sig", errors="replace")
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    with file:
        reader = TraceReader(path, file)
        with reader.naming_line():
            reader.read_header()
        yield reader


def _check_version(fields: list[str]) -> None:
    if len(fields) != 2 or fold(fields[0]) != MAGIC:
        raise InputError(
            f"this is no port trace, which starts with `{MAGIC} {VERSION}` and is UTF-8 text, "
            "or gzipped with a name that ends in .gz"
        )
    if fields[1] != str(VERSION):
        raise InputError(
            f"the trace has version {_shown(fields[1])}, and this wkheap reads version {VERSION}"
        )


def _setting(name: str, values: list[str]) -> int:
    if name == "missing_writes":
        _check_count(values, 0, 0, name)
        return True
    _check_count(values, 1, 1, f"{name} {'ADDRESS' if name == 'base' else 'BYTES'}")
    number = _number("base", values[0], 16, _MOST_ADDRESS) if name == "base" else parse_size(values[0])
    if number % 4:
        raise InputError(f"{name} is {values[0]}, which is no multiple of 4")
    return number


def _time(text: str, latest: int) -> int:
    if text[0].isalpha() and text.replace("-", "_") in _SETTINGS:
        raise InputError(f"{text} must come before the first record")
    time = _number("time", text, 10, _MOST_TIME)
    if time < latest:
        raise InputError(f"time goes back, from {latest} to {time}")
    return time


def _access(time: int, fields: list[str]) -> Access:
    is_write, goes_on, was_refused = _OPERATIONS[fields[1]]
    if is_write:
        _check_count(fields, 5, 6, "TIME W ADDRESS SIZE VALUE [ENABLES]")
    else:
        _check_count(fields, 4, 6, "TIME R ADDRESS SIZE [VALUE [ENABLES]]")
    address = _number("address", fields[2], 16, _MOST_ADDRESS)
    size = _number("size", fields[3], 10, MOST_ACCESS_BYTES, 1)
    value, enables = None, (1 << size) - 1
    if len(fields) > 4:
        value = _number("value", fields[4], 16, (1 << 8 * size) - 1)
    if len(fields) > 5:
        enables = _number("mask of enables", fields[5], 16, enables)
    return Access(time, is_write, goes_on, was_refused, address, size, value, enables)


def _register_access(time: int, fields: list[str]) -> RegisterAccess:
    if is_write := fields[1] == "set":
        _check_count(fields, 4, 4, "TIME SET REGISTER VALUE")
    else:
        _check_count(fields, 3, 4, "TIME GET REGISTER [VALUE]")
    name, value = fields[2], fields[3] if fields[3:] else "0"
    if (number := _REGISTERS.get(name)) is None:
        if name[0].isalpha():
            number = Register[resolve_name("register", name[:_SHOWN_CHARACTERS], Register.__members__)].value
        else:
            number = _number("register", name, 10, _MOST_WORD)
    if is_own := is_write and (value == OWN or value.startswith(f"{OWN}-")):
        value = "0" if value == OWN else value.removeprefix(f"{OWN}-")
    return RegisterAccess(time, is_write, number, _number("value", value, 16, _MOST_WORD), is_own)


def _check_count(fields: list[str], least: int, most: int, form: str) -> None:
    if not least <= len(fields) <= most:
        raise InputError(f"too {'few' if len(fields) < least else 'many'} fields: write `{form}`")


def _number(what: str, text: str, radix: int, most: int, least: int = 0) -> int:
    try:
        number = int(text, radix)
    except ValueError:
        kind = "hexadecimal" if radix == 16 else "whole decimal"
        raise InputError(f"the {what} {_shown(text)} is no {kind} number") from None
    if not least <= number <= most:
        span = f"fit in {most.bit_length()} bits, unsigned" if radix == 16 else f"be from {least} to {most}"
        raise InputError(f"the {what} {_shown(text)} must {span}")
    return number


def _shown(text: str) -> str:
    return repr(text if len(text) <= _SHOWN_CHARACTERS else f"{text[:_SHOWN_CHARACTERS]}...")
