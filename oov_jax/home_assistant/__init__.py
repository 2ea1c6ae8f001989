"""Our parser in front of others, which can't be retrained."""
