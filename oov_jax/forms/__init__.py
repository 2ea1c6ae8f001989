"""Logical forms: their trees, notations, grammars and vocabularies."""
