"""A module for each subcommand, with its `EXAMPLE` and its `run`."""
