"""Accuracy on public sets of sentences that people wrote."""
