"""Redraw the timing diagrams in docs/reference/cores/, each from a simulation of the exported core."""

import argparse
import struct
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from timing_chart import Values, draw, record

from wkheap_hdl.alb import AlbOp
from wkheap_hdl.lib.streams import BEAT_BYTES
from wkheap_sim.flows.verilog.choosing import find_core
from wkheap_sim.flows.verilog.fusesoc import transfers
from wkheap_sim.support.generated import write_own
from wkheap_vm import Config, codecs
from wkheap_vm.page_store.codes import Op
from wkheap_vm.page_store.config import PageStoreConfig
from wkheap_vm.page_store.model import Command, PageStoreModel

CONFIG = Config(codec="wk", page_bytes=64)
WORDS = (
    0x4A10,
    0x8C24,
    0,
    0x51,
    0x8C30,
    0x7E00,
    0x4A10,
    0x8C24,
    0,
    0x52,
    0x9D44,
    0,
    0xF3B8,
    0x4A10,
    0x8C24,
    0x53,
)


def stream(name: str, *fields: str) -> list[str]:
    return [f"{name}_{field}" for field in ("tvalid", "tready", "tdata", *fields)]


def compressor() -> str:
    """One page, with two dead words."""
    core = find_core(CONFIG, "compressor")
    words = [
        {"tdata": word, "tuser": n in (4, 5), "tlast": n == len(WORDS) - 1} for n, word in enumerate(WORDS)
    ]
    cycles = codecs.get(CONFIG.codec, CONFIG.page_bytes).compress_cycles + 1
    trace = record(core, cycles, {"s_axis": words}, lambda _: {"m_axis_tready": 1})
    return draw(core, trace, [*stream("s_axis", "tuser", "tlast"), "", *stream("m_axis", "tkeep", "tlast")])


def decompressor() -> str:
    """One block, with a mask for two words, and a sink that stalls for two cycles."""
    core = find_core(CONFIG, "decompressor")
    codec = codecs.get(CONFIG.codec, CONFIG.page_bytes)
    block = codec.compress(struct.pack(f"<{len(WORDS)}I", *WORDS))
    beats = [
        {"tlast": last, "tkeep": keep, "tdata": data} for last, keep, data in transfers(block, BEAT_BYTES)
    ]
    trace = record(
        core,
        codec.decompress_cycles + 3,
        {"s_axis": beats, "s_axis_mask": [{"tdata": 0x30}, {"tdata": 0}]},
        lambda past: {"mask_enable": 1, "m_axis_tready": len(past) not in (14, 15)},
    )
    names = [*stream("s_axis", "tkeep", "tlast"), "", *stream("s_axis_mask"), ""]
    return draw(core, trace, [*names, *stream("m_axis", "tuser", "tlast")])


def alb() -> str:
    """Page 7 misses, hits, is filled, hits, is invalidated and misses. The table answers in a cycle."""
    core = find_core(CONFIG, "alb")
    ops = (AlbOp.LOOKUP, AlbOp.LOOKUP, AlbOp.FILL, AlbOp.LOOKUP, AlbOp.INVALIDATE, AlbOp.LOOKUP)
    requests = [{"tuser": op.value, "tdata": (0xB2 << 32 if op == AlbOp.FILL else 0) | 7} for op in ops]

    def table(past: Sequence[Values]) -> Values:
        asked = bool(past and past[-1]["wb_stb"] and not past[-1]["wb_ack"])
        return {"m_axis_tready": 1, "wb_ack": asked, "wb_dat_r": 0xA1}

    trace = record(core, 12, {"s_axis": requests}, table)
    names = [*stream("s_axis", "tuser"), "", "wb_stb", "wb_adr", "wb_ack", "wb_dat_r", ""]
    return draw(core, trace, [*names, *stream("m_axis", "tuser"), "", "hits", "misses"])


def page_store(shown: Op) -> str:
    """Page 7 is written to an empty store, and then read. Either half is drawn."""
    config = Config(codec="wk", page_bytes=64, heap_bytes=4096, bank_bytes=1024, bank_wake_cycles=2)
    core, store = find_core(config, "page-store"), PageStoreConfig.of(config)
    model, ops = PageStoreModel(store), (Op.WRITE, Op.READ)
    write, read = (model.run(Command(op, 7, struct.pack(f"<{len(WORDS)}I", *WORDS))) for op in ops)
    clearing = [None] * store.pages
    streams: dict[str, list[Values | None]] = {
        "s_axis_command": [*clearing, *({"tuser": op.value, "tdata": 7} for op in ops)],
        "s_axis_write": [
            *clearing,
            *({"tdata": w, "tlast": n == len(WORDS) - 1} for n, w in enumerate(WORDS)),
        ],
    }
    ready = {"m_axis_response_tready": 1, "m_axis_read_tready": 1}
    trace = record(core, store.pages + write.cycles + read.cycles + 3, streams, lambda _: ready)[
        store.pages :
    ]
    commands, responses = stream("s_axis_command", "tuser"), stream("m_axis_response")
    if shown == Op.READ:
        names = [*commands, "", *stream("m_axis_read", "tlast"), "", *responses]
        return draw(core, trace[write.cycles + 1 :], names)
    names = [
        *commands,
        "",
        *stream("s_axis_write", "tlast"),
        "",
        *responses,
        "",
        "bank_power",
        "free_granules",
    ]
    return draw(core, trace[: write.cycles + 2], names)


DIAGRAMS: dict[str, Callable[[], str]] = {
    "compressor": compressor,
    "decompressor": decompressor,
    "alb": alb,
    "page-store-write": partial(page_store, Op.WRITE),
    "page-store-read": partial(page_store, Op.READ),
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path(__file__).parents[1] / "docs/reference/cores")
    folder = parser.parse_args().out
    print(*write_own({folder / f"{title}.svg": draw() for title, draw in DIAGRAMS.items()}), sep="\n")
