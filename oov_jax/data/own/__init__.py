"""Users' own files as data sets. See docs/your-data.md."""
