"""Where a logical form splits into tokens, and so which texts can be a constant."""

import re

_COMPARISON = r"""(?:(?<=[^\W_])(?:<>|[<>])|(?<!_)[<>!=]?=)(?=[\w"'-])"""
_TOKEN = re.compile(
    rf"""
      [(),;\[\]{{}}]
    | '(?:[^']|'')*+'(?!\w) | "(?:[^"\\]|\\.)*+" | "
    | (?<=["']):                                        # after a JSON key
    | {_COMPARISON}                                     # in volume>=5, but not in loc:<>
    | (?:[^\s(),;\[\]{{}}"<>=!]++|(?!{_COMPARISON})[<>=!])++
    """,
    re.VERBOSE,
)


def form_tokens(form: str) -> list[str]:
    """Split a form. A quoted constant stays one token."""
    return _TOKEN.findall(form)
