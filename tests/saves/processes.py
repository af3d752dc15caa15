"""Real processes: started afresh, or forked from this one to skip the imports."""

import os
import sys
import traceback
import warnings

from game.cli import main

COMMAND = [sys.executable, "-m", "game"]


class Forked:
    """`spellterm` in a child process, with pipes to and from it."""

    def __init__(self, words, prepare=lambda: None):
        (typed, keyboard), (screen, shown) = os.pipe(), os.pipe()
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            self.pid = os.fork()
        if not self.pid:
            status = 70
            try:
                os.close(keyboard)
                os.close(screen)
                sys.stdin, sys.stdout = os.fdopen(typed), os.fdopen(shown, "w")
                prepare()
                status = main(words)
            except BaseException:
                traceback.print_exc()
            finally:
                os._exit(status)
        os.close(typed)
        os.close(shown)
        self.keyboard, self.screen = os.fdopen(keyboard, "w"), os.fdopen(screen)

    def type(self, *lines):
        self.keyboard.write("".join(f"{line}\n" for line in lines))
        self.keyboard.flush()

    def wait(self):
        """The exit status, and the output that had not been read."""
        rest = self.screen.read()
        self.screen.close()
        self.keyboard.close()
        return os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1]), rest
