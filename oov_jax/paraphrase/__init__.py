"""Rewording a query that a parser is unsure of (Ray et al., 4.3)."""
