"""Writing a file that the user has named, without replacing one of theirs."""

from pathlib import Path

from game.content.problems import Refused, printable
from game.storage import disk
from game.text import shell


def create(path: Path, text: str, again: bool = False) -> str:
    """Write a new file, or replace the one just written, and return its name as a shell would want it."""
    try:
        if again:
            disk.write(path, text.encode())
        else:
            with path.open("xb") as file:
                file.write(text.encode())
    except FileExistsError:
        raise Refused(f"There is already a file at {path}. Choose another name.") from None
    except OSError as error:
        raise Refused(f"Cannot write {path} ({error.strerror}). Name a file in a folder you can write to.") from None
    return printable(shell.join([str(path)]))
