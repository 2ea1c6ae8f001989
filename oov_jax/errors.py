"""The one exception that stands for a user's mistake or a broken input."""


class OovJaxError(Exception):
    """A user's mistake, with a message of one line that names the cause and the fix."""


def first_line(error: BaseException) -> str:
    """Cut a library's error down to what fits in a one-line message."""
    lines = str(error).strip().splitlines()
    return lines[0][:200] if lines else type(error).__name__
