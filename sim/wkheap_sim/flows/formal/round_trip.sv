// What goes into the compressor comes out of the decompressor, with dead and masked words as zeros.
// SPDX-License-Identifier: MIT

// Word n is word n of FIXED, unless bit n of FREE lets the solver choose it and whether it is dead.
// Blocks wait in a buffer until cycle START. That keeps the data out of the timing, which the solver needs.
module harness #(
  parameter PAGE_WORDS = 16, WORDS = 16, BEATS = 9, START = 24, DEADLINE = 44, STALL_CYCLES = 0,
  parameter [WORDS-1:0] FREE = 0,
  parameter [32*WORDS-1:0] FIXED = 0
) (input clk);
  (* anyconst *) reg [32*WORDS-1:0] any_words;
  (* anyconst *) reg [WORDS-1:0] any_dead, masked;
  (* anyconst *) reg mask_enable;
  (* anyconst *) reg [$clog2(DEADLINE+1)-1:0] stall_start;
  (* anyconst *) reg [4:0] stalled_streams;

  wire resetn;
  first_reset power (clk, 1'b0, resetn);
  reg [$clog2(DEADLINE+1)-1:0] cycle = 0;
  always @(posedge clk) cycle <= cycle + 1;

  wire in_stall = STALL_CYCLES && cycle >= stall_start && cycle < stall_start + STALL_CYCLES;
  wire no_word, no_room_for_beat, no_beat, no_mask, no_room_for_word;
  assign {no_word, no_room_for_beat, no_beat, no_mask, no_room_for_word} = in_stall ? stalled_streams : 0;

  // Each array has an entry for every index, so that none reads as x.
  localparam INDEX_BITS = $clog2(WORDS + 1);
  wire [32:0] offers [0:2**INDEX_BITS-1];
  wire [31:0] answers [0:2**INDEX_BITS-1];
  for (genvar n = 0; n < 2**INDEX_BITS; n++) begin
    if (n < WORDS) begin
      wire [32:0] offer = FREE[n] ? {any_dead[n], any_words[32*n+:32]} : FIXED[32*n+:32];
      assign offers[n] = offer;
      assign answers[n] = offer[32] || mask_enable && masked[n] ? 0 : offer[31:0];
    end else begin
      assign offers[n] = 0;
      assign answers[n] = 0;
    end
  end

  reg [INDEX_BITS-1:0] sent = 0, received = 0, masks_sent = 0;
  wire word_valid = sent < WORDS && !no_word, word_ready, dead, beat_valid, beat_last;
  wire [31:0] word;
  wire [63:0] beat;
  wire [7:0] keep;
  assign {dead, word} = offers[sent];
  dut_compressor compressor (
    .aclk(clk), .aresetn(resetn),
    .s_axis_tvalid(word_valid), .s_axis_tready(word_ready), .s_axis_tdata(word),
    .s_axis_tlast(1'b0), .s_axis_tuser(dead),
    .m_axis_tvalid(beat_valid), .m_axis_tready(!no_room_for_beat), .m_axis_tdata(beat),
    .m_axis_tkeep(keep), .m_axis_tlast(beat_last)
  );

  // With a counter for its place, a beat that depends on a free word could seem to overwrite any other.
  // Empty beats follow the last block.
  reg [73*BEATS-1:0] buffer = 0;
  reg [BEATS:0] filled = 1;
  wire stores = beat_valid && !no_room_for_beat, stored_valid = cycle >= START && !no_beat, stored_ready;
  wire [72:0] stored = buffer[72:0];
  always @(posedge clk) begin
    if (stores) filled <= filled | filled << 1;
    for (integer n = 0; n < BEATS; n++)
      if (stores && filled[n] && !filled[n+1]) buffer[73*n+:73] <= {beat_last, keep, beat};
    if (stored_valid && stored_ready) buffer <= buffer >> 73;
  end

  wire mask_ready, out_valid, out_last, error;
  wire [7:0] mask = masked >> 8 * masks_sent;
  wire [31:0] out;
  dut_decompressor decompressor (
    .aclk(clk), .aresetn(resetn),
    .s_axis_tvalid(stored_valid), .s_axis_tready(stored_ready), .s_axis_tdata(stored[63:0]),
    .s_axis_tkeep(stored[71:64]), .s_axis_tlast(stored[72]),
    .m_axis_tvalid(out_valid), .m_axis_tready(!no_room_for_word), .m_axis_tdata(out),
    .m_axis_tlast(out_last), .m_axis_tuser(error),
    .mask_enable(mask_enable),
    .s_axis_mask_tvalid(!no_mask), .s_axis_mask_tready(mask_ready), .s_axis_mask_tdata(mask)
  );

  always @(posedge clk) begin
    if (word_valid && word_ready) sent <= sent + 1;
    if (!no_mask && mask_ready) masks_sent <= masks_sent + 1;
    if (out_valid && !no_room_for_word) received <= received + 1;
  end

  wire [31:0] expected = answers[received];
  always @* begin
    if (beat_valid) blocks_on_time: assert (cycle < START && !filled[BEATS]);
    if (out_valid && received < WORDS) begin
      same_word: assert (out == expected);
      same_length: assert (out_last == (received % PAGE_WORDS == PAGE_WORDS - 1));
      no_error: assert (!error);
    end
    if (cycle == DEADLINE) all_words_back: assert (received >= WORDS);
  end

  wire is_free = FREE >> received, is_masked = mask_enable & masked >> received;
  wire shows_choice = out_valid && (STALL_CYCLES ? no_room_for_word : is_free && out[31]);
  wire shows_last = out_valid && received == WORDS - 1;
  all_seen #(3) goal (clk, resetn, {shows_choice, out_valid && is_masked, shows_last});
endmodule
