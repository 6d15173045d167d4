"""A plug-in: arrays whose elements lie in a mapped file or another array. See docs/guide/flex-arrays.md.

`arrays` reaches the elements, `natives` serves `wkheap.flex`, and the other modules map files.
"""
