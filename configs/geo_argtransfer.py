from oov_jax import Config

config = Config(
    data="geo",
    merges=30,
    hidden_size=150,
    epochs=60,
    batch_size=16,
    learning_rate=0.003,
    weight_decay=0.3,
)
