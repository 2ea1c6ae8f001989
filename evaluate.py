"""The same as `oov-jax evaluate`."""

import sys

from oov_jax.cli.main import main

if __name__ == "__main__":
    sys.exit(main(["evaluate", *sys.argv[1:]]))
