"""The memory's traffic as a file. docs/reference/port-traces.md defines the format."""
