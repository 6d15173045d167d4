"""Share the terminal between the Java program's output, progress and wkheap's own words."""

import io
import logging
import os
import sys
from time import monotonic
from typing import BinaryIO, Self, TextIO

from wkheap_sim.cli.flags import with_flags
from wkheap_sim.support.streams import tee
from wkheap_vm.support.printing import printable

log = logging.getLogger("wkheap")

_QUIET_START_SECONDS = 1.0
_TERMINAL_SECONDS = 0.2
_LOG_SECONDS = 10.0


def _or_null(stream: TextIO | None) -> TextIO:
    """A stream that the shell closed (`>&-`) is `None`."""
    return stream or open(os.devnull, "r+", encoding="utf-8")


class Console(logging.Handler):
    """On a terminal progress is one line that rewrites itself; elsewhere it is a line every ten seconds."""

    def __init__(self) -> None:
        super().__init__()
        self.quiet = False
        self._out, self._err = _or_null(sys.stdout), _or_null(sys.stderr)
        if isinstance(self._out, io.TextIOWrapper):
            self._out.reconfigure(errors="backslashreplace")
        self._terminal = self._err.isatty() and os.environ.get("TERM") != "dumb"
        self._started = monotonic()
        self._due = self._started + (_QUIET_START_SECONDS if self._terminal else _LOG_SECONDS)
        self._progress_shown = False
        self._mid_line = False

    def __enter__(self) -> Self:
        log.addHandler(self)
        log.setLevel(logging.INFO)
        return self

    def __exit__(self, *_: object) -> None:
        log.removeHandler(self)
        self._clear_progress()

    def emit(self, record: logging.LogRecord) -> None:
        if not self.quiet:
            self.note(record.getMessage() if record.args else with_flags(record.msg))

    def progress(self, line: str) -> None:
        now = monotonic()
        # Progress must not overwrite a prompt, or any other line that the program has not ended.
        if now < self._due or self.quiet or self._mid_line:
            return
        text = printable(f"[{now - self._started:.0f} s] {line}")
        if self._terminal:
            width = (os.get_terminal_size(self._err.fileno()).columns or 80) - 1
            fitted = text if len(text) <= width else f"...{text[3 - width :]}"
            self._err.write(f"\r{fitted}\x1b[K")
        else:
            self._err.write(f"{text}\n")
        self._err.flush()
        self._progress_shown = self._terminal
        self._due = now + (_TERMINAL_SECONDS if self._terminal else _LOG_SECONDS)

    def note(self, line: str) -> None:
        """Write exactly one line to standard error."""
        self.aside(printable(line))

    def aside(self, text: str) -> None:
        self._print(text, self._err)

    def result(self, text: str) -> None:
        self._print(text, self._out)

    def program_stdin(self) -> BinaryIO | None:
        return _or_null(sys.stdin).buffer

    def program_stdout(self) -> BinaryIO:
        shared = self._terminal and self._out.isatty()
        return tee(self._make_way, self._out.buffer) if shared else self._out.buffer

    def program_stderr(self) -> BinaryIO:
        return tee(self._make_way, self._err.buffer)

    def _make_way(self, data: bytes) -> None:
        self._clear_progress()
        if data:
            self._mid_line = not data.endswith(b"\n")

    def _print(self, text: str, stream: TextIO) -> None:
        self._clear_progress()
        if self._mid_line:
            print(file=self._err, flush=True)
            self._mid_line = False
        print(text, file=stream, flush=True)

    def _clear_progress(self) -> None:
        if self._progress_shown:
            self._progress_shown = False
            print(end="\r\x1b[K", file=self._err, flush=True)
