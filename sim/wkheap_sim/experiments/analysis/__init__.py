"""How well a heap dump or a raw image compresses. docs/guide/analysis.md is the guide.

`scoring` takes the image through one codec, by its numpy form in `kernels` or else by `block_lengths`, and
sums in `tallies`. `choices` reads the user's codecs and page sizes. `held_out` scores the bundled workloads.
"""
