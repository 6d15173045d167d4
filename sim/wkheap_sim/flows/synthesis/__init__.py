"""Area and clock rate on FPGAs, by Yosys and nextpnr. docs/design/synthesis.md gives the method."""
