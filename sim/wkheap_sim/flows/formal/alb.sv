// The ALB never answers with an entry that was invalidated or replaced, and keeps the rules of its buses.
// SPDX-License-Identifier: MIT

// A page number's bits outside FREE_BITS are zero.
module harness #(parameter PAGE_BITS = 20, parameter [31:0] FREE_BITS = -1) (
  input clk, reset, request_valid, response_ready, ack,
  input [1:0] op,
  input [63:0] any_request,
  input [31:0] table_entry
);
  localparam LOOKUP = 0, FILL = 1, INVALIDATE = 2;
  wire resetn, request_ready, response_valid, present, cyc, stb, we;
  wire [63:0] request = any_request & {32'hffffffff, FREE_BITS};
  wire [31:0] entry;
  wire [PAGE_BITS-1:0] address;
  first_reset power (clk, reset, resetn);
  dut_alb alb (
    .aclk(clk), .aresetn(resetn),
    .s_axis_tvalid(request_valid), .s_axis_tready(request_ready), .s_axis_tdata(request), .s_axis_tuser(op),
    .m_axis_tvalid(response_valid), .m_axis_tready(response_ready), .m_axis_tdata(entry),
    .m_axis_tuser(present),
    .wb_cyc(cyc), .wb_stb(stb), .wb_adr(address), .wb_we(we), .wb_ack(ack), .wb_dat_r(table_entry)
  );
  stream_rules #(33) responses (clk, resetn, response_valid, response_ready, {entry, present});
  stream_rules #(PAGE_BITS) reads (clk, resetn, stb, ack, address);

  // The solver picks the page and the bit of its entry to watch, so the proof holds for each of them.
  (* anyconst *) reg [PAGE_BITS-1:0] any_page;
  (* anyconst *) reg [4:0] bit_index;
  wire [PAGE_BITS-1:0] page = any_page & FREE_BITS;
  wire takes = request_valid && request_ready, gives = response_valid && response_ready;
  wire is_page = request[PAGE_BITS-1:0] == page;
  wire [31:0] filled = request[63:32];

  reg pending, watched, looks_up, has_read;  // About the request that is being answered
  reg known, was_known;  // The ALB has had an entry for the page since its last invalidation or a reset.
  reg latest;
  always @(posedge clk) begin
    if (gives) pending <= 0;
    if (stb && ack) has_read <= 1;
    if (stb && ack && watched) {known, latest} <= {1'b1, table_entry[bit_index]};
    if (takes) begin
      {pending, watched, looks_up, has_read, was_known} <= {1'b1, is_page, op == LOOKUP, 1'b0, known};
      if (is_page && op == FILL) {known, latest} <= {1'b1, filled[bit_index]};
      if (is_page && op == INVALIDATE) known <= 0;
    end
    if (!resetn) {pending, known} <= 0;
  end

  wire answers = response_valid && watched;
  always @* begin
    if (takes) one_request_at_a_time: assert (!pending || gives);
    if (response_valid) one_response_each: assert (pending);
    if (answers && present) never_invalidated: assert (was_known);
    if (answers && looks_up) latest_entry: assert (known && entry[bit_index] == latest);
    if (response_valid && looks_up) reads_on_miss_alone: assert (has_read == !present);
    if (stb) reads_its_page: assert (cyc && !we && pending && looks_up && (!watched || address == page));
  end

  wire found = answers && looks_up && present, missed = answers && looks_up && !present;
  wire invalidates = takes && is_page && op == INVALIDATE && known;
  wire was_evicted = missed && was_known;
  all_seen #(5) goal (
    clk, resetn, {found, invalidates, was_evicted, stb && !ack, response_valid && !response_ready}
  );
endmodule
