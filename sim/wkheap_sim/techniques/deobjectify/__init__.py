"""Arrays of objects without the objects: docs/guide/deobjectify.md.

`jars` reads and writes the jar. `uses` builds a `graph` of its references, from which `inference` finds the
element type of each `new NOArray`. `layout` and `generating` make a class for it, and `rewriting` puts it in.
"""

from wkheap_sim.techniques import Bundled, in_jar, jar_of

API_JAR = jar_of("deobjectify").with_name("api.jar")

WORKLOADS = (
    Bundled(
        "barnes-hut",
        "a galaxy in arrays of objects without the objects",
        64 * 1024,
        in_jar("deobjectify", "wkheap.deobjectify.BarnesHut"),
    ),
    Bundled(
        "graph-search",
        "shortest routes in arrays of objects without the objects",
        128 * 1024,
        in_jar("deobjectify", "wkheap.deobjectify.GraphSearch"),
    ),
)
