"""A semantic parser that understands words it was not trained on."""
