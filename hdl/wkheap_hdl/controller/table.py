"""The table: a record for each page, which is its entry and then its mask."""

from amaranth import Cat, Module, Mux, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out
from amaranth.utils import exact_log2

from wkheap_hdl.controller.layouts import WORD_PORT, frame_count, page_count, word_count
from wkheap_hdl.lib.logic import named, times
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
            "mask_word": Out(range(config.mask_words)),
            "write_data": Out(config.mask_bits),
        }
    )


class Table(wiring.Component):
    """`entry_word` is the address of `entry_page`'s entry or of a word of its mask, except in a walk."""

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
            Signal.like(self.entry_page, name="page"),
            Signal(range(config.record_words), name="part"),
        )
        step, is_rising = Signal(range(READ_CYCLES + 1), name="step"), Signal(name="is_rising")
        is_walking = job.extending | job.moving

        chosen_page = named(m, "chosen_page", Mux(is_walking, page, self.entry_page))
        chosen_part = Signal(shift, name="chosen_part")
        m.d.comb += chosen_part.eq(Mux(is_walking, part, Mux(job.is_for_mask, job.mask_word + 1, 0)))
        chosen_base = Mux(step == READ_CYCLES, job.frames, base)
        m.d.comb += self.entry_word.eq(
            times(chosen_page, config.record_words) + Cat(chosen_part, chosen_base)
        )

        # This is a cycle late, but a record takes at least two. In a move no more pages are planned.
        is_last, next_page = Signal(name="is_last"), named(m, "next_page", page + 1)
        m.d.sync += is_last.eq(Mux(is_rising, page == 0, next_page == job.planned_pages))

        def advance(downwards: bool) -> None:
            first, last = (config.mask_words, 0) if downwards else (0, config.mask_words)
            m.d.sync += part.eq(part - 1 if downwards else part + 1)
            with m.If(part == last):
                m.d.sync += [part.eq(first), page.eq(page - 1 if downwards else next_page)]
                m.d.sync += job.done.eq(is_last)

        with m.If(job.extending):
            m.d.comb += ram.write.eq(~job.done)
            advance(downwards=False)
        with m.Elif(job.moving):
            # A table that rises is copied from its end, since the two places overlap.
            with m.If(job.done):
                m.d.sync += base.eq(job.frames)
            with m.Else():
                m.d.comb += ram.read.eq(step == 0)
                m.d.sync += step.eq(step + 1)
            with m.If(step == READ_CYCLES):
                m.d.comb += [ram.write.eq(1), ram.write_data.eq(self.read_word)]
                with m.If(is_rising):
                    advance(downwards=True)
                with m.Else():
                    advance(downwards=False)
        with m.Else():
            m.d.comb += [ram.read.eq(job.read), ram.write.eq(job.write)]
            m.d.comb += ram.write_data.eq(Mux(job.write, job.write_data, 0))
            m.d.sync += [is_rising.eq(job.frames > base), part.eq(0), page.eq(0)]
            m.d.sync += job.done.eq(job.planned_pages == 0)
            with m.If(job.frames > base):
                m.d.sync += [page.eq(job.pages - 1), part.eq(config.mask_words)]
            with m.Elif(job.planned_pages != job.pages):
                m.d.sync += page.eq(job.pages)
        return m
