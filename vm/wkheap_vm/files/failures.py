"""Why a file operation fails, in words that do not depend on the host."""

import errno
from enum import Enum


class Cause(Enum):
    """Java knows each by its place in this list: see `wkheap.Disk`. The first are named as in `errno`."""

    ENOENT = "No such file or directory"
    EEXIST = "File exists"
    ENOTDIR = "Not a directory"
    EISDIR = "Is a directory"
    ENOTEMPTY = "Directory not empty"
    ELOOP = "Too many levels of symbolic links"
    EBADF = "Bad file descriptor"
    EINVAL = "Invalid argument"
    EBUSY = "Device or resource busy"
    ENAMETOOLONG = "File name too long"
    EPERM = "Operation not permitted"
    ESPIPE = "Illegal seek"
    ENOSPC = "No space left on device"
    EMFILE = "Too many open files"
    EROFS = "Read-only file system"
    EXDEV = "Invalid cross-device link"
    EIO = "Input/output error"
    TOO_MANY_BYTES = "No space left on device: a run may keep 1 GiB of what it writes"
    TOO_MANY_ENTRIES = "No space left on device: a run may keep 200,000 files and folders of its own"
    TOO_MANY_OPEN = "Too many open files: a run may have 65,536"
    EACCES = "Permission denied"
    OUTSIDE = "Permission denied: outside the folders that --dir names"
    SPECIAL = "Permission denied: --dir gives no pipes, sockets or devices"
    RESERVED = "Permission denied: --dir leaves out wkheap's own outputs and maps"
    MIDLET = "Permission denied: a MIDlet has no files"
    TEMPORARY = "Permission denied: the files of --dir cannot move to the temporary folder, which is not kept"

    @property
    def refusal(self) -> str:
        """Why, if it is wkheap that refuses where `java` would not."""
        return self.value.partition(": ")[2]


CAUSES = tuple(Cause)
MAX_WRITTEN_BYTES = 1 << 30
MAX_ENTRIES = 200_000
MAX_OPEN = 65_536
FIRST_HANDLE = 3
"""Those below it are the standard streams."""


class Failure(Exception):
    def __init__(self, cause: Cause, path: str = "") -> None:
        """`path` is as the program gave it."""
        super().__init__(cause, path)
        self.cause, self.path = cause, path


def cause_of(error: OSError) -> Cause:
    return Cause.__members__.get(errno.errorcode.get(error.errno or 0, ""), Cause.EIO)
