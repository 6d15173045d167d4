"""The network as a scenario's `[[http]]` tables can it. Nothing here opens a socket."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from http import HTTPStatus
from pathlib import Path
from typing import TYPE_CHECKING

from wkheap_vm.errors import InputError

if TYPE_CHECKING:
    from wkheap_vm.runtime.machine import Machine

MAX_BODY_BYTES = 16 << 20
MAX_TOTAL_BODY_BYTES = 64 << 20
MAX_LATENCY_MS = 3_600_000

_NAMED_IN_A_NOTE = 3
_NAMED_URL_CHARS = 100
_METHODS = ("GET", "POST", "HEAD")
_REPLY_KEYS = ("status", "message", "headers", "body", "body_file", "chunked")
_KEYS = ("url", "method", "latency_ms", "fail", *_REPLY_KEYS)
_PHRASES = {status.value: status.phrase for status in HTTPStatus}
_HEADER_NAME = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.ASCII)
_URL = re.compile(r"(https?)://([^/?]*)(.*)", re.IGNORECASE | re.DOTALL)
_DEFAULT_PORTS = {"http": ":80", "https": ":443"}


@dataclass(frozen=True, kw_only=True)
class Reply:
    url: str
    """A pattern in which `*` stands for any text."""

    method: str | None = None
    status: int = 200
    message: str = "OK"
    headers: tuple[tuple[str, str], ...] = ()
    """`Date` may be missing, since it is known only when the reply arrives."""

    body: bytes = b""
    body_file: Path | None = field(default=None, compare=False, repr=False)
    """Where the body was read from, so that no output replaces it."""

    latency_ms: int = 0
    failure: str | None = None


# It takes time so that a program which retries in a loop still reaches the end of its run.
_NOT_FOUND = Reply(
    url="*",
    status=404,
    message="Not Found",
    headers=(("Content-Type", "text/plain"), ("Content-Length", "11")),
    body=b"Not Found\r\n",
    latency_ms=100,
)


class Network:
    """Chooses replies, which it names by their index in `replies`."""

    def __init__(self, replies: Sequence[Reply]) -> None:
        self.replies = (*replies, _NOT_FOUND)
        self._turns: dict[tuple[str, str | None], list[int]] = {}
        self._served: Counter[tuple[str, str | None]] = Counter()
        self._unanswered_count = 0
        self._first_unanswered: dict[str, None] = {}
        for index, reply in enumerate(replies):
            self._turns.setdefault((reply.url, reply.method), []).append(index)

    def request(self, method: str, url: str) -> int:
        url = _canonical(url)
        for (pattern, wanted), turns in self._turns.items():
            if wanted in (None, method) and _matches(pattern, url):
                turn = min(self._served[pattern, wanted], len(turns) - 1)
                self._served[pattern, wanted] += 1
                return turns[turn]
        self._unanswered_count += 1
        if len(self._first_unanswered) <= _NAMED_IN_A_NOTE:
            self._first_unanswered[f"{method} {_quoted(url)}"] = None
        return len(self.replies) - 1

    def unanswered_note(self) -> str:
        if not (count := self._unanswered_count):
            return ""
        return (
            f"{count:,} HTTP request{'s' * (count != 1)} matched no [[http]] table and got a 404:"
            f" {_first_few(list(self._first_unanswered))}."
        )

    def unused_note(self) -> str:
        """Tables that are served in turn count as used once the first is: the rest are a supply."""
        unused = [
            f"number {turns[0] + 1} for {_quoted(url)}"
            for (url, method), turns in self._turns.items()
            if not self._served[url, method]
        ]
        if not unused:
            return ""
        return f"No request used the [[http]] table{'s' * (len(unused) != 1)} {_first_few(unused)}."


def open_network(machine: Machine) -> Network:
    """For `Phone.part`."""
    scenario = machine.phone.scenario
    return Network(scenario.http if scenario else ())


def _quoted(url: str) -> str:
    return repr(url if len(url) <= _NAMED_URL_CHARS else f"{url[:_NAMED_URL_CHARS]}...")


def _first_few(names: Sequence[str]) -> str:
    return ", ".join(names[:_NAMED_IN_A_NOTE]) + " and more" * (len(names) > _NAMED_IN_A_NOTE)


def _canonical(url: str) -> str:
    """One spelling for URLs that a server cannot tell apart."""
    url = url.partition("#")[0]
    if not (match := _URL.fullmatch(url)):
        return url
    scheme, host, rest = match[1].lower(), match[2].lower(), match[3]
    if "*" in host:  # A pattern, whose star may stand for part of the path too.
        return f"{scheme}://{match[2]}{rest}"
    slash = "" if rest.startswith("/") else "/"
    return f"{scheme}://{host.removesuffix(_DEFAULT_PORTS[scheme])}{slash}{rest}"


def _matches(pattern: str, url: str) -> bool:
    """Not `fnmatch`, whose other wildcards, `?` and `[`, are common in URLs."""
    first, *others = pattern.split("*")
    if not others:
        return url == first
    position = len(first)
    for piece in others[:-1]:
        position = url.find(piece, position)
        if position < 0:
            return False
        position += len(piece)
    return url.startswith(first) and url.endswith(others[-1], position)


def parse_replies(tables: object, scenario: Path) -> tuple[Reply, ...]:
    """The replies in a scenario's `http` value. Raises `InputError`."""
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        raise InputError(f"{scenario}: write each reply as a table of its own, under [[http]]")
    replies = []
    total_bytes = 0
    for number, table in enumerate(tables, 1):
        try:
            replies.append(_parse_reply(table, scenario.parent))
        except InputError as error:
            raise InputError(f"{scenario}: [[http]] table {number}: {error}") from None
        total_bytes += len(replies[-1].body)
        if total_bytes > MAX_TOTAL_BODY_BYTES:
            raise InputError(f"{scenario}: the bodies exceed {MAX_TOTAL_BODY_BYTES >> 20} MiB in all")
    return tuple(replies)


def _parse_reply(written: Mapping[str, object], folder: Path) -> Reply:
    table: dict[str, object] = {}
    for key, value in written.items():
        if key.lower() not in _KEYS:
            raise InputError(f"unknown key {key!r}; the keys are {', '.join(_KEYS)}")
        if key.lower() in table:
            raise InputError(f"{key.lower()} is given twice")
        table[key.lower()] = value

    if "url" not in table:
        raise InputError("it has no url")
    url = _text(table, "url").strip()
    head, star, _ = url.lower().partition("*")
    if not _URL.match(url) and not (star and ("http://".startswith(head) or "https://".startswith(head))):
        raise InputError(f"the url {url!r} must start with http://, https:// or *")
    method = _text(table, "method").strip().upper() if "method" in table else None
    if method is not None and method not in _METHODS:
        raise InputError(f"the method must be GET, POST or HEAD, not {table['method']!r}")
    url = _canonical(url)
    latency_ms = _integer(table, "latency_ms", 0, 0, MAX_LATENCY_MS)

    if "fail" in table:
        if extra := next((key for key in _REPLY_KEYS if key in table), None):
            raise InputError(f"a request that fails has no {extra}; give fail or {extra}, not both")
        return Reply(url=url, method=method, latency_ms=latency_ms, failure=_text(table, "fail"))
    status = _integer(table, "status", 200, 100, 599)
    body = _body(table, folder)
    return Reply(
        url=url,
        method=method,
        status=status,
        message=_text(table, "message", _PHRASES.get(status, "")),
        headers=_headers(table, len(body)),
        body=body,
        body_file=_body_path(_text(table, "body_file"), folder) if "body_file" in table else None,
        latency_ms=latency_ms,
    )


def _text(table: Mapping[str, object], key: str, default: str = "") -> str:
    value = table.get(key, default)
    if not isinstance(value, str):
        raise InputError(f"{key} must be text in quotes, not {value!r}")
    return value


def _integer(table: Mapping[str, object], key: str, default: int, least: int, most: int) -> int:
    value = table.get(key, default)
    if type(value) is not int or not least <= value <= most:
        raise InputError(f"{key} must be a whole number from {least} to {most}, not {value!r}")
    return value


def _body(table: Mapping[str, object], folder: Path) -> bytes:
    if "body_file" not in table:
        body = _text(table, "body").encode()
    elif "body" in table:
        raise InputError("give body or body_file, not both")
    else:
        body = _read_body(_text(table, "body_file"), folder)
    if len(body) > MAX_BODY_BYTES:
        raise InputError(f"the body exceeds {MAX_BODY_BYTES >> 20} MiB")
    return body


def _body_path(name: str, folder: Path) -> Path:
    return (folder / name.replace("\\", "/")).resolve()


def _read_body(name: str, folder: Path) -> bytes:
    # A scenario from elsewhere must not hand a program the user's other files.
    try:
        path = _body_path(name, folder)
        if not path.is_relative_to(folder.resolve()):
            cause = "it must lie in the scenario's folder or below"
        elif not path.is_file():
            cause = "not a plain file" if path.exists() else "there is no such file beside the scenario"
        else:
            with path.open("rb") as stream:
                return stream.read(MAX_BODY_BYTES + 1)
    except OSError as error:
        cause = error.strerror or "it cannot be read"
    except (ValueError, RuntimeError):
        cause = "not a usable file name"
    raise InputError(f"body_file {name!r}: {cause}")


def _headers(table: Mapping[str, object], body_bytes: int) -> tuple[tuple[str, str], ...]:
    given = table.get("headers", {})
    if not isinstance(given, dict):
        raise InputError('headers must be a table, such as { Content-Type = "text/plain" }')
    headers = []
    for name, values in given.items():
        if not _HEADER_NAME.fullmatch(name):
            raise InputError(f"{name!r} is not a header's name")
        for value in values if isinstance(values, list) else [values]:
            if type(value) not in (str, int) or re.search("[\r\n]", str(value)):
                raise InputError(f"the header {name} must be one line of text in quotes, or a whole number")
            headers.append((name, str(value).strip()))

    chunked = table.get("chunked", False)
    if not isinstance(chunked, bool):
        raise InputError(f"chunked must be true or false, not {chunked!r}")
    names = {name.lower() for name, _ in headers}
    if chunked and "content-length" in names:
        raise InputError("a chunked reply has no Content-Length")
    if not names & {"content-length", "transfer-encoding"}:
        headers.append(("Transfer-Encoding", "chunked") if chunked else ("Content-Length", str(body_bytes)))
    return tuple(headers)
