"""The hardware through outside tools: export, self-test, replay, synthesis, proofs and the board."""
