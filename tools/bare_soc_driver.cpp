// The least that can drive system.v: what tools/benchmark_soc.py measures the simulation against.
// It runs the program in rom.hex, prints the cycles, and ends with the program's status.

#include <cstdio>

#include "Vbench.h"

int main() {
    Vbench soc;
    auto cycle = [&] { soc.clk = 0, soc.eval(), soc.clk = 1, soc.eval(); };
    soc.reset = soc.input_has_ended = 1;
    soc.input_valid = 0;
    cycle(), cycle();
    soc.reset = 0;
    unsigned long long cycles = 0;
    for (; !soc.has_exited; cycles++) cycle();
    printf("%llu\n", cycles);
    return soc.exit_status;
}
