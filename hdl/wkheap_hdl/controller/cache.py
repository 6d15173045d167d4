"""Which page each frame holds, and in what state."""

from amaranth import Cat, Const, Module, Signal, Value
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from wkheap_hdl.controller.layouts import FLAGS, frame_shape
from wkheap_hdl.lib.logic import kept, named, one_of, picked
from wkheap_vm.controller.config import ControllerConfig

_CHANGES = (
    "install",
    "make_valid",
    "make_dirty",
    "make_clean",
    "evict",
    "age",
    "empty",
)

_NONE = Const(0)
_LOW_BITS = 4


def frame_port(config: ControllerConfig) -> wiring.Signature:
    """Look at one `frame` and change it. `install` gives it a page, and `empty` is for all frames.

    A frame stops being valid in the cycle after it has become the `spare`.
    """
    return wiring.Signature(
        {name: Out(1) for name in _CHANGES}
        | {
            "frame": Out(frame_shape(config)),
            "spare": Out(frame_shape(config)),
            "new_page": Out(config.store.page_bits),
            "is_swept": Out(1),
            "page": In(config.store.page_bits),
            "flags": In(FLAGS),
        }
    )


class Tags(wiring.Component):
    """A comparator for each frame finds `page` within the cycle. Changes need a `tick`, but `touches` not.

    `serves` is `is_writable` for a write and `is_readable` for a read, but sooner than a choice between them.
    """

    def __init__(self, config: ControllerConfig) -> None:
        self._config = config
        super().__init__(
            {
                "tick": In(1),
                "page": In(config.store.page_bits),
                "is_write": In(1),
                "serves": Out(1),
                "is_readable": Out(1),
                "is_writable": Out(1),
                "frame": Out(frame_shape(config)),
                "touches": In(1),
                "touched_frame": In(frame_shape(config)),
                "one": In(frame_port(config)),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        one, frames = self.one, self._config.frames
        tags = [Signal.like(self.page, name=f"page_{n}", reset_less=True) for n in range(frames)]
        valid, referenced, dirty, swept = (
            Signal(frames, name=name) for name in ("valid", "referenced", "dirty", "swept")
        )
        # A hit has one cycle for all this, so its levels are spelt out.
        page, cut = kept(m, "sought", self.page), min(_LOW_BITS, len(self.page))
        low = kept(m, "same_low", Cat(tag[:cut] == page[:cut] for tag in tags) & valid)
        high = kept(m, "same_high", Cat(tag[cut:] == page[cut:] for tag in tags))
        matches = named(m, "matching", low & high)
        usable = kept(m, "usable", dirty | ~self.is_write.replicate(frames))
        serving = kept(m, "serving", matches & usable)
        groups = kept(m, "groups", Cat(serving[start : start + 4].any() for start in range(0, frames, 4)))
        m.d.comb += [
            self.serves.eq(groups.any()),
            self.is_readable.eq(matches.any()),
            self.is_writable.eq((matches & dirty).any()),
            self.frame.eq(one_of((match, Const(n)) for n, match in enumerate(matches))),
            one.page.eq(picked(tags, one.frame)),
            one.flags.is_referenced.eq(picked(list(referenced), one.frame)),
            one.flags.is_dirty.eq(picked(list(dirty), one.frame)),
            one.flags.is_swept.eq(picked(list(swept), one.frame)),
        ]

        chosen = named(m, "chosen", Cat(one.frame == n for n in range(frames)))
        touched = named(m, "touched", Cat(self.touches & (self.touched_frame == n) for n in range(frames)))

        def change(
            flags: Signal, when: Value, value: Value, also_set: Value = _NONE, also_clear: Value = _NONE
        ) -> None:
            changed = chosen & (when & self.tick).replicate(frames)
            m.d.sync += flags.eq(
                flags & ~(changed | also_clear) | changed & value.replicate(frames) | also_set
            )

        is_spare = Cat(one.spare == n for n in range(frames))
        change(valid, one.evict | one.make_valid, one.make_valid, also_clear=is_spare)
        change(referenced, one.evict | one.age | one.make_valid, one.make_valid, also_set=touched)
        change(dirty, one.make_clean | one.make_dirty, one.make_dirty)
        change(swept, one.make_clean | one.install, one.install & one.is_swept)
        with m.If(one.empty & self.tick):
            m.d.sync += [flags.eq(0) for flags in (valid, referenced, swept)]
        for tag, is_chosen in zip(tags, chosen, strict=True):
            with m.If(is_chosen & one.install):
                m.d.sync += tag.eq(one.new_page)
        return m
