"""The table: a record for each page, which is its entry and then its mask."""

from amaranth import Cat, Const, Module, Mux, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out
from amaranth.utils import exact_log2

from wkheap_hdl.controller.layouts import WORD_PORT, frame_count, page_count, word_count
from wkheap_hdl.lib.logic import plus
from wkheap_hdl.lib.streams import WORD_BITS
from wkheap_vm.controller.config import MIN_FRAMES, ControllerConfig
from wkheap_vm.store.config import READ_CYCLES


def table_port(config: ControllerConfig) -> wiring.Signature:
    """Hold `extending` or `moving` until `done`. With `is_for_mask`, `read` or `write` a word of a mask.

    Extending clears the records from `pages` up to `planned_pages`, at a word a cycle. Moving takes the
    table to just above so many `frames`, at 4 cycles a word. Both take 1 more.
    """
    return wiring.Signature(
        {
            "frames": Out(frame_count(config)),
            "pages": Out(page_count(config)),
            "planned_pages": Out(page_count(config)),
            "extending": Out(1),
            "moving": Out(1),
            "done": In(1),
            "is_for_mask": Out(1),
            "read": Out(1),
            "write": Out(1),
            "page": Out(config.store.page_bits),
            "mask_word": Out(range(config.mask_words)),
            "write_data": Out(config.mask_bits),
        }
    )


class Table(wiring.Component):
    """`entry_word` is the address of `entry_page`'s entry, unless a mask is being read or written."""

    def __init__(self, config: ControllerConfig) -> None:
        self._config = config
        super().__init__(
            {
                "i": In(table_port(config)),
                "entry_page": In(config.store.page_bits),
                "entry_word": Out(word_count(config)),
                "ram": Out(WORD_PORT),
                "read_word": In(WORD_BITS),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        config, job, ram = self._config, self.i, self.ram
        shift = exact_log2(config.page_words)
        base = Signal(frame_count(config), init=MIN_FRAMES)
        page, part = (
            Signal(range(config.pages + 2), name="page"),
            Signal(range(config.record_words), name="part"),
        )
        step, is_rising = Signal(range(READ_CYCLES + 1), name="step"), Signal(name="is_rising")
        is_walking = job.extending | job.moving

        chosen_page = Signal.like(job.page)
        chosen_part = Signal.like(job.mask_word)
        is_mask = Signal()
        m.d.comb += chosen_page.eq(self.entry_page)
        with m.If(is_walking):
            m.d.comb += [chosen_page.eq(page), chosen_part.eq(part - 1), is_mask.eq(part != 0)]
        with m.Elif(job.is_for_mask):
            m.d.comb += [chosen_page.eq(job.page), chosen_part.eq(job.mask_word), is_mask.eq(1)]
        in_table = plus(
            Cat(chosen_part & is_mask.replicate(len(chosen_part)), chosen_page), chosen_page, is_mask
        )
        chosen_base = Mux(step == READ_CYCLES, job.frames, base)
        m.d.comb += self.entry_word.eq(
            Cat(Cat(in_table, Const(0, shift))[:shift], in_table[shift:] + chosen_base)
        )

        def advance(downwards: bool) -> None:
            first, last = (config.mask_words, 0) if downwards else (0, config.mask_words)
            m.d.sync += part.eq(part - 1 if downwards else part + 1)
            with m.If(part == last):
                m.d.sync += [part.eq(first), page.eq(page - 1 if downwards else page + 1)]

        with m.If(job.extending):
            m.d.comb += [job.done.eq(page == job.planned_pages), ram.write.eq(~job.done)]
            advance(downwards=False)
        with m.Elif(job.moving):
            # A table that rises is copied from its end, since the two places overlap.
            m.d.comb += job.done.eq(Mux(is_rising, page.all(), page == job.pages))
            with m.If(job.done):
                m.d.sync += base.eq(job.frames)
            with m.Else():
                m.d.comb += [ram.read.eq(step == 0), ram.write.eq(step == READ_CYCLES)]
                m.d.sync += step.eq(step + 1)
            with m.If(ram.write):
                m.d.comb += ram.write_data.eq(self.read_word)
                with m.If(is_rising):
                    advance(downwards=True)
                with m.Else():
                    advance(downwards=False)
        with m.Else():
            m.d.comb += [ram.read.eq(job.read), ram.write.eq(job.write)]
            m.d.comb += ram.write_data.eq(Mux(job.write, job.write_data, 0))
            m.d.sync += [is_rising.eq(job.frames > base), part.eq(0), page.eq(0)]
            with m.If(job.frames > base):
                m.d.sync += [page.eq(job.pages - 1), part.eq(config.mask_words)]
            with m.Elif(job.planned_pages != job.pages):
                m.d.sync += page.eq(job.pages)
        return m
