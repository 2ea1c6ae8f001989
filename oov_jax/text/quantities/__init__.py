"""Numbers, times, dates, durations, amounts and phone numbers: found whole, and read as values.

Patterns say where a quantity stands, and a library sees only what they have matched, so a value
is read exactly or not at all. The patterns are English, and read other languages translated.
"""

from oov_jax.text.quantities.dates import AmbiguousDate
from oov_jax.text.quantities.kinds import learn_kind
from oov_jax.text.quantities.measures import Amount
from oov_jax.text.quantities.numerals import number_constant
from oov_jax.text.quantities.spans import KINDS, Quantity, find_quantities, is_quantity, whole_span
from oov_jax.text.quantities.translation import number_in, quantities_in
from oov_jax.text.quantities.typed import Place, SlotKind, Typed, typed_to_json, typed_value

__all__ = [
    "KINDS",
    "AmbiguousDate",
    "Amount",
    "Place",
    "Quantity",
    "SlotKind",
    "Typed",
    "find_quantities",
    "is_quantity",
    "learn_kind",
    "number_constant",
    "number_in",
    "quantities_in",
    "typed_to_json",
    "typed_value",
    "whole_span",
]
