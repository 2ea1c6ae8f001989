"""New values: how the finder's weights are fitted, and how well it does. See docs/values.md."""
