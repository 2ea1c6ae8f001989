"""How often a parser is right."""
