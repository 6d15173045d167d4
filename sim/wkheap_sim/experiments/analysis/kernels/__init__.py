"""The codecs again, for many pages at once: they give each word's tag and bits, and write no block.

Pages are coded independently, so a kernel takes one step for each position in a page, and numpy
takes that step in all pages together. Tests hold every kernel to its model.
"""
