"""Users' own files as data sets. See docs/reference/files.md."""
