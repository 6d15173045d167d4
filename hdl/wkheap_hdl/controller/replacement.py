"""Choose the frame that a miss frees."""

from amaranth import Array, Cat, Module, Mux, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from wkheap_hdl.controller.layouts import FLAGS, frame_count, frame_shape
from wkheap_hdl.lib.logic import named
from wkheap_vm.controller.cache import RANDOM_TAPS
from wkheap_vm.controller.config import MIN_FRAMES, ControllerConfig


class Replacement(wiring.Component):
    """The clock hand and the delayed buffer. While `choosing`, judge `frame` by its `flags`, one a cycle.

    The first is `hand`, and each after it is `next_frame`, until one `is_victim`. A dirty frame that the
    hand would take joins the buffer. If that is full, its oldest is judged next, and is the victim unless it
    was used meanwhile. A frame in the buffer still hits, so the buffer is only a queue of numbers.
    """

    def __init__(self, config: ControllerConfig) -> None:
        self._config = config
        super().__init__(
            {
                "frames": In(frame_count(config)),
                "waiting_frames": In(range(config.waiting_frames + 1)),
                "restart": In(1),
                "choosing": In(1),
                "frame": In(frame_shape(config)),
                "flags": In(FLAGS),
                "hand": Out(frame_shape(config), init=1),
                "spare": Out(frame_shape(config)),
                "successor": Out(frame_shape(config)),
                "next_frame": Out(frame_shape(config)),
                "is_victim": Out(1),
                "age": Out(1),
                "buffer_hit": Out(1),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        config, flags = self._config, self.flags
        buffer = [
            Signal.like(self.frame, name=f"buffer_{n}") for n in range(config.waiting_frames)
        ]  # Newest first.
        count = Signal.like(self.waiting_frames, name="count")
        is_leaving = Signal(name="is_leaving")  # The frame in hand has just left the buffer.
        is_waiting = named(
            m, "is_waiting", Cat((count > n) & (each == self.frame) for n, each in enumerate(buffer)).any()
        )
        last_frame, has_room = Signal.like(self.frame, name="last_frame"), Signal(name="has_room")
        m.d.sync += last_frame.eq(self.frames - 1)
        m.d.comb += self.successor.eq(Mux(self.frame == last_frame, 0, self.frame + 1))
        # Two frames stay out of the buffer, so that the hand always finds one.
        most_waiting = Signal.like(count, name="most_waiting")
        others = self.frames - MIN_FRAMES
        m.d.sync += most_waiting.eq(Mux(others < self.waiting_frames, others, self.waiting_frames))
        m.d.comb += has_room.eq(count < most_waiting)

        is_spared = flags.is_referenced if config.replacement == "clock" else 0
        if config.replacement == "random":
            random = Signal(16, init=1)
            stepped = random >> 1 ^ Mux(random[0], RANDOM_TAPS, 0)
            is_spared = stepped[:2].any()
            with m.If(self.choosing & ~is_leaving):
                m.d.sync += random.eq(stepped)

        with m.If(is_leaving):
            m.d.comb += [self.is_victim.eq(~flags.is_referenced), self.buffer_hit.eq(flags.is_referenced)]
            m.d.comb += self.next_frame.eq(self.hand)
            m.d.sync += is_leaving.eq(0)
        with m.Elif(self.choosing):
            m.d.comb += self.next_frame.eq(self.successor)
            m.d.sync += self.hand.eq(self.successor)
            m.d.comb += self.age.eq(~is_waiting)
            with m.If((self.frame == self.spare) | is_waiting | is_spared):
                pass
            with m.Elif(~flags.is_dirty | ~has_room & (count == 0)):
                m.d.comb += self.is_victim.eq(1)
            with m.Else():
                m.d.sync += [
                    newer.eq(older) for newer, older in zip(buffer, [self.frame, *buffer], strict=False)
                ]
                with m.If(has_room):
                    m.d.sync += count.eq(count + 1)
                with m.Else():
                    m.d.comb += self.next_frame.eq(Array([self.frame, *buffer])[count])
                    m.d.sync += is_leaving.eq(1)
        with m.If(self.is_victim):
            m.d.sync += self.spare.eq(self.frame)
        with m.If(self.restart):
            m.d.sync += [self.spare.eq(0), self.hand.eq(1), count.eq(0)]
        return m
