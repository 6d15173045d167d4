"""What `wkheap replay` and `wkheap bitstream` print."""

from wkheap_sim.flows.board.bitstream import Bitstream
from wkheap_sim.flows.replay.replaying import Replay
from wkheap_sim.reports.text import MISSING, printable, table
from wkheap_sim.runs.running import gap_notes
from wkheap_sim.support.sizes import format_size


def replay_summary(result: Replay) -> str:
    figures, config = result.to_dict(), result.config
    cycles, banks, counters = figures["cycles"], figures["banks"], figures["counters"]
    title = (
        f"{result.app.title} through a page store of {format_size(config.heap_bytes)} with {config.codec}, "
        f"RTL on {result.simulator}"
    )
    commands = [["", "commands", "cycles", "cycles each"]]
    for name, count in (figures["commands"] | {"total": result.commands.total()}).items():
        commands.append(
            [name, f"{count:,}", f"{cycles[name]:,}", f"{cycles[name] / count:.1f}" if count else MISSING]
        )
    hit, miss = (str(each or MISSING) for each in figures["first_word_cycles"].values())
    rows = [
        ["first word of a compressed page, cycles", f"{hit} on an ALB hit, {miss} on a miss"],
        ["ALB", f"{counters['alb_hits']:,} hits, {counters['alb_misses']:,} misses"],
        [
            "banks powered",
            f"{banks['mean_powered']:.1f} on average, {banks['peak_powered']} at most, of {banks['total']}",
        ],
        ["  were the blocks packed", f"{banks['mean_if_packed']:.1f} on average"],
        ["  wake-ups", f"{counters['bank_wakes']:,}"],
        ["bytes in granules, at most", f"{figures['peak_stored_bytes']:,}"],
        [
            "writes",
            ", ".join(f"{counters[f'{kind}_writes']:,} {kind}" for kind in ("zero", "raw", "refused")),
        ],
    ]
    notes = [
        "Every word, response, cycle count and counter is the model's.",
        *gap_notes(result.app, result.lacking),
    ]
    if not result.is_whole:
        notes.append("The program had not ended: --commands raises the limit.")
    if result.failure:
        notes.append(f"The program ended with {result.failure}.")
    return "\n".join(
        [printable(title), table(commands), "", table(rows, left_columns=2), *map(printable, notes)]
    )


def bitstream_summary(result: Bitstream) -> str:
    area = result.area
    rows = [
        ["script", f"{result.steps:,} steps"],
        [f"UART, on {result.simulator}", result.passed_text.strip()],
        ["  with a flipped bit", result.failed_text.strip()],
        [result.part, f"{area.luts:,} LUT4, {area.flip_flops:,} flip-flops, {area.block_rams} block RAMs"],
        ["clock", f"{result.clock_mhz:g} MHz, of {result.mhz:.1f} possible"],
        ["bitstream", str(result.path)],
    ]
    return (
        f"{table(rows, left_columns=2)}\nThis design has been simulated. It has not run on a physical board."
    )
