"""JSON replies."""

import json
from typing import Any

from starlette.responses import JSONResponse


class Reply(JSONResponse):
    def render(self, content: Any) -> bytes:
        return json.dumps(content).encode()  # escaped, since a query may hold half a surrogate pair


def refusal(status: int, detail: str, headers: dict[str, str] | None = None, **more: Any) -> Reply:
    return Reply({"detail": detail, **more}, status, headers)
