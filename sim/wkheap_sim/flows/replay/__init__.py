"""Recorded traffic through a core: a Java program's `pages` through the page store, or a port trace."""
