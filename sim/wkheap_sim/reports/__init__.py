"""Results as text tables, CSV, plots and a web page. Nothing here runs a program."""
