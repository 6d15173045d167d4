"""Java 21's sequenced collections, which need no JDK, under seeded calls of every method."""

from dataclasses import replace
from pathlib import Path

import wkheap_vm
from classlib import corpus, exercises
from classlib.subjects.containers import NO_NULLS, collection, filled, view, walk
from oracle import assert_same_run, compile_java, run_java, run_vm
from wkheap_vm import Config

ONLY_NEW = r"(?!new\w|.*(First|Last|Entry|equenced|reversed))"
LINKED_MAPS = ["on(new LinkedHashMap(pairs()))", "on(new LinkedHashMap(4, 1f, true))"]
REVERSED_LISTS = [f"{base}.reversed()" for base in filled("ArrayList", "LinkedList")]
SORTED_SET = "new Plain.Keys(on(new TreeSet(items())))"
SORTED_MAP = "new Plain.Pairs(on(new TreeMap(pairs())))"

SUBJECTS = [
    collection("List", "ArrayList", "new ArrayList(items())", "new ArrayList()", skip=ONLY_NEW),
    collection("TreeSet", "TreeSet", "new TreeSet(items())", arguments=NO_NULLS, skip=ONLY_NEW),
    collection("TreeMap", "TreeMap", "new TreeMap(pairs())", arguments=NO_NULLS, skip=ONLY_NEW),
    collection("LinkedSet", "LinkedHashSet", "new LinkedHashSet(items())", skip=ONLY_NEW),
    collection("LinkedMap", "LinkedHashMap", *LINKED_MAPS, skip=ONLY_NEW, calls=30),
    view("ReversedList", "List", *REVERSED_LISTS),
    view("ReversedLinkedList", "LinkedList", REVERSED_LISTS[1], skip="clone"),
    collection("ReversedDeque", "Deque", "on(new ArrayDeque(items())).reversed()", arguments=NO_NULLS),
    view("ReversedSet", "SequencedSet", "on(new LinkedHashSet(items())).reversed()"),
    view("ReversedMap", "SequencedMap", f"{LINKED_MAPS[0]}.reversed()"),
    view("Keys", "SequencedSet", f"{LINKED_MAPS[0]}.sequencedKeySet().reversed()"),
    collection("Values", "SequencedCollection", f"{LINKED_MAPS[0]}.sequencedValues().reversed()"),
    view(
        "SetOfMap", "SequencedSet", "Collections.newSequencedSetFromMap(on(new LinkedHashMap())).reversed()"
    ),
    # The JDK's view answers true to every `add`, against its specification.
    view(
        "PlainSet",
        "SortedSet",
        f"{SORTED_SET}.reversed()",
        arguments=NO_NULLS,
        skip=r"(sub|head|tail)Set|add(All)?\(",
    ),
    view("PlainMap", "SortedMap", f"{SORTED_MAP}.reversed()", arguments=NO_NULLS, skip="(sub|head|tail)Map"),
    view("FixedList", "List", "List.copyOf(items())", arguments=NO_NULLS, skip=ONLY_NEW),
    view(
        "FixedSet",
        "SequencedSet",
        "Collections.unmodifiableSequencedSet(new TreeSet(items()))",
        skip=ONLY_NEW,
    ),
    view(
        "FixedMap", "SequencedMap", f"Collections.unmodifiableSequencedMap({LINKED_MAPS[0]})", skip=ONLY_NEW
    ),
    walk("ReversedWalk", "ListIterator", f"{REVERSED_LISTS[0]}.listIterator()", also=()),
]


def test_seeded_calls_give_what_java_25_gives(no_jdk):
    support = (corpus.JAVA / "support").glob("*.java")
    sources = {f"support/{path.name}": path.read_text("utf-8") for path in support}
    sources["Plain.java"] = (Path(__file__).parent / "language/Plain.java").read_text("utf-8")
    sources |= {f"{each.name}Calls.java": exercises.source(replace(each, release=25)) for each in SUBJECTS}
    classes = compile_java(sources, release=25, jdk=25)
    names = [each.name for each in SUBJECTS]
    program = wkheap_vm.open_program(classes, main_class="support.Exercise", args=names)
    expected, actual = run_java(program, jdk=25), run_vm(program, Config(memory="flat", heap_bytes=256 << 10))
    assert expected.exit_status == 0
    assert_same_run(expected, actual)
    assert (actual.outcome.lacking, actual.outcome.jdk) == ((), None)
