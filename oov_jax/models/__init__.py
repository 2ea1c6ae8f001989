"""The network: Flax modules for training, and the same weights as tables for decoding."""
