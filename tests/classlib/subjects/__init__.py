"""What is exercised, and with which arguments.

A method is skipped where its arguments do not fix its result, where another subject or a program in
java/ covers it, or where docs/reference/class-library.md lists a difference.
"""

from classlib.subjects.buffers import BUFFERS
from classlib.subjects.containers import COLLECTIONS
from classlib.subjects.lang import LANG
from classlib.subjects.streams import STREAMS
from classlib.subjects.utilities import UTILITIES

GROUPS = {
    "lang": LANG,
    "collections": COLLECTIONS,
    "utilities": UTILITIES,
    "streams": STREAMS,
    "buffers": BUFFERS,
}
SUBJECTS = {subject.name: subject for group in GROUPS.values() for subject in group}
