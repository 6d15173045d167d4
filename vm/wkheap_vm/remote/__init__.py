"""Remote objects: graphs that travel as compressed pages. docs/remote-objects.md describes them."""
