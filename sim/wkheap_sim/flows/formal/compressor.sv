// The compressor keeps the stream rules, whatever its inputs do. SPDX-License-Identifier: MIT

module harness (input clk, reset, word_valid, word_last, dead, beat_ready, input [31:0] word);
  wire resetn, word_ready, beat_valid, beat_last;
  wire [63:0] beat;
  wire [7:0] keep;
  first_reset power (clk, reset, resetn);
  dut_compressor compressor (
    .aclk(clk), .aresetn(resetn),
    .s_axis_tvalid(word_valid), .s_axis_tready(word_ready), .s_axis_tdata(word),
    .s_axis_tlast(word_last), .s_axis_tuser(dead),
    .m_axis_tvalid(beat_valid), .m_axis_tready(beat_ready), .m_axis_tdata(beat),
    .m_axis_tkeep(keep), .m_axis_tlast(beat_last)
  );

  stream_rules #(73) beats (clk, resetn, beat_valid, beat_ready, {beat, keep, beat_last});
  always @* if (beat_valid) begin
    keeps_low_bytes: assert (keep[0] && !(keep & keep + 8'd1));
    only_last_beat_short: assert (beat_last || &keep);
  end

  all_seen #(2) goal (clk, resetn, {beat_valid && !beat_ready && beat != 0, beat_valid && beat_ready});
endmodule
