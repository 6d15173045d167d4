"""The pieces in which a program gets standard input, and what it is told of the rest."""

import io
import os
import pty
from contextlib import contextmanager

import pytest

import wkheap_vm
from oracle import assert_same_as_java, compile_java, run_java
from wkheap_sim.support.streams import RecordedInput
from wkheap_vm.runtime import arrivals
from wkheap_vm.runtime.console import Console

SOURCE = """
    import java.io.*;

    public class Input {
        public static void main(String[] args) throws IOException {
            BufferedReader in = new BufferedReader(new InputStreamReader(new BufferedInputStream(System.in)));
            if (args[0].equals("pieces")) {
                for (int count; (count = System.in.read(new byte[100])) > 0;) System.out.println(count);
                return;
            }
            if (args[0].equals("own")) {
                Reader own = new FilterReader(in) {
                    public int read() throws IOException { return in.ready() ? in.read() : -1; }
                };
                System.out.print((char) in.read());
                for (int c; (c = own.read()) >= 0;) System.out.print((char) c);
                return;
            }
            // A pipe to java may still be empty at first.
            while (System.in.available() == 0) Thread.yield();
            if (args[0].equals("whole")) {
                byte[] all = new byte[System.in.available()];
                System.out.println(System.in.read(all) + " " + System.in.available() + " " + new String(all));
            }
            while (in.ready()) System.out.println("got " + in.readLine());
        }
    }"""
LINES = b"one\r\n\ntwo and " + b"o" * 300 + b"\r\nlast\r\n"


@contextmanager
def pipe(data, stays_open):
    read_end, write_end = os.pipe()
    with open(read_end, "rb") as source, open(write_end, "wb", buffering=0) as sink:
        sink.write(data)
        if not stays_open:
            sink.close()
        yield source


def printed(case, stdin):
    stdout = io.BytesIO()
    wkheap_vm.execute(program(case), wkheap_vm.Config(), stdin=stdin, stdout=stdout)
    return stdout.getvalue().decode()


def program(case):
    return wkheap_vm.open_program(compile_java({"Input.java": SOURCE}), main_class="Input", args=[case])


@pytest.mark.parametrize("case", ["whole", "lines", "own"])
def test_all_of_stored_input_is_available(case):
    assert "last" in assert_same_as_java(program(case), wkheap_vm.Config(), stdin=LINES).stdout


@pytest.mark.parametrize("case", ["lines", "pieces", "own"])
def test_input_that_is_all_there_gives_the_same_output_and_figures(tmp_path, case):
    def outcome(stdin):
        stdout = io.BytesIO()
        ran = wkheap_vm.execute(program(case), wkheap_vm.Config(), stdin=stdin, stdout=stdout)
        assert stdout.getvalue().decode() == run_java(program(case), stdin=LINES).stdout
        return ran.bytecodes, ran.memory

    (tmp_path / "input").write_bytes(LINES)
    with (tmp_path / "input").open("rb") as file, pipe(LINES, False) as first, pipe(LINES, False) as second:
        recording = RecordedInput(second)
        expected = outcome(io.BytesIO(LINES))
        for stdin in (file, first, recording.replay(), recording.replay()):
            assert outcome(stdin) == expected


@pytest.mark.parametrize("is_replayed", [False, True])
def test_input_longer_than_a_piece_fills_every_buffer(monkeypatch, is_replayed):
    monkeypatch.setattr(arrivals, "MAX_BYTES", 128)
    source = io.BytesIO(LINES)
    stdin = RecordedInput(source).replay() if is_replayed else source
    assert printed("pieces", stdin) == run_java(program("pieces"), stdin=LINES).stdout


@pytest.mark.parametrize("is_replayed", [False, True])
def test_a_terminal_is_answered_line_by_line_and_never_waited_for(monkeypatch, is_replayed):
    monkeypatch.setattr(arrivals, "PATIENCE_SECONDS", None)  # Any use of it fails.
    keyboard, terminal = pty.openpty()
    with open(keyboard, "wb", buffering=0) as keys, open(terminal, "rb") as source:
        console = Console(RecordedInput(source).replay() if is_replayed else source, None, None)
        assert console.available() == 0
        for line in (b"one\n", b"two\n"):
            keys.write(line)
            assert console.read(99) == line
        keys.write(b"last\n\4")
        assert (console.read(2), console.available()) == (b"la", 3)
        assert (console.read(99), console.read(99)) == (b"st\n", b"")


def test_asking_does_not_wait_for_a_pipe_that_stays_open():
    with pipe(b"a\nb\n", stays_open=True) as source:
        assert printed("lines", source).startswith("got a\ngot b\n")


def test_runs_that_are_compared_see_the_same_of_a_pipe_that_stays_open(monkeypatch):
    monkeypatch.setattr(arrivals, "PATIENCE_SECONDS", 0)
    read_end, write_end = os.pipe()
    with open(read_end, "rb") as source, open(write_end, "wb", buffering=0) as sink:
        recording = RecordedInput(source)
        first, later = (Console(recording.replay(), None, None) for _ in range(2))
        assert first.available() == 0
        for line in (b"a\n", b"b\n"):
            sink.write(line)
            assert (first.available(), first.read(99)) == (0, line)
        assert [later.read(99), later.available(), later.read(99)] == [b"a\n", 0, b"b\n"]
