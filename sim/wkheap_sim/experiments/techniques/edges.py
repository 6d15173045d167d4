"""A search that takes two or three runs if its guess is good. A run of line-fit is too long for more."""

from collections.abc import Callable


def edge_near(
    succeeds: Callable[[int], bool], guess_bytes: int, limit_bytes: int, step_bytes: int
) -> int | None:
    """A multiple of `step_bytes` that succeeds where the one below it fails, or None up to `limit_bytes`.

    It strides away from the guess, twice as far each time, and then bisects. So a bad guess costs only time.
    """
    most = limit_bytes // step_bytes
    failing, succeeding = 0, most + 1
    at, stride = -(-guess_bytes // step_bytes), 1
    while succeeding - failing > 1:
        at = min(max(at, failing + 1), succeeding - 1)
        if succeeds(at * step_bytes):
            succeeding, at = at, at - stride
        else:
            failing, at = at, at + stride
        stride *= 2
        if failing and succeeding <= most:
            at = (failing + succeeding) // 2
    return succeeding * step_bytes if succeeding <= most else None
