"""The REPL: a prompt with completion, history and a status line."""

from collections.abc import Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.shortcuts import CompleteStyle

from game.text.console import Reply
from game.text.views import student
from game.ui import screen
from game.ui.session import Session

REMEMBERED = 200


class _LegalNow(Completer):
    def __init__(self, session: Session) -> None:
        self.session = session

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        for command in self.session.console.completions(typed):
            yield Completion(command, -len(typed))


def run(session: Session, reply: Reply) -> None:
    console = session.console

    def status() -> FormattedText:
        return FormattedText([("", " " + student.status_line(console.game.play) + "  NOT SAVED" * session.unsaved)])

    prompt: PromptSession[str] = PromptSession(
        history=InMemoryHistory(console.history.commands[-REMEMBERED:]),
        completer=_LegalNow(session),
        complete_while_typing=False,
        complete_style=CompleteStyle.MULTI_COLUMN,
        reserve_space_for_menu=0,
        bottom_toolbar=status,
        color_depth=None if screen.wants_colour() else ColorDepth.MONOCHROME,
    )
    while True:
        print()
        screen.show(reply.page)
        if session.finished:
            return
        picks_first = console.menu.enter_picks_first
        try:
            line = prompt.prompt("> ", placeholder=FormattedText([("italic", "Enter for 1" * picks_first)]))
            reply = session.handle("1" if picks_first and not line.strip() else line)
        except (EOFError, KeyboardInterrupt):
            screen.show(session.farewell())
            return
