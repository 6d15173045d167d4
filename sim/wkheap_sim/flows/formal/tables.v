// A rule for Yosys's `techmap`: a shift that picks one bit is a multiplexer. SPDX-License-Identifier: MIT
// The engines look up their truth tables so, and Yosys's own rule takes many seconds over them.

module \$shr (A, B, Y);
  parameter A_SIGNED = 0, B_SIGNED = 0, A_WIDTH = 1, B_WIDTH = 1, Y_WIDTH = 1;
  input [A_WIDTH-1:0] A;
  input [B_WIDTH-1:0] B;
  output [Y_WIDTH-1:0] Y;
  if (A_SIGNED || Y_WIDTH != 1 || B_WIDTH > 12) begin
    wire _TECHMAP_FAIL_ = 1;
  end else begin
    wire [2**B_WIDTH-1:0] padded = A;
    \$bmux #(.WIDTH(1), .S_WIDTH(B_WIDTH)) _TECHMAP_REPLACE_ (.A(padded), .S(B), .Y(Y));
  end
endmodule
