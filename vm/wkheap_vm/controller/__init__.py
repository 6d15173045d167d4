"""The memory controller: its parameters, codes and model. docs/reference/cores/memory.md describes it."""
