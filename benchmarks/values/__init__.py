"""New values: how well `open` finds them, and the fit of the value scorer of the paper's models."""
