"""The lockstep benches, which hold each core to its model.

They are coroutines in `engines` and `alb`, listed in `lockstep`. Each works with a `bench` and its `pages`.
`verdicts` runs them, as `cocotb_tests` on Verilator and Icarus.
"""
