"""The parser in Home Assistant: as its conversation agent, or in front of its matcher."""
