"""The compressed heap against the flat one: in one budget, and each in its smallest."""
