"""The program's standard streams."""

from typing import BinaryIO

from wkheap_vm.runtime.arrivals import PATIENCE_SECONDS, Recorded, take_arrived

STDOUT, STDERR = 1, 2


class Console:
    """Output is flushed when it changes stream, before input and after each time slice."""

    def __init__(self, stdin: BinaryIO | None, stdout: BinaryIO | None, stderr: BinaryIO | None) -> None:
        self._stdin = stdin
        self._ahead = bytearray()
        self._patience_seconds = PATIENCE_SECONDS
        self._outputs = {STDOUT: stdout, STDERR: stderr}
        self._unflushed: BinaryIO | None = None
        self._half_pairs: dict[int, str] = {}

    def write(self, number: int, data: bytes) -> None:
        if stream := self._outputs.get(number):
            if stream is not self._unflushed:
                self.flush()
            stream.write(data)
            self._unflushed = stream

    def write_text(self, number: int, text: str) -> None:
        """A surrogate pair may come in two writes, so a leading half at the end waits for the next."""
        if self._half_pairs.get(number):
            joined = self._half_pairs.pop(number) + text
            text = joined.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "surrogatepass")
        if "\ud800" <= text[-1:] < "\udc00":
            text, self._half_pairs[number] = text[:-1], text[-1]
        self.write(number, text.encode(errors="replace"))

    def flush(self) -> None:
        stream, self._unflushed = self._unflushed, None
        if stream:
            stream.flush()

    def read(self, limit_bytes: int) -> bytes:
        """A line at most, so that the pieces are the same whether input is typed, piped or stored.

        What `available` has counted comes whole.
        """
        self.flush()
        if data := bytes(self._ahead[:limit_bytes]):
            del self._ahead[:limit_bytes]
            return data
        return self._stdin.readline(limit_bytes) if self._stdin else b""

    def available(self, looks_ahead: bool) -> int:
        if looks_ahead and self._stdin and not self._ahead:
            self.flush()
            if isinstance(self._stdin, Recorded):
                self._ahead += self._stdin.take_arrived()
            else:
                self._ahead += take_arrived(self._stdin, self._patience_seconds).data
                self._patience_seconds = 0
        return len(self._ahead)
