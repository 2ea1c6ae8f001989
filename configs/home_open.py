from oov_jax import Config

config = Config(
    data="home",
    second_look=True,
    noise=0.5,
    tau=0.8,
    forbid_absent_arguments=True,
    hidden_size=150,
    epochs=12,
    batch_size=64,
    learning_rate=0.008,
    dropout=0.2,
)
