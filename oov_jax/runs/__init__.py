"""The run folder and its versions."""
