"""The phone as a plug-in. Every run has one, since a plain program may use the MIDP library too."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from wkheap_vm.midp.network import Network
from wkheap_vm.midp.scenario import Scenario
from wkheap_vm.runtime.machine import Machine

if TYPE_CHECKING:
    from wkheap_vm.midp.pixels import Pixels


class Phone:
    def __init__(self, machine: Machine, properties: Mapping[str, str], scenario: Scenario | None) -> None:
        self.properties = properties
        self.network = Network(scenario.http if scenario else ())
        self._machine = machine

    @cached_property
    def pixels(self) -> Pixels:
        from wkheap_vm.midp.pixels import Pixels  # Loads Pillow.

        return Pixels(self._machine)

    def finish(self, has_failed: bool) -> None:
        # That a run which broke off left replies unused is no news.
        unused = "" if has_failed else self.network.unused_note()
        self._machine.report.notes += filter(None, (self.network.unanswered_note(), unused))
