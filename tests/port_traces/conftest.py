import pytest

import wkheap_sim as wk


@pytest.fixture
def replay(tmp_path):
    """The figures of a trace that is given as text or bytes."""

    def call(text, name="app.trace", simulator=None, **keys):
        (tmp_path / name).write_bytes(text.encode() if isinstance(text, str) else text)
        return wk.replay(tmp_path / name, wk.Config(**keys), simulator=simulator).to_dict()

    return call
