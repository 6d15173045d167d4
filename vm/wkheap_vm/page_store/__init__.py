"""The page store core: parameters, codes and model. docs/reference/cores/page-store.md describes it."""
