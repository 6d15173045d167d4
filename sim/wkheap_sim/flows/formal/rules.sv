// What the harnesses share. SPDX-License-Identifier: MIT

// An output stream: nothing is offered in a reset, and an offer stands unchanged until it is taken.
module stream_rules #(parameter BITS = 1) (input clk, resetn, valid, ready, input [BITS-1:0] payload);
  reg waiting = 0;
  reg [BITS-1:0] offered;
  always @(posedge clk) begin
    waiting <= resetn && valid && !ready;
    offered <= payload;
  end
  always @* begin
    if (!resetn) quiet_in_reset: assert (!valid);
    if (resetn && waiting) valid_holds: assert (valid);
    if (resetn && waiting && valid) data_stable: assert (payload == offered);
  end
endmodule

// The reset of a design that may power up in any state: low in the first cycle, and whenever `again` is high.
module first_reset (input clk, again, output resetn);
  reg started = 0;
  always @(posedge clk) started <= 1;
  assign resetn = started && !again;
endmodule

// A cover: one run with no reset in between shows all the `events`.
// ABC has no cover mode, so the cover task makes this the only assertion, and expects it to fail.
module all_seen #(parameter EVENTS = 1) (input clk, resetn, input [EVENTS-1:0] events);
  reg [EVENTS-1:0] seen = 0;
  wire [EVENTS-1:0] so_far = resetn ? seen | events : 0;
  always @(posedge clk) seen <= so_far;
`ifdef COVER
  always @* cover_reached: assert (!(&so_far));
`endif
endmodule
