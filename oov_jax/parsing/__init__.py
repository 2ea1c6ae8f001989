"""What every family of model gives a parser: the protocol, results and refusals."""
