"""What a program can do to files, by Linux's rules. A method that fails raises `Failure` or `OSError`."""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from itertools import count

from wkheap_vm.files.failures import MAX_ENTRIES, Cause, Failure
from wkheap_vm.files.folders import Folders, decoded, encoded, is_within, split
from wkheap_vm.files.handles import Handle, Handles, How
from wkheap_vm.files.mirror import Mirror
from wkheap_vm.files.nodes import OUTER, PRIVATE, File, Folder, Link, Node
from wkheap_vm.files.source import BLOCK_BYTES, Ask, Spot
from wkheap_vm.files.tree import Place, Tree

_READ, _WRITE, _SEARCH = 0o400, 0o200, 0o100
_UMASK = 0o022
_MAX_TARGET_BYTES = 1023


class FileSystem:
    """Each change is checked, then made on the disk if there is a mirror, and then in the tree."""

    def __init__(self, folders: Folders, ask: Ask, mirror: Mirror | None, now_ms: Callable[[], int]) -> None:
        self.tree = Tree(folders, ask, is_mirrored=mirror is not None)
        self.handles = Handles(ask, now_ms)
        self._mirror, self._now_ms = mirror, now_ms
        self._entries = 0

    def _mirror_of(self, place: Place) -> Mirror | None:
        return self._mirror if place.root >= 0 else None

    def _spot(self, place: Place) -> Spot:
        return self.tree.spot(place.root, place.names)

    def open(self, path: str, flags: int, mode: int = 0o666) -> int:
        how = How(flags & 0xFF)
        self.handles.check_room(path)
        place = self.tree.find(path, follows=not how & (How.NEW | How.NO_LINK))
        node, mirror, writes = place.node, self._mirror_of(place), How.WRITE in how
        appends, descriptor = How.APPEND in how, None
        if node is None and how & (How.CREATE | How.NEW):
            self._check_new(place)
            if mirror:
                descriptor = mirror.open(self._spot(place), True, appends, new_mode=mode & 0o777)
            self._bind(place, node := File(mode=mode & 0o777 & ~_UMASK, modified_ms=self._now_ms()))
        elif How.NEW in how:
            raise Failure(Cause.EEXIST)
        elif isinstance(node := place.existing(), Folder):
            if writes or How.OR_FOLDER not in how:
                raise Failure(Cause.EISDIR)
        elif not isinstance(node, File):
            raise Failure(Cause.ELOOP) if isinstance(node, Link) else Failure(Cause.SPECIAL, path)
        else:
            place.check(_READ * (How.READ in how) | _WRITE * writes)
            descriptor = mirror.open(self._spot(place), writes, appends) if mirror else None
        number = self.handles.add(Handle(path, node, How.READ in how, writes, appends, descriptor))
        if writes and How.TRUNCATE in how:
            self.handles.resize(self.handles[number], 0)
        return number

    def open_folder(self, path: str) -> int:
        self.handles.check_room(path)
        place = self.tree.find(path)
        if not isinstance(folder := place.existing(), Folder):
            raise Failure(Cause.ENOTDIR)
        place.check(_READ)
        return self.handles.add(Handle(path, folder, names=self.tree.names_in(folder, place.names)))

    def check_access(self, path: str, bits: int) -> None:
        """The way to the user's folders may be passed through, and nothing more."""
        place = self.tree.find(path)
        if place.root != OUTER or bits & ~_SEARCH:
            place.check(bits)

    def link_target(self, path: str) -> str | None:
        with suppress(Failure):
            if isinstance(node := self.tree.find(path, follows=False).node, Link):
                return node.target
        return None

    def make_folder(self, path: str, mode: int) -> None:
        self._check_new(place := self.tree.find(path, follows=False))
        if mirror := self._mirror_of(place):
            mirror.make_folder(self._spot(place), mode & 0o777)
        self._bind(place, Folder(mode=mode & 0o777 & ~_UMASK, root=place.root, modified_ms=self._now_ms()))

    def make_link(self, path: str, target: str) -> None:
        """On the disk it leads nowhere until `settle_links`, since others follow links unchecked."""
        self._check_new(place := self.tree.find(path, follows=False))
        if not target or "\0" in target:
            raise Failure(Cause.ENOENT)
        if len(encoded(target)) > _MAX_TARGET_BYTES:
            raise Failure(Cause.ENAMETOOLONG)
        if mirror := self._mirror_of(place):
            mirror.make_link(self._spot(place), None)
        self._bind(place, Link(mode=0o777, target=decoded(encoded(target)), modified_ms=self._now_ms()))

    def add_name(self, old_path: str, path: str) -> None:
        """A hard link."""
        old = self.tree.find(old_path, follows=False)
        node = old.existing()
        self._check_new(place := self.tree.find(path, follows=False))
        if not isinstance(node, File):
            raise Failure(Cause.EPERM)
        if old.root != place.root:
            raise Failure(Cause.EXDEV)
        if mirror := self._mirror_of(place):
            mirror.add_name(self._spot(old), self._spot(place))
        self._bind(place, node)

    def remove(self, path: str) -> None:
        place = self.tree.find(path, follows=False)
        node = place.existing()
        if place.dots:
            raise Failure(Cause.EINVAL if place.dots == "." else Cause.ENOTEMPTY)
        self._check_entry(place)
        self._check_empty(place)
        if mirror := self._mirror_of(place):
            mirror.remove(self._spot(place), is_folder=isinstance(node, Folder))
        self._bind(place, None)

    def rename(self, old_path: str, path: str) -> None:
        old, new = self.tree.find(old_path, follows=False), self.tree.find(path, follows=False)
        if old.dots or new.dots:
            raise Failure(Cause.EBUSY)
        if (node := old.existing()) is new.node:
            return
        self._check_entry(old)
        self._check_entry(new)
        if is_within(new.names, old.names):
            raise Failure(Cause.EINVAL)
        if is_within(old.names, new.names):
            raise Failure(Cause.ENOTEMPTY)
        if new.node and isinstance(node, Folder) != isinstance(new.node, Folder):
            raise Failure(Cause.ENOTDIR if isinstance(node, Folder) else Cause.EISDIR)
        self._check_empty(new)
        if old.root != new.root:
            return self._carry(old, new)
        if mirror := self._mirror_of(old):
            mirror.rename(self._spot(old), self._spot(new))
        self._bind(new, node)
        self._bind(old, None)

    def _carry(self, old: Place, new: Place) -> None:
        """Move by copying, whether or not the host has the two roots on one device.

        What the move would replace goes only once the copy is whole, since the disk may fill.
        """
        landing = self._free_name_beside(new) if new.node else new.path
        pairs, size_bytes = [(old.path, landing)], 0
        for source, target in pairs:
            place = self.tree.find(source, follows=False)
            if new.root == PRIVATE and place.existing().origin:
                raise Failure(Cause.TEMPORARY, source)
            if isinstance(place.node, Folder):
                place.check(0o700)
                names = self.tree.names_in(place.node, place.names)
                pairs += [(f"{source}/{name}", f"{target}/{name}") for name in names]
            elif isinstance(place.node, File):
                place.check(_READ)
                size_bytes += place.node.size_bytes
            elif not isinstance(place.node, Link):
                raise Failure(Cause.SPECIAL, source)
        if size_bytes > self.handles.free_bytes:
            raise Failure(Cause.TOO_MANY_BYTES, new.path)
        if self._entries + len(pairs) > MAX_ENTRIES:
            raise Failure(Cause.TOO_MANY_ENTRIES, new.path)
        self.handles.check_room(new.path, count=2)
        with ExitStack() as undoing:
            for source, target in pairs:
                undoing.callback(self._discard, target)
                self.copy(source, target, follows=False, keeps_time=True)
            self.rename(landing, new.path)
            undoing.pop_all()
        for source, _ in reversed(pairs):
            self.remove(source)

    def _free_name_beside(self, place: Place) -> str:
        folder, slash, _ = place.path.rstrip("/").rpartition("/")
        paths = (f"{folder}{slash}.moving-{number}" for number in count())
        return next(path for path in paths if not self.tree.find(path, follows=False).node)

    def _discard(self, path: str) -> None:
        with suppress(Failure, OSError):
            self.remove(path)

    def copy(self, old_path: str, path: str, *, follows: bool, keeps_time: bool) -> None:
        """To a name that is free. A folder's copy is empty."""
        node = self.tree.find(old_path, follows).existing()
        if isinstance(node, Link):
            self.make_link(path, node.target)
        elif isinstance(node, Folder):
            self.make_folder(path, node.mode)
        else:
            with ExitStack() as closing:
                closing.callback(self.handles.close, source := self.open(old_path, How.READ))
                reading = self.handles[source]
                if reading.file.size_bytes > self.handles.free_bytes:
                    raise Failure(Cause.TOO_MANY_BYTES, path)
                closing.callback(
                    self.handles.close, target := self.open(path, How.WRITE | How.NEW, node.mode)
                )
                for position in range(0, reading.file.size_bytes, BLOCK_BYTES):
                    data = self.handles.read(reading, position, BLOCK_BYTES)
                    self.handles.write(self.handles[target], position, data)
        if keeps_time:
            self.tree.find(path, follows=False).existing().modified_ms = node.modified_ms

    def set_modified(self, path: str, follows: bool, time_ms: int) -> None:
        place = self._for_attributes(path, follows)
        if mirror := self._mirror_of(place):
            mirror.set_modified(self._spot(place), time_ms)
        place.existing().modified_ms = time_ms

    def change_mode(self, path: str, cleared: int, added: int) -> None:
        def changed(mode: int) -> int:
            return mode & ~(cleared & 0o777) | added & 0o777

        place = self._for_attributes(path, follows=True)
        if mirror := self._mirror_of(place):
            mirror.change_mode(self._spot(place), changed)
        node = place.existing()
        node.mode = changed(node.mode)
        node.is_changed = node.has_new_mode = True

    def _for_attributes(self, path: str, follows: bool) -> Place:
        place = self.tree.find(path, follows)
        place.check(0)
        if type(place.node) is Node:
            raise Failure(Cause.SPECIAL, path)
        if place.node and place.node.is_pinned:
            raise Failure(Cause.RESERVED, path)
        return place

    def _check_entry(self, place: Place) -> None:
        """Whether the program may change what a name stands for."""
        if place.parent.root != place.root or place.root == OUTER or not place.names:
            raise Failure(Cause.OUTSIDE, place.path)
        if place.node and place.node.is_pinned:
            raise Failure(Cause.RESERVED, place.path)
        if not place.parent.mode & _WRITE:
            raise Failure(Cause.EACCES)

    def _check_new(self, place: Place) -> None:
        if place.node:
            raise Failure(Cause.EEXIST)
        self._check_entry(place)
        if self._entries >= MAX_ENTRIES:
            raise Failure(Cause.TOO_MANY_ENTRIES, place.path)

    def _check_empty(self, place: Place) -> None:
        if isinstance(place.node, Folder) and self.tree.names_in(place.node, place.names):
            raise Failure(Cause.ENOTEMPTY)

    def _bind(self, place: Place, node: Node | None) -> None:
        folder, name = place.parent, place.names[-1]
        before = folder.before.setdefault(name, place.node)
        if node and node is not before:
            node.users += 1
            self._entries += 1
        if place.node and place.node is not before:
            self.handles.release(place.node)
            self._entries -= 1
        folder.children[name], folder.modified_ms = node, self._now_ms()
        if node is before:
            del folder.before[name]
            if node is None and not folder.origin:
                del folder.children[name]

    def settle_links(self) -> list[str]:
        """Give the program's links their targets. Returns those that lead outside, which are removed."""
        folders, dropped = self.tree.folders, []
        for spot, link in self.tree.changes():
            if not isinstance(link, Link) or link.origin:
                continue
            path = folders.shown((*folders.roots[spot.root], *spot.names))
            if not (stays := self._stays_inside(path)):
                dropped.append(path.removeprefix(folders.shown(folders.working) + "/"))
            if self._mirror:
                with suppress(OSError):  # The program may have locked the folder.
                    self._mirror.remove(spot)
                    if stays:
                        self._mirror.make_link(spot, folders.on_host(link.target))
        return dropped

    def _stays_inside(self, path: str) -> bool:
        """A link that dangles or loops is judged by its text from there on."""
        try:
            return self.tree.find(path).root >= 0
        except Failure as failure:
            if failure.cause.refusal:
                return False
        folders = self.tree.folders
        end = self.tree.destination(path)
        return any(is_within(split(end), split(folders.shown(root))) for root in folders.roots)
