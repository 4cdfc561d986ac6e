"""The one error that users see."""


class ForwardtestError(Exception):
    """Bad usage or bad input. The message is one line that names the file and the cause."""
