"""The seven models of Ray, Shen and Jin (2018): their inputs, training, decoding and lessons."""
