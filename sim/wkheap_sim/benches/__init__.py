"""The lockstep benches, which hold each core to its model.

`memory` is the memory core's. It plays seeded `traffic`, whose reads must return what was `acknowledged`.

The others are coroutines in `engines` and `alb`, listed in `lockstep`. Each works with a `bench` and its
`pages`. `verdicts` runs them, as `cocotb_tests` on Verilator and Icarus.
"""
