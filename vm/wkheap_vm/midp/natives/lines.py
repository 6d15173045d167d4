"""Line breaking for the high-level screens.

In Java it would be half the bytecodes of a MIDlet that shows much text, and so hide the memory's cost.
"""

from collections.abc import Iterator

from wkheap_vm.midp import fonts
from wkheap_vm.midp.natives.graphics import read_units
from wkheap_vm.natives.registry import native
from wkheap_vm.runtime.machine import Machine

_LINES = "javax/microedition/lcdui/Lines"
_BREAKS = "\r\n"
_READ_CHARS = 16


def _units(machine: Machine, text: int, start: int) -> Iterator[str]:
    """A few at a time, so that a line costs little more than its own words."""
    chars = machine.objects.string_chars(text)
    length = machine.objects.length(chars)
    for first in range(start, length, _READ_CHARS):
        yield from read_units(machine, chars, first, min(_READ_CHARS, length - first))


@native(_LINES, "end(Ljava/lang/String;IIIZ)I")
def line_end(machine: Machine, text: int, start: int, font: int, width: int, whole_words: int) -> int:
    widths = fonts.widths(font)
    end = after_space = start
    for unit in _units(machine, text, start):
        if unit in _BREAKS:
            break
        width -= widths[unit]
        if unit == " ":
            after_space = end + 1
        elif width < 0 and end > start:
            return after_space if whole_words and after_space > start else end
        end += 1
    return end


@native(_LINES, "widest(Ljava/lang/String;II)I")
def widest_line(machine: Machine, text: int, font: int, limit: int) -> int:
    widths = fonts.widths(font)
    widest = line = 0
    for unit in _units(machine, text, 0):
        line = 0 if unit in _BREAKS else line + widths[unit]
        widest = max(widest, line)
        if widest >= limit:
            return limit
    return widest
