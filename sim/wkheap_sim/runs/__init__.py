"""Open an app and run it once, on the model or the RTL."""
