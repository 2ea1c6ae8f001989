from oov_jax import Config

config = Config(data="atis", epochs=40, weight_decay=0.1)
