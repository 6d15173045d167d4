"""One module for each kind of measurement: its function, and the result that it returns."""
