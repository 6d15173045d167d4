"""Which pixels a shape covers, by MIDP's rules.

Each function works out only the rows that it is asked for, in whole numbers. So a shape of any size
costs no more than the clip, and clipping never moves a pixel.
"""

import math
from collections.abc import Iterable, Iterator

Span = tuple[int, int, int]
"""A row, its first column and the column after its last."""

Point = tuple[int, int]

_UNIT = 1 << 24


def line(start: Point, end: Point, columns: range, rows: range, step: int = 1) -> list[Point]:
    """Every `step`th pixel that is nearest to a line, both ends included, whichever end comes first."""
    (x, y), (far_x, far_y) = sorted((start, end))
    if abs(far_y - y) > far_x - x:
        return [(x, y) for y, x in line(start[::-1], end[::-1], rows, columns, step)]
    run, rise = far_x - x or 1, far_y - y
    first = max(x, columns.start)
    along = range(first + (x - first) % step, min(far_x + 1, columns.stop), step)
    return [(at, row) for at in along if (row := y + (2 * (at - x) * rise + run) // (2 * run)) in rows]


def _line_in_row(start: Point, end: Point, row: int) -> tuple[int, ...]:
    """The first and last columns of `line` in a row, if it gets there."""
    (x, y), (far_x, far_y) = (start, end) if start[1] <= end[1] else (end, start)
    if not y <= row <= far_y:
        return ()
    run, rise = far_x - x, far_y - y
    if not rise:
        return x, far_x
    if rise > abs(run):
        return (x + (2 * (row - y) * run + rise) // (2 * rise),)
    # In steps along the line, this row begins half a row above its centre and ends half a row below.
    first, after = (-((1 - 2 * (row - y + n)) * abs(run) // (2 * rise)) for n in (0, 1))
    sign = 1 if run > 0 else -1
    return x + sign * max(first, 0), x + sign * min(after - 1, abs(run))


def triangle(a: Point, b: Point, c: Point, rows: range) -> Iterator[Span]:
    """The three edges and all between them."""
    for row in rows:
        if columns := _line_in_row(a, b, row) + _line_in_row(b, c, row) + _line_in_row(c, a, row):
            yield row, min(columns), max(columns) + 1


def rounded(
    width: int, height: int, oval_width: int, oval_height: int, hollow: bool, rows: range
) -> Iterator[Span]:
    """A box at the origin whose corners are the quarters of an oval, or its rim. An oval is one too."""
    oval_width, oval_height = min(oval_width, width), min(oval_height, height)

    def inset(row: int) -> int:
        """How many pixels at each end of a row have their centres outside the oval."""
        if not 0 <= row < height:
            return width
        half_pixels_up = oval_height - 1 - 2 * min(row, height - 1 - row)
        if half_pixels_up <= 1 or oval_width <= 0:
            return 0
        half_pixels_across = math.isqrt(oval_width**2 * (oval_height**2 - half_pixels_up**2)) // oval_height
        return min((oval_width - half_pixels_across) // 2, (oval_width - 1) // 2)

    for row in rows:
        outer = inset(row)
        inner = max(outer + 1, inset(row - 1), inset(row + 1)) if hollow else width
        if 2 * inner >= width:
            yield row, outer, width - outer
        else:
            yield row, outer, inner
            yield row, width - inner, width - outer


def wedge(spans: Iterable[Span], width: int, height: int, start_degrees: int, degrees: int) -> Iterator[Span]:
    """What lies between two angles of a box at the origin. They run anticlockwise; 45 is its corner."""
    if abs(degrees) >= 360:
        yield from spans
        return
    if degrees < 0:
        start_degrees, degrees = start_degrees + degrees, -degrees

    def left_of(span: Span, angle: int) -> Span:
        """The part of a span on the anticlockwise side of the diameter at an angle, or on it."""
        row, first, after = span
        radians = math.radians(angle % 360)
        slope = round(math.sin(radians) * _UNIT) * height
        # A column is kept if 2 * slope * column <= limit.
        limit = round(math.cos(radians) * _UNIT) * width * (height - 1 - 2 * row) + slope * (width - 1)
        if slope > 0:
            return row, first, min(after, limit // (2 * slope) + 1)
        if slope < 0:
            return row, max(first, -(limit // (-2 * slope))), after
        return span if limit >= 0 else (row, first, first)

    back_degrees = start_degrees + degrees + 180
    for span in spans:
        if degrees > 180:
            yield left_of(span, start_degrees)
            yield left_of(span, back_degrees)
        elif degrees:
            yield left_of(left_of(span, start_degrees), back_degrees)


def dotted(spans: Iterable[Span], columns: range) -> Iterator[Span]:
    """Every other pixel of a rim: by columns where it runs across, and by rows where it runs down."""
    for row, first, after in spans:
        if after - first > 1:
            first = max(first, columns.start)
            yield from ((row, x, x + 1) for x in range(first + first % 2, min(after, columns.stop), 2))
        elif row % 2 == 0:
            yield row, first, after
