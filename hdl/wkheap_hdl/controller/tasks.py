"""What the control can be busy with."""

from enum import IntEnum

from wkheap_vm.controller.codes import Command


class Task(IntEnum):
    """What the jobs are for. A command begins as the task of its name, and may turn into another."""

    ACCESS = 0
    DROP = Command.DROP
    DISCARD = Command.DISCARD
    EXTEND = Command.EXTEND
    CLEAN = Command.CLEAN
    SWEEP = Command.SWEEP
    MEASURE = Command.MEASURE
    LOAD = Command.LOAD
    PACK = Command.PACK
    VERIFY = 9
    RESIZE = 10
    FINISH = 11
