"""Debian libraries that were chosen without regard to what wkheap has, and the gaps that they showed."""

from pathlib import Path

import pytest

from oracle import assert_same_as_java, compile_java, debian_jar, run_vm
from wkheap_vm import Config, open_program

HERE = Path(__file__).parent
LUCENE = "lucene-core-8.7.0 lucene-analyzers-common-8.7.0 lucene-queryparser-8.7.0"
HOME, HOST = "the system property java.home", "the host's name and address"

# The driver, its jars, memory and layout, and the facts of the host that the library asks for.
LIBRARIES = [
    ("JacksonOrders", "jackson-databind jackson-core jackson-annotations", "compressed", "compact", []),
    ("LuceneSearch", LUCENE, "flat", "kvm", []),
    ("FreeMarkerPages", "freemarker", "flat", "compact", []),
    ("MathProblems", "commons-math3", "compressed", "kvm", []),
    ("XalanReports", "xalan2 serializer xercesImpl", "flat", "compact", [HOME]),
    ("Log4jEvents", "log4j-api log4j-core", "flat", "kvm", ["the environment variables", HOST]),
    ("CompressArchives", "commons-compress xz", "compressed", "kvm", ["the system property user.name"]),
    ("YamlSettings", "snakeyaml", "compressed", "compact", []),
]


@pytest.mark.parametrize(
    ("driver", "jars", "memory", "layout", "asked"), LIBRARIES, ids=[each[0] for each in LIBRARIES]
)
def test_a_library_prints_what_it_does_on_java(driver, jars, memory, layout, asked):
    paths = [debian_jar(each) for each in jars.split()]
    classes = compile_java(HERE / "libraries" / f"{driver}.java", release=17, class_path=paths)
    config = Config(memory=memory, layout=layout, heap_bytes=8 << 20)
    run = assert_same_as_java(open_program(classes, class_path=paths, main_class=driver), config)
    assert list(run.outcome.lacking) == asked


def small(name, *args):
    return open_program(compile_java(HERE / "gaps" / f"{name}.java", release=17), main_class=name, args=args)


FLAT = Config(memory="flat", heap_bytes=1 << 20)


@pytest.mark.parametrize(
    ("name", "jdk"),
    [
        ("StrictBits", 17),
        ("StrictBits", 25),
        ("TypeUses", 17),
        ("MadeLambdas", 17),
        ("Managed", 17),
        ("Managed", 25),
    ],
)
def test_a_former_gap(name, jdk):
    assert assert_same_as_java(small(name), FLAT, jdk=jdk).outcome.lacking == ()


def test_made_lambdas_hold_their_references_while_objects_move():
    assert_same_as_java(small("MadeLambdas"), Config(memory="flat", collect_every_allocation=True))


def test_what_beans_and_addresses_lack_is_named():
    run = run_vm(small("Managed", "host"), FLAT)
    assert run.outcome.lacking == (
        "reflection by way of a bean",
        HOST,
        "the VM's beans in the management server",
    )
