"""Queries as text: words, spelling, names and values."""
