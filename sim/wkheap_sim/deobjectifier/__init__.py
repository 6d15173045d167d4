"""The jar rewriter behind `wkheap deobjectify`: docs/guide/deobjectify.md. `tool` is the way in.

`jars` reads and writes the jar. `uses` builds a `graph` of its references, from which `inference` finds the
element type of each `new NOArray`. `layout` and `generating` make a class for it, and `rewriting` puts it in.
"""
