from oov_jax.fitting.events import write_events
from tests.support.events import read_events


def test_a_resumed_run_replaces_the_epochs_that_it_repeats(tmp_path):
    first = [{"epoch": epoch, "loss": 8 / epoch, "seconds": 0.5} for epoch in (1, 2, 4)]
    write_events(tmp_path / "board", first)
    [file] = (tmp_path / "board").iterdir()
    before = file.read_bytes()
    write_events(tmp_path / "board", [*first, {"epoch": 5, "loss": 1}])
    # Past the first record's clock, a reader that follows the file finds the same, and reads on.
    assert file.read_bytes()[40:].startswith(before[40:])
    write_events(tmp_path / "board", [first[0], {"epoch": 2, "loss": 3}])
    assert read_events(tmp_path / "board") == [first[0], {"epoch": 2, "loss": 3}]
