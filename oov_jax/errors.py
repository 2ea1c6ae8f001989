"""The one exception that stands for a user's mistake or a broken input."""


class OovJaxError(Exception):
    """Its message is one line that names the cause and the fix."""


def first_line(error: BaseException) -> str:
    """A library's error, cut down to what fits in a one-line message."""
    lines = str(error).strip().splitlines()
    return lines[0][:200] if lines else type(error).__name__
