import inspect

import pytest

from wkheap_hdl.page_store import core
from wkheap_sim import Config, open_app
from wkheap_sim.flows.replay.traffic import record_traffic


@pytest.fixture(scope="session")
def traffic_of():
    def record(page_bytes, limit):
        commands = []
        config = Config(codec="wk", heap_bytes=16 << 10, page_bytes=page_bytes)
        record_traffic(open_app("inventory").program, config, commands.append, limit)
        return commands

    return record


@pytest.fixture(scope="session")
def small():
    """A store that is quick to fill. Its last bank is short, and its pages are no power of two."""
    sizes = {"heap_bytes": 4224, "page_bytes": 128, "bank_bytes": 512, "virtual_factor": 3}
    others = {"codec": "wk", "memory": "flat", "emergency_bytes": 0, "alb_entries": 4, "bank_wake_cycles": 7}
    return lambda **keys: Config(**sizes | others | keys)


@pytest.fixture
def seed_bug(monkeypatch):
    """Change the source of one part of the page store."""

    def seed(part, right, wrong):
        source = inspect.getsource(inspect.getmodule(getattr(core, part)))
        assert source.count(right) == 1
        names = {"__name__": "seeded"}
        exec(source.replace(right, wrong), names)
        monkeypatch.setattr(core, part, names[part])

    return seed
