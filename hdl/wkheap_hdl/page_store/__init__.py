"""The page store: streams of commands and pages in front of the store."""
