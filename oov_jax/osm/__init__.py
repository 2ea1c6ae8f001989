"""The Operation Sequence Model (Durrani, Schmid and Fraser). Nothing here imports JAX."""
