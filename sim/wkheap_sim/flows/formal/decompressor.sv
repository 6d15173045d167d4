// On any input the decompressor keeps the stream rules, and gives one page for each block in a bounded time.
// SPDX-License-Identifier: MIT

// BOUND picks the second claim. The first alone needs no counter, and so can be had for large pages.
module harness #(parameter BOUND = 0, PAGE_WORDS = 16, LATENCY = 4) (
  input clk, reset, beat_valid, beat_last, mask_enable, mask_valid, word_ready,
  input [63:0] beat,
  input [7:0] keep, mask
);
  wire resetn, beat_ready, mask_ready, word_valid, word_last, error;
  wire [31:0] word;
  first_reset power (clk, reset, resetn);
  dut_decompressor decompressor (
    .aclk(clk), .aresetn(resetn),
    .s_axis_tvalid(beat_valid), .s_axis_tready(beat_ready), .s_axis_tdata(beat),
    .s_axis_tkeep(keep), .s_axis_tlast(beat_last),
    .m_axis_tvalid(word_valid), .m_axis_tready(word_ready), .m_axis_tdata(word),
    .m_axis_tlast(word_last), .m_axis_tuser(error),
    .mask_enable(mask_enable),
    .s_axis_mask_tvalid(mask_valid), .s_axis_mask_tready(mask_ready), .s_axis_mask_tdata(mask)
  );

  wire takes = beat_valid && beat_ready, gives = word_valid && word_ready, ends = gives && word_last;
  reg in_block;
  reg [2:0] owed;  // Blocks begun, less pages ended.
  reg [$clog2(PAGE_WORDS)-1:0] index;
  always @(posedge clk) begin
    if (takes) in_block <= !beat_last;
    if (gives) index <= index + 1;
    owed <= owed + (takes && !in_block) - ends;
    if (!resetn) {in_block, owed, index} <= 0;
  end

  // `elapsed` is 0 in the second of a page's PAGE_WORDS + LATENCY cycles.
  localparam LAST_CYCLE = PAGE_WORDS + LATENCY - 2;

  // Each count starts again when the surroundings hold the core up.
  wire held_up = !word_ready || mask_enable && !mask_valid || in_block && !beat_valid;
  reg [$clog2(PAGE_WORDS+LATENCY+1)-1:0] elapsed;
  reg [$clog2(LATENCY+2)-1:0] refused;
  always @(posedge clk) begin
    elapsed <= !resetn || held_up || !owed || ends ? 0 : elapsed + 1;
    refused <= !resetn || held_up || owed || beat_ready ? 0 : refused + 1;
  end

  always @* if (BOUND && resetn) begin
    if (word_valid) begin
      no_page_without_block: assert (owed != 0);
      page_has_its_length: assert (word_last == (index == PAGE_WORDS - 1));
      error_only_at_end: assert (word_last || !error);
    end
    few_blocks_inside: assert (owed != 7);
    page_on_time: assert (elapsed <= LAST_CYCLE);
    takes_input_when_idle: assert (refused <= LATENCY);
  end

  if (BOUND) begin
    wire is_slowest = ends && elapsed == LAST_CYCLE, is_overlong = ends && in_block && owed == 1;
    all_seen #(3) goal (clk, resetn, {is_slowest, is_overlong, ends && error});
  end else begin
    stream_rules #(34) words (clk, resetn, word_valid, word_ready, {word, word_last, error});
    all_seen #(2) goal (clk, resetn, {word_valid && !word_ready && word != 0, gives});
  end
endmodule
