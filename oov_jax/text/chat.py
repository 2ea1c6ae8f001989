"""The markup that Slack and Discord put into a message, which its writer never saw."""

import re

_MARKUP = re.compile(
    r"""
      <[@#!][^<>\s]*>                                 # a mention of a user or a channel
    | <(?:mailto|tel|https?):[^<>|\s]*\|([^<>]*)>     # a link with its text
    | <(https?:[^<>|\s]*)>
    | (?<!\S):[a-z+][a-z_\d-]*:(?!\w)                 # an emoji
    | (?<!\w)([*_~`]{1,3})([^\s*_~`][^*~`]*?)\3(?!\w) # emphasis
    """,
    re.VERBOSE,
)


def without_chat_markup(text: str) -> str:
    """Put spaces in the markup's place, so that every span still points into `text`.

    A message of nothing else stays, since `:+1:` may be an answer.
    """
    plain = _MARKUP.sub(_blanked, text)
    return text if plain.isspace() else plain


def _blanked(markup: re.Match[str]) -> str:
    kept = markup[markup.lastindex] if markup.lastindex else ""
    before = markup.start(markup.lastindex) - markup.start() if markup.lastindex else 0
    return (" " * before + kept).ljust(len(markup[0]))
