"""Follow a program's paths. What is outside the user's folders is not in the tree, so no path finds it."""

from collections.abc import Iterator
from contextlib import suppress
from posixpath import normpath
from typing import NamedTuple

from wkheap_vm.files.failures import Cause, Failure
from wkheap_vm.files.folders import (
    MAX_LINKS,
    TEMPORARY,
    WORK,
    Folders,
    Names,
    decoded,
    encoded,
    joined,
    split,
)
from wkheap_vm.files.nodes import OUTER, PRIVATE, File, Folder, Link, Node, Reserved
from wkheap_vm.files.source import Ask, Entry, Question, Spot

_MAX_NAME_BYTES = 255
_MAX_PATH_BYTES = 4095


class Place(NamedTuple):
    """Where a path leads."""

    path: str
    names: Names
    parent: Folder
    node: Node | None
    dots: str = ""
    """The path's last step, if that is `.` or `..`."""

    @property
    def root(self) -> int:
        return self.node.root if isinstance(self.node, Folder) else self.parent.root

    def existing(self) -> Node:
        if self.node is None:
            raise Failure(Cause.ENOENT)
        return self.node

    def check(self, bits: int) -> None:
        """Whether the owner's permissions let the program use what is here."""
        if self.root == OUTER:
            raise Failure(Cause.OUTSIDE, self.path)
        if bits & ~self.existing().mode:
            raise Failure(Cause.EACCES)


class _Walk:
    def __init__(self, path: str) -> None:
        self.ahead = list(reversed(split(path)))
        self.names: list[str] = []
        self.is_from_work = False


class Tree:
    def __init__(self, folders: Folders, ask: Ask, is_mirrored: bool) -> None:
        self.folders, self._ask, self._is_mirrored = folders, ask, is_mirrored
        self._shared: dict[str, Node] = {}
        self._has_left_work = not folders.roots
        self._temporary = Folder(mode=0o700, root=PRIVATE)
        self._top = Folder(mode=0o555, root=OUTER)
        self._roots: list[Folder] = []
        for number, names in enumerate(folders.roots):
            root = self._load(Spot(number), Spot(number))
            self._roots.append(root if isinstance(root, Folder) else Folder(mode=0, root=number))
            self._lay(names, self._roots[-1])
        for names, target in (*folders.ways, (folders.working, "")):
            self._lay(names, Link(mode=0o777, target=target) if target else Folder(mode=0o555, root=OUTER))

    def _lay(self, names: Names, node: Node) -> None:
        if not names and isinstance(node, Folder) and node.root != OUTER:
            self._top = node
        folder: Node | None = self._top
        for depth, name in enumerate(names, 1):
            if isinstance(folder, Folder) and folder.root == OUTER:
                step = node if depth == len(names) else Folder(mode=0o555, root=OUTER)
                folder = folder.children.setdefault(name, step)

    def spot(self, root: int, names: Names) -> Spot:
        return Spot(root, names[len(self.folders.roots[root]) :])

    def find(self, path: str, follows: bool = True) -> Place:
        """Only the last step may be missing. `follows` is for a link in that step."""
        return self._follow(path, _Walk(decoded(encoded(path))), follows)

    def canonical(self, path: str) -> str:
        """As in Java: the longest part that exists is followed, and the rest is taken as it is written."""
        steps = split(path)
        start = "/" if path.startswith("/") else "./"
        for count in range(min(len(steps), _MAX_PATH_BYTES), -1, -1):
            with suppress(Failure):
                if self.find(known := start + "/".join(steps[:count])).node:
                    return normpath("/".join([self.destination(known).rstrip("/"), *steps[count:]]) or "/")
        return normpath(joined(steps) if start == "/" else f"{self.destination('.')}/{path}")

    def destination(self, path: str) -> str:
        """Where a path leads, even through a link that dangles."""
        walk = _Walk(decoded(encoded(path)))
        try:
            walk.names = list(self._follow(path, walk, True).names)
        except Failure:
            for name in reversed(walk.ahead):
                if name == "..":
                    del walk.names[-1:]
                elif name != ".":
                    walk.names.append(name)
        return self.folders.shown(tuple(walk.names)) if walk.is_from_work else joined(walk.names)

    def _follow(self, path: str, walk: _Walk, follows: bool) -> Place:
        ahead, names = walk.ahead, walk.names
        if not path or "\0" in path:
            raise Failure(Cause.ENOENT)
        if len(encoded(path)) > _MAX_PATH_BYTES:
            raise Failure(Cause.ENAMETOOLONG)
        is_relative = not path.startswith("/")
        if is_relative:
            ahead += (*reversed(self.folders.working[len(self.folders.anchor) :]), WORK)
        nodes: list[Node | None] = [self._top]
        links, name, anchor_steps = 0, "", 0
        while ahead:
            folder, name = nodes[-1], ahead[-1]
            if not isinstance(folder, Folder):
                raise Failure(Cause.ENOTDIR if folder else Cause.ENOENT)
            if not folder.mode & 0o100:
                raise Failure(Cause.EACCES)
            if name == WORK and not names and not anchor_steps:
                ahead[-1:] = reversed(self.folders.anchor)
                walk.is_from_work, anchor_steps = True, len(self.folders.anchor)
                continue
            if name in (".", ".."):
                ahead.pop()
                if name == ".." and names:
                    if len(names) <= len(self.folders.anchor):
                        self._leave_work()
                    del names[-1], nodes[-1]
                continue
            if name == TEMPORARY and not names:
                node: Node | None = self._temporary
            else:
                if not names and not anchor_steps:
                    self._leave_work()
                node = self._step(path, folder, names, name)
            anchor_steps = max(anchor_steps - 1, 0)
            ahead.pop()
            if isinstance(node, Link) and (ahead or follows or folder.root == OUTER):
                if (links := links + 1) > MAX_LINKS:
                    ahead.append(name)
                    raise Failure(Cause.ELOOP)
                ahead += reversed(split(node.target))
                if node.target.startswith("/"):
                    del names[:], nodes[1:]
            else:
                names.append(name)
                nodes.append(node)
        parent = nodes[-2] if len(nodes) > 1 else self._top
        assert isinstance(parent, Folder)
        return Place(path, tuple(names), parent, nodes[-1], name if name in (".", "..") else "")

    def _leave_work(self) -> None:
        """From here on the run depends on where the folders lie on the host."""
        if not self._has_left_work:
            self._ask(Question("where"))
            self._has_left_work = True

    def _step(self, path: str, folder: Folder, names: list[str], name: str) -> Node | None:
        if name not in folder.children:
            if folder.root == OUTER:
                raise Failure(Cause.OUTSIDE, path)
            if len(encoded(name)) > _MAX_NAME_BYTES:
                raise Failure(Cause.ENAMETOOLONG)
            if not folder.origin:
                return None
            now = self._on_disk(folder, tuple(names))
            folder.children[name] = self._load(now.child(name), folder.origin.child(name))
        if isinstance(node := folder.children[name], Reserved):
            raise Failure(Cause.RESERVED, path)
        return node

    def _on_disk(self, folder: Folder, names: Names) -> Spot:
        assert folder.origin
        return self.spot(folder.root, names) if self._is_mirrored else folder.origin

    def _load(self, now: Spot, origin: Spot) -> Node | None:
        if (answer := self._ask(Question("entry", now))) is None:
            return None
        kind, mode, size_bytes, target, identity, is_pinned = Entry.parse(answer)
        if kind == "file":
            file = File(mode=mode, origin=origin, size_bytes=size_bytes, kept_bytes=size_bytes)
            return self._shared.setdefault(identity, file) if identity else file
        if kind == "folder":
            return Folder(mode=mode, origin=origin, root=origin.root, is_listed=False, is_pinned=is_pinned)
        if kind == "link":
            return Link(mode=mode, origin=origin, target=target, is_pinned=is_pinned)
        return (Reserved if kind == "reserved" else Node)(mode=mode, origin=origin)

    def names_in(self, folder: Folder, names: Names) -> list[str]:
        """Sorted."""
        if not folder.is_listed:
            if (answer := self._ask(Question("names", self._on_disk(folder, names)))) is None:
                raise Failure(Cause.EACCES)
            folder.unseen, folder.is_listed = set(split(decoded(answer))), True
        present = (name for name, node in folder.children.items() if node and not isinstance(node, Reserved))
        return sorted(folder.unseen.difference(folder.children).union(present))

    def changes(self) -> Iterator[tuple[Spot, Node | None]]:
        """Each name in the user's folders that no longer stands for what it did, in a fixed order."""
        pending = [(Spot(number), root) for number, root in enumerate(self._roots)]
        yield from ((spot, root) for spot, root in pending if root.is_changed)
        while pending:
            spot, folder = pending.pop()
            for name in sorted(folder.children):
                node = folder.children[name]
                if folder.before.get(name, node) is not node or (node and node.is_changed):
                    yield spot.child(name), node
                if isinstance(node, Folder):
                    pending.append((spot.child(name), node))
