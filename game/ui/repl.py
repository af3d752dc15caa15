"""The REPL: a prompt with completion, history and a status line."""

import shutil
from collections.abc import Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.shortcuts import CompleteStyle

from game.text.completion import completions
from game.text.console import Reply
from game.text.page import Line, cells
from game.text.views import student
from game.ui import screen
from game.ui.session import Session

REMEMBERED = 200
_MORE = "Enter for more"


class _LegalNow(Completer):
    def __init__(self, session: Session) -> None:
        self.session = session

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        for command in completions(self.session.console, typed):
            yield Completion(command, -len(typed))


def run(session: Session, reply: Reply) -> None:
    session.console.cautious = True

    def status() -> FormattedText:
        line = "NOT SAVED  " * session.unsaved + student.status_line(session.console.game.play)
        while cells(line) > screen.width() and "  " in line:
            line = line.rpartition("  ")[0]
        return FormattedText([("", f" {line}")])

    prompt: PromptSession[str] = PromptSession(
        history=InMemoryHistory(session.console.history.commands[-REMEMBERED:]),
        completer=_LegalNow(session),
        complete_while_typing=False,
        complete_style=CompleteStyle.READLINE_LIKE,
        reserve_space_for_menu=0,
        bottom_toolbar=status,
        color_depth=None if screen.wants_colour() else ColorDepth.MONOCHROME,
    )

    def ask(hint: str) -> str:
        prompt.app.erase_when_done = hint == _MORE
        return prompt.prompt("> ", placeholder=FormattedText([("italic", hint)]))

    def page_through(lines: list[Line]) -> str:
        """Show a screenful at a time. Typing a command at a pause shows the rest, and returns the command."""
        line = ""
        while lines:
            count = len(lines) if line else screen.screenful(lines, max(8, shutil.get_terminal_size().lines - 2))
            screen.write(lines[:count])
            if lines := lines[count:]:
                line = ask(_MORE).strip()
        return line

    while True:
        if session.finished:
            screen.show(reply.page)
            return
        picks_first = session.console.menu.enter_picks_first
        try:
            line = page_through([[], *screen.render(reply.page)]) or ask("Enter for 1" * picks_first)
            reply = session.handle("1" if picks_first and not line.strip() else line)
        except (EOFError, KeyboardInterrupt):
            screen.show(session.farewell())
            return
