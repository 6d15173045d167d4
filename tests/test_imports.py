"""What the contracts of `.importlinter` cannot see: a circle through a folder's own `__init__.py`."""

from graphlib import TopologicalSorter

import grimp


def test_the_modules_can_be_put_in_an_order_in_which_each_imports_only_earlier_ones():
    graph = grimp.build_graph("wkheap_hdl", "wkheap_sim", "wkheap_vm", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("wkheap_vm.codecs") < order.index("wkheap_hdl.wrappers")
