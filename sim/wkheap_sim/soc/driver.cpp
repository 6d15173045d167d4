// The clock of bench.v.jinja, and its waveform.
#include <cstdlib>
#include <memory>

#include "Vbench.h"
#include "verilated.h"
#if VM_TRACE_FST
#include "verilated_fst_c.h"
using Waves = VerilatedFstC;
#elif VM_TRACE
#include "verilated_vcd_c.h"
using Waves = VerilatedVcdC;
#endif

// The arguments are the waveform's file and its length in cycles, then the bench's own.
int main(int argc, char **argv) {
  VerilatedContext context;
  context.commandArgs(argc, argv);
  context.traceEverOn(VM_TRACE);
  auto bench = std::make_unique<Vbench>(&context);
#if VM_TRACE
  constexpr uint64_t HALF_PERIOD_PS = 20'000;
  Waves waves;
  bench->trace(&waves, 99);
  waves.open(argv[1]);
  if (!waves.isOpen()) return EXIT_FAILURE;
  for (uint64_t edge = 0, cycles = std::strtoull(argv[2], nullptr, 10); edge / 2 < cycles && !bench->has_ended; edge++) {
    bench->clk = edge % 2;
    bench->eval();
    waves.dump(edge * HALF_PERIOD_PS);
  }
  waves.close();
#endif
  while (!bench->has_ended) {
    bench->clk = 0;
    bench->eval();
    bench->clk = 1;
    bench->eval();
  }
  bench->final();
}
