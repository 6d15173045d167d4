"""The folders that the user lets a program reach, and the ways that lead to them."""

import os
import stat
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from wkheap_vm.errors import InputError, Message

MAX_FOLDERS = 64
MAX_LINKS = 40
WORK = "wkheap-work"
"""The program knows its working folder as /WORK, or as a folder in that, wherever it lies on the host."""

TEMPORARY = "wkheap-tmp"

Names = tuple[str, ...]
"""The steps of a path. They are decoded as UTF-8, whatever the host's locale."""


def encoded(name: str) -> bytes:
    try:
        return name.encode("utf-8", "surrogateescape")
    except UnicodeEncodeError:
        return name.encode("utf-8", "replace")


def decoded(name: bytes) -> str:
    return name.decode("utf-8", "surrogateescape")


def split(path: str) -> Names:
    return tuple(filter(None, path.split("/")))


def joined(names: Iterable[str]) -> str:
    return "/" + "/".join(names)


def is_within(names: Names, folder: Names) -> bool:
    return names[: len(folder)] == folder


def real_names(path: str | os.PathLike[str]) -> Names:
    return split(decoded(os.path.realpath(os.fsencode(path))))


@dataclass(frozen=True)
class Folders:
    """All paths are the host's, from its root and without links."""

    roots: tuple[Names, ...] = ()
    """None lies in another."""

    working: Names = (WORK,)
    anchor: Names = (WORK,)
    """What the program knows as /WORK: the working folder, or the highest above it that `..` led to."""

    ways: tuple[tuple[Names, str], ...] = ()
    """The folders, and the links with their targets, through which the user's paths go."""

    reserved: tuple[Names, ...] = ()
    """What wkheap itself writes in the roots. The program neither sees nor changes it."""

    pinned: tuple[Names, ...] = ()
    """The folders and links in the roots that lead to its outputs. The program cannot move them."""

    is_always_copied: bool = False
    """Whether even a run that writes through to its maps leaves the folders alone."""

    sent: tuple[tuple[Path, Names], ...] = ()
    """On a cluster's worker, each copy of a folder of the class path, with the place of its original."""

    def shown(self, names: Names) -> str:
        return joined((WORK, *names[len(self.anchor) :]) if is_within(names, self.anchor) else names)

    def on_host(self, target: str) -> str:
        """The target of a link, which the program may have given from /WORK."""
        steps = split(target)
        return joined((*self.anchor, *steps[1:])) if target[:1] == "/" and steps[:1] == (WORK,) else target

    def holds(self, names: Names) -> bool:
        return any(is_within(names, root) for root in self.roots)

    def reserving(self, paths: Iterable[str | os.PathLike[str] | None]) -> "Folders":
        """Raises `InputError` if that would leave nothing of a root."""
        if not self.roots:
            return self
        reserved, ways = list(self.reserved), dict.fromkeys(self.pinned, "")
        for path in filter(None, paths):
            real = real_names(path)
            if real in self.roots:
                text = "{} is for wkheap's outputs, so `open_app(dirs=...)` cannot name it: use a subfolder"
                raise InputError(Message(text + " for one of them", os.fspath(path)))
            folder, name = os.path.split(os.fspath(path))
            reserved += real, (*real_names(folder), decoded(os.fsencode(name)))  # It may be a link.
            follow(Path(path), ways)
        pinned = (names for names in ways if self.holds(names) and names not in self.roots)
        return replace(
            self, reserved=tuple(filter(self.holds, dict.fromkeys(reserved))), pinned=tuple(pinned)
        )

    def described(self) -> object:
        """What a run depends on until it leaves /WORK. It is the same if the user moves all that is there."""
        is_enclosed = any(root != self.anchor and is_within(self.anchor, root) for root in self.roots)
        ways = [(self.shown(names), link) for names, link in self.ways if not is_within(self.anchor, names)]
        working = joined(self.working) if is_enclosed else "", self.shown(self.working)
        return list(map(self.shown, self.roots)), working, ways


def name_folders(paths: Sequence[str | os.PathLike[str]]) -> Folders:
    """Check each folder now, before any long work. Raises `InputError`."""
    if isinstance(paths, str | os.PathLike):
        paths = [paths]
    if not paths:
        return Folders()
    if len(paths) > MAX_FOLDERS:
        raise InputError(Message("`dirs` names {} folders: the limit is {}", len(paths), MAX_FOLDERS))
    texts = [_checked(os.path.expanduser(path)) for path in paths]  # A shell leaves `--dir=~/a` alone.
    try:
        working = real_names(os.getcwd())
    except OSError as error:
        raise InputError(f"cannot find the working folder: {error.strerror}") from None
    ways: dict[Names, str] = {}
    found = [follow(Path(text), ways) for text in texts]
    roots = [each for each in found if not any(each != other and is_within(each, other) for other in found)]
    climbs = max(split(os.path.normpath(text)).count("..") for text in texts)
    anchor = working[: max(len(working) - climbs, 0)]
    folders = Folders(tuple(dict.fromkeys(roots)), working, anchor)
    return replace(folders, ways=tuple(way for way in ways.items() if not folders.holds(way[0])))


def _checked(text: str) -> str:
    try:
        if not stat.S_ISDIR(os.stat(text).st_mode):
            cause = "it is not a folder; name the folder that holds it"
        elif not os.access(text, os.X_OK):
            cause = "permission denied"
        else:
            return text
    except FileNotFoundError:
        cause = "no such folder"
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
    except ValueError:
        cause = "no folder can have that name"
    raise InputError(Message("`dirs` {!r}: {}", text, cause))


def follow(path: Path, ways: dict[Names, str]) -> Names:
    """Where a path leads on the host. Each step is added to `ways`, with its target if it is a link."""
    return follow_names(split(decoded(os.fsencode(path.absolute()))), ways, host_link)


def host_link(names: Names) -> str:
    """Its target, or nothing if it is no link."""
    host = encoded(joined(names))
    return decoded(os.readlink(host)) if os.path.islink(host) else ""


def follow_names(steps: Names, ways: dict[Names, str], read_link: Callable[[Names], str]) -> Names:
    ahead, links_left = list(reversed(steps)), MAX_LINKS
    names: Names = ()
    while ahead:
        if (name := ahead.pop()) == "..":
            names = names[:-1]
        elif name != ".":
            step = (*names, name)
            target = ways[step] = read_link(step) if links_left else ""
            links_left -= bool(target)
            ahead += reversed(split(target))
            names = step if not target else () if target.startswith("/") else names
    return names
