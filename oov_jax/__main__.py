"""`python -m oov_jax` is `oov-jax`."""

import sys

from oov_jax.cli.main import main

sys.exit(main())
