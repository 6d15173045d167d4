"""What a run takes from the JDK depends neither on earlier runs nor on the order in which it links."""

import dataclasses
import json
import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

from classlib import library
from needs import jdk_home
from oracle import compile_java, run_vm
from wkheap_vm import Config, open_program
from wkheap_vm.classfile.classpath import CLASS_LIBRARY, ClassPath
from wkheap_vm.classfile.model import ACC_PUBLIC, ACC_STATIC, MemberRef
from wkheap_vm.jdk.supply import BRIDGE, Supply
from wkheap_vm.runtime.classes import LinkError
from wkheap_vm.runtime.loader import Loader

MIXED = """
import java.math.BigDecimal;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.stream.*;

public class Mixed {
    public static void main(String[] args) throws Exception {
        if (args.length > 0) System.out.println(BigDecimal.TEN.pow(3) + " " + List.class.getMethods().length);
        ExecutorService pool = Executors.newFixedThreadPool(2);
        Stream<String> words = Stream.of("a", "bb", "cc");
        System.out.println(pool.submit(() -> words.collect(Collectors.groupingBy(String::length))).get());
        System.out.println(LocalDate.of(2005, 3, 27).atStartOfDay(ZoneId.of("Europe/Paris")));
        System.out.println(new Object().hashCode() + " " + new ArrayList<>(Set.of(1)).stream().count());
        pool.shutdown();
    }
}
"""


def figures(classes, *args):
    run = run_vm(open_program(Path(classes), main_class="Mixed", args=args), Config())
    assert run.exit_status == 0 and run.outcome.jdk
    return [run.stdout, json.dumps(dataclasses.asdict(run.outcome), default=repr)]


def test_a_run_after_others_has_the_figures_that_it_has_alone():
    classes = compile_java({"Mixed.java": MIXED}, release=17)
    code = "import json, sys, test_repeatable; print(json.dumps(test_repeatable.figures(sys.argv[1])))"
    path = os.pathsep.join([str(Path(__file__).parent), *sys.path])
    environment = {**os.environ, "PYTHONPATH": path, "PYTHONHASHSEED": "7"}
    alone = subprocess.check_output([sys.executable, "-c", code, classes], env=environment)
    assert figures(classes, "more") != json.loads(alone)
    assert figures(classes) == figures(classes) == json.loads(alone)


def owners_of_late_methods(seed):
    with ClassPath([CLASS_LIBRARY]) as class_path:
        loader = Loader(class_path, supply=(supply := Supply()))
        wanted = [
            (MemberRef(name, method.name, method.descriptor), bool(method.flags & ACC_STATIC))
            for name, file in (library.classes() | library.classes(BRIDGE)).items()
            if file.flags & ACC_PUBLIC and (original := supply.original(name))
            for method in original.methods
            if method.flags & ACC_PUBLIC
        ]
        random.Random(seed).shuffle(wanted)
        owners = {}
        for reference, is_static in wanted:
            try:
                owners[reference] = loader.resolve_method(reference, is_static).owner.name
            except LinkError:
                owners[reference] = None
        return owners


@pytest.mark.parametrize("jdk", [17, 25])
def test_the_same_methods_are_borrowed_in_any_order(jdk, monkeypatch):
    monkeypatch.setenv("JAVA_HOME", str(jdk_home(jdk)))
    owners = owners_of_late_methods(1)
    assert owners[MemberRef("java/util/Collection", "stream", "()Ljava/util/stream/Stream;")]
    assert owners == owners_of_late_methods(2)
