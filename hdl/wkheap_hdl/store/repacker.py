"""Close the holes between the blocks."""

from amaranth import Module, Signal, Value
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from wkheap_hdl.lib.labels import labelled_fsm
from wkheap_hdl.lib.logic import plus
from wkheap_hdl.store.layouts import (
    entry_layout,
    first_row,
    form_layout,
    has_block,
    label_layout,
    last_granule,
    last_row,
    low_word,
    low_written,
    ram_port,
    row_bits,
    within_bits,
)
from wkheap_vm.hardware.parameters import ROW_BYTES
from wkheap_vm.store.config import READ_CYCLES, StoreConfig


class Repacker(wiring.Component):
    """After `start`, slide the blocks between `lowest` and `extent` down. `done` is high in the last cycle.

    A block does not name its page, which would cost a word each. So the table is scanned first, and each
    block's first word trades places with a label that does. The walk up the store then knows every block and
    hole that it meets, and trades back. A page of the table or a hole takes 4 cycles, and a block 16 and
    2 a row.
    """

    def __init__(self, config: StoreConfig) -> None:
        self._config = config
        count = range(config.granules + 1)
        super().__init__(
            {
                "start": In(1),
                "pages": In(range(config.pages + 1)),
                "lowest": In(count),
                "extent": In(count),
                "ram": Out(ram_port(config)),
                "done": Out(1),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        config, ram, within = self._config, self.ram, within_bits(self._config)
        page, form = Signal.like(self.pages, name="page"), Signal(form_layout(config), name="form")
        source, target = Signal(row_bits(config) + 1, name="source"), Signal(row_bits(config), name="target")
        granule = Signal(config.granule_bits)  # Where the block in hand goes.
        rows_left = Signal(range(config.page_bytes // ROW_BYTES))
        step = Signal(range(READ_CYCLES + 1))
        asking, answered = step == 0, step == READ_CYCLES
        entry, label = entry_layout(config), label_layout(config)
        found_entry, found_label = entry(low_word(ram)[: entry.size]), label(low_word(ram)[: label.size])
        new_entry, new_label = Signal(entry, name="new_entry"), Signal(label, name="new_label")
        m.d.comb += [new_entry.form.eq(form), new_entry.granule.eq(granule)]
        m.d.comb += [new_label.form.eq(form), new_label.page.eq(page)]
        m.d.comb += [ram.page.eq(page), ram.row.eq(source), ram.write_data.eq(ram.read_data)]

        def rounded_up(row: Value) -> Value:
            return first_row(config, row[within:] + row[:within].any())

        with labelled_fsm(
            m, "IDLE", "SCAN", "SAVE", "LABEL", "WALK", "MOVE", "RESTORE", "ENTER", is_one_hot=True
        ):
            with m.State("IDLE"):
                m.d.sync += [page.eq(0), target.eq(first_row(config, self.lowest))]
                with m.If(self.start):
                    m.next = "SCAN"

            with m.State("SCAN"):
                m.d.comb += ram.in_table.eq(1)
                m.d.sync += [form.eq(found_entry.form), source.eq(first_row(config, found_entry.granule))]
                with m.If(asking & (page == self.pages)):
                    m.d.sync += source.eq(first_row(config, self.lowest))
                    m.next = "WALK"
                with m.Else():
                    m.d.comb += ram.read.eq(asking)
                    m.d.sync += step.eq(step + 1)
                with m.If(answered):
                    with m.If(has_block(found_entry.form) & (found_entry.granule >= self.lowest)):
                        m.next = "SAVE"
                    with m.Else():
                        m.d.sync += page.eq(page + 1)

            with m.State("SAVE"):
                m.d.comb += [ram.read.eq(asking), ram.write.eq(answered), ram.in_table.eq(answered)]
                m.d.sync += step.eq(step + 1)
                with m.If(answered):
                    m.next = "LABEL"

            with m.State("LABEL"):
                m.d.comb += [ram.write.eq(1), low_written(ram).eq(new_label)]
                m.d.sync += page.eq(page + 1)
                m.next = "SCAN"

            with m.State("WALK"):
                with m.If(asking & (source[within:] == self.extent)):
                    m.d.comb += self.done.eq(1)
                    m.next = "IDLE"
                with m.Else():
                    m.d.comb += ram.read.eq(asking)
                    m.d.sync += step.eq(step + 1)
                with m.If(answered):
                    m.d.sync += [form.eq(found_label.form), page.eq(found_label.page)]
                    m.d.sync += [granule.eq(target[within:]), rows_left.eq(last_row(found_label.form))]
                    with m.If(has_block(found_label.form)):
                        m.next = "MOVE"
                    with m.Else():
                        hole = last_granule(config, found_label.form)
                        m.d.sync += source[within:].eq(plus(source[within:], hole, 1))

            with m.State("MOVE"):
                # Reads take the even cycles, and each row is written as it comes, in an odd one.
                has_read_all, under_way = Signal(name="has_read_all"), Signal(READ_CYCLES, name="under_way")
                reads, writes = ~step[0] & ~has_read_all, under_way[-1]
                m.d.comb += [ram.read.eq(reads), ram.write.eq(writes), ram.is_whole.eq(1)]
                m.d.sync += [step.eq(~step[0]), under_way.eq(under_way << 1 | reads)]
                with m.If(reads):
                    m.d.sync += [
                        source.eq(source + 1),
                        rows_left.eq(rows_left - 1),
                        has_read_all.eq(rows_left == 0),
                    ]
                with m.If(step[0]):
                    m.d.comb += ram.row.eq(target)
                with m.If(writes):
                    m.d.sync += target.eq(target + 1)
                    with m.If(~under_way[0]):
                        m.d.sync += has_read_all.eq(0)
                        m.next = "RESTORE"

            with m.State("RESTORE"):
                m.d.comb += [ram.read.eq(asking), ram.in_table.eq(asking), ram.write.eq(answered)]
                m.d.comb += ram.row.eq(first_row(config, granule))
                m.d.sync += step.eq(step + 1)
                with m.If(answered):
                    m.next = "ENTER"

            with m.State("ENTER"):
                m.d.comb += [ram.write.eq(1), ram.in_table.eq(1), low_written(ram).eq(new_entry)]
                m.d.sync += [source.eq(rounded_up(source)), target.eq(rounded_up(target))]
                m.next = "WALK"
        return m
