"""A service's own socket."""

import socket
import sys
from ipaddress import ip_address

from oov_jax.errors import OovJaxError

_TCP = socket.IPPROTO_TCP  # asyncio turns off Nagle's delay only where the socket names it


def is_loopback(host: str) -> bool:
    """Tell without a look-up, since another site's name can be made to point at this machine."""
    try:
        return host.lower() == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


def reserve(host: str, port: int) -> socket.socket:
    """Bind without listening, so that a taken port shows at once and no client comes too early."""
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
