"""Values that the lexicon lacks, found in a query from their context. For the paper's models."""
