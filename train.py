"""The same as `oov-jax train`."""

import sys

from oov_jax.cli.main import main

if __name__ == "__main__":
    sys.exit(main(["train", *sys.argv[1:]]))
