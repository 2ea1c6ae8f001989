"""Text and logical forms, in plain Python."""
