"""The address lookaside buffer: a set-associative cache of the table that says where each page's block is."""

from enum import IntEnum

from amaranth import Array, Cat, Module, Mux, Signal
from amaranth.lib import data, stream, wiring
from amaranth.lib.memory import Memory
from amaranth.lib.wiring import In, Out
from amaranth.utils import exact_log2

from wkheap_hdl.lib.labels import add_label, labelled_fsm
from wkheap_vm.hardware.alb import COUNTER_BITS
from wkheap_vm.hardware.parameters import AlbConfig


class AlbOp(IntEnum):
    LOOKUP = 0
    FILL = 1
    INVALIDATE = 2


def request_layout(config: AlbConfig) -> data.StructLayout:
    return data.StructLayout(
        {"entry": config.entry_bits, "page_number": config.page_number_bits, "op": AlbOp}
    )


def response_layout(config: AlbConfig) -> data.StructLayout:
    return data.StructLayout({"entry": config.entry_bits, "hit": 1})


class Alb(wiring.Component):
    """Answer each request on `i` with one response on `o`, in order and at up to one a cycle.

    A hit, a fill and an invalidation are answered in the next cycle. A miss offers the page number on
    `table_address`, waits for `table_entry` and keeps it: 3 cycles if the table answers in one, and no other
    request is taken meanwhile. A full set drops its least recently used entry.

    `hit` says whether the page was present. `entry` has a meaning only after a look-up. The counters count
    look-ups alone, and wrap. The unassigned operation 3 is answered and changes nothing.

    With `entry_with_address` the two table streams move as one, as on a bus: the address stays on offer
    until the entry comes, and `table_address.ready` is not read.
    """

    def __init__(self, config: AlbConfig, *, entry_with_address: bool = False) -> None:
        self._entry_with_address = entry_with_address
        self._config = config
        super().__init__(
            {
                "i": In(stream.Signature(request_layout(config))),
                "o": Out(stream.Signature(response_layout(config))),
                "table_address": Out(stream.Signature(config.page_number_bits)),
                "table_entry": In(stream.Signature(config.entry_bits)),
                "hits": Out(COUNTER_BITS),
                "misses": Out(COUNTER_BITS),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        config = self._config

        op = Signal(AlbOp)
        page_number = Signal(config.page_number_bits)
        m.d.comb += op.eq(self.i.p.op)
        add_label(m, op, AlbOp, when=self.i.valid)
        m.submodules.lines = lines = _Lines(config)
        m.d.comb += [lines.page_number.eq(page_number), lines.sought.eq(self.i.p.page_number)]

        entry = Signal(config.entry_bits)
        hit = Signal()
        m.d.comb += [self.o.p.entry.eq(entry), self.o.p.hit.eq(hit)]
        with m.If(self.o.ready):
            m.d.sync += self.o.valid.eq(0)

        def take_entry() -> None:
            m.d.comb += [self.table_entry.ready.eq(1), lines.new_entry.eq(self.table_entry.p)]
            with m.If(self.table_entry.valid):
                m.d.comb += lines.write.eq(1)
                m.d.sync += [self.o.valid.eq(1), entry.eq(self.table_entry.p)]
                m.next = "READY"

        with labelled_fsm(m, "READY", "ASK_TABLE", "WAIT_TABLE") as fsm:
            with m.State("READY"):
                m.d.comb += [
                    self.i.ready.eq(~self.o.valid | self.o.ready),
                    lines.new_entry.eq(self.i.p.entry),
                ]
                with m.If(self.i.valid & self.i.ready):
                    m.d.sync += [self.o.valid.eq(1), entry.eq(lines.entry), hit.eq(lines.present)]
                    m.d.comb += [lines.write.eq(op == AlbOp.FILL), lines.drop.eq(op == AlbOp.INVALIDATE)]
                    with m.If((op == AlbOp.LOOKUP) & lines.present):
                        m.d.comb += lines.touch.eq(1)
                        m.d.sync += self.hits.eq(self.hits + 1)
                    with m.Elif(op == AlbOp.LOOKUP):
                        m.d.sync += [self.o.valid.eq(0), self.misses.eq(self.misses + 1)]
                        m.d.sync += self.table_address.p.eq(page_number)
                        m.next = "ASK_TABLE"
            with m.State("ASK_TABLE"):
                m.d.comb += self.table_address.valid.eq(1)
                if self._entry_with_address:
                    take_entry()
                else:
                    with m.If(self.table_address.ready):
                        m.next = "WAIT_TABLE"
            with m.State("WAIT_TABLE"):
                if not self._entry_with_address:
                    take_entry()
        m.d.comb += lines.seeks.eq(fsm.ongoing("READY"))
        m.d.comb += page_number.eq(Mux(lines.seeks, self.i.p.page_number, self.table_address.p))
        return m


class _Lines(wiring.Component):
    """The ALB's storage. `present` and `entry` follow `page_number` in the same cycle.

    `write` stores `new_entry` for that page, `touch` makes it the most recent of its set, `drop` forgets it.
    The page counts as absent unless `seeks` is high. `sought` is then `page_number` too, but comes sooner.
    """

    def __init__(self, config: AlbConfig) -> None:
        self._config = config
        super().__init__(
            {
                "page_number": In(config.page_number_bits),
                "seeks": In(1),
                "sought": In(config.page_number_bits),
                "present": Out(1),
                "entry": Out(config.entry_bits),
                "new_entry": In(config.entry_bits),
                "write": In(1),
                "touch": In(1),
                "drop": In(1),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        config, ways = self._config, range(self._config.ways)
        set_bits = exact_log2(config.sets)
        set_index, page_tag = self.page_number[:set_bits], self.page_number[set_bits:]

        # A reset cannot clear a RAM, so what it must restore is in registers. A set's ages are always a
        # permutation of its ways, with 0 the most recent.
        age_bits = max(config.ways - 1, 1).bit_length()
        status = data.StructLayout({"valid": config.ways, "ages": data.ArrayLayout(age_bits, config.ways)})
        reset = status.const({"ages": list(ways)}).as_bits()
        statuses = Array(Signal(status.size, init=reset, name=f"set_{n}") for n in range(config.sets))
        old = Signal(status)
        new = Signal(status)
        m.d.comb += [old.eq(statuses[set_index]), new.eq(old)]

        matches = Signal(config.ways)
        chosen = Signal(config.ways)
        line = data.StructLayout({"entry": config.entry_bits, "page_tag": len(page_tag)})
        entry = chosen_age = 0
        for way in ways:
            m.submodules[f"way_{way}"] = ram = Memory(shape=line, depth=config.sets, init=[])
            read = ram.read_port(domain="comb")
            write = ram.write_port()
            m.d.comb += [
                read.addr.eq(set_index),
                write.addr.eq(set_index),
                write.en.eq(self.write & chosen[way]),
            ]
            m.d.comb += [write.data.entry.eq(self.new_entry), write.data.page_tag.eq(page_tag)]
            is_same = read.data.page_tag == self.sought[set_bits:]
            m.d.comb += matches[way].eq(self.seeks & old.valid[way] & is_same)
            entry |= Mux(matches[way], read.data.entry, 0)
            chosen_age |= Mux(chosen[way], old.ages[way], 0)
        m.d.comb += [self.present.eq(matches.any()), self.entry.eq(entry)]

        with m.If(config.ways == 1):
            m.d.comb += chosen.eq(1)
        with m.Elif(self.present):
            m.d.comb += chosen.eq(matches)
        with m.Elif(~old.valid.all()):
            m.d.comb += chosen.eq(~old.valid & (old.valid + 1))  # The lowest free way.
        with m.Else():
            m.d.comb += chosen.eq(Cat(age == config.ways - 1 for age in old.ages))

        with m.If(self.drop):
            m.d.comb += new.valid.eq(old.valid & ~matches)
        with m.Else():
            m.d.comb += new.valid.eq(old.valid | chosen)
            for way in ways:
                m.d.comb += new.ages[way].eq(
                    Mux(chosen[way], 0, old.ages[way] + (old.ages[way] < chosen_age))
                )
        # Assigning to the array would give each set a case over all the sets, which exhausts Verilator.
        changes = self.write | self.touch | self.drop
        for number, held in enumerate(statuses):
            with m.If(changes & (set_index == number)):
                m.d.sync += held.eq(new)
        return m
