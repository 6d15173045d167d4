"""Run a MIDlet from its launch to its end."""

import math
from functools import partial

from wkheap_vm.midp.blame import Blame
from wkheap_vm.midp.events import Events, State
from wkheap_vm.midp.explorer import Explorer
from wkheap_vm.midp.platform import MidletPlatform
from wkheap_vm.midp.scenario import Scenario
from wkheap_vm.midp.script import Script
from wkheap_vm.runtime.classes import JavaClass
from wkheap_vm.runtime.machine import Machine
from wkheap_vm.runtime.thread_dump import dump_threads

CALLBACK_GRACE_MS = 1000
"""How long the end waits for a callback to return."""


def start_midlet(
    machine: Machine, midlet_class: JavaClass, scenario: Scenario | None, seconds: float | None, seed: int
) -> None:
    """Start the event thread and the user. The run always ends in `Halt`."""
    machine.platform = MidletPlatform(machine, midlet_class)
    events = machine.part(Events)
    machine.gaps.on_every_meeting = machine.part(Blame).meet_gap
    events.spawn(partial(events.launch, midlet_class))
    script = Script(machine, scenario, seed) if scenario and scenario.steps else None
    if script:
        events.before_end = script.check_done

    def time_the_run() -> None:
        if seconds is not None:
            events.sleep(max(math.ceil(seconds * 1000) - events.now_ms, 0))
        elif script:
            script.play()
        machine.report.was_stopped = True
        _stop(machine, script)

    events.spawn(time_the_run)
    if seconds is not None and scenario is None:
        explorer = Explorer(machine, seed)
        events.before_end = explorer.note_early_end
        events.spawn(partial(explorer.play, math.ceil(seconds * 1000)))
    elif seconds is not None and script:
        events.spawn(script.play)


def _stop(machine: Machine, script: Script | None) -> None:
    report, events = machine.report, machine.part(Events)
    events.dismiss_user()
    if script and (step := script.undone()):
        report.warn(f"the time ran out before {step.name}")
    events.post(events.destroy)
    events.sleep(CALLBACK_GRACE_MS)
    if not events.is_ending:
        where = "its constructor" if events.state is State.NEW else "a callback"
        report.warn(f"the MIDlet has not returned from {where}, and is ended from another thread")
        dump_threads(machine, "Its threads:")
        report.observe("stuck", b"")
        events.spawn(events.destroy)
    events.await_destroy()
