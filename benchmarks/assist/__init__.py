"""Commands in four houses, from text to what happens to each device."""
