"""The character encodings: their names, and the legacy ones through Python's codecs."""
