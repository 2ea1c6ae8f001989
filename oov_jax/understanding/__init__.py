"""The open model's second look at a query with an unknown word or a doubtful parse."""
