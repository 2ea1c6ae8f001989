"""A run's metrics as TensorBoard events."""

from pathlib import Path
from tempfile import TemporaryDirectory

from etils import epath

from oov_jax.runs.checkpoints import History

_NAME = "events.out.tfevents.0.oov-jax"


def write_events(folder: epath.Path, history: History) -> None:
    """Write the one event file anew, so that each epoch stands once even after a resume.

    Its clock is the sum of the epochs' `seconds`.
    """
    from tensorboardX import SummaryWriter  # it imports PyTorch, where that is installed

    # tensorboardX knows other buckets than the rest of a run does, so it gets a local folder.
    with TemporaryDirectory() as scratch:
        clock = 0.0
        with SummaryWriter(scratch) as writer:
            for metrics in history:
                clock += metrics.get("seconds", 0)
                for name in sorted(metrics.keys() - {"epoch"}):
                    writer.add_scalar(name, metrics[name], int(metrics["epoch"]), clock)
        [written] = Path(scratch).iterdir()
        folder.mkdir(parents=True, exist_ok=True)
        (folder / _NAME).write_bytes(written.read_bytes())
