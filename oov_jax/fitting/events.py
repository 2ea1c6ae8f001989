"""A run's metrics as TensorBoard events."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from etils import epath

_NAME = "events.out.tfevents.0.oov-jax"


def write_events(folder: epath.PathLike, history: Sequence[Mapping[str, float]]) -> None:
    """Make `folder` hold the scalars of each epoch once, whatever was written before a resume.

    The one file is written anew, in place and with the same first bytes, so that a running
    TensorBoard reads on. Its clock is the sum of the epochs' `seconds`.
    """
    # It imports PyTorch where that is installed, which only a run that writes should wait for.
    from tensorboardX import RecordWriter
    from tensorboardX.proto.event_pb2 import Event

    events, clock = [Event(file_version="brain.Event:2")], 0.0
    for metrics in history:
        clock += metrics.get("seconds", 0)
        events.append(Event(wall_time=clock, step=int(metrics["epoch"])))
        for name, value in metrics.items():
            if name != "epoch":
                events[-1].summary.value.add(tag=name, simple_value=value)

    # tensorboardX knows other buckets than the rest of a run does, so it gets a local file.
    with TemporaryDirectory() as scratch:
        draft = Path(scratch, _NAME)
        writer = RecordWriter(str(draft))
        for event in events:
            writer.write(event.SerializeToString())
        writer.close()
        epath.Path(folder).mkdir(parents=True, exist_ok=True)
        epath.Path(folder, _NAME).write_bytes(draft.read_bytes())
