"""How work that takes long talks to its user: notices through `log`, and a line of progress."""

import logging
from collections.abc import Callable

log = logging.getLogger("wkheap")


Progress = Callable[[str], None]
"""Called many times a second with one line that says how far the work has come."""
