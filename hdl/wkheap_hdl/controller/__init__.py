"""The memory controller: RAM that is larger than its SRAM. `core` has its ports and a map of its parts."""
