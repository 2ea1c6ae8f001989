"""The `oov-jax` command. Each subcommand imports JAX only when it runs."""
