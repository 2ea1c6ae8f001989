"""The HTTP API and its web page. It needs the `serve` extra."""
