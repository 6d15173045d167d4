"""A run may use what an earlier one verified and translated. That must never show, nor fill the host."""

import gc
from unittest import mock

import pytest

from oracle import compile_java, run_vm
from programs.assembler import write_jar
from wkheap_vm import Config, open_program
from wkheap_vm.classfile.classpath import ClassPath
from wkheap_vm.support import memo
from wkheap_vm.translate import functions

FLAT = Config(memory="flat")
MAIN = ".class 49 public super Main ; .method public static main ([Ljava/lang/String;)V"


def test_work_is_done_again_only_if_its_source_or_an_answer_differs():
    kept, asked, done = memo.Memo(), [], []

    def look(subject, name):
        asked.append(name)
        return subject[name]

    def work(interview):
        done.append(interview.ask(look, interview.ask(look, "next")) + interview.ask(look, "last"))
        return done[-1]

    def result(key="key", source=look, **changes):
        asked.clear()
        return kept.result(key, source, {"next": "a", "a": 1, "b": 2, "last": 10} | changes, work)

    assert (result(), result(b=3), asked, done) == (11, 11, ["next", "a", "last"], [11])
    # Questions have effects, so each is put once, and none that only the earlier work had.
    assert (result(next="b"), asked) == (12, ["next", "b", "last"])
    assert (result(next="b", last=20), asked) == (22, ["next", "b", "last"])
    assert (result(key="other"), result(next="b", last=20), done) == (11, 22, [11, 12, 22, 11])
    assert (result(key="other", source=work), len(done)) == (11, 5)


def afresh(program, config):
    with mock.patch.object(memo.Interview, "repeats", return_value=False):
        return run_vm(program, config)


def test_a_method_follows_the_classes_that_it_meets_in_each_run(tmp_path):
    code = """invokestatic Other make ()LOther; ; dup ; getfield Other value I ; .print I
        invokestatic Main take (LBase;)V ; return ; .method static take (LBase;)V ; return"""
    main = write_jar(f"{MAIN} ; {code}", tmp_path / "main.jar")
    init = ".method <init> ()V ; aload_0 ; invokespecial {} <init> ()V"

    def other(value, parent="Base", fields=".field value I"):
        return f"""
            .class 49 super Base ; {init.format("java/lang/Object")} ; return
            .class 49 super Other ; .super {parent} ; {fields} ; {init.format(parent)}
            aload_0 ; bipush {value} ; putfield Other value I ; return
            .method static make ()LOther; ; new Other ; dup ; invokespecial Other <init> ()V ; areturn"""

    cases = [
        (other(1), "1\n", None),
        (other(2, fields=".field before J ; .field value I"), "2\n", None),
        (other(3, fields=".field private value I"), "", "java.lang.IllegalAccessError"),
        (other(4, parent="java/lang/Object"), "", "java.lang.VerifyError"),
        (".class 49 super Unrelated", "", "java.lang.NoClassDefFoundError"),
    ]
    for text, stdout, failure in [*cases, *reversed(cases)]:
        program = open_program(main, main_class="Main", class_path=[write_jar(text, tmp_path / "other.jar")])
        run = run_vm(program, FLAT)
        assert (run.stdout, run.outcome.failure) == (stdout, failure)


SOURCES = {
    "Mixed.java": """
        public class Mixed {
            byte small; int depth; static boolean[] flags = new boolean[2];
            void dive() { depth++; small++; dive(); }
            public static void main(String[] args) {
                if (args.length > 0) System.out.println(new java.util.BitSet(args.length));
                Mixed mixed = new Mixed();
                try { mixed.dive(); } catch (StackOverflowError e) { flags[1] = e instanceof Error; }
                Runnable show = () -> System.out.println("\\u20ac" + mixed.depth + mixed.small + flags[1]);
                show.run();
            }
        }""",
    "Streams.java": """
        public class Streams {
            public static void main(String[] args) {
                System.out.println(java.util.stream.IntStream.range(0, 9).sum());
                System.out.println(new java.math.BigDecimal("1.5").pow(9));
            }
        }""",
    # Too large a class for the process to remember.
    "Large.java": "public class Large { public static void main(String[] args) {}"
    + "".join(f'String text{n} = "{str(n) * 50_000}";' for n in range(3))
    + "}",
}


def program(name, *args):
    return open_program(compile_java(SOURCES), main_class=name, args=args)


def test_a_run_is_the_same_after_any_other():
    configs = [FLAT, Config(layout="kvm"), Config(layout="compact"), Config(max_stack_frames=77)]
    cases = [(program("Mixed", *args), config) for config in configs for args in ([], ["jdk"])]
    expected = [afresh(*case) for case in cases]
    assert all(run.exit_status == 0 for run in expected)
    for number in (0, 0, 2, 4, 6, 4, 5, 5, 1, 3, 7, 0):
        assert run_vm(*cases[number]) == expected[number]


def test_a_second_run_translates_only_what_the_vm_makes():
    run_vm(program("Mixed"), FLAT)
    with mock.patch.object(functions, "Translation", wraps=functions.Translation) as translation:
        run_vm(program("Mixed"), FLAT)
    assert all(call.args[1].info.is_hidden for call in translation.call_args_list)


@pytest.mark.parametrize("name", ["Large", "Streams"])
def test_repeating_a_run_keeps_no_more(name):
    def kept_after_run():
        assert run_vm(program(name), Config(memory="flat", heap_bytes=1 << 20)).exit_status == 0
        gc.collect()
        return sum(type(each) in (memo._Kept, ClassPath) for each in gc.get_objects())

    assert kept_after_run() == kept_after_run()
