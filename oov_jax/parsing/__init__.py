"""Text in, text out: joins a run folder, its word vectors and the search."""
