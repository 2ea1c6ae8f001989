"""How well a parser copes with words and requests that training never had."""
