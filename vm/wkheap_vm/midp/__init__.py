"""The phone around a MIDlet: its suite, screen, user and services."""
