"""Training the `open` model: its samples, counterexamples, step and calibration."""
