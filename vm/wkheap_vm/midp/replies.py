"""A scenario's `[[http]]` tables, checked and turned into replies."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from http import HTTPStatus
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta

from wkheap_vm.errors import InputError, naming
from wkheap_vm.support.rules import Switch, whole
from wkheap_vm.support.toml_files import read_table

MAX_BODY_BYTES = 16 << 20
MAX_TOTAL_BODY_BYTES = 64 << 20

_Text = Annotated[str, Meta(description="text in quotes")]
_ANSWER_KEYS = {
    "status": Annotated[int, whole(100, 599)],
    "message": _Text,
    "headers": Annotated[dict[str, Any], Meta(description='a table, as in { Content-Type = "text/plain" }')],
    "body": _Text,
    "body_file": _Text,
    "chunked": Switch,
}
_KEYS = {
    "url": _Text,
    "method": Annotated[str, Meta(pattern=r"(?i)\A\s*(GET|POST|HEAD)\s*\Z", description="GET, POST or HEAD")],
    "latency_ms": Annotated[int, whole(0, 3_600_000)],
    "fail": _Text,
    **_ANSWER_KEYS,
}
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


def canonical_url(url: str) -> str:
    """One spelling for URLs that a server cannot tell apart."""
    url = url.partition("#")[0]
    if not (match := _URL.fullmatch(url)):
        return url
    scheme, host, rest = match[1].lower(), match[2].lower(), match[3]
    if "*" in host:  # A pattern, whose star may stand for part of the path too.
        return f"{scheme}://{match[2]}{rest}"
    slash = "" if rest.startswith("/") else "/"
    return f"{scheme}://{host.removesuffix(_DEFAULT_PORTS[scheme])}{slash}{rest}"


def parse_replies(tables: list[dict[str, Any]], folder: Path) -> tuple[Reply, ...]:
    """`folder` is the scenario's. Raises `InputError`."""
    replies = []
    total_bytes = 0
    for number, table in enumerate(tables, 1):
        with naming(f"[[http]] table {number}"):
            replies.append(_parse_reply(read_table(table, _KEYS), folder))
        total_bytes += len(replies[-1].body)
        if total_bytes > MAX_TOTAL_BODY_BYTES:
            raise InputError(f"the bodies exceed {MAX_TOTAL_BODY_BYTES >> 20} MiB in all")
    return tuple(replies)


def _parse_reply(table: Mapping[str, Any], folder: Path) -> Reply:
    if "url" not in table:
        raise InputError("it has no url")
    url = table["url"].strip()
    head, star, _ = url.lower().partition("*")
    if not _URL.match(url) and not (star and ("http://".startswith(head) or "https://".startswith(head))):
        raise InputError(f"the url {url!r} must start with http://, https:// or *")
    request = Reply(
        url=canonical_url(url),
        method=table.get("method", "").strip().upper() or None,
        latency_ms=table.get("latency_ms", 0),
    )
    if "fail" in table:
        if extra := next((key for key in _ANSWER_KEYS if key in table), None):
            raise InputError(f"a request that fails has no {extra}; give fail or {extra}, not both")
        return replace(request, failure=table["fail"])

    if "body" in table and "body_file" in table:
        raise InputError("give body or body_file, not both")
    path, body = None, table.get("body", "").encode()
    if "body_file" in table:
        path, body = _read_body(table["body_file"], folder)
    if len(body) > MAX_BODY_BYTES:
        raise InputError(f"the body exceeds {MAX_BODY_BYTES >> 20} MiB")
    status = table.get("status", request.status)
    message = table.get("message", _PHRASES.get(status, ""))
    headers = _headers(table.get("headers", {}), table.get("chunked", False), len(body))
    return replace(request, status=status, message=message, headers=headers, body=body, body_file=path)


def _read_body(name: str, folder: Path) -> tuple[Path, bytes]:
    # A scenario from elsewhere must not hand a program the user's other files.
    try:
        path = (folder / name.replace("\\", "/")).resolve()
        if not path.is_relative_to(folder.resolve()):
            cause = "it must lie in the scenario's folder or below"
        elif not path.is_file():
            cause = "not a plain file" if path.exists() else "there is no such file beside the scenario"
        else:
            with path.open("rb") as stream:
                return path, stream.read(MAX_BODY_BYTES + 1)
    except OSError as error:
        cause = error.strerror or "it cannot be read"
    except (ValueError, RuntimeError):
        cause = "not a usable file name"
    raise InputError(f"body_file {name!r}: {cause}")


def _headers(given: Mapping[str, object], chunked: bool, body_bytes: int) -> tuple[tuple[str, str], ...]:
    headers = []
    for name, values in given.items():
        if not _HEADER_NAME.fullmatch(name):
            raise InputError(f"{name!r} is not a header's name")
        for value in values if isinstance(values, list) else [values]:
            if type(value) not in (str, int) or re.search("[\r\n]", str(value)):
                raise InputError(f"the header {name} must be one line of text in quotes, or a whole number")
            headers.append((name, str(value).strip()))
    names = {name.lower() for name, _ in headers}
    if chunked and "content-length" in names:
        raise InputError("a chunked reply has no Content-Length")
    if not names & {"content-length", "transfer-encoding"}:
        headers.append(("Transfer-Encoding", "chunked") if chunked else ("Content-Length", str(body_bytes)))
    return tuple(headers)
