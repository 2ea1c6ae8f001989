"""Serve a run over HTTP, with a web page to try it and teach it."""

import argparse
import gc
import os
import re
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import oov_jax
from oov_jax.cli import common
from oov_jax.errors import OovJaxError
from oov_jax.server import limits
from oov_jax.sockets import is_loopback, reserve

EXAMPLE = "oov-jax serve runs/home_open --port 8000"

_TOKEN = "OOV_JAX_TOKEN"


def run(flags: argparse.ArgumentParser, argv: list[str]) -> None:
    flags.add_argument("run", metavar="RUN", help="a run folder")
    flags.add_argument(
        "--host",
        default="127.0.0.1",
        metavar="ADDRESS",
        help=f"any but a loopback address needs a token in ${_TOKEN} (default: %(default)s)",
    )
    flags.add_argument(
        "--port", type=int, default=8000, metavar="N", help="0 for any free one (default: 8000)"
    )
    flags.add_argument(
        "--batch-size",
        type=common.number(int, 1),
        default=limits.SEARCH_BATCH,
        metavar="N",
        help="how many waiting queries are parsed together (default: %(default)s)",
    )
    flags.add_argument(
        "--inbox",
        type=common.number(int, 0, 10 * limits.INBOX_QUERIES),
        nargs="?",
        const=limits.INBOX_QUERIES,
        default=0,
        metavar="N",
        help="store the last N refused and unsure queries in RUN, for the page (N: %(const)s)",
    )
    common.add_min_confidence(flags)
    options = flags.parse_args(argv)
    token = os.environ.get(_TOKEN) or None
    if token and not re.fullmatch(r"[!-~]+", token):
        raise OovJaxError(f"{_TOKEN} can't go in a header: use ASCII without spaces")
    if not (token or is_loopback(options.host)):
        raise OovJaxError(
            f"other machines could reach {options.host!r}: set a secret token in {_TOKEN}"
        )

    with reserve(options.host, options.port) as reserved, ThreadPoolExecutor(1) as compiler:
        with common.needing_extra("serve"):
            import uvicorn  # noqa: F401  (a missing extra shows before the run is read)
        parser = common.load(options.run, min_confidence=options.min_confidence)
        first_parse = compiler.submit(parser.parse, "hello")
        with common.needing_extra("serve"):  # these imports run beside the compiler
            from oov_jax.server.app import create_app, server_of
        server = server_of(create_app(parser, token, options.batch_size, options.inbox))
        first_parse.result()
        gc.freeze()  # else every full collection walks all of JAX, and stalls all clients
        reserved.listen()
        host, port = reserved.getsockname()[:2]
        print(f"Ready at http://{f'[{host}]' if ':' in host else host}:{port}", file=sys.stderr)
        threading.Thread(target=_warm_up, args=[parser]).start()
        server.run([reserved])


def _warm_up(parser: "oov_jax.Parser") -> None:
    parser.warm_up()
    gc.freeze()
    print("Compiled for batches and long queries too", file=sys.stderr)
