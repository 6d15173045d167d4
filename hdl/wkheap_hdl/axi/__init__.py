"""The memory behind AXI4, and its registers behind AXI4-Lite."""
