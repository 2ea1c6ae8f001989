"""The server's socket, and the loop on it."""

import gc
import socket
import sys

import uvicorn
from starlette.types import ASGIApp

from oov_jax.errors import OovJaxError

_TCP = socket.IPPROTO_TCP  # asyncio turns off Nagle's delay only where the socket names it


def reserve(host: str, port: int) -> socket.socket:
    """Bound but not listening: a taken port is reported at once, and no client comes too early."""
    reserved = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET, proto=_TCP)
    try:
        reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, sys.platform != "win32")
        reserved.bind((host, port))
    except (OSError, OverflowError, TypeError) as error:
        reserved.close()
        raise OovJaxError(
            f"cannot listen on {host}, port {port} ({error}): give another --host or --port"
        ) from error
    return reserved


def serve(app: ASGIApp, reserved: socket.socket) -> None:
    """Until the process is interrupted or terminated. Requests under way are answered first."""
    gc.freeze()  # else every full collection walks all of JAX, and stalls all clients
    reserved.listen()
    host, port = reserved.getsockname()[:2]
    print(f"Ready at http://{f'[{host}]' if ':' in host else host}:{port}", file=sys.stderr)
    # h11 bounds the size of headers. An access log would hold the tokens in Rasa's addresses.
    config = uvicorn.Config(app, http="h11", ws="none", access_log=False, log_level="warning")
    uvicorn.Server(config).run([reserved])
