"""Other ways to save memory, each off and on, on both memories. A new one is a module in `cases`."""
