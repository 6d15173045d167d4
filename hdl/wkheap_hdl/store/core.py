"""The store's ports, and the order of its work."""

from amaranth import Module, Mux, ResetInserter, Signal, signed
from amaranth.lib import data, stream, wiring
from amaranth.lib.wiring import In, Out

from wkheap_hdl.alb import Alb, AlbOp
from wkheap_hdl.lib.labels import add_label, add_marker, labelled_fsm
from wkheap_hdl.lib.logic import delayed, is_among, plus
from wkheap_hdl.lib.streams import WORD_BITS
from wkheap_hdl.store.allocator import Allocator
from wkheap_hdl.store.coder import Coder
from wkheap_hdl.store.layouts import (
    Kind,
    Op,
    block_granules,
    entry_layout,
    first_row,
    form_layout,
    has_block,
    last_granule,
    last_row,
    low_word,
    low_written,
    ram_port,
    row_bits,
    within_bits,
)
from wkheap_hdl.store.repacker import Repacker
from wkheap_vm.hardware.parameters import ROW_BYTES
from wkheap_vm.store.config import READ_CYCLES, StoreConfig

EVENTS = data.StructLayout(
    dict.fromkeys(
        ("compressions", "decompressions", "corrupt_blocks", "alb_hits", "alb_misses", "repacks"), 1
    )
)

_STATES = (
    *("IDLE", "LOOK_UP", "FOUND", "LOAD", "EMIT", "COMPRESS", "JUDGE", "COPY", "CHECK", "RELEASE", "ERASE"),
    *("SEEK", "PICK", "UNLINK", "SPLIT", "SETTLE", "PUT", "ENTER", "TIDY", "REPACK", "REPACKED"),
    *("POWER", "WAKE", "DONE"),
)
_LOOKING = Op.READ, Op.QUERY, Op.FREE, Op.RESERVE, Op.REWRITE
_COMPRESSING = Op.WRITE, Op.REWRITE, Op.CODE
_STORING = Op.WRITE, Op.REWRITE, Op.ADOPT


def job_port(config: StoreConfig) -> wiring.Signature:
    """`start` may come once `done` has been high for the job before. Hold the other outputs until `done`.

    `last_byte` is for `ADOPT`, and `tidy` lets the job end with a repack if there are many holes.
    With `done`, `form` tells of the new block if there is one, even a refused one, and otherwise of the old.
    """
    return wiring.Signature(
        {
            "start": Out(1),
            "op": Out(Op),
            "page": Out(range(config.pages + 1)),
            "last_byte": Out(config.length_bits),
            "tidy": Out(1),
            "done": In(1),
            "is_refused": In(1),
            "is_corrupt": In(1),
            "was_alb_hit": In(1),
            "was_absent": In(1),
            "form": In(form_layout(config)),
        }
    )


class Store(wiring.Component):
    """Keep pages as blocks in somebody's RAM, whose table has `pages` cleared entries. Any other is absent.

    After `wants_words` a page must come on `i`, at any pace. It is asked for again if it does not compress.
    A read gives a page on `o`, unless that has no block. The blocks stay below `limit`, and the caller sees
    to it that they can. Before a bank may be needed or left, `switch_banks` says to follow `extent`, and the
    store waits for `banks_ready`. The model in `wkheap_vm.store` has the cycles.
    """

    def __init__(self, config: StoreConfig, room_bits: int) -> None:
        self._config = config
        count = range(config.granules + 1)
        super().__init__(
            {
                "job": In(job_port(config)),
                "pages": In(range(config.pages + 1)),
                "limit": In(count),
                "room": In(signed(room_bits)),
                "wants_words": Out(1),
                "i": In(stream.Signature(WORD_BITS, always_ready=True)),
                "o": Out(stream.Signature(WORD_BITS)),
                "ram": Out(ram_port(config)),
                "extent": Out(count),
                "used": Out(count),
                "switch_banks": Out(1),
                "banks_ready": In(1),
                "engine_power": Out(2),
                "events": Out(EVENTS),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        config, job, ram, events = self._config, self.job, self.ram, self.events
        op, form = job.op, job.form
        m.submodules.coder = coder = Coder(config)
        m.submodules.allocator = allocator = Allocator(config)
        m.submodules.repacker = repacker = Repacker(config)
        alb = Alb(config.alb)
        has_repacked = Signal()
        m.submodules.alb = ResetInserter(has_repacked)(alb)

        row = Signal(row_bits(config))
        rows_left = Signal(range(config.page_bytes // ROW_BYTES))
        old = Signal(form_layout(config))
        entry = Signal(entry_layout(config))
        granule = Signal(config.granule_bits)  # Of the new block.
        looks, is_placing = Signal(name="looks"), Signal(name="is_placing")
        growth = Signal(range(-config.page_granules, config.page_granules + 1))
        step = Signal(range(READ_CYCLES + 1))

        wiring.connect(m, wiring.flipped(self.i), coder.i)
        wiring.connect(m, coder.o, wiring.flipped(self.o))
        m.d.comb += [
            coder.power.eq(self.engine_power),
            coder.form.eq(form),
            coder.rows.p.eq(ram.read_data),
            allocator.granule.eq(row[within_bits(config) :]),
            allocator.old_size.eq(last_granule(config, old)),
            allocator.new_size.eq(last_granule(config, form)),
            allocator.limit.eq(self.limit),
            allocator.old_hole.eq(low_word(ram)),
            allocator.close_holes.eq(repacker.done),
            allocator.forget_holes.eq(has_repacked),
            self.extent.eq(allocator.extent),
            self.used.eq(allocator.used),
            repacker.pages.eq(self.pages),
            repacker.lowest.eq(allocator.lowest),
            repacker.extent.eq(allocator.extent),
            repacker.ram.read_data.eq(ram.read_data),
            events.repacks.eq(has_repacked),
            job.was_absent.eq(old.kind == Kind.ABSENT),
            entry.form.eq(form),
            entry.granule.eq(granule),
            alb.i.p.page_number.eq(job.page),
            alb.i.p.entry.eq(entry),
            alb.o.ready.eq(1),
            alb.table_address.ready.eq(1),
            alb.table_entry.valid.eq(delayed(m, "entry_comes", alb.table_address.valid, READ_CYCLES)),
            alb.table_entry.p.eq(low_word(ram)),
            ram.row.eq(row),
            ram.page.eq(job.page),
            ram.write_data.eq(coder.row),
        ]

        def place_or_finish() -> None:
            with m.If(~is_among(op, _STORING)):
                m.next = "TIDY"
            with m.Elif(has_block(form)):
                m.next = "SEEK"
            with m.Else():
                m.next = "ENTER"

        def over_rows(then: str) -> None:
            m.d.sync += [row.eq(row + 1), rows_left.eq(rows_left - 1)]
            with m.If(rows_left == 0):
                m.next = then

        with labelled_fsm(m, *_STATES, is_one_hot=True) as fsm:
            with m.State("IDLE"):
                m.d.comb += coder.clear.eq(1)
                m.d.sync += looks.eq(is_among(op, _LOOKING) & (job.page < self.pages))
                with m.If(job.start):
                    m.d.sync += [job.is_refused.eq(0), job.was_alb_hit.eq(0)]
                    m.d.sync += self.engine_power.eq(is_among(op, _COMPRESSING) | (op == Op.READ) << 1)
                    with m.If(op == Op.TIDY):
                        m.next = "TIDY"
                    with m.Else():
                        m.next = "LOOK_UP"

            with m.State("LOOK_UP"):
                m.d.comb += [alb.i.valid.eq(looks), alb.i.p.op.eq(AlbOp.LOOKUP)]
                m.next = "FOUND"

            with m.State("FOUND"):
                m.d.comb += [ram.read.eq(alb.table_address.valid), ram.in_table.eq(1)]
                found = entry_layout(config)(alb.o.p.entry)
                kind = Mux(looks, found.form.kind, Kind.ABSENT)
                m.d.sync += [old.eq(found.form), old.kind.eq(kind), form.eq(found.form), form.kind.eq(kind)]
                m.d.sync += [row.eq(first_row(config, found.granule)), rows_left.eq(last_row(found.form))]
                m.d.sync += growth.eq(Mux(looks, -block_granules(config, found.form), 0))
                with m.If(alb.o.valid | ~looks):
                    m.d.comb += [
                        events.alb_hits.eq(looks & alb.o.p.hit),
                        events.alb_misses.eq(looks & ~alb.o.p.hit),
                    ]
                    m.d.sync += job.was_alb_hit.eq(events.alb_hits)
                    with m.Switch(op):
                        with m.Case(Op.READ):
                            m.d.sync += job.is_corrupt.eq(0)
                            with m.If(kind[-1]):
                                m.next = "LOAD"
                            with m.Else():
                                m.next = "DONE"
                        with m.Case(Op.QUERY):
                            m.next = "DONE"
                        with m.Case(Op.FREE, Op.RESERVE):
                            m.next = "CHECK"
                        with m.Case(Op.ADOPT):
                            m.d.comb += self.wants_words.eq(1)
                            m.d.sync += form.last_byte.eq(job.last_byte)
                            m.d.sync += form.kind.eq(Mux(job.last_byte.all(), Kind.RAW, Kind.CODED))
                            m.next = "COPY"
                        with m.Default():
                            m.d.comb += self.wants_words.eq(1)
                            m.next = "COMPRESS"

            with m.State("LOAD"):
                m.d.comb += ram.read.eq(1)
                if config.streams_reads:
                    m.d.comb += coder.emitting.eq(coder.rows.valid)
                over_rows("EMIT")

            with m.State("EMIT"):
                m.d.comb += coder.emitting.eq(1)
                with m.If(coder.emitted):
                    m.d.comb += events.decompressions.eq((op == Op.READ) & (form.kind == Kind.CODED))
                    m.d.comb += events.corrupt_blocks.eq(coder.is_corrupt)
                    m.d.sync += job.is_corrupt.eq(coder.is_corrupt)
                    m.next = "DONE"

            with m.State("COMPRESS"), m.If(coder.filled):
                m.next = "JUDGE"

            with m.State("JUDGE"):
                m.d.comb += events.compressions.eq(1)
                m.d.sync += [form.eq(coder.judged), self.engine_power.eq(0)]
                m.d.sync += growth.eq(growth + block_granules(config, coder.judged))
                with m.If(coder.judged.kind == Kind.RAW):
                    m.d.comb += [coder.clear.eq(1), self.wants_words.eq(1)]
                    m.next = "COPY"
                with m.Else():
                    m.next = "CHECK"

            with m.State("COPY"):
                m.d.comb += coder.copying.eq(1)
                with m.If(coder.filled):
                    m.next = "CHECK"

            with m.State("CHECK"):
                m.d.comb += allocator.select.eq(1)
                is_checked = (op == Op.RESERVE) | (op == Op.REWRITE) & (growth > 0)
                with m.If(op == Op.CODE):
                    with m.If(has_block(form)):
                        m.next = "EMIT"
                    with m.Else():
                        m.next = "DONE"
                with m.Elif(is_checked & (growth > self.room)):
                    m.d.sync += job.is_refused.eq(1)
                    m.next = "DONE"
                with m.Elif(has_block(old)):
                    m.next = "RELEASE"
                with m.Elif(~job.was_absent):
                    m.next = "ERASE"
                with m.Else():
                    place_or_finish()

            with m.State("RELEASE"):
                m.d.comb += [
                    allocator.release.eq(1),
                    ram.write.eq(1),
                    low_written(ram).eq(allocator.new_hole),
                ]
                m.next = "ERASE"

            with m.State("ERASE"):
                m.d.comb += [ram.write.eq(1), ram.in_table.eq(1), low_written(ram).eq(0)]
                m.d.comb += [alb.i.valid.eq(1), alb.i.p.op.eq(AlbOp.INVALIDATE)]
                place_or_finish()

            with m.State("SEEK"):
                m.d.comb += allocator.seek.eq(1)
                m.d.sync += [is_placing.eq(1), rows_left.eq(last_row(form))]
                m.next = "PICK"

            with m.State("PICK"):
                start = Mux(allocator.has_hole, allocator.head, allocator.extent)
                m.d.sync += [granule.eq(start), row.eq(first_row(config, start))]
                with m.If(allocator.has_hole):
                    m.next = "UNLINK"
                with m.Elif(allocator.fits_above & ~allocator.is_loose):
                    m.d.comb += allocator.take_top.eq(1)
                    m.next = "SETTLE"
                with m.Else():
                    m.d.comb += repacker.start.eq(1)
                    m.next = "REPACK"

            with m.State("UNLINK"):
                m.d.comb += ram.read.eq(step == 0)
                m.d.sync += step.eq(step + 1)
                with m.If(step == READ_CYCLES):
                    m.d.comb += allocator.unlink.eq(1)
                    with m.If(allocator.has_rest):
                        m.d.sync += row.eq(first_row(config, plus(granule, allocator.new_size, 1)))
                        m.next = "SPLIT"
                    with m.Else():
                        m.next = "PUT"

            with m.State("SPLIT"):
                m.d.comb += [allocator.split.eq(1), ram.write.eq(1), low_written(ram).eq(allocator.new_hole)]
                m.d.sync += row.eq(first_row(config, granule))
                m.next = "PUT"

            with m.State("SETTLE"):
                m.next = "POWER"

            with m.State("PUT"):
                m.d.comb += [ram.write.eq(1), ram.is_whole.eq(1), coder.take.eq(1)]
                over_rows("ENTER")

            with m.State("ENTER"):
                m.d.comb += [ram.write.eq(1), ram.in_table.eq(1), low_written(ram).eq(entry)]
                m.d.comb += [alb.i.valid.eq(1), alb.i.p.op.eq(AlbOp.FILL)]
                m.d.sync += is_placing.eq(0)
                m.next = "TIDY"

            with m.State("TIDY"):
                with m.If(allocator.is_cramped | job.tidy & allocator.is_loose):
                    m.d.comb += repacker.start.eq(1)
                    m.next = "REPACK"
                with m.Else():
                    m.next = "POWER"

            with m.State("REPACK"):
                for name in ("read", "write", "in_table", "is_whole", "row", "page", "write_data"):
                    m.d.comb += getattr(ram, name).eq(getattr(repacker.ram, name))
                with m.If(repacker.done):
                    m.next = "REPACKED"

            with m.State("REPACKED"):
                m.d.comb += has_repacked.eq(1)
                with m.If(is_placing):
                    m.next = "SEEK"
                with m.Else():
                    m.next = "POWER"

            with m.State("POWER"):
                m.d.comb += self.switch_banks.eq(1)
                m.next = "WAKE"

            with m.State("WAKE"), m.If(self.banks_ready):
                with m.If(is_placing):
                    m.next = "PUT"
                with m.Else():
                    m.next = "DONE"

            with m.State("DONE"):
                m.d.comb += job.done.eq(1)
                m.d.sync += self.engine_power.eq(0)
                m.next = "IDLE"

        m.d.comb += coder.rows.valid.eq(delayed(m, "row_comes", fsm.ongoing("LOAD"), READ_CYCLES))
        shown_op = Signal(Op, name="op")
        m.d.comb += shown_op.eq(op)
        add_label(m, shown_op, Op, when=~fsm.ongoing("IDLE"))
        add_marker(m, "repacking", fsm.ongoing("REPACK"))
        return m
