"""Translate Java methods to Python functions."""
