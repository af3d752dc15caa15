"""The `--output` flag. A shell's `>` would change the encoding on Windows."""

import sys
from pathlib import Path

from game.storage import new_file
from game.ui import screen


def deliver(document: str, path: Path | None) -> None:
    """Print a document or, given a path, write it to a new file there."""
    if path is None:
        sys.stdout.write(document)
    else:
        screen.say(f"Wrote {new_file.create(path, document)}")
