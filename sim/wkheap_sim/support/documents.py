"""What every JSON and CSV result starts with."""

from typing import Any

from wkheap_sim.version import __version__

SCHEMA = 1
"""The version of every JSON and CSV result. It changes when a key is removed or changes its meaning."""


def document_header() -> dict[str, Any]:
    return {"schema": SCHEMA, "wkheap_version": __version__}
