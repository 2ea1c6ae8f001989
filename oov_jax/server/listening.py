"""The server's loop."""

import gc
import socket
import sys

import uvicorn
from starlette.types import ASGIApp


def serve(app: ASGIApp, reserved: socket.socket) -> None:
    """Until the process is interrupted or terminated. Requests under way are answered first."""
    gc.freeze()  # else every full collection walks all of JAX, and stalls all clients
    reserved.listen()
    host, port = reserved.getsockname()[:2]
    print(f"Ready at http://{f'[{host}]' if ':' in host else host}:{port}", file=sys.stderr)
    # h11 bounds the size of headers. An access log would hold the tokens in Rasa's addresses.
    config = uvicorn.Config(app, http="h11", ws="none", access_log=False, log_level="warning")
    uvicorn.Server(config).run([reserved])
