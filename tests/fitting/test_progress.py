from oov_jax.fitting.progress import progress


def test_a_log_gets_whole_lines_and_few(capsys):
    assert list(progress(range(500), "Training", "epoch")) == list(range(500))
    assert capsys.readouterr().err == "Training: 0 of 500, 00:00 gone, ? left\n"
