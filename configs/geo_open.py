from oov_jax import Config

config = Config(
    data="geo",
    second_look=True,
    noise=0.5,
    tau=0.9,
    merges=30,
    hidden_size=150,
    epochs=60,
    batch_size=16,
    learning_rate=0.003,
    weight_decay=0.3,
)
