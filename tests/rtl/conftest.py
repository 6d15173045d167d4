import pytest

from needs import need
from wkheap_sim import open_app
from wkheap_sim.benches.pages import record_pages
from wkheap_sim.cosim.simulators import SIMULATORS, obstacle, quickest_to_start
from wkheap_vm import Config
from wkheap_vm.codecs import with_rtl


def usable(name):
    need(obstacle(name) is None, name)
    return name


@pytest.fixture(params=SIMULATORS)
def simulator(request):
    return usable(request.param)


@pytest.fixture(params=SIMULATORS[:2])
def cocotb_simulator(request):
    return usable(request.param)


@pytest.fixture
def verilator():
    """For a whole Java run. With the default keys and at most 64 KiB, one build serves every test."""
    return usable("verilator")


@pytest.fixture(params=with_rtl())
def rtl_codec(request):
    return request.param


@pytest.fixture
def quick_to_build():
    """For a test with a design of its own, which Verilator would spend half a minute on."""
    return quickest_to_start()


@pytest.fixture(scope="session")
def design():
    """The cores of the default heap. Every test that can takes these, so that Verilator builds them once."""
    return Config().codec_config, Config().alb_config


@pytest.fixture(scope="session")
def heap_pages():
    app = open_app("inventory")
    return record_pages(app.program, Config(heap_bytes=app.heap_bytes), 6)
