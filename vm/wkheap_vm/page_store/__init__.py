"""The page store core: its parameters, its codes and its model. docs/cores/page-store.md describes it."""
