"""The user's JDK, as the source of the classes that the core library leaves out."""
