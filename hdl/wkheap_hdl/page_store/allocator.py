"""Granules, the links that chain them into blocks, and the power of the banks that they lie in."""

from amaranth import Cat, Module, Mux, Signal
from amaranth.lib import data, stream, wiring
from amaranth.lib.memory import Memory
from amaranth.lib.wiring import In, Out

from wkheap_hdl.lib.labels import labelled_fsm
from wkheap_hdl.lib.logic import named_port
from wkheap_hdl.page_store.layouts import beat_bits, count_shape, row_bits
from wkheap_vm.page_store.config import PageStoreConfig


def exchange_layout(config: PageStoreConfig) -> data.StructLayout:
    count = count_shape(config)
    return data.StructLayout({"old_granule": config.granule_bits, "old_count": count, "new_count": count})


class Allocator(wiring.Component):
    """Give back an old block's granules, then chain a new one from the lowest banks that have room.

    Either count may be 0. The caller has made sure of the room. A granule given back takes 2 cycles.
    Each bank of the new block takes 2, and its wake-up time if it was off; then `row` names a row of the
    block in each cycle. When `i` is ready again, `first_granule` starts the new block and `settle` may switch
    empty banks off. While idle, `link` is the granule after the one that `follow` named a cycle before.

    A bank hands out the granules of its free list, which runs through the links, before those that it has
    never used. An empty bank starts afresh, so no RAM here needs a first value.
    """

    def __init__(self, config: PageStoreConfig) -> None:
        self._config = config
        super().__init__(
            {
                "i": In(stream.Signature(exchange_layout(config))),
                "row": Out(stream.Signature(row_bits(config), always_ready=True)),
                "first_granule": Out(config.granule_bits),
                "settle": In(1),
                "follow": In(config.granule_bits),
                "link": Out(config.granule_bits),
                "free_granules": Out(range(config.granules + 1), init=config.granules),
                "bank_power": Out(config.banks),
                "occupied_banks": Out(range(config.banks + 1)),
                "waking": Out(1),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        config, offset_bits = self._config, self._config.offset_bits

        m.submodules.links = links = Memory(shape=config.granule_bits, depth=config.granules, init=[])
        link_reader, link_writer = links.read_port(), named_port(links.write_port(), "link_writer")
        m.d.comb += [self.link.eq(link_reader.data), link_reader.en.eq(~link_writer.en)]

        # `touched` granules have been handed out since the bank was empty. Those not `used` are on its list.
        ledger = data.StructLayout({"used": offset_bits + 1, "touched": offset_bits + 1, "head": offset_bits})
        m.submodules.ledgers = ledgers = Memory(shape=ledger, depth=1 << config.bank_bits, init=[])
        ledger_reader, ledger_writer = ledgers.read_port(), named_port(ledgers.write_port(), "ledger_writer")
        m.d.comb += ledger_reader.en.eq(~ledger_writer.en)
        stored, updated = ledger_reader.data, ledger_writer.data
        occupied, full = Signal(config.banks), Signal(config.banks, name="full")

        granule = Signal(config.granule_bits)  # The next to give back, or the latest taken.
        bank = Signal(config.bank_bits)
        this_bank = Signal(config.banks)
        m.d.comb += [this_bank.eq(Cat(bank == n for n in range(config.banks))), ledger_writer.addr.eq(bank)]
        old_count, new_count = Signal(count_shape(config)), Signal(count_shape(config), name="new_count")
        opened = Signal(ledger)
        is_first = Signal()
        beat = Signal(beat_bits(config))
        wake_cycles = Signal(range(config.wake_cycles + 2))

        with labelled_fsm(m, "IDLE", "FOLLOW", "RELEASE", "PICK", "OPEN", "WAKE", "TAKE"):
            with m.State("IDLE"):
                m.d.comb += [self.i.ready.eq(1), link_reader.addr.eq(self.follow)]
                m.d.sync += [old_count.eq(self.i.p.old_count), new_count.eq(self.i.p.new_count)]
                m.d.sync += [granule.eq(self.i.p.old_granule), is_first.eq(1)]
                with m.If(self.i.valid & self.i.p.old_count.any()):
                    m.next = "FOLLOW"
                with m.Elif(self.i.valid & self.i.p.new_count.any()):
                    m.next = "PICK"
                with m.If(self.settle):
                    m.d.sync += self.bank_power.eq(occupied)

            with m.State("FOLLOW"):
                m.d.comb += [link_reader.addr.eq(granule), ledger_reader.addr.eq(granule[offset_bits:])]
                m.d.sync += bank.eq(granule[offset_bits:])
                m.next = "RELEASE"

            with m.State("RELEASE"):
                m.d.comb += [
                    link_writer.en.eq(1),
                    link_writer.addr.eq(granule),
                    link_writer.data.eq(stored.head),
                    ledger_writer.en.eq(1),
                    updated.used.eq(stored.used - 1),
                    updated.touched.eq(stored.touched),
                    updated.head.eq(granule),
                ]
                m.d.sync += [granule.eq(self.link), old_count.eq(old_count - 1), full.eq(full & ~this_bank)]
                m.d.sync += self.free_granules.eq(self.free_granules + 1)
                with m.If(stored.used == 1):
                    m.d.sync += occupied.eq(occupied & ~this_bank)
                    m.d.sync += self.occupied_banks.eq(self.occupied_banks - 1)
                with m.If(old_count != 1):
                    m.next = "FOLLOW"
                with m.Elif(new_count.any()):
                    m.next = "PICK"
                with m.Else():
                    m.next = "IDLE"

            with m.State("PICK"):
                for n in reversed(range(config.banks)):
                    with m.If(~full[n]):
                        m.d.comb += ledger_reader.addr.eq(n)
                m.d.sync += bank.eq(ledger_reader.addr)
                m.next = "OPEN"

            with m.State("OPEN"):
                m.d.sync += [opened.eq(stored), occupied.eq(occupied | this_bank)]
                with m.If(~(occupied & this_bank).any()):
                    m.d.sync += [opened.eq(0), self.occupied_banks.eq(self.occupied_banks + 1)]
                m.d.comb += self.waking.eq(~(self.bank_power & this_bank).any())
                m.d.sync += [
                    self.bank_power.eq(self.bank_power | this_bank),
                    wake_cycles.eq(config.wake_cycles),
                ]
                must_wait = self.waking & (config.wake_cycles > 0)
                with m.If(must_wait):
                    m.next = "WAKE"
                with m.Else():
                    m.next = "TAKE"

            with m.State("WAKE"):
                m.d.sync += wake_cycles.eq(wake_cycles - 1)
                with m.If(wake_cycles == 1):
                    m.next = "TAKE"

            with m.State("TAKE"):
                list_is_empty = opened.used == opened.touched
                taken = Cat(Mux(list_is_empty, opened.touched[:offset_bits], opened.head), bank)
                m.d.comb += [
                    self.row.valid.eq(1),
                    self.row.p.eq(Cat(beat, taken)),
                    link_reader.addr.eq(Cat(opened.head, bank)),
                    link_writer.addr.eq(granule),
                    link_writer.data.eq(taken),
                    updated.used.eq(opened.used + 1),
                    updated.touched.eq(Mux(list_is_empty, opened.touched + 1, opened.touched)),
                    updated.head.eq(self.link),
                ]
                m.d.sync += beat.eq(beat + 1)
                with m.If(beat.all()):
                    m.d.comb += [link_writer.en.eq(~is_first), ledger_writer.en.eq(1)]
                    m.d.sync += [opened.eq(updated), granule.eq(taken), is_first.eq(0)]
                    m.d.sync += [new_count.eq(new_count - 1), self.free_granules.eq(self.free_granules - 1)]
                    with m.If(is_first):
                        m.d.sync += self.first_granule.eq(taken)
                    sizes = config.bank_granules
                    with m.If(opened.used == Mux(this_bank[-1], sizes[-1] - 1, sizes[0] - 1)):
                        m.d.sync += full.eq(full | this_bank)
                        m.next = "PICK"
                    with m.If(new_count == 1):
                        m.next = "IDLE"
        return m
