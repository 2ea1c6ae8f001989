"""Training the paper's models, alone or as a population, and fine-tuning them."""
