"""Drive the cores clock by clock, on any simulator: `pins`, then `traffic` on them, then `operations`."""
