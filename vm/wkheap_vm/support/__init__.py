"""Reading and checking what users type or write in files, and showing it safely; a memo.

It knows no machine.
"""
