"""How much the server takes on. docs/serving.md states the same."""

BODY_BYTES = 1_000_000
BODY_SECONDS = 30
QUERIES_IN_REQUEST = 1_000
WAITING_QUERIES = 4_000
WAITING_LESSONS = 64
SEARCH_BATCH = 256
