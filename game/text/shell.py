"""Commands that are printed for somebody to type, quoted as this system's shell wants them."""

import os
import shlex
from collections.abc import Sequence


def join(words: Sequence[str]) -> str:
    if os.name == "nt":
        from subprocess import list2cmdline

        return list2cmdline(words)
    return shlex.join(words)
