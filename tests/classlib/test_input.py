"""What a program is told about standard input that it has not read yet."""

import io
import os
from contextlib import contextmanager

import pytest

import wkheap_vm
from oracle import assert_same_as_java, compile_java, run_java
from wkheap_sim.streams import RecordedInput

SOURCE = """
    import java.io.*;

    public class Input {
        public static void main(String[] args) throws IOException {
            BufferedReader in = new BufferedReader(new InputStreamReader(new BufferedInputStream(System.in)));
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


@pytest.mark.parametrize("case", ["whole", "lines"])
def test_all_of_stored_input_is_available(case):
    assert "last" in assert_same_as_java(program(case), wkheap_vm.Config(), stdin=LINES).stdout


@pytest.mark.parametrize("is_replayed", [False, True])
def test_a_pipe_that_has_ended_is_available_whole(is_replayed):
    with pipe(LINES, stays_open=False) as source:
        stdin = RecordedInput(source).replay() if is_replayed else source
        assert printed("lines", stdin) == run_java(program("lines"), stdin=LINES).stdout


def test_asking_does_not_wait_for_a_pipe_that_stays_open():
    with pipe(b"a\nb\n", stays_open=True) as source:
        assert printed("lines", source).startswith("got a\ngot b\n")


def test_runs_that_are_compared_see_none_of_what_may_still_be_arriving():
    with pipe(b"a\nb\n", stays_open=True) as source:
        recording = RecordedInput(source)
        for _ in range(2):
            stdin = recording.replay()
            assert (stdin.take_arrived(), stdin.readline()) == (b"", b"a\n")
