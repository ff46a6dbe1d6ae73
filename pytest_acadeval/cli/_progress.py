"""Show that long work is moving."""

import sys
import time

_SECONDS_BETWEEN_REPORTS = 2.0


class Progress:
    """A line on stderr every few seconds, so that quick work prints nothing."""

    def __init__(self) -> None:
        self._last = time.monotonic()

    def __call__(self, activity: str, done: int, total: int) -> None:
        if time.monotonic() - self._last >= _SECONDS_BETWEEN_REPORTS:
            print(f"{activity}: {done} of {total}", file=sys.stderr, flush=True)
            self._last = time.monotonic()
