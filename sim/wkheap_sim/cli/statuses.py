"""The exit statuses that all commands share. `make docs` copies their texts into the manual."""

from enum import IntEnum


class Status(IntEnum):
    SUCCESS = 0
    """Success. In `compare` and `sweep`, a memory that cannot hold the program is a finding, no failure."""
    FAILURE = 1
    """The program or a check failed. Each command's section says when."""
    BAD_INPUT = 2
    """A bad file, option or configuration, or too little memory on the host. One line names the cause."""
    SIMULATION_FAULT = 70
    """The simulation went wrong: the simulator died, or the heap is corrupt."""
    HUNG_UP = 129
    """`SIGHUP`"""
    INTERRUPTED = 130
    """Ctrl-C"""
    CLOSED_PIPE = 141
    """A closed pipe"""
    TERMINATED = 143
    """`SIGTERM`"""
