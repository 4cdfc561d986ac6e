"""A counter on the terminal, for runs that take a while."""

import sys
import time

_PATIENCE, _INTERVAL = 0.5, 0.1  # seconds


class Progress:
    """A count of the procedures done, shown on a terminal during a long run."""

    def __init__(self) -> None:
        self._due, self._width = time.monotonic() + _PATIENCE, 0

    def __call__(self, done: int, total: int) -> None:
        if done == total:
            self.clear()
        elif time.monotonic() >= self._due and sys.stderr.isatty():
            line = f"{done} of {total} procedures"
            self._due, self._width = time.monotonic() + _INTERVAL, len(line)
            print(f"\r{line}", end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._width:
            print(f"\r{' ' * self._width}\r", end="", file=sys.stderr, flush=True)
            self._width = 0


progress = Progress()
