"""Remote objects: graphs that travel as compressed pages. docs/guide/remote-objects.md describes them."""
