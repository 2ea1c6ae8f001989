"""The flags with which the same command runs on several hosts."""

import argparse
import os
import sys


def add_flags(flags: argparse.ArgumentParser) -> None:
    group = flags.add_argument_group("several hosts (run the same command on each)")
    group.add_argument("--distributed", action="store_true", help="join a TPU pod or Slurm job")
    group.add_argument("--coordinator", metavar="ADDRESS:PORT", help="elsewhere: host 0's address")
    group.add_argument("--hosts", type=int, metavar="N", help="how many hosts there are")
    group.add_argument("--host-index", type=int, metavar="I", help="this host's number, from 0")


def set_up_devices(options: argparse.Namespace) -> None:
    from oov_jax import devices

    devices.use_compilation_cache()
    if options.distributed or options.coordinator or options.hosts or options.host_index:
        devices.join_hosts(options.coordinator, options.hosts, options.host_index)
        # Gloo, which joins CPUs, logs to standard output. Results keep the real one to themselves.
        sys.stdout = os.fdopen(os.dup(1), "w")
        os.dup2(2, 1)
