// A VexRiscv whose heap is wkheap's compressed memory. SPDX-License-Identifier: MIT
// Define WKHEAP_MEMORY as the module that `wkheap verilog` exported. runtime/system.h is the other side.
//
//   0x10000000  ROM: code and constants
//   0x20000000  the heap
//   0x30000000  RAM: the stack, with static data above it. So the stack overflows into nothing.
//   0x80000000  the heap's registers. The CPU does not cache addresses from here on.
//   0x90000000  the system's registers

`timescale 1ns / 1ps

module wkheap_soc #(
  parameter ROM_FILE = "rom.hex",
  parameter ROM_WORDS = 4096,         // Both sizes are whole cache lines of 8 words.
  parameter RAM_WORDS = 1024,
  parameter HEAP_ADDRESS_BITS = 16,   // The widths of the memory's mem_adr and wb_adr
  parameter HEAP_REGISTER_BITS = 12,
  parameter BIT_CYCLES = 217          // 115,200 baud at 25 MHz
) (
  input  wire       clk,
  input  wire       reset,
  output wire       uart_tx,
  output reg        uart_is_error,    // The byte on uart_tx is for standard error.
  output wire       input_ready,      // Standard input: a byte is taken when both are high.
  input  wire       input_valid,
  input  wire       input_has_ended,
  input  wire [7:0] input_byte,
  output reg        has_exited,
  output wire [7:0] exit_status
);
  localparam ROM = 4'h1, HEAP = 4'h2, RAM = 4'h3, HEAP_REGISTERS = 4'h8, SYSTEM_REGISTERS = 4'h9;
  localparam OUTPUT = 3'd0, INPUT = 3'd1, EXIT = 3'd2, FAULT = 3'd3, CYCLES_LOW = 3'd4, CYCLES_HIGH = 3'd5;

  // The CPU. It has a Wishbone master for code, and one for data. Addresses count words.
  reg restart;
  wire halted = reset || restart || has_exited;
  wire code_stb, code_ack, stb, we, ack, heap_irq;
  wire [29:0] code_adr, adr;
  wire [31:0] dat_w;
  reg  [31:0] code_word, dat_r;
  wire [3:0] sel;
  wire [2:0] code_cti, cti;
  VexRiscv cpu (
    .clk(clk), .reset(halted), .externalResetVector({ROM, 28'b0}),
    .timerInterrupt(1'b0), .softwareInterrupt(1'b0), .externalInterruptArray({31'b0, heap_irq}),
    .iBusWishbone_CYC(), .iBusWishbone_STB(code_stb), .iBusWishbone_WE(), .iBusWishbone_ADR(code_adr),
    .iBusWishbone_SEL(), .iBusWishbone_DAT_MOSI(), .iBusWishbone_CTI(code_cti), .iBusWishbone_BTE(),
    .iBusWishbone_ACK(code_ack), .iBusWishbone_ERR(1'b0),
    .iBusWishbone_DAT_MISO(code_adr[29:26] == ROM && code_adr[25:0] < ROM_WORDS ? code_word : 32'b0),  // 0 traps.
    .dBusWishbone_CYC(), .dBusWishbone_STB(stb), .dBusWishbone_WE(we), .dBusWishbone_ADR(adr),
    .dBusWishbone_SEL(sel), .dBusWishbone_DAT_MOSI(dat_w), .dBusWishbone_CTI(cti), .dBusWishbone_BTE(),
    .dBusWishbone_ACK(ack), .dBusWishbone_ERR(1'b0), .dBusWishbone_DAT_MISO(dat_r)
  );

  // Who is asked.
  wire asked = stb && !halted;
  wire [3:0] region = adr[29:26];
  wire [25:0] offset = adr[25:0];
  wire for_rom = asked && region == ROM && offset < ROM_WORDS && !we;
  wire for_ram = asked && region == RAM && offset < RAM_WORDS;
  wire for_heap = asked && region == HEAP && offset >> HEAP_ADDRESS_BITS == 0;
  wire for_heap_registers = asked && region == HEAP_REGISTERS && offset >> HEAP_REGISTER_BITS == 0;
  wire for_system = asked && region == SYSTEM_REGISTERS && offset >> 3 == 0;
  wire for_nobody = asked && !(for_rom || for_ram || for_heap || for_heap_registers || for_system);

  // The heap.
  wire heap_ack, heap_err, heap_registers_ack;
  wire [31:0] heap_word, heap_registers_word;
  `WKHEAP_MEMORY heap (
    .aclk(clk), .aresetn(!reset),
    .mem_cyc(for_heap), .mem_stb(for_heap), .mem_we(we), .mem_adr(offset[HEAP_ADDRESS_BITS-1:0]),
    .mem_sel(sel), .mem_dat_w(dat_w), .mem_cti(cti), .mem_bte(2'b0),
    .mem_dat_r(heap_word), .mem_ack(heap_ack), .mem_err(heap_err),
    .wb_cyc(for_heap_registers), .wb_stb(for_heap_registers), .wb_we(we), .wb_adr(offset[HEAP_REGISTER_BITS-1:0]),
    .wb_sel(sel), .wb_dat_w(dat_w), .wb_dat_r(heap_registers_word), .wb_ack(heap_registers_ack),
    .irq(heap_irq), .bank_power(), .engine_power(), .busy()
  );

  // The ROM, with a port for each master, and the RAM.
  wire rom_ack, ram_ack;
  wire [31:0] ram_word;
  wire [25:0] code_place, rom_place;
  reg [31:0] rom [0:ROM_WORDS-1];
  reg [31:0] rom_word;
  initial $readmemh(ROM_FILE, rom);
  wkheap_soc_burst code_port (clk, code_stb && !halted, code_adr[25:0], code_cti, code_place, code_ack);
  wkheap_soc_burst rom_port (clk, for_rom, offset, cti, rom_place, rom_ack);
  always @(posedge clk) code_word <= rom[code_place[$clog2(ROM_WORDS)-1:0]];
  always @(posedge clk) rom_word <= rom[rom_place[$clog2(ROM_WORDS)-1:0]];
  wkheap_soc_ram #(RAM_WORDS) ram (clk, for_ram, we, offset, sel, dat_w, cti, ram_word, ram_ack);

  // The system's registers. An access waits until the UART is idle, or the input has come.
  reg system_ack;
  reg [31:0] system_word, fault;
  reg [15:0] exit_word;
  reg [63:0] cycles;
  wire uart_is_idle;
  wire [2:0] register = offset[2:0];
  wire system_asked = for_system && !system_ack;
  wire system_answers = system_asked && (we ? uart_is_idle : !input_ready || input_valid || input_has_ended);
  wire sends = system_answers && we && register == OUTPUT;
  assign input_ready = system_asked && !we && register == INPUT;
  assign exit_status = exit_word[7:0];
  wkheap_soc_uart #(BIT_CYCLES) uart (clk, reset, sends, dat_w[7:0], uart_is_idle, uart_tx);

  always @(posedge clk) begin
    cycles <= cycles + 1;
    system_ack <= system_answers;
    if (sends) uart_is_error <= dat_w[8];
    if (system_answers && we && register == EXIT) {has_exited, exit_word} <= {1'b1, dat_w[15:0]};
    case (register)
      INPUT:       system_word <= input_valid ? {24'b0, input_byte} : ~32'b0;
      FAULT:       system_word <= fault;
      CYCLES_LOW:  system_word <= cycles[31:0];
      CYCLES_HIGH: system_word <= cycles[63:32];
      default:     system_word <= 0;
    endcase

    // This CPU ignores ERR, and an interrupt could be masked. So a refused write or a bad address restarts it,
    // and its start-up code reports what is in FAULT. If that faults too, the system stops.
    restart <= heap_err || for_nobody;
    if (heap_err || for_nobody) begin
      fault <= {adr, we, 1'b1};
      if (fault[0]) {has_exited, exit_word} <= {1'b1, 16'h100 + 16'd139};
    end

    if (reset) {cycles, fault, restart, has_exited, exit_word, uart_is_error} <= 0;
  end

  assign ack = rom_ack || ram_ack || heap_ack || heap_registers_ack || system_ack;
  always @* case (region)
    ROM:            dat_r = rom_word;
    RAM:            dat_r = ram_word;
    HEAP:           dat_r = heap_word;
    HEAP_REGISTERS: dat_r = heap_registers_word;
    default:        dat_r = system_word;
  endcase
endmodule

// The timing of a block RAM, which is also that of a hit in the heap: the first word is acknowledged in the next
// cycle, and the rest of a burst at a word a cycle. `place` is the word to look up.
module wkheap_soc_burst (
  input wire clk, input wire asked, input wire [25:0] adr, input wire [2:0] cti,
  output wire [25:0] place, output reg ack
);
  assign place = adr + {25'b0, ack};
  always @(posedge clk) ack <= asked && (!ack || cti == 3'b010);
endmodule

module wkheap_soc_ram #(parameter WORDS = 1024) (
  input wire clk, input wire asked, input wire we, input wire [25:0] adr, input wire [3:0] sel,
  input wire [31:0] dat_w, input wire [2:0] cti, output reg [31:0] dat_r, output wire ack
);
  reg [31:0] words [0:WORDS-1];
  wire [25:0] place;
  wire [$clog2(WORDS)-1:0] index = place[$clog2(WORDS)-1:0];
  wkheap_soc_burst port (clk, asked, adr, cti, place, ack);
  integer n;
  always @(posedge clk) if (asked) begin  // The CPU writes no bursts.
    if (!we) dat_r <= words[index];
    else if (!ack) for (n = 0; n < 4; n = n + 1) if (sel[n]) words[index][8*n +: 8] <= dat_w[8*n +: 8];
  end
endmodule

// 8 bits, no parity, 1 stop bit.
module wkheap_soc_uart #(parameter BIT_CYCLES = 217) (
  input wire clk, input wire reset, input wire sends, input wire [7:0] data, output wire is_idle, output wire tx
);
  reg [8:0] frame = ~9'b0;
  reg [3:0] bits_left;
  reg [15:0] cycles_left;
  assign is_idle = bits_left == 0;
  assign tx = frame[0];
  always @(posedge clk)
    if (reset) {frame, bits_left} <= {~9'b0, 4'd0};
    else if (sends) {frame, bits_left, cycles_left} <= {data, 1'b0, 4'd10, BIT_CYCLES[15:0] - 16'd1};
    else if (!is_idle) begin
      if (cycles_left != 0) cycles_left <= cycles_left - 1;
      else {frame, bits_left, cycles_left} <= {1'b1, frame[8:1], bits_left - 4'd1, BIT_CYCLES[15:0] - 16'd1};
    end
endmodule
