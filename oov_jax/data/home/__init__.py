"""Smart-home commands, sampled from Home Assistant's English sentence templates."""
