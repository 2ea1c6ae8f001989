"""Learning from one correction: rules that rewrite a query in front of the parser."""
