"""The lockstep benches, which hold each core to its model."""
