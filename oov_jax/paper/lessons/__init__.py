"""Teaching one of the paper's models a logical form, by fine-tuning a copy."""
