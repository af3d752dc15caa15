"""The lock on a slot. A browser has no file locks and needs none, since its page lets one tab play at a time."""

import sys
from pathlib import Path

__all__ = ["FileLock", "Timeout"]

if sys.platform != "emscripten":
    from filelock import FileLock, Timeout
else:
    Timeout = TimeoutError

    class FileLock:
        is_locked = True

        def __init__(self, lock_file: Path) -> None:
            self.lock_file = lock_file

        def release(self) -> None:
            """Nothing was held."""
