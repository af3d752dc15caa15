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

from game.activities.enrolment import sheet_page
from game.console.completion import completions
from game.console.console import Reply
from game.content.grammar import counted
from game.content.problems import printable
from game.mechanics.verbs import NO, YES
from game.text.page import Line, Page, Para, cells
from game.ui import screen, signals
from game.ui.session import Session

REMEMBERED = 200
_MORE = "Enter for more"


class _LegalNow(Completer):
    def __init__(self, session: Session) -> None:
        self.session = session

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        for command, note in completions(self.session.console, typed).items():
            yield Completion(command, -len(typed), display=f"{command}  ({note})" if note else command)


def take_lines(session: Session, text: str) -> Reply:
    """Take pasted lines as a command each. Stop at one that is refused, or that needs a yes which does not follow."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if len(lines) < 2:
        return session.handle(text)
    page: Page = []
    while lines and not session.finished:
        line = lines.pop(0)
        reply = session.handle(line)
        page += [Para(f"> {printable(line)}", "dim"), *reply.page]
        unanswered = lines and session.console.prompt.warned and lines[0].casefold() not in (*YES, *NO)
        if lines and (unanswered or not reply.ok):
            page.append(Para(f"Stopped there, with {counted(len(lines), 'pasted line')} not run.", "tip"))
            break
    return reply._replace(page=page)


def _read_line(prompt: PromptSession[str], hint: str) -> str:
    """Wait for a line. A signal to leave ends the prompt in good order, and then raises KeyboardInterrupt.

    Raising it at once would break off whichever of prompt-toolkit's tasks was running, with a traceback.
    """

    def end_prompt() -> None:
        if prompt.app.future and not prompt.app.future.done():
            prompt.app.exit(result="")

    def end_if_signalled() -> None:
        if prompt.app.loop and waiting:
            prompt.app.loop.call_soon_threadsafe(end_prompt)

    placeholder = FormattedText([("italic", hint)])
    with signals.held(end_if_signalled) as waiting:
        line = prompt.prompt("> ", placeholder=placeholder, pre_run=end_if_signalled, handle_sigint=False)
    if waiting:
        raise KeyboardInterrupt
    return line


def run(session: Session, reply: Reply) -> None:
    session.console.cautious = True

    def status() -> FormattedText:
        line = "NOT SAVED  " * session.unsaved + sheet_page.status_line(session.console.game.play)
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

    def get_ready(_: object) -> None:
        """Slow work waits until the prompt has been drawn, and is done while the player reads."""
        from game.console.interpreter import prepare

        prepare(session.console.game.campaign)

    prompt.app.after_render += get_ready

    def ask(hint: str) -> str:
        prompt.app.erase_when_done = hint == _MORE
        return _read_line(prompt, hint)

    def page_through(lines: list[Line]) -> tuple[str, bool]:
        """Show a screenful at a time. Returns any command typed at a pause, and whether there was a pause.

        A number typed at a pause only turns the page, since the options have not been seen yet.
        """
        line, paused = "", False
        menu = len(screen.render(session.console.menu._replace(above=[]).page()))
        while lines:
            height = max(8, shutil.get_terminal_size().lines - 2)
            count = len(lines) if line else screen.screenful(lines, height, menu)
            screen.write(lines[:count])
            if lines := lines[count:]:
                typed, paused = ask(_MORE).strip(), True
                line = "" if typed.isdecimal() else typed
        return line, paused

    while True:
        if session.finished:
            screen.show(reply.page)
            return
        try:
            text, paused = page_through([[], *screen.render(reply.page)])
            picks_first = session.console.menu.enter_picks_first and not paused  # Enter has just meant "more"
            text = text or ask("Enter for 1" * picks_first)
            reply = take_lines(session, "1" if picks_first and not text.strip() else text)
        except (EOFError, KeyboardInterrupt):
            screen.show(session.farewell())
            return
