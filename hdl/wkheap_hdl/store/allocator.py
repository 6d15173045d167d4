"""Where the blocks lie, counted in granules."""

from amaranth import Cat, Const, Module, Mux, Signal
from amaranth.lib import wiring
from amaranth.lib.memory import Memory
from amaranth.lib.wiring import In, Out
from amaranth.utils import exact_log2

from wkheap_hdl.lib.logic import SCRATCH, lowest_set, named, named_port, plus, times
from wkheap_hdl.store.layouts import hole_layout
from wkheap_vm.store.config import LOOSE_PAGES, SHARE_BITS, StoreConfig


class Allocator(wiring.Component):
    """The books of the store. A list of holes for each size runs through the holes' own first words.

    The caller moves those words: it writes `new_hole` at `granule` with `release` or `split`, and supplies
    the head's word as `old_hole` with `unlink`. Sizes are given less one. In the cycle before `seek`,
    `new_size` must be there already, and no hole may be linked.

    | input | does |
    | `select` | Turn to the list for `old_size`. |
    | `release` | Free a block of that size at `granule`. `is_top` has been valid since the cycle after. |
    | `seek` | Turn to the smallest list that serves `new_size`. `has_hole`, `head` and `fits_above` follow. |
    | `unlink` | Take the head for a block, and turn to the list for what is left of it, if `has_rest`. |
    | `split` | Put that rest, at `granule`, on its list. |
    | `take_top` | Put the block at `extent`. |
    | `close_holes` | The blocks have been slid together. |
    | `forget_holes` | Empty the lists, in the cycle after that. |
    """

    def __init__(self, config: StoreConfig) -> None:
        self._config = config
        size, count = range(config.page_granules), range(config.granules + 1)
        strobes = "select", "release", "seek", "unlink", "split", "take_top", "close_holes", "forget_holes"
        super().__init__(
            {name: In(1) for name in strobes}
            | {
                "granule": In(config.granule_bits),
                "old_size": In(size),
                "new_size": In(size),
                "limit": In(count),
                "old_hole": In(hole_layout(config)),
                "new_hole": Out(hole_layout(config)),
                "is_top": Out(1),
                "has_hole": Out(1),
                "has_rest": Out(1),
                "head": Out(config.granule_bits),
                "fits_above": Out(1),
                "extent": Out(count),
                "used": Out(count),
                "lowest": Out(count),
                "is_loose": Out(1),
                "is_cramped": Out(1),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        config, extent, used = self._config, self.extent, self.used
        m.submodules.heads = heads = Memory(
            shape=config.granule_bits, depth=config.page_granules, init=[], attrs={SCRATCH: 1}
        )
        reader, writer = (
            named_port(heads.read_port(domain="comb"), "reader"),
            named_port(heads.write_port(), "writer"),
        )
        size, filled = Signal.like(self.new_size, name="size"), Signal(config.page_granules, name="filled")
        linking = self.release & ~self.is_top | self.split
        has_list = named(m, "has_list", filled.bit_select(size, 1))
        m.d.comb += [
            reader.addr.eq(size),
            self.head.eq(reader.data),
            self.new_hole.is_last.eq(~has_list),
            self.new_hole.last_byte.eq(size << exact_log2(config.granule_bytes)),
            self.new_hole.next.eq(reader.data & has_list.replicate(config.granule_bits)),
            self.has_rest.eq(size != self.new_size),
            writer.addr.eq(size),
            writer.en.eq(linking | self.unlink),
            writer.data.eq(self.granule),
        ]
        for number, is_filled in enumerate(filled):
            with m.If(writer.en & (size == number)):
                m.d.sync += is_filled.eq(~self.unlink | ~self.old_hole.is_last)

        with m.If(self.select):
            m.d.sync += size.eq(self.old_size)
        with m.If(self.release):
            with m.If(self.is_top):
                m.d.sync += extent.eq(self.granule)
            with m.If(self.granule < self.lowest):
                m.d.sync += self.lowest.eq(self.granule)
        large_enough = (Const(-1, config.page_granules) << self.new_size)[: config.page_granules]
        fitting = named(m, "fitting", filled & large_enough)
        smallest = Signal.like(size, name="smallest", reset_less=True)
        m.d.sync += smallest.eq(lowest_set(fitting))
        with m.If(self.seek):
            m.d.sync += [size.eq(smallest), self.has_hole.eq(fitting.any())]
        with m.If(self.unlink):
            m.d.comb += writer.data.eq(self.old_hole.next)
            m.d.sync += size.eq(size + ~self.new_size)
        with m.If(self.release | self.unlink | self.take_top):
            # One adder serves both ways: less `size` and 1 is plus its complement.
            change = Mux(self.release, ~Cat(size, Const(0, len(used))), self.new_size)
            m.d.sync += used.eq(plus(used, change, ~self.release))
        above = named(m, "above", plus(extent, self.new_size, 1))
        with m.If(self.take_top):
            m.d.sync += extent.eq(above)
        with m.If(self.close_holes):
            m.d.sync += extent.eq(used)
        with m.If(self.forget_holes):
            m.d.sync += [self.lowest.eq(used), filled.eq(0)]

        holes = named(m, "holes", (extent - used)[: len(extent)])
        are_many = (holes > LOOSE_PAGES * config.page_granules) & (
            holes << SHARE_BITS > times(extent, config.loose_share)
        )
        m.d.sync += [
            self.is_top.eq(plus(self.granule, self.old_size, 1) == extent),
            self.fits_above.eq(above <= self.limit),
            self.is_cramped.eq(extent > self.limit),
            self.is_loose.eq(are_many | extent.any() & ~used.any()),
        ]
        return m
