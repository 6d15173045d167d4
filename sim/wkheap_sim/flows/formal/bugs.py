"""Bugs to seed in a core, each of which a proof must catch.

They lean only on `Stage` and on the ports of a core or its parts, so that they outlast changes inside.
"""

import re
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import cache
from typing import Any
from unittest.mock import patch

from amaranth import Const, Module, Signal, Value

from wkheap_hdl.controller.port import Port
from wkheap_hdl.export.verilog import to_verilog
from wkheap_hdl.lib.pipeline import Stage
from wkheap_hdl.store.repacker import Repacker
from wkheap_sim.flows.formal.stand_in import memory_text
from wkheap_sim.flows.verilog.choosing import find_core
from wkheap_vm import Config
from wkheap_vm.controller.config import ControllerConfig
from wkheap_vm.errors import WkheapError


class StaleBugError(WkheapError):
    """A seeded bug no longer changes its core."""


Miswiring = tuple[type, str, Callable[[Any], Value]]
"""A component inside a core, one of its inputs, and what it reads in that one's place."""


@dataclass(frozen=True)
class Bug:
    description: str
    role: str
    breaks: str
    """The assertion that must fail."""
    misread: tuple[str, str] | None = None
    """An input port, and the expression that the core reads in its place."""
    step: Callable[[Stage], Value] | None = None
    """What stands for `Stage.step` after stage 0."""
    miswired: Miswiring | None = None


def _miswired(part: Any, port: str, wrong: Callable[[Any], Value]) -> AbstractContextManager[object]:
    right = part.elaborate

    def elaborate(component: Any, platform: object) -> Module:
        seeded_bug = Signal.like(getattr(component, port), name="seeded_bug")
        with patch.object(component, port, seeded_bug):
            m: Module = right(component, platform)
        m.d.comb += seeded_bug.eq(wrong(component))
        return m

    return patch.object(part, "elaborate", elaborate)


@cache
def _export(
    config: Config | ControllerConfig,
    role: str,
    step: Callable[[Stage], Value] | None,
    miswired: Miswiring | None,
) -> str:
    if isinstance(config, ControllerConfig):
        with _miswired(*miswired) if miswired else nullcontext():
            return memory_text(config)
    right = vars(Stage)["step"].fget
    wrong = property(lambda stage: step(stage) if step and stage.number else right(stage))
    with patch.object(Stage, "step", wrong) if step else nullcontext():
        return to_verilog(find_core(config, role, "dut"))


def _misread(text: str, port: str, expression: str) -> str:
    head, ports_end, rest = text.partition("\n);\n")
    top, top_end, inner = rest.partition("\nendmodule\n")
    declared = re.search(rf"input +wire +(\S* *){port}\b", head)
    top, reads = re.subn(rf"(?<![.\\\w]){port}\b", "seeded_bug", top)
    if not (declared and reads):
        return text
    return f"{head}{ports_end}  wire {declared[1]}seeded_bug = {expression};\n{top}{top_end}{inner}"


def core_text(config: Config | ControllerConfig, role: str, bug: Bug | None = None) -> str:
    """What `wkheap verilog --name dut` writes, with the bug if it is one of this core's."""
    sound = _export(config, role, None, None)
    if bug is None or bug.role != role:
        return sound
    text = _export(config, role, bug.step, bug.miswired)
    if bug.misread:
        text = _misread(text, *bug.misread)
    if text == sound:
        raise StaleBugError(f"the seeded bug '{bug.description}' no longer changes the {role}: mend bugs.py")
    return text


HASTY_BEAT = Bug(
    "a beat with its top bit set does not wait for tready",
    "compressor",
    "valid_holds",
    misread=("m_axis_tready", "m_axis_tready | m_axis_tdata[63]"),
)
HASTY_WORD = Bug(
    "a word with its top bit set does not wait for tready",
    "decompressor",
    "data_stable",
    misread=("m_axis_tready", "m_axis_tready | m_axis_tdata[31]"),
)
MISSED_END = Bug(
    "tlast is missed on a beat that keeps no byte",
    "decompressor",
    "page_on_time",
    misread=("s_axis_tlast", "s_axis_tlast & |s_axis_tkeep"),
)
UNDEAD_WORD = Bug(
    "one value in 2^32 is kept when it is dead",
    "compressor",
    "same_word",
    misread=("s_axis_tuser", "s_axis_tuser && s_axis_tdata != 32'hdeadbeef"),
)
FORGETFUL = Bug(
    "the decoder learns no word",
    "decompressor",
    "same_word",
    step=lambda stage: Const(0),
)
RESTLESS = Bug(
    "the decoder goes on learning in a stall",
    "decompressor",
    "same_word",
    step=lambda stage: stage.valid,
)
IMMORTAL_ENTRY = Bug(
    "an odd page is never invalidated",
    "alb",
    "never_invalidated",
    misread=("s_axis_tuser", "s_axis_tuser | (s_axis_tuser[1] & s_axis_tdata[0])"),
)
EARLY_PROBE = Bug(
    "a read just after a reset probes a bank that is still off",
    "memory",
    "bank_is_awake",
    miswired=(Port, "has_banks", lambda port: Const(1)),
)
WRAPPED_BURST = Bug(
    "a linear burst wraps at the end of its page",
    "memory",
    "last_write_is_read",
    misread=("mem_bte", "1"),
)
FOLDED_ADDRESS = Bug(
    "the page beyond the last is taken for page 1",
    "memory",
    "answer_is_allowed",
    misread=("mem_adr", "mem_adr & ~{mem_adr[2], 3'b0}"),
)
WIDE_WRITE = Bug(
    "a write to a word's second byte changes the first too",
    "memory",
    "last_write_is_read",
    misread=("mem_sel", "mem_sel | mem_sel[1]"),
)
SHORT_REPACK = Bug(
    "a repack leaves the lowest granule out",
    "memory",
    "last_write_is_read",
    miswired=(Repacker, "lowest", lambda repacker: repacker.lowest + 1),
)
ENDLESS_MISS = Bug(
    "a write to page 1 never hits",
    "memory",
    "answered_in_time",
    miswired=(Port, "is_served", lambda port: port.is_served & ~(port.bus.we & (port.page == 1))),
)
