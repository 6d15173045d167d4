"""One folder for each experiment, with its function, its result, its tables and its plots."""
