"""The program's standard streams."""

from typing import BinaryIO

from wkheap_vm.runtime.arrivals import MAX_BYTES, Arrivals, Pieces

STDOUT, STDERR = 1, 2


class Console:
    """Output is flushed when it changes stream, before input and after each time slice."""

    def __init__(self, stdin: BinaryIO | None, stdout: BinaryIO | None, stderr: BinaryIO | None) -> None:
        self._stdin = stdin if isinstance(stdin, Pieces) else Arrivals(stdin)
        self._ahead = bytearray()
        self._has_ended = False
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
        """Waits only if nothing has arrived. Empty at the end, after which a terminal may give more."""
        self._gather(limit_bytes, waits=not self._ahead)
        data = bytes(self._ahead[:limit_bytes])
        del self._ahead[:limit_bytes]
        self._has_ended &= bool(data)
        return data

    def available(self) -> int:
        self._gather(MAX_BYTES, waits=False)
        return len(self._ahead)

    def _gather(self, wanted_bytes: int, waits: bool) -> None:
        self.flush()
        if len(self._ahead) < wanted_bytes and not self._has_ended:
            data, self._has_ended = self._stdin.take(waits)
            self._ahead += data
