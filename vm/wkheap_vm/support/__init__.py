"""Reading and checking what users type or write in files, and showing it safely. It knows no machine."""
