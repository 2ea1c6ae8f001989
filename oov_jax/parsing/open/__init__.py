"""The steps of the `open` model: read, predict, write, and split several commands."""
