"""Tables 2 to 5 of Ray et al. (2018): running their cells, and showing them."""
