"""The store, which keeps pages as blocks: the back half of the memory controller and of the page store."""
