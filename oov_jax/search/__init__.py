"""Search over any model that can encode a query and take a step."""
