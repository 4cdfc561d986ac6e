"""The errors that users see."""


class ForwardtestError(Exception):
    """Bad usage or bad input. The message is one line that names the file and the cause."""


class OutputError(ForwardtestError):
    """A result cannot be kept, so there is no use in going on to the next file."""
