"""Area and clock rate on FPGAs, by Yosys and nextpnr. docs/synthesis.md gives the method."""
