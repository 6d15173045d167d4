"""What the host grants this process."""

import os
import sys


def usable_cores() -> int:
    """Slurm, `taskset` and containers give a process fewer than the host has. macOS cannot."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
