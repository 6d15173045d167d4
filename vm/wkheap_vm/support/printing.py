"""Show text that came from a file."""


def printable(text: str) -> str:
    """Escape what would break a line or steer a terminal. File and class names may hold anything."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
