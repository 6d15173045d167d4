"""The one RAM, and who has it in each cycle."""

from amaranth import Cat, Const, Module, Mux, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out
from amaranth.utils import exact_log2

from wkheap_hdl.controller.layouts import WORD_PORT, hit_port, word_count
from wkheap_hdl.lib.logic import delayed, named
from wkheap_hdl.lib.streams import BEAT_BITS, WORD_BITS
from wkheap_hdl.store.banks import Banks
from wkheap_hdl.store.layouts import low_written, ram_port
from wkheap_vm.controller.config import ControllerConfig
from wkheap_vm.hardware.parameters import ROW_BYTES


class Ram(wiring.Component):
    """A hit has the banks at once. Everybody else's access waits in a register for the next `tick`.

    Those see their data `READ_CYCLES` ticks after they asked, however many hits came between. No two of
    them ask in the same tick. The store's rows count down from `top_rows`, and `entry_word` is for the
    `table` and for the entries that the store names. Only the first banks can hold frames, so a hit's paths
    reach no others.
    """

    def __init__(self, config: ControllerConfig) -> None:
        self._config = config
        super().__init__(
            {
                "tick": In(1),
                "hit": In(hit_port(config)),
                "store": In(ram_port(config.store)),
                "top_rows": In(range(config.ram_bytes // ROW_BYTES + 1)),
                "entry_word": In(word_count(config)),
                "store_is_idle": In(1),
                "table": In(WORD_PORT),
                "frames": In(WORD_PORT),
                "frame_word": In(word_count(config)),
                "clears_row": In(1),
                "read_word": Out(WORD_BITS),
                "power": In(config.banks),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        config, hit, store = self._config, self.hit, self.store
        rows = config.ram_bytes // ROW_BYTES
        near_banks = min(-(-config.frames * config.page_bytes // config.bank_bytes), config.banks)

        reading = Signal(name="reading")
        word, data = Signal(range(2 * rows), name="word"), Signal(BEAT_BITS, name="data", reset_less=True)
        frames, table = self.frames, self.table
        new_word, new_low = Signal.like(word, name="new_word"), Signal(WORD_BITS, name="new_low")
        with m.If(frames.read | frames.write):
            m.d.comb += new_word.eq(self.frame_word)
        with m.Elif(store.in_table | self.store_is_idle):
            m.d.comb += new_word.eq(self.entry_word)
        with m.Else():
            m.d.comb += new_word.eq(Cat(0, self.top_rows + ~Cat(store.row, Const(0, len(self.top_rows)))))
        m.d.comb += new_low.eq(Mux(store.write, low_written(store), 0) | frames.write_data | table.write_data)
        writing, is_whole = Signal(name="writing"), Signal(name="is_whole")
        halves = Cat(~word[0], word[0]) | is_whole.replicate(2)
        with m.If(self.tick):
            m.d.sync += [
                reading.eq(store.read | frames.read | table.read),
                writing.eq(store.write | frames.write | table.write),
                is_whole.eq(store.is_whole | self.clears_row),
                word.eq(new_word),
                data.eq(Cat(new_low, Mux(store.is_whole, store.write_data[WORD_BITS:], new_low))),
            ]

        m.submodules.near = near = Banks(rows, config.bank_bytes, range(near_banks))
        m.d.comb += near.power.eq(self.power)
        in_turn = [near.i]
        answer = near.i.read_data
        if near_banks < config.banks:
            m.submodules.far = far = Banks(rows, config.bank_bytes, range(near_banks, config.banks))
            m.d.comb += far.power.eq(self.power[near_banks:])
            in_turn.append(far.i)
            answer |= far.i.read_data
        for banks in in_turn:
            m.d.comb += [
                banks.enable.eq(self.tick & (reading | writing)),
                banks.write.eq(Cat((half & writing).replicate(4) for half in halves)),
                banks.row.eq(word[1:]),
                banks.write_data.eq(data),
            ]
        with m.If(~self.tick):
            m.d.comb += [
                near.i.enable.eq(hit.read | hit.write.any()),
                near.i.write.eq(Mux(hit.word[0], hit.write << 4, hit.write)),
                near.i.row.eq(hit.word[1:]),
                near.i.write_data.eq(hit.write_data.replicate(2)),
            ]
        # The tags' answer is the last to come, so it passes only this multiplexer on its way to the banks.
        with m.If(hit.is_probe):
            m.d.comb += near.i.row[exact_log2(config.page_bytes // ROW_BYTES) :].eq(hit.probed_frame)
        is_odd = delayed(m, "is_odd", hit.word[0], 1)
        m.d.comb += hit.read_data.eq(near.i.read_data.word_select(is_odd, WORD_BITS))

        # A bank's answer must be caught in the next cycle, even if that is no tick. The row before it is
        # then still to be seen, and waits in `older`.
        arrives, is_ahead, arrives_odd, caught_odd = (
            Signal(name=name) for name in ("arrives", "is_ahead", "arrives_odd", "caught_odd")
        )
        caught, older = (Signal(BEAT_BITS, name=name, reset_less=True) for name in ("caught", "older"))
        # A block RAM takes half of the cycle, so the word is picked from its row only afterwards.
        newer = named(m, "newer", Cat(caught.word_select(caught_odd, WORD_BITS), caught[WORD_BITS:]))
        m.d.sync += [arrives.eq(self.tick & reading), arrives_odd.eq(word[0])]
        with m.If(arrives):
            m.d.sync += [caught.eq(answer), caught_odd.eq(arrives_odd), older.eq(newer)]
        m.d.sync += is_ahead.eq(~self.tick & (is_ahead | arrives))
        m.d.comb += [store.read_data.eq(Mux(is_ahead, older, newer)), self.read_word.eq(store.read_data)]
        return m
