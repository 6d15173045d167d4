"""Object packs against a stream to parse."""
