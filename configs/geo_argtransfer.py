from oov_jax import Config

config = Config(data="geo")
