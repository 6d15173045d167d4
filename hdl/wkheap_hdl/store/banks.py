"""The banks side by side, as one RAM."""

from amaranth import Module
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out
from amaranth.utils import exact_log2

from wkheap_hdl.lib.logic import merged
from wkheap_hdl.lib.streams import BEAT_BITS, BEAT_BYTES
from wkheap_hdl.store.bank import Bank


def access(rows: int) -> wiring.Signature:
    """As on a `Bank`."""
    return wiring.Signature(
        {
            "enable": Out(1),
            "write": Out(BEAT_BYTES),
            "row": Out(range(rows)),
            "write_data": Out(BEAT_BITS),
            "read_data": In(BEAT_BITS),
        }
    )


class Banks(wiring.Component):
    """Those `numbers` among the banks of a RAM of so many `rows`. Only a row's own bank is enabled."""

    def __init__(self, rows: int, bank_bytes: int, numbers: range) -> None:
        self._rows, self._bank_rows, self._numbers = rows, bank_bytes // BEAT_BYTES, numbers
        super().__init__({"i": In(access(rows)), "power": In(len(numbers))})

    def elaborate(self, platform: object) -> Module:
        m = Module()
        within = exact_log2(self._bank_rows)
        number = self.i.row[within:]
        outputs = []
        for place, each in enumerate(self._numbers):
            bank = m.submodules[f"bank_{each}"] = Bank(
                min(self._bank_rows, self._rows - each * self._bank_rows)
            )
            m.d.comb += [
                bank.power.eq(self.power[place]),
                bank.enable.eq(self.i.enable & (number == each)),
                bank.write.eq(self.i.write),
                bank.address.eq(self.i.row[:within]),
                bank.write_data.eq(self.i.write_data),
            ]
            outputs.append(bank.read_data)
        m.d.comb += self.i.read_data.eq(merged(outputs))
        return m
