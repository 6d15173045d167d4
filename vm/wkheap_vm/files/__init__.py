"""A plug-in: the files that a program may reach. See docs/guide/files.md.

`folders` is what the user named. A run keeps its own picture of them (`nodes`, `tree`), which it fills from
`source` as it looks and changes through `system`. So every kind of run sees the same, and only `mirror`
writes to the disk. `plugin` and `refusals` add to the result, `natives` serves `wkheap.Disk`, `fence`
watches the class path, and `resources` reads its folders through the picture.
"""
