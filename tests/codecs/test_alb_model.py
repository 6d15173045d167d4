import pytest

from wkheap_vm.errors import SimulationError
from wkheap_vm.hardware.alb import Alb
from wkheap_vm.hardware.parameters import AlbConfig

TABLE = [100 + page for page in range(16)]


def model():
    return Alb(AlbConfig(4, 2))


def test_alb_drops_the_least_recently_used_entry_of_the_set():
    alb = model()
    hits = [alb.lookup(page, TABLE).hit for page in (0, 2, 1, 0, 4, 0, 1, 2)]
    assert hits == [False, False, False, True, False, True, True, False]
    assert alb.alb_counters() == (3, 5)


def test_alb_answers_from_its_own_copy_until_it_is_invalidated():
    alb = model()
    assert alb.fill(3, 7) == 1
    assert alb.lookup(3, TABLE) == (7, True, 1)
    assert alb.invalidate(3) == 1
    assert alb.lookup(3, TABLE) == (103, False, 3)


@pytest.mark.parametrize(("page_number", "entry"), [(1 << 20, 0), (-1, 0), (0, 1 << 32), (0, -1)])
def test_alb_refuses_what_its_ports_cannot_carry(page_number, entry):
    with pytest.raises(SimulationError, match="does not fit"):
        model().fill(page_number, entry)
