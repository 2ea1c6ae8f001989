"""How much the server takes on. docs/serving.md states the same."""

HEAD_BYTES = 65_536
BODY_BYTES = 1_000_000
BODY_SECONDS = 30
QUERIES_IN_REQUEST = 1_000
TEXT_BYTES, COUNTED_BYTES = 100_000, 1_000
"""Of all the queries in a request, and the most that one query counts for."""
WAITING_QUERIES = 4_000
WAITING_LESSONS = 64
SEARCH_BATCH = 256
INBOX_QUERIES = 1_000
