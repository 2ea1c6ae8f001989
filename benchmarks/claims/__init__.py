"""Experiments on why argument transfer and the paraphraser gain, or do not."""
