"""Play a script to a page store, and check every word and every response."""

import struct

from amaranth import Cat, Module, Mux, Signal
from amaranth.lib import data, wiring
from amaranth.lib.memory import Memory
from amaranth.lib.wiring import In, Out

from wkheap_hdl.board.script import ODD_WORDS, Script, Step
from wkheap_hdl.lib.labels import labelled_fsm
from wkheap_hdl.lib.logic import named_port
from wkheap_hdl.lib.streams import PAGE_WORD
from wkheap_hdl.page_store.core import ports
from wkheap_hdl.page_store.layouts import RESPONSE
from wkheap_vm.page_store.codes import Op, Status
from wkheap_vm.page_store.config import PageStoreConfig


class Player(wiring.Component):
    """Start at a reset, and stop with `done` after the last step or at the first that has `failed`.

    `step` is then that step's number. A step that gets no response in time has failed too.
    """

    def __init__(self, config: PageStoreConfig, script: Script) -> None:
        self._config, self._script = config, script
        super().__init__(
            {
                "store": In(ports(config)),
                "done": Out(1),
                "failed": Out(1),
                "step": Out(range(len(script.steps))),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        config, script, store = self._config, self._script, self.store

        widest = (max(max(column), 1).bit_length() for column in zip(*script.steps, strict=True))
        layout = data.StructLayout(dict(zip(Step._fields, widest, strict=True)))
        rows = [{name: int(value) for name, value in step._asdict().items()} for step in script.steps]
        m.submodules.steps = steps = Memory(shape=layout, depth=len(rows), init=rows)
        rows = [
            {"word": word, "live": sample.live_mask >> index & 1}
            for sample in script.samples
            for index, (word,) in enumerate(struct.iter_unpack("<I", sample.page))
        ]
        m.submodules.samples = samples = Memory(shape=PAGE_WORD, depth=len(rows), init=rows)
        step_reader, sample_reader = steps.read_port(), named_port(samples.read_port(), "sample_reader")
        step, sample = step_reader.data, sample_reader.data

        commands, responses = store.s_axis_command, store.m_axis_response
        written, read = store.s_axis_write, store.m_axis_read
        word_index = Signal(range(config.codec.page_words))
        moves = written.tvalid & written.tready | read.tvalid
        m.d.sync += word_index.eq(word_index + moves)
        m.d.comb += [
            step_reader.addr.eq(self.step),
            sample_reader.addr.eq(Cat((word_index + moves)[: len(word_index)], step.sample)),
            commands.tdata.eq(step.page_number),
            commands.tuser.eq(step.op),
            written.tdata.eq(sample.word),
            written.tuser.eq(~sample.live),
            written.tlast.eq(word_index.all()),
            store.mask_enable.eq(step.page_number[0]),
            store.s_axis_mask.tvalid.eq(1),
            store.s_axis_mask.tdata.eq(ODD_WORDS),
            responses.tready.eq(1),
            read.tready.eq(1),
        ]
        with m.If(commands.tready):
            m.d.sync += commands.tvalid.eq(0)
        with m.If(written.tready & written.tlast):
            m.d.sync += written.tvalid.eq(0)

        kept = sample.live & (step.status == Status.OK) & ~(store.mask_enable & word_index[0])
        wrong_word = (
            (read.tdata != Mux(kept, sample.word, 0))
            | (read.tlast != word_index.all())
            | (read.tuser != (word_index.all() & (step.status == Status.OUT_OF_RANGE)))
        )
        response = RESPONSE(responses.tdata)
        wrong_response = (
            (response.status != step.status)
            | (response.block_bytes != step.block_bytes)
            | (sum(store.bank_power) != step.powered_banks)
            | ((read.tvalid & read.tlast) != (step.op == Op.READ))
        )
        waited = Signal(range(config.patience_cycles + 1))

        with labelled_fsm(m, "FETCH_STEP", "FETCH_WORD", "RUN", "DONE"):
            with m.State("FETCH_STEP"):
                m.d.sync += waited.eq(0)
                m.next = "FETCH_WORD"
            with m.State("FETCH_WORD"):
                m.d.sync += [commands.tvalid.eq(1), written.tvalid.eq(step.op == Op.WRITE)]
                m.next = "RUN"
            with m.State("RUN"):
                m.d.sync += waited.eq(waited + 1)
                too_late = waited == config.patience_cycles
                with m.If(read.tvalid & wrong_word | responses.tvalid & wrong_response | too_late):
                    m.d.sync += self.failed.eq(1)
                    m.next = "DONE"
                with m.Elif(responses.tvalid & (self.step == len(script.steps) - 1)):
                    m.next = "DONE"
                with m.Elif(responses.tvalid):
                    m.d.sync += self.step.eq(self.step + 1)
                    m.next = "FETCH_STEP"
            with m.State("DONE"):
                m.d.comb += self.done.eq(1)
        return m
