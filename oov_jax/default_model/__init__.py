"""The default model, `open`: a fine-tuned transformer with a tagger or a decoder."""
