"""How well a heap dump or a raw image compresses. docs/guide/analysis.md is the guide."""
