// The memory gives back what it acknowledged, and uses no bank that is off. SPDX-License-Identifier: MIT

// A wire named `breaks_NAME` is an assertion: it must never be high.

// A bank that holds anything at all until it has been on for `WAKE_CYCLES, and gives anything unless it was read.
module forgetful_bank #(parameter ROWS = 1, ADDRESS_BITS = 1) (
  input clk, power, enable,
  input [7:0] write,
  input [ADDRESS_BITS-1:0] address,
  input [63:0] write_data,
  output reg [63:0] read_data
);
  (* anyseq *) wire [64*ROWS-1:0] any_rows;
  (* anyseq *) wire [63:0] any_row;
  reg [64*ROWS-1:0] rows;
  wire has_been_reset;  // Until then the core's outputs mean nothing.
  first_reset start (clk, 1'b0, has_been_reset);
  reg [$clog2(`WAKE_CYCLES + 1)-1:0] cycles_on = 0;
  wire is_awake = power && cycles_on == `WAKE_CYCLES;
  wire [63:0] written;
  for (genvar n = 0; n < 64; n++) assign written[n] = write[n / 8];

  always @(posedge clk) begin
    cycles_on <= has_been_reset && power ? cycles_on + !is_awake : 0;
    read_data <= any_row;
    for (integer n = 0; n < ROWS; n++) if (enable && address == n) begin
      rows[64*n +: 64] <= rows[64*n +: 64] & ~written | write_data & written;
      if (!write) read_data <= rows[64*n +: 64];
    end
    if (!is_awake) rows <= any_rows;
  end

  wire goes_off = !power && cycles_on;
  wire breaks_bank_is_awake = has_been_reset && enable && !is_awake;
endmodule

// `wanted` has a bit for each of `choice`. The search tries both values where it is set, and leaves the others
// unknown, as it does all other inputs. So it decides only how sharp the search is, not what is proved.
module harness #(
  parameter PAGES = 2, ADDRESS_BITS = 3,
  parameter LONG_PAGES = PAGES,  // In so many the master begins at the first word or the last. Elsewhere, at the first.
  parameter BURSTS = 0,  // And then it begins at any word.
  parameter BYTE_ENABLES = 0,
  parameter GIVES_UP = 0,  // The master may end a cycle that has had no answer.
  parameter COMMANDS = 0,
  parameter OPERAND = 0, COMMAND = 0, DROP = 0, DISCARD = 0
) (
  input clk, any_cyc, any_cti,
  input [31:0] any_word,
  input [13:0] choice,
  output [13:0] wanted,
  output waiting
);
  wire begins, gives_up, to_registers, new_we, new_goes_on, new_wraps;
  wire [1:0] any_page, any_offset, lanes, bits;
  assign {begins, gives_up, to_registers, new_we, new_goes_on, new_wraps, any_page, any_offset, lanes, bits} = choice;
  wire [1:0] new_page = any_page & {PAGES > 2, 1'b1};
  wire is_long = new_page < LONG_PAGES;
  wire [1:0] new_offset = is_long ? {any_offset[BURSTS], any_offset[0]} : 0;

  wire resetn, ack, err, wb_ack;
  wire [31:0] dat_r;
  first_reset power (clk, 1'b0, resetn);

  // The memory port's master. Between the beats of a burst it may wait for any time.
  reg is_held = 0, in_burst = 0, old_we = 0, old_goes_on = 0, old_wraps = 0;
  reg [ADDRESS_BITS-1:0] old_adr = 0;
  reg [1:0] command_step = 0;
  wire may_begin = resetn && !is_held && !command_step;
  wire begins_command = COMMANDS && may_begin && begins && !in_burst && to_registers;
  wire begins_beat = may_begin && begins && !begins_command, is_new = begins_beat && !in_burst;
  wire stb = begins_beat || is_held && !(GIVES_UP && gives_up);
  wire cyc = stb || !is_held && (in_burst || any_cyc);
  wire is_bound = is_held || in_burst;
  wire we = is_bound ? old_we : new_we;
  wire [ADDRESS_BITS-1:0] adr = is_bound ? old_adr : {new_page, new_offset};
  wire goes_on = is_held ? old_goes_on : BURSTS && new_goes_on;
  wire wraps = is_bound ? old_wraps : goes_on && new_wraps;
  wire [ADDRESS_BITS-1:0] following = wraps ? {adr[ADDRESS_BITS-1:2], adr[1:0] + 2'd1} : adr + 1'd1;
  wire stays = stb && !ack && !err, continues = stb ? ack && goes_on : in_burst && !is_held;
  always @(posedge clk) begin
    {is_held, in_burst} <= {stays, continues || stays && in_burst};
    {old_we, old_wraps, old_adr} <= stays || continues ? {we, wraps, ack ? following : adr} : 0;
    old_goes_on <= stays && goes_on;
  end

  // The first and last words of page P may hold bit P. With BYTE_ENABLES the first of all may hold bit 8 too.
  wire [1:0] page = adr >> 2;
  wire is_first = adr[1:0] == 0, is_last = adr[1:0] == 3, has_lanes = BYTE_ENABLES && adr == 0;
  wire [31:0] value = (bits[0] && (is_first || is_last)) << page | (bits[1] && has_lanes) << 8;
  wire [3:0] sel = has_lanes ? {2{lanes}} : 4'hf;
  wire [31:0] selected = {{8{sel[3]}}, {8{sel[2]}}, {8{sel[1]}}, {8{sel[0]}}};
  wire [31:0] dat_w = value & selected | any_word & ~selected;

  // The register port's master writes OPERAND, which is 1 or 2, and then DROP or DISCARD.
  reg drops_two = 0, discards = 0;
  reg [1:0] first_dropped = 0;
  wire [3:0] command = discards ? DISCARD : DROP;
  wire has_dropped = command_step == 2 && wb_ack;
  always @(posedge clk) begin
    if (wb_ack) command_step <= has_dropped ? 0 : 2;
    if (begins_command) command_step <= 1;
    if (begins_command) {discards, drops_two, first_dropped} <= {bits, new_page};
    else if (has_dropped || !command_step) {discards, drops_two, first_dropped} <= 0;
  end

  wire writes = ack && we;
  assign wanted = {
    may_begin, GIVES_UP && is_held, COMMANDS && may_begin && begins && !in_burst,
    is_new, BURSTS && begins_beat, is_new && goes_on,
    {PAGES > 2, 1'b1} & {2{is_new || begins_command}}, {BURSTS != 0, 1'b1} & {2{is_new && is_long}},
    {2{writes && has_lanes}},
    {writes && has_lanes && sel[1], writes && (is_first || is_last) && sel[0]} | {2{begins_command}}
  };

  dut_memory dut (
    .aclk(clk), .aresetn(resetn),
    .mem_cyc(cyc), .mem_stb(stb), .mem_we(we), .mem_adr(adr), .mem_sel(sel), .mem_dat_w(dat_w), .mem_dat_r(dat_r),
    .mem_cti(goes_on ? 3'd2 : in_burst ? 3'd7 : {2'd0, any_cti}), .mem_bte({1'b0, wraps}),
    .mem_ack(ack), .mem_err(err),
    .wb_cyc(|command_step), .wb_stb(|command_step), .wb_we(1'b1), .wb_sel(4'hf), .wb_ack(wb_ack),
    .wb_adr(command_step[1] ? COMMAND : OPERAND),
    .wb_dat_w(command_step[1] ? {command, 26'd0, first_dropped} : {drops_two, !drops_two})
  );

  // What the memory should hold. A refused write, or one that was given up, does not change it.
  reg [PAGES-1:0] firsts = 0, lasts = 0;
  reg second_byte = 0;
  always @(posedge clk) begin
    if (writes && has_lanes && sel[1]) second_byte <= bits[1];
    for (integer n = 0; n < PAGES; n++) begin
      if (writes && sel[0] && page == n && is_first) firsts[n] <= bits[0];
      if (writes && sel[0] && page == n && is_last) lasts[n] <= bits[0];
      if (has_dropped && (first_dropped == n || drops_two && first_dropped + 1 == n)) {firsts[n], lasts[n]} <= 0;
    end
    if (has_dropped && first_dropped == 0) second_byte <= 0;
  end
  wire [31:0] expected = ((is_first ? firsts : is_last ? lasts : 0) & 1 << page) | (has_lanes && second_byte) << 8;

  assign waiting = stays || command_step && !wb_ack;
  wire breaks_last_write_is_read = ack && !we && dat_r != expected;
  // One answer, and only to a request. Only a write may be refused, but beyond the last page all must be.
  wire breaks_answer_is_allowed = (ack || err) && !stb || (page < PAGES ? err && (ack || !we) : ack);

  wire lacks_room = err && page < PAGES, reads_data = ack && !we && expected;
  wire stalls_in_burst = is_held && in_burst, abandons = is_held && !stb;
endmodule
