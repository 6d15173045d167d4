// A bank that keeps no more than the memory may count on. All else is X, or with NOISE random.
`timescale 1ns / 1ps

module fickle_bank #(
  parameter ROWS = 1,
  parameter ADDRESS_BITS = 1
) (
  input  wire        clk,
  input  wire        power,
  input  wire        enable,
  input  wire [7:0]  write,
  input  wire [ADDRESS_BITS-1:0] address,
  input  wire [63:0] write_data,
  output reg  [63:0] read_data
);
`ifdef NOISE
  `define RUBBISH {$urandom, $urandom}
`else
  `define RUBBISH 64'bx
`endif
  reg [63:0] rows [0:ROWS-1];
  reg was_on = 1;
  integer n;

  initial for (n = 0; n < ROWS; n = n + 1) rows[n] = `RUBBISH;

  always @(posedge clk) begin
    was_on <= power;
    read_data <= `RUBBISH;
    if (!power) begin
      if (was_on) for (n = 0; n < ROWS; n = n + 1) rows[n] = `RUBBISH;
    end else if (enable && write == 0) begin
      read_data <= rows[address];
`ifdef STUCK_BIT
      read_data[31] <= 0;
`endif
    end else if (enable) begin
      for (n = 0; n < 8; n = n + 1) if (write[n]) rows[address][8*n +: 8] = write_data[8*n +: 8];
    end
  end
endmodule
