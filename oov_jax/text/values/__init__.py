"""Values that the lexicon lacks, found in a query from their context. See docs/values.md."""
