"""`oov-jax` in a process of its own, on the toy domain."""

import os
import subprocess
import sys

from tests.support import toy

TIMEOUT = 400


def start(*arguments, devices=1, **options):
    environment = os.environ | {"JAX_NUM_CPU_DEVICES": str(devices), "JAX_PLATFORMS": "cpu"}
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, toy.__file__, *map(str, arguments)]
    return subprocess.Popen(command, env=environment, text=True, **pipes | options)


def finish(process, stdin=""):
    try:
        output, errors = process.communicate(stdin, timeout=TIMEOUT)
    finally:
        process.kill()
    assert process.returncode == 0, errors
    return output


def run(*arguments, stdin="", devices=1):
    return finish(start(*arguments, devices=devices), stdin)
