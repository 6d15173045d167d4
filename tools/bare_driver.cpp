// The least that can drive the exported memory core: what tools/benchmark_rtl.py measures the harness against.
// It plays a file of records (sim/wkheap_sim/cosim/memory/records.py), checks nothing, and prints the busy
// cycles and the seconds that they took.

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <vector>

#include "Vcore.h"

enum { WRITE = 1, MORE = 2, REGISTER = 4, EXPECT = 64, END = 128, RECORD_BYTES = 22 };

struct Transfer {
    uint8_t kind, select;
    uint32_t address, word;
    uint64_t idle;
};

static uint64_t number(const uint8_t* bytes, int count) {
    uint64_t value = 0;
    while (count--) value = value << 8 | *bytes++;
    return value;
}

int main(int, char** arguments) {
    std::vector<Transfer> transfers;
    FILE* file = fopen(arguments[1], "rb");
    for (uint8_t r[RECORD_BYTES]; fread(r, RECORD_BYTES, 1, file);)
        if (!(r[0] & (EXPECT | END)))
            transfers.push_back({r[0], r[1], uint32_t(number(r + 2, 4)), uint32_t(number(r + 6, 4)), number(r + 14, 8)});

    Vcore core;
    auto fall = [&] { core.aclk = 0, core.eval(); };
    auto rise = [&] { core.aclk = 1, core.eval(); };
    core.aresetn = core.mem_cyc = core.mem_stb = core.mem_bte = core.wb_cyc = core.wb_stb = 0;
    fall(), rise();
    core.aresetn = 1;

    const auto started = std::chrono::steady_clock::now();
    uint64_t busy_cycles = 0;
    for (const Transfer& each : transfers) {
        core.mem_cyc = core.mem_stb = core.wb_cyc = core.wb_stb = 0;
        for (uint64_t left = each.idle; left && core.busy; left--, busy_cycles++) fall(), rise();
        if (each.kind & REGISTER) {
            core.wb_cyc = core.wb_stb = 1, core.wb_we = each.kind & WRITE, core.wb_sel = each.select;
            core.wb_adr = each.address, core.wb_dat_w = each.word;
        } else {
            core.mem_cyc = core.mem_stb = 1, core.mem_we = each.kind & WRITE, core.mem_sel = each.select;
            core.mem_adr = each.address, core.mem_dat_w = each.word, core.mem_cti = each.kind & MORE ? 2 : 7;
        }
        for (bool answered = false; !answered; busy_cycles++) {
            fall();
            answered = core.wb_ack | core.mem_ack | core.mem_err;
            rise();
        }
    }
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - started;
    printf("%llu %f\n", (unsigned long long)busy_cycles, taken.count());
}
