"""What a program is told about standard input that it has not read yet."""

import io

import pytest

import wkheap_vm
from oracle import assert_same_as_java, compile_java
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


def program(case):
    return wkheap_vm.open_program(compile_java({"Input.java": SOURCE}), main_class="Input", args=[case])


@pytest.mark.parametrize("case", ["whole", "lines"])
def test_all_of_stored_input_is_available(case):
    assert "last" in assert_same_as_java(program(case), wkheap_vm.Config(), stdin=LINES).stdout


@pytest.mark.parametrize("is_replayed", [False, True])
def test_a_typed_line_is_answered_before_the_next_is_waited_for(is_replayed):
    stdout, answers_by_then = io.BytesIO(), []

    class Terminal(io.BytesIO):
        def isatty(self):
            return True

        def readline(self, limit):
            answers_by_then.append(stdout.getvalue().count(b"got"))
            return super().readline(limit)

    terminal = Terminal(b"a\nb\nc\n")
    stdin = RecordedInput(terminal).replay() if is_replayed else terminal
    wkheap_vm.execute(program("lines"), wkheap_vm.Config(), stdin=stdin, stdout=stdout)
    assert answers_by_then == [0, 1, 2, 3]
