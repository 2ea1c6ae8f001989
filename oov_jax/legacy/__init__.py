"""The `open` model of run format 1, frozen. Nothing new builds on it."""
