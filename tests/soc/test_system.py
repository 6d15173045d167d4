"""The system and its runtime, against the host's C and the specification."""

import io
import random
import shutil
import subprocess
from typing import NamedTuple

import pytest

import needs
from wkheap_sim.soc.figures import SocOutcome
from wkheap_sim.soc.simulation import simulate
from wkheap_sim.soc.toolchain import compile_program
from wkheap_vm import Config
from wkheap_vm.errors import InputError
from wkheap_vm.outcome import CYCLE_LIMIT, OUT_OF_MEMORY

pytestmark = needs.soc

HEADERS = "assert ctype errno math setjmp stdint stdio stdlib string time unistd"
BOTH = pytest.mark.parametrize("memory", ["flat", "compressed"])


class Ran(NamedTuple):
    outcome: SocOutcome
    out: bytes
    err: str


@pytest.fixture
def source(tmp_path):
    def write(text):
        path = tmp_path / "program.c"
        path.write_text("".join(f"#include <{name}.h>\n" for name in HEADERS.split()) + text)
        return path

    return write


def run(path, memory="flat", *, args=(), stdin=b"", heap_bytes=16 << 10, max_cycles=5_000_000, **options):
    out, err = io.BytesIO(), io.BytesIO()
    config = Config(memory=memory, heap_bytes=heap_bytes, max_cycles=max_cycles)
    firmware = compile_program([path], **options).with_args(args)
    outcome = simulate(firmware, config, stdin=io.BytesIO(stdin), stdout=out, stderr=err)
    return Ran(outcome, out.getvalue(), err.getvalue().decode())


EVERYDAY = r"""
static jmp_buf back;
static int counted = 7, zeroed[100];
static _Thread_local double own = 2.5;
static _Thread_local int own_zero[9];
__attribute__((constructor)) static void before(void) { counted++; }
static void after(void) { puts("at exit"); }
static int order(const void *a, const void *b) { return *(const short *)a - *(const short *)b; }
int main(int argc, char **argv) {
    atexit(after);
    for (int n = 1; n < argc; n++) argv[n][0] = toupper((unsigned char)argv[n][0]);
    for (int n = 1; n < argc; n++) printf("[%s]", argv[n]);
    short *values = calloc(500, sizeof *values);
    for (int n = 0; n < 500; n++) values[n] = n * 7919 % 1009 - 500;
    qsort(values, 500, sizeof *values, order);
    char *text = strdup("bytes");
    text[1] = 'i';
    if (!setjmp(back)) longjmp(back, 1);
    for (int n = 0; n < 9; n++) own_zero[n] += n + 1;
    strtol("99999999999999999999999", NULL, 10);
    int sum = 0;
    for (int n = 0; n < 100; n++) sum += zeroed[n]++;
    printf("%d %d %s %d %d %d %.6f ", values[0], values[499], text, counted, sum, errno == ERANGE, sqrt(own));
    printf("%lld %d %d\n", 3000000000LL * 3, own_zero[8], argv[argc] == NULL);
    char *line = NULL;
    size_t room;
    for (int n = 0; n < 3; n++) {
        int length = getline(&line, &room, stdin);
        printf("%d %d %d ", length, line[length - 1], line[length]);
    }
    for (int c; (c = getchar()) != EOF;) putchar(c);
    fprintf(stderr, "%d %d\n", getchar(), !fopen("absent/file", "r"));
    struct timespec began, ended;
    clock_gettime(CLOCK_MONOTONIC, &began);
    usleep(300), sleep(0), nanosleep(&(struct timespec){0, 200000}, NULL);
    clock_gettime(CLOCK_MONOTONIC, &ended);
    long long slept = (ended.tv_sec - began.tv_sec) * 1000000000LL + ended.tv_nsec - began.tv_nsec;
    printf("%d %d %d\n", slept >= 500000, fflush(NULL), fileno(stderr));
    return 42;
}
"""


@BOTH
@pytest.mark.parametrize("malloc", ["wkheap", "picolibc"])
def test_a_program_does_what_it_does_on_the_host(source, tmp_path, memory, malloc):
    path, args = source(EVERYDAY), ["one two", "", "é%s\n"]
    stdin = bytes(range(256)) + random.Random(1).randbytes(4200 if memory == "flat" else 700)
    subprocess.run([needs.need(shutil.which("gcc"), "gcc"), path, "-o", tmp_path / "host", "-lm"], check=True)
    host = subprocess.run([tmp_path / "host", *args], input=stdin, capture_output=True)
    ran = run(path, memory, args=args, stdin=stdin, malloc=malloc)
    assert (ran.outcome.exit_status, ran.out, ran.err) == (42, host.stdout, host.stderr.decode())
    assert (ran.outcome.failure, ran.outcome.ran_out_of_memory) == (None, False)


FAULTS = {
    "abort()": (134, "abort", "the program aborted"),
    "assert(argc == 9)": (134, "abort", "argc == 9"),
    "__builtin_trap()": (132, "illegal_instruction", "ebreak at 0x100"),
    '__asm__(".word 0xffffffff")': (132, "illegal_instruction", "illegal instruction 0xffffffff"),
    '__asm__("ecall")': (132, "illegal_instruction", "mcause 0x0000000b"),
    "at(0x20000001)[0] = 1": (135, "misaligned_address", "address 0x20000001"),
    "argc = at(0)[0]": (139, "bad_address", "a read of 0x00000000"),
    "at(0x10000000)[0] = 1": (139, "bad_address", "a write to 0x10000000"),
    "at(0x20100000)[0] = 1": (139, "bad_address", "a write to 0x20100000"),
    "at(0x80100000)[0] = 1": (139, "bad_address", "a write to 0x80100000"),
    "at(0x30100000)[0] = 1": (139, "bad_address", "0x30100000 is beyond the static data"),
    "((void (*)(void))at(0x20000000))()": (139, "bad_address", "a jump to 0x20000000"),
    "deep(argv)": (139, "bad_address", "the stack has overflowed"),
}
FAULTY = r"""
__attribute__((noipa)) static volatile int *at(uintptr_t address) { return (volatile int *)address; }
__attribute__((noipa)) static int deep(void *p) { int a[20]; return p ? deep(a) + a[3] : 0; }
int main(int argc, char **argv) {
    printf("before");
    switch (atoi(argv[1])) { CASES }
    printf("after");
}
""".replace("CASES", "".join(f"case {n}: {code}; break;\n" for n, code in enumerate(FAULTS)))


@BOTH
def test_a_fault_stops_the_program_with_its_cause(source, memory):
    firmware = compile_program([source(FAULTY)], stack_bytes=2048)
    config = Config(memory=memory, heap_bytes=16 << 10, max_cycles=200_000)
    for number, (code, (status, failure, message)) in enumerate(FAULTS.items()):
        out, err = io.BytesIO(), io.BytesIO()
        outcome = simulate(firmware.with_args([str(number)]), config, stdout=out, stderr=err)
        assert (outcome.exit_status, outcome.failure, out.getvalue()) == (status, failure, b"before"), code
        assert message in err.getvalue().decode(), code


def test_a_programs_own_status_is_no_failure_of_the_runtime(source):
    outcome = run(source("int main(void) { return 256 + 137; }")).outcome
    assert (outcome.exit_status, outcome.failure, outcome.ran_out_of_memory) == (137, None, False)


def test_a_refused_write_stops_the_program_before_it_can_exit(source):
    ran = run(
        source(r"""
        #include "system.h"
        int main(void) {
            uint32_t state = 1;
            for (volatile uint32_t *p = (void *)HEAP_BASE; !HEAP_REGISTERS->refusals; p++)
                *p = state = state * 747796405 + 2891336453;
            SYSTEM_REGISTERS->exit = 0;
        }"""),
        "compressed",
    )
    assert (ran.outcome.exit_status, ran.outcome.failure) == (137, OUT_OF_MEMORY)
    assert ran.outcome.ran_out_of_memory
    assert f"no room for a write to {0x2000_0000 + 4 * ran.outcome.memory.writes:#x}" in ran.err


@BOTH
def test_an_endless_program_ends_at_the_limit_with_its_output(source, memory):
    ran = run(source('int main(void) { printf("so far"); for (;;); }'), memory, max_cycles=30_000)
    assert (ran.outcome.exit_status, ran.outcome.failure, ran.out) == (124, CYCLE_LIMIT, b"so far")
    assert ran.outcome.bytecode_cycles + ran.outcome.memory.stall_cycles == 30_000


def test_the_figures_are_those_of_the_controllers_own_counters(source):
    ran = run(
        source(r"""
        #include "system.h"
        int main(void) {
            volatile uint32_t *heap = (void *)HEAP_BASE, sum = 0;
            volatile struct wkheap_registers *r = HEAP_REGISTERS;
            for (int n = 0; n < 7000; n++) heap[n] = n / 3;
            for (int n = 0; n < 7000; n += 37) sum += heap[n];
            printf("%lu %lu %lu %lu %lu ", sum, r->budget_bytes, r->pages, r->reads, r->writes);
            printf("%lu %lu %lu %lu", r->misses, r->compressions, r->decompressions, r->alb_misses);
        }"""),
        "compressed",
        heap_bytes=20 << 10,
    )
    memory = ran.outcome.memory
    assert [int(word) for word in ran.out.split()] == [
        *(sum(n // 3 for n in range(0, 7000, 37)), 20 << 10, 4 * (20 << 10) // 256, memory.reads, 7000),
        *(memory.cache_misses, memory.pages_compressed, memory.pages_decompressed, memory.alb_misses),
    ]
    assert memory.pages_decompressed > 50
    assert memory.watermark_bytes < memory.footprint_bytes == sum(memory.footprint_parts.values()) <= 20 << 10


def test_the_clock_counts_microseconds_at_25_mhz_and_the_stack_is_measured(source):
    ran = run(
        source(r"""
        int main(void) {
            volatile char deep[3000];
            deep[0] = 0;
            while (clock() < 4000);
            return time(NULL) + deep[0];
        }""")
    )
    assert ran.outcome.exit_status == 0
    assert 100_000 < ran.outcome.bytecode_cycles < 103_000
    assert 3000 < ran.outcome.stack_used_bytes < 3400


def test_input_is_left_alone_until_the_program_asks(source):
    stdin = io.BytesIO(b"unread")
    simulate(compile_program([source("int main(void) {}")]), Config(memory="flat"), stdin=stdin)
    assert stdin.tell() == 0


@pytest.mark.parametrize(
    ("keys", "cause"),
    [({"codec": "bdi"}, "no RTL"), ({"memory": "flat", "heap_bytes": 200 << 20}, "at most 128 MiB")],
)
def test_a_heap_that_the_system_cannot_have_is_refused(source, keys, cause):
    with pytest.raises(InputError, match=cause):
        simulate(compile_program([source("int main(void) {}")]), Config(**keys))
