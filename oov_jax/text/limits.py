"""How long a query may be."""

MAX_WORDS, MAX_CHARACTERS = 128, 10_000
"""The longest query that is parsed."""
MAX_LETTERS = 1024
"""The longest query for a model of characters."""
