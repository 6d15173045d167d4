"""Arrays whose elements lie elsewhere: in a mapped file or another array. See docs/guide/flex-arrays.md."""
