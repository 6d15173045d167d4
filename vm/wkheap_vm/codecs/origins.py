"""Tell a user's code from that of Python, the libraries and wkheap."""

import importlib
import os
import re
import sys
import traceback


def is_library(file: str) -> bool:
    stdlib = os.path.dirname(os.__file__) + os.sep
    return file.startswith(stdlib) or bool(re.search("/(site|dist)-packages/|/wkheap_(vm|sim|hdl)/", file))


def reach(folder: str) -> None:
    """Let modules be imported from a folder, if they are found nowhere else."""
    if folder not in sys.path:
        sys.path.append(folder)
    importlib.invalidate_caches()


def blame(error: BaseException) -> str:
    """What a call into a user's code raised, and the last line of theirs on the way, as one line."""
    frames = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    called = [each for each in frames if not re.search("^<frozen |/(wkheap_vm|importlib)/", each[0])]
    # An installed codec lies among the libraries.
    theirs = [each for each in called if each[0] == called[0][0] or not is_library(each[0])]
    words = str(error)
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        theirs, words = [(error.filename, error.lineno)], error.msg
    place = " at {}:{}".format(*theirs[-1]) if theirs else ""
    return f"raised {type(error).__name__}{place}: {' '.join(words.split())[:200]}".removesuffix(": ")
