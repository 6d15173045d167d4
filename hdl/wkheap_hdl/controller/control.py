"""The order of the controller's work."""

from amaranth import Module, Mux, Signal, Value
from amaranth.lib import data, wiring
from amaranth.lib.wiring import In, Out

from wkheap_hdl.controller.cache import frame_port
from wkheap_hdl.controller.comparisons import Comparisons
from wkheap_hdl.controller.layouts import frame_count, frame_shape, page_count, request_port
from wkheap_hdl.controller.registers import access_port, settings_layout, state_layout
from wkheap_hdl.controller.replacement import Replacement
from wkheap_hdl.controller.table import table_port
from wkheap_hdl.controller.tasks import Task
from wkheap_hdl.lib.labels import add_label, add_marker, labelled_fsm
from wkheap_hdl.lib.logic import is_among, named, saturated
from wkheap_hdl.store.core import job_port
from wkheap_hdl.store.layouts import Op, block_bytes, has_block
from wkheap_vm.controller.codes import COMMAND_SHIFT, Command, Status
from wkheap_vm.controller.config import MIN_FRAMES, ControllerConfig
from wkheap_vm.controller.pager import SETTLE_CYCLES
from wkheap_vm.store.config import READ_CYCLES

EVENTS = data.StructLayout({"misses": 1, "buffer_hits": 1, "refusals": 1})

_STATES = (
    *("ASK", "IDLE", "SEARCH", "DISPATCH", "CHOOSE", "MASK", "WAIT", "CLEAR", "INSTALL", "FIND", "OPEN"),
    *("EXTEND", "GRANT", "SHORT", "GROW", "SHRINK", "MOVE", "REGISTER", "READ_MASK", "FINISH", "DROP"),
)


class Control(wiring.Component):
    """Do one short job at a time, and then look afresh at what is wanted. Every cycle here is a tick.

    A register comes first, once the spare frame is free. Then comes a request that waits, and last the
    spare's write-back. A reset begins by waking the first banks. `wkheap_vm.controller` has the cycles.
    """

    def __init__(self, config: ControllerConfig) -> None:
        self._config = config
        super().__init__(
            {
                "request": In(request_port(config)),
                "access": In(access_port(config)),
                "settings": In(settings_layout(config)),
                "shown": Out(state_layout(config), init={"frames": MIN_FRAMES}),
                "planned_pages": Out(page_count(config)),
                "is_ample": In(1),
                "cursor": Out(page_count(config)),
                "is_readable": In(1),
                "is_writable": In(1),
                "found_frame": In(frame_shape(config)),
                "cache": Out(frame_port(config)),
                "table": Out(table_port(config)),
                "store": Out(job_port(config.store)),
                "clearing": Out(1),
                "is_cleared": In(1),
                "arrived_words": In(range(config.page_words + 1)),
                "has_swept": In(1),
                "reads_mask": Out(1),
                "in_command": Out(1),
                "is_idle": Out(1),
                "waits_for_store": Out(1),
                "has_work": Out(1),
                "events": Out(EVENTS),
            }
        )
        self._page = Signal(config.store.page_bits + 1, name="page")
        self._frame = Signal(frame_shape(config), name="frame")
        self._task = Signal(Task, name="task")
        self._op = Signal(Op, name="op")
        self._first = Signal(page_count(config), name="first")
        self._target = Signal(frame_count(config), name="target")
        self._step = Signal(range(max(SETTLE_CYCLES + 1, config.mask_words)), name="step")
        self._spare_is_pending = Signal(name="spare_is_pending")
        self._gave_way = Signal(name="gave_way")
        self._is_present, self._is_dirty = Signal(name="is_present"), Signal(name="is_dirty")
        self._is_write = Signal(name="is_write")
        self._stays_spare = Signal(name="stays_spare")
        self._is_loading = Signal(name="is_loading")
        self._is_growing = Signal(name="is_growing")
        self._is_discarding = Signal(name="is_discarding")
        self._in_table, self._can_grow = Signal(name="in_table"), Signal(name="can_grow")

    def elaborate(self, platform: object) -> Module:
        m = Module()
        config, shown, request, cache, store = self._config, self.shown, self.request, self.cache, self.store
        m.submodules.replacement = self._replacement = replacement = Replacement(config)
        m.submodules.known = self._known = known = Comparisons(config)
        m.d.comb += [
            known.state.eq(shown),
            known.settings.eq(self.settings),
            known.first.eq(self._first),
            replacement.frames.eq(shown.frames),
            replacement.waiting_frames.eq(self.settings.waiting_frames),
            replacement.frame.eq(self._frame),
            replacement.flags.eq(cache.flags),
            self.events.buffer_hits.eq(replacement.buffer_hit),
            cache.age.eq(replacement.age),
            cache.spare.eq(replacement.spare),
            cache.frame.eq(self._frame),
            cache.new_page.eq(self._page),
            cache.is_swept.eq(self.has_swept),
            request.early_frame.eq(self._frame),
            self.table.frames.eq(shown.frames),
            self.table.pages.eq(shown.table_pages),
            self.table.planned_pages.eq(self.planned_pages),
            self.table.mask_word.eq(self._step),
            self.table.write_data.eq(self.access.word),
            store.op.eq(self._op),
            store.page.eq(self._page),
            store.last_byte.eq(shown.operand - 1),
            store.tidy.eq(self._is_discarding | is_among(self._op, (Op.WRITE, Op.REWRITE, Op.ADOPT))),
            self.has_work.eq(self.in_command | self._spare_is_pending & config.overlaps),
            self._can_grow.eq(self.is_ample & known.is_below_most & ~self._gave_way),
        ]
        with labelled_fsm(m, *_STATES, is_one_hot=True) as fsm:
            self._choose_job(m)
            self._fetch_and_write_back(m)
            self._find_room(m)
            self._serve_register(m)
        m.d.comb += self.is_idle.eq(fsm.ongoing("IDLE"))
        m.d.comb += self.table.is_for_mask.eq(fsm.ongoing("MASK") | fsm.ongoing("REGISTER"))
        add_label(m, self._task, Task, when=~self.is_idle)
        in_store = self.waits_for_store
        m.d.comb += in_store.eq(fsm.ongoing("WAIT"))
        add_marker(m, "fetching", in_store & (self._op == Op.READ))
        add_marker(m, "writing_back", in_store & is_among(self._op, (Op.WRITE, Op.REWRITE)))
        return m

    def _choose_job(self, m: Module) -> None:
        request, access, shown, task = self.request, self.access, self.shown, self._task
        search = [self._is_present.eq(self.is_readable), self._is_dirty.eq(self.is_writable)]
        search.append(self._frame.eq(self.found_frame))
        asked_page = Mux(access.is_pending, saturated(access.mask_page, len(self._page)), request.page)
        new_page = named(m, "new_page", Mux(self.in_command, self.cursor, asked_page))
        with m.State("IDLE"):
            m.d.sync += [*search, self._step.eq(0), self._stays_spare.eq(0), self._is_discarding.eq(0)]
            for_register = self.in_command | access.is_pending
            with m.If(for_register | request.is_waiting):
                m.d.sync += [self._page.eq(new_page), self._in_table.eq(new_page < shown.table_pages)]
            with m.If(self._spare_is_pending & (for_register | ~request.is_waiting & self._config.overlaps)):
                self._write_back_spare(m)
            with m.Elif(self.in_command):
                m.d.sync += self._is_write.eq(is_among(task, (Task.LOAD, Task.PACK)))
                m.next = "SEARCH"
            with m.Elif(access.is_pending):
                m.d.comb += access.take.eq(1)
                m.next = "REGISTER"
            with m.Elif(request.is_waiting):
                m.d.sync += self._is_write.eq(request.is_write)
                m.next = "DISPATCH"

        with m.State("SEARCH"):
            m.d.sync += search
            m.next = "DISPATCH"

        with m.State("DISPATCH"), m.Switch(task):
            with m.Case(Task.ACCESS, Task.LOAD, Task.PACK, Task.VERIFY):
                self._get_page_ready(m)
            with m.Case(Task.DROP, Task.DISCARD):
                with m.If(self._known.has_operand & self._in_table):
                    m.d.sync += [self.cursor.eq(self.cursor + 1), shown.operand.eq(shown.operand - 1)]
                    self._drop(m)
                with m.Elif(task == Task.DROP):
                    m.next = "FINISH"
                with m.Else():
                    with m.If(~self._in_table & self._known.first_is_in_table):
                        m.d.sync += [shown.table_pages.eq(self._first), self.planned_pages.eq(self._first)]
                    m.d.sync += [task.eq(Task.FINISH), self._is_discarding.eq(1)]
                    self._ask(m, Op.TIDY)
            with m.Case(Task.EXTEND):
                with m.If(self._in_table):
                    m.next = "FINISH"
                with m.Else():
                    self._reserve(m)
            with m.Case(Task.CLEAN):
                with m.If(self._known.has_dirty_pages):
                    m.d.sync += task.eq(Task.FINISH)
                    self._clean(m)
                with m.Else():
                    self._finish(m, Status.ABSENT)
            with m.Case(Task.SWEEP):
                m.d.sync += task.eq(Task.FINISH)
                with m.If(~self._in_table):
                    self._finish(m, Status.ABSENT)
                with m.Elif(self._is_present):
                    m.next = "OPEN"
                with m.Else():
                    m.d.sync += self._stays_spare.eq(1)
                    self._fill_spare(m)
            with m.Case(Task.MEASURE):
                m.d.sync += task.eq(Task.FINISH)
                self._ask(m, Op.QUERY)
            with m.Case(Task.RESIZE):
                m.d.sync += self._target.eq(self.settings.most_frames)
                with m.If(self._known.is_above_most & self._known.has_dirty_pages):
                    self._clean(m)
                with m.Elif(self._known.is_above_most):
                    m.next = "SHRINK"
                with m.Elif(self._can_grow):
                    m.next = "GROW"
                with m.Else():
                    m.next = "FINISH"
            with m.Default():
                m.next = "FINISH"

    def _get_page_ready(self, m: Module) -> None:
        with m.If(self._page >= self._config.pages):
            self._refuse(m)
        with m.Elif(self._is_present & self._is_write & ~self._is_dirty):
            m.d.sync += self.shown.dirty_pages.eq(self.shown.dirty_pages + 1)
            self._reserve(m)
        with m.Elif(self._is_present), m.Switch(self._task):
            with m.Case(Task.LOAD):
                m.d.sync += self._is_loading.eq(1)
                m.next = "OPEN"
            with m.Case(Task.PACK):
                m.d.sync += self._task.eq(Task.FINISH)
                self._ask(m, Op.CODE)
            with m.Case(Task.VERIFY):
                with m.If(self.store.is_corrupt):
                    m.d.sync += [self._task.eq(Task.FINISH), self.shown.status.eq(Status.CORRUPT)]
                    self._drop(m)
                with m.Else():
                    m.next = "FINISH"
            with m.Default():
                self._retry(m)
        with m.Elif(self._spare_is_pending):
            self._write_back_spare(m)
        with m.Elif(self._can_grow):
            m.next = "GROW"
        with m.Else():
            m.d.comb += self.events.misses.eq(1)
            m.d.sync += self._frame.eq(self._replacement.hand)
            m.next = "CHOOSE"

    def _fetch_and_write_back(self, m: Module) -> None:
        config, shown, cache, store = self._config, self.shown, self.cache, self.store
        replacement, flags, request = self._replacement, self.cache.flags, self.request
        with m.State("CHOOSE"):
            m.d.comb += replacement.choosing.eq(1)
            m.d.sync += self._frame.eq(replacement.next_frame)
            # The verdict comes late, so what only a later state reads does not wait for it.
            m.d.sync += [self._spare_is_pending.eq(flags.is_dirty | flags.is_swept), self._op.eq(Op.READ)]
            with m.If(replacement.is_victim):
                self._fill_spare(m)

        with m.State("MASK"):
            m.d.comb += [self.table.read.eq(1), self.reads_mask.eq(1)]
            self._after(m, config.mask_words, "ASK")

        with m.State("DROP"):  # The store's part begins in the same cycle.
            m.d.comb += [
                cache.evict.eq(self._is_present),
                cache.make_clean.eq(self._is_present),
                store.start.eq(1),
            ]
            m.d.sync += shown.dirty_pages.eq(shown.dirty_pages - (self._is_present & flags.is_dirty))
            m.next = "WAIT"

        with m.State("ASK"):
            m.d.comb += store.start.eq(1)
            m.next = "WAIT"

        with m.State("WAIT"):
            if config.early_restart:
                has_arrived = (request.page == self._page) & (request.offset < self.arrived_words)
                may_be_early = (
                    (self._op == Op.READ) & ~self.in_command & ~request.is_write & request.is_single
                )
                m.d.comb += request.retry_early.eq(may_be_early & has_arrived)
            with m.If(store.done):
                self._after_store(m)

        with m.State("CLEAR"):
            m.d.comb += self.clearing.eq(1)
            with m.If(self.is_cleared):
                m.next = "INSTALL"

        with m.State("INSTALL"):
            m.d.comb += [cache.install.eq(1), cache.make_valid.eq(~self._stays_spare)]
            with m.If(self._stays_spare):
                m.d.sync += self._spare_is_pending.eq(self.has_swept)
            m.next = "IDLE"

        with m.State("FIND"):
            with m.If(flags.is_dirty):
                m.next = "OPEN"
            with m.Else():
                m.d.sync += self._frame.eq(replacement.successor)

        with m.State("OPEN"):
            m.d.comb += cache.make_clean.eq(1)
            m.d.sync += [self._page.eq(cache.page), shown.dirty_pages.eq(shown.dirty_pages - flags.is_dirty)]
            with m.If(self._frame == replacement.spare):
                m.d.sync += self._spare_is_pending.eq(0)
            with m.If(self._is_loading):
                m.d.comb += cache.evict.eq(1)
                m.d.sync += [self._task.eq(Task.VERIFY), self._is_loading.eq(0)]
                self._ask(m, Op.ADOPT)
            with m.Else():
                self._ask(m, Mux(flags.is_dirty, Op.WRITE, Op.REWRITE), is_masked=self.settings.applies_masks)

    def _after_store(self, m: Module) -> None:
        shown, store = self.shown, self.store
        m.next = "IDLE"
        with m.Switch(self._op):
            with m.Case(Op.READ):
                with m.If(has_block(store.form)):
                    m.next = "INSTALL"
                with m.Else():
                    m.next = "CLEAR"
            with m.Case(Op.RESERVE):
                with m.If(store.is_refused):
                    m.d.sync += self.planned_pages.eq(shown.table_pages)
                    m.d.sync += shown.dirty_pages.eq(shown.dirty_pages - (self._task != Task.EXTEND))
                    m.next = "SHORT"
                with m.Elif(self._in_table):
                    m.next = "GRANT"
                with m.Else():
                    m.next = "EXTEND"
            with m.Case(Op.QUERY, Op.CODE):
                is_whole = self._is_dirty & (self._op == Op.QUERY)
                m.d.sync += shown.operand.eq(Mux(is_whole, self._config.page_bytes, block_bytes(store.form)))
            with m.Case(Op.TIDY), m.If(self._is_growing):
                m.next = "MOVE"

    def _find_room(self, m: Module) -> None:
        shown, table, least_frames = self.shown, self.table, self.settings.least_frames
        with m.State("EXTEND"):
            m.d.comb += table.extending.eq(1)
            with m.If(table.done):
                m.d.sync += shown.table_pages.eq(self.planned_pages)
                m.next = "GRANT"

        with m.State("GRANT"):
            m.d.comb += self.cache.make_dirty.eq(self._task != Task.EXTEND)
            m.next = "IDLE"
            with m.If(~self.in_command):
                self._retry(m)

        with m.State("SHORT"):
            m.d.sync += [self._step.eq(self._step + 1), self._target.eq(least_frames + shown.frames >> 1)]
            with m.If(self._step == SETTLE_CYCLES - 1):
                m.d.sync += self._step.eq(0)
                with m.If(self._known.has_dirty_pages & self._spare_is_pending):
                    self._write_back_spare(m)
                with m.Elif(self._known.has_dirty_pages):
                    self._clean(m)
                with m.Elif(self._known.is_above_least):
                    m.d.sync += self._gave_way.eq(1)
                    m.next = "SHRINK"
                with m.Elif(self.in_command):
                    self._finish(m, Status.FULL)
                with m.Else():
                    self._refuse(m)

        with m.State("GROW"):
            m.d.sync += [
                self._step.eq(Mux(self._step == SETTLE_CYCLES, 0, self._step + 1)),
                self._is_growing.eq(1),
            ]
            with m.If((self._step == 0) & self._can_grow):
                m.d.sync += shown.frames.eq(shown.frames + 1)
            with m.Elif(self._step == 0):
                m.d.sync += self._step.eq(0)
                self._ask(m, Op.TIDY)

        with m.State("SHRINK"):
            m.d.comb += [self.cache.empty.eq(1), self._replacement.restart.eq(1)]
            m.d.sync += [shown.frames.eq(self._target), self._spare_is_pending.eq(0)]
            m.next = "MOVE"

        with m.State("MOVE"):
            m.d.comb += table.moving.eq(1)
            with m.If(table.done & self._is_growing):
                m.d.sync += self._is_growing.eq(0)
                m.next = "IDLE"
            with m.Elif(table.done):
                self._ask(m, Op.TIDY)

    def _serve_register(self, m: Module) -> None:
        access, shown, table = self.access, self.shown, self.table
        with m.State("REGISTER"):
            m.d.comb += [table.mask_word.eq(access.mask_word), access.answer.eq(1)]
            m.next = "IDLE"
            with m.If(~access.is_still_asked):
                pass
            with m.Elif(access.is_mask & access.is_write):
                m.d.comb += table.write.eq(self._in_table)
                m.d.sync += shown.status.eq(Mux(self._in_table, Status.OK, Status.OUT_OF_RANGE))
            with m.Elif(access.is_mask & self._in_table):
                m.d.comb += [table.read.eq(1), access.answer.eq(0)]
                m.next = "READ_MASK"
            with m.Elif(access.is_write):
                m.d.comb += [access.apply.eq(1), access.answer.eq(0)]
                m.d.sync += [self._task.eq(Task.FINISH), self.in_command.eq(1)]
                self._write_register(m)

        with m.State("READ_MASK"):
            m.d.comb += [access.answers_mask.eq(1), access.answer.eq(self._step == READ_CYCLES - 1)]
            self._after(m, READ_CYCLES, "IDLE")

        with m.State("FINISH"):
            with m.If(self._step == SETTLE_CYCLES - 1):
                m.d.comb += access.answer.eq(1)
                m.d.sync += [self._task.eq(Task.ACCESS), self.in_command.eq(0)]
                # A request that waits must remember, or the cache would shrink and grow for it without end.
                m.d.sync += self._gave_way.eq(self._gave_way & self.request.is_waiting)
            self._after(m, SETTLE_CYCLES, "IDLE")

    def _write_register(self, m: Module) -> None:
        access, shown = self.access, self.shown
        command = access.word[COMMAND_SHIFT:]
        with m.If(access.is_command):
            has_length = (command != Command.LOAD) | self._known.operand_is_length
            is_sound = is_among(command, list(Command)) & access.is_in_range & has_length
            m.d.sync += [self.cursor.eq(access.word), self._first.eq(access.word)]
            m.d.sync += shown.status.eq(Mux(is_sound, Status.OK, Status.OUT_OF_RANGE))
            with m.If(is_sound):
                m.d.sync += self._task.eq(command)
        with m.Elif(access.is_most_frames):
            m.d.sync += [self._task.eq(Task.RESIZE), shown.status.eq(Status.OK)]
        with m.Elif(access.is_budget & access.is_in_range & ~self._known.has_table):
            m.d.sync += [self._target.eq(MIN_FRAMES), shown.status.eq(Status.OK)]
            m.next = "SHRINK"
        with m.Elif(access.is_budget):
            m.d.comb += access.apply.eq(0)
            self._finish(m, Mux(access.is_in_range, Status.FULL, Status.OUT_OF_RANGE))
        with m.Else():
            with m.If(access.is_operand):
                m.d.sync += shown.operand.eq(saturated(access.word, len(shown.operand)))
            m.next = "FINISH"

    def _after(self, m: Module, cycles: int, state: str) -> None:
        m.d.sync += self._step.eq(self._step + 1)
        with m.If(self._step == cycles - 1):
            m.d.sync += self._step.eq(0)
            m.next = state

    def _ask(self, m: Module, op: Value | Op, *, is_masked: Value | int = 0) -> None:
        m.d.sync += self._op.eq(op)
        with m.If(is_masked):
            m.next = "MASK"
        with m.Else():
            m.next = "ASK"

    def _fill_spare(self, m: Module) -> None:
        m.d.sync += self._frame.eq(self._replacement.spare)
        self._ask(m, Op.READ, is_masked=self.settings.applies_masks & self._in_table)

    def _write_back_spare(self, m: Module) -> None:
        m.d.sync += self._frame.eq(self._replacement.spare)
        m.next = "OPEN"

    def _clean(self, m: Module) -> None:
        m.d.sync += self._frame.eq(self._replacement.hand)
        m.next = "FIND"

    def _drop(self, m: Module) -> None:
        m.d.sync += self._op.eq(Op.FREE)
        m.next = "DROP"

    def _reserve(self, m: Module) -> None:
        """The room is charged first, and the store is asked whether that leaves enough."""
        with m.If(~self._in_table):
            m.d.sync += self.planned_pages.eq(self._page + 1)
        self._ask(m, Op.RESERVE)

    def _finish(self, m: Module, status: Value | Status) -> None:
        m.d.sync += self.shown.status.eq(status)
        m.next = "FINISH"

    def _retry(self, m: Module) -> None:
        m.d.comb += self.request.retry.eq(1)
        m.d.sync += self._gave_way.eq(0)
        m.next = "IDLE"

    def _refuse(self, m: Module) -> None:
        """The master may have given up meanwhile, and now wait for something else."""
        request = self.request
        is_same = request.is_waiting & (request.page == self._page) & (request.is_write == self._is_write)
        m.d.comb += [request.refuse.eq(is_same), self.events.refusals.eq(is_same)]
        m.d.sync += self._gave_way.eq(0)
        m.next = "IDLE"
