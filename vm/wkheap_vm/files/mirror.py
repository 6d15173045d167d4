"""Repeat a run's changes on the disk. Each method raises `OSError`."""

import errno
import os
import resource
from collections.abc import Callable

from wkheap_vm.files.folders import encoded
from wkheap_vm.files.source import Source, Spot

_NOWHERE = b"unfinished-link-of-wkheap".ljust(256, b"-")


class Mirror:
    def __init__(self, source: Source) -> None:
        self._source = source

    def open(self, spot: Spot, writes: bool, appends: bool, *, new_mode: int | None = None) -> int:
        flags = (os.O_RDWR if writes else os.O_RDONLY) | (0 if new_mode is None else os.O_CREAT | os.O_EXCL)
        flags |= os.O_APPEND * appends  # Another process may add to the same log.
        try:
            return self._source.open(spot, flags, new_mode or 0)
        except OSError as error:
            if error.errno != errno.EMFILE:
                raise
        # `java` too takes all the descriptors that it may have.
        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        try:
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
        except ValueError:
            raise OSError(errno.EMFILE, "") from None
        return self._source.open(spot, flags, new_mode or 0)

    def make_folder(self, spot: Spot, mode: int) -> None:
        with self._source.beside(spot) as (folder, name):
            os.mkdir(name, mode, dir_fd=folder)

    def make_link(self, spot: Spot, target: str | None) -> None:
        """Without a target it leads nowhere, since no file can have so long a name."""
        with self._source.beside(spot) as (folder, name):
            os.symlink(_NOWHERE if target is None else encoded(target), name, dir_fd=folder)

    def remove(self, spot: Spot, *, is_folder: bool = False) -> None:
        with self._source.beside(spot) as (folder, name):
            (os.rmdir if is_folder else os.unlink)(name, dir_fd=folder)

    def rename(self, old: Spot, new: Spot) -> None:
        with self._source.beside(old) as (source, name), self._source.beside(new) as (target, new_name):
            os.rename(name, new_name, src_dir_fd=source, dst_dir_fd=target)

    def add_name(self, old: Spot, new: Spot) -> None:
        with self._source.beside(old) as (source, name), self._source.beside(new) as (target, new_name):
            os.link(name, new_name, src_dir_fd=source, dst_dir_fd=target, follow_symlinks=False)

    def set_modified(self, spot: Spot, time_ms: int) -> None:
        with self._source.beside(spot) as (folder, name):
            accessed_ns = os.lstat(name, dir_fd=folder).st_atime_ns
            os.utime(name, ns=(accessed_ns, time_ms * 1_000_000), dir_fd=folder, follow_symlinks=False)

    def change_mode(self, spot: Spot, change: Callable[[int], int]) -> None:
        with self._source.beside(spot) as (folder, name):
            mode = change(os.lstat(name, dir_fd=folder).st_mode & 0o7777)
            try:
                os.chmod(name, mode, dir_fd=folder, follow_symlinks=False)
            except (NotImplementedError, ValueError):  # It has become a link, or the C library is old.
                raise OSError(errno.EPERM, "") from None


def write_all(descriptor: int, data: bytes, position: int) -> None:
    done = 0
    while done < len(data):
        done += os.pwrite(descriptor, data[done:], position + done)
