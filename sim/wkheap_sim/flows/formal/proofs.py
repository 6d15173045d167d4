"""What is proved of which core, and on what parameters."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from wkheap_hdl.lib.streams import BEAT_BYTES
from wkheap_sim.flows.formal import bugs, stand_in
from wkheap_vm import Config, codecs
from wkheap_vm.codecs import with_rtl
from wkheap_vm.codecs.wk_heap import tags
from wkheap_vm.controller.codes import Command, Register
from wkheap_vm.controller.config import MIN_FRAMES, ControllerConfig
from wkheap_vm.layout import WORD_BYTES

ALB, MEMORY = "alb", "memory"
MAX_FREE_WORDS = 16

_FREE_WORDS = {"wk": 4, "wk-direct": 4, "wk-4x4": 4}
"""As many as take well under a minute. Each further word takes several times as long."""
_FEWEST_FREE_WORDS = 2
_STALL_CYCLES = 2
_WAIT_CYCLES = 256
_WAKE_CYCLES = 4
"""With fewer, the way to the RAM would take long enough without any wait."""


@dataclass(frozen=True)
class Proof:
    name: str
    subject: str
    """A codec, the ALB or the memory."""
    scope: str
    harness: str
    config: Config | ControllerConfig
    bug: bugs.Bug
    parameters: Mapping[str, int | str] = field(default_factory=dict)
    depth: int | None = None
    """The cycles of a bounded proof. An inductive one has none, and starts from any state at power-up."""
    first_cycle: int = 0
    """Where the search for the cover and the bug starts. To rule out earlier cycles would only cost time."""
    abstract: bool = False
    """Let the induction leave registers out until it needs them. That speeds up some, and stalls others."""
    events: Sequence[str] = ()
    """What an exhaustive search must come across, by their names in signals.py."""
    wait_cycles: int = _WAIT_CYCLES
    """The longest that a request to the memory may go without an answer."""

    @property
    def is_exhaustive(self) -> bool:
        return self.subject == MEMORY

    @property
    def roles(self) -> tuple[str, ...]:
        return ("compressor", "decompressor") if self.harness == "round_trip" else (self.harness,)


def _instance(address: int, *fields: int) -> list[int]:
    """An object whose first field points to itself."""
    header = tags.INSTANCE << tags.KIND_SHIFT | tags.HEADER_WORDS + 1 + len(fields) << tags.SIZE_SHIFT
    return [header, tags.CLASS_BASE | 5 << tags.CLASS_SHIFT, 0, tags.HEAP_BASE + address, *fields]


FULL_PAGE = (
    *(0xC0C0_0123 | slot << 16 for slot in range(16)),
    0xC0C7_0123,
    0xC0C9_0321,
    *_instance(72, 0x1234_5678, 700, tags.HEAP_BASE + 400),
    *_instance(100, 0x1234_5678, 703, tags.HEAP_BASE + 428),
)
"""Words that fill every slot of every codec's dictionary, two matches, and two objects of one class."""

SMALL_PAGE = FULL_PAGE[-16:]


def _config(codec: str, page_bytes: int) -> Config:
    return Config(memory="flat", codec=codec, page_bytes=page_bytes)


def _round_trip(
    name: str,
    codec_name: str,
    scope: str,
    bug: bugs.Bug,
    pages: Sequence[Sequence[int | None]],
    stall_cycles: int = 0,
) -> Proof:
    """`None` in a page is a word that the solver chooses."""
    words, page_words = [word for page in pages for word in page], len(pages[0])
    codec = codecs.get(codec_name, page_words * WORD_BYTES)
    earlier_words = len(words) - page_words
    start = 1 + earlier_words + codec.compress_cycles + stall_cycles
    deadline = start + earlier_words + codec.decompress_cycles + stall_cycles
    parameters: dict[str, int | str] = {
        "PAGE_WORDS": page_words,
        "WORDS": len(words),
        "BEATS": len(pages) * -(-codec.max_block_bytes // BEAT_BYTES),
        "START": start,
        "DEADLINE": deadline,
        "STALL_CYCLES": stall_cycles,
        "FREE": f"{len(words)}'b" + "".join(str(int(word is None)) for word in reversed(words)),
        "FIXED": f"{32 * len(words)}'h" + "".join(f"{word or 0:08x}" for word in reversed(words)),
    }
    config = _config(codec_name, codec.page_bytes)
    return Proof(name, codec_name, scope, "round_trip", config, bug, parameters, deadline + 1)


def _codec_proofs(codec: str, free_words: int | None) -> list[Proof]:
    large, small = _config(codec, 512), _config(codec, 64)
    page_words = small.codec_config.page_words
    latency = codecs.get(codec, small.page_bytes).decompress_cycles - page_words
    bound = {"BOUND": 1, "PAGE_WORDS": page_words, "LATENCY": latency}
    count = free_words or _FREE_WORDS.get(codec, _FEWEST_FREE_WORDS)
    free = [None] * count
    return [
        Proof("compressor-stream", codec, "512-byte pages", "compressor", large, bugs.HASTY_BEAT),
        Proof("decompressor-stream", codec, "512-byte pages", "decompressor", large, bugs.HASTY_WORD),
        Proof(
            "decompressor-bound",
            codec,
            f"64-byte pages, in {page_words + latency} cycles",
            "decompressor",
            small,
            bugs.MISSED_END,
            bound,
            first_cycle=page_words + latency + 1,
            abstract=True,
        ),
        _round_trip(
            "round-trip-empty",
            codec,
            f"64-byte pages, {count} free words",
            bugs.UNDEAD_WORD,
            [SMALL_PAGE, [*[0] * (page_words - count), *free]],
        ),
        _round_trip(
            "round-trip-full",
            codec,
            f"128-byte page, {count} free words",
            bugs.FORGETFUL,
            [[*FULL_PAGE[:-count], *free]],
        ),
        _round_trip(
            "round-trip-stall",
            codec,
            f"64-byte page, a stall of {_STALL_CYCLES} cycles",
            bugs.RESTLESS,
            [SMALL_PAGE],
            _STALL_CYCLES,
        ),
    ]


def _alb_proof() -> Proof:
    config = Config(memory="flat", alb_entries=4, alb_ways=2)
    alb = config.alb_config
    # The set's bit, and both ends of the tag. So each set has more pages than ways.
    free_bits = 1 | alb.sets | 1 << alb.page_number_bits - 1
    scope = f"{alb.entries} entries, {alb.ways} ways, {1 << free_bits.bit_count()} pages"
    parameters = {"PAGE_BITS": alb.page_number_bits, "FREE_BITS": free_bits}
    return Proof("alb-entries", ALB, scope, "alb", config, bugs.IMMORTAL_ENTRY, parameters)


def _memory_config(pages: int, frames: int, ram_bytes: int) -> ControllerConfig:
    return ControllerConfig(
        codec=stand_in.CODEC,
        budget_bytes=ram_bytes,
        side_bytes=0,
        bank_bytes=stand_in.CODEC.page_bytes,
        granule_bytes=BEAT_BYTES,
        pages=pages,
        frames=frames,
        least_frames=MIN_FRAMES,
        waiting_frames=frames - MIN_FRAMES,
        replacement="clock",
        early_restart=True,
        overlaps=True,
        alb_entries=1,
        alb_ways=1,
        repack_percent=25,
        wake_cycles=_WAKE_CYCLES,
    )


def _memory_proof(name: str, config: ControllerConfig, bug: bugs.Bug, *events: str, **master: int) -> Proof:
    """`master` sets the harness's parameters. `events` are besides those that every proof must reach."""
    codes = Register.OPERAND, Register.COMMAND, Command.DROP, Command.DISCARD
    parameters = {"PAGES": config.pages, "ADDRESS_BITS": config.address_bits, **master}
    parameters |= {code.name: code.value for code in codes}
    events += "data read", "zero page fetched", "coded page fetched", "hit in a write-back", "bank going off"
    scope = f"{config.pages} pages and {config.frames} frames in {config.budget_bytes} bytes"
    return Proof(f"memory-{name}", MEMORY, scope, "memory", config, bug, parameters, events=events)


def _memory_proofs() -> list[Proof]:
    """Each freedom of the master multiplies the states, so no one proof has them all."""
    small, crowded, cached = _memory_config(2, 2, 80), _memory_config(3, 2, 88), _memory_config(3, 3, 104)
    full = "raw page fetched", "refusal"
    repack = "hole filled", "hit in a repack"
    return [
        _memory_proof("bytes", small, bugs.WIDE_WRITE, *full, *repack, "early restart", BYTE_ENABLES=1),
        _memory_proof("bursts", small, bugs.WRAPPED_BURST, *full, "stall in a burst", BURSTS=1),
        _memory_proof("giving-up", small, bugs.EARLY_PROBE, *full, "giving up", GIVES_UP=1, LONG_PAGES=1),
        _memory_proof("commands", small, bugs.ENDLESS_MISS, *full, "drop", "discard", COMMANDS=1),
        _memory_proof(
            "repack", crowded, bugs.SHORT_REPACK, *full, *repack, "hole split", "block moved", LONG_PAGES=1
        ),
        _memory_proof(
            "cache", cached, bugs.FOLDED_ADDRESS, "delayed buffer", "cache shrinking", LONG_PAGES=0
        ),
    ]


def all_proofs(free_words: int | None = None) -> list[Proof]:
    """`free_words` is the number of words that the solver chooses in a round trip."""
    of_codecs = [proof for codec in with_rtl() for proof in _codec_proofs(codec, free_words)]
    return [*of_codecs, _alb_proof(), *_memory_proofs()]
