"""The RISC-V system with a program in its ROM: its files, its simulation and its checks."""
