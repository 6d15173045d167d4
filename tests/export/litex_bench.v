// Prints each word that litex_program.c reports, up to its last, which is all ones.
`timescale 1ns / 1ps

module bench;
  reg clk = 0, reset = 1;
  always #5 clk = !clk;
  initial #100 reset = 0;
  initial #500_000 $finish;

  wire [32:0] report;
  top top (.clk(clk), .reset(reset), .report(report));
  always @(posedge clk)
    if (&report) $finish;
    else if (report[32]) $display("report %h", report[31:0]);
endmodule
