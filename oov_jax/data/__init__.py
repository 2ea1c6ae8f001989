"""Data sets, and their examples as arrays."""
