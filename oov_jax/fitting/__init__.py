"""What every training shares: the loop over epochs, the gradient step, metrics and progress."""
