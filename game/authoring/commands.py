"""The commands that authoring adds to a console. Each imports what it needs when it is first typed."""

from collections.abc import Callable
from functools import partial
from importlib import import_module

from game.console.console import Command, Console, Reply
from game.console.readings import Puzzled
from game.text.page import Page, Para

_AUTHORS = {
    "set": "Change what a condition reads: `set money 80`, `set flag.owl_fed`, `set week 5`.",
    "force": "Fix your next roll: `force pass`, `force fail`, `force flawless` or another band; `force off`.",
    "run": "Play something now: `run scene ID`, `run lesson ID`, `run encounter ID`.",
    "why": "Each condition on something, with its present value: `why ID`; alone, for the choices on show.",
    "reload": "Read the packs again and keep the game.",
}
_PLAINLY_OURS = {"run": ("scene", "lesson", "exam", "encounter"), "force": ("pass", "fail")}
REMINDER: Page = [
    Para("Author mode: `why ID`, `set NAME VALUE`, `force pass` or `fail`, `reload`,", "tip", tight=True),
    Para("`run scene ID` (or lesson, or encounter), `export`. `help set` says more.", "tip", tight=True),
]


def _lazily(module: str, function: str, console: Console, *more: object) -> Callable[[str], Page | Reply]:
    def run(words: str) -> Page | Reply:
        result: Page | Reply = getattr(import_module(f"game.authoring.{module}"), function)(console, words, *more)
        return result

    return run


def _first_word(words: str) -> str:
    return words.partition(" ")[0].casefold()


def _is_ours(console: Console, word: str, rest: str) -> bool:
    """`run north` in a fight, and a choice called "Force the door", stay the game's."""
    if _first_word(rest) in _PLAINLY_OURS.get(word, ()):
        return True
    return word not in console.game.verbs and isinstance(console.prompt.parser.parse([word, *rest.split()]), Puzzled)


def install_author_mode(console: Console, back_up: Callable[[], str] | None = None) -> None:
    """None of these commands writes a file except through `back_up`, so a script may use them."""
    for word, summary in _AUTHORS.items():
        claims = partial(_is_ours, console, word)
        run = _lazily("author_mode", f"do_{word}", console, *[back_up] * (word == "reload"))
        console.commands[word] = Command(run, summary, True, claims)


def install(console: Console, back_up: Callable[[], str] | None = None) -> None:
    """`export` and `sheet export` for everyone, and the rest in author mode. `back_up` copies the save and says so."""
    sheet, write_sheet = console.commands["sheet"], _lazily("exporting", "export_party", console)
    console.commands |= {
        "export": Command(
            _lazily("exporting", "export_script", console), "Write this game as a script: `export [FILE]`.", True
        ),
        "sheet": Command(
            lambda words: write_sheet(words.partition(" ")[2]) if words else sheet.run(""),
            f"{sheet.summary} `sheet export [FILE]` writes a party file.",
            True,
            lambda words: _first_word(words) in ("", "export"),
            looks=True,
        ),
    }
    if console.history.origin.author:
        install_author_mode(console, back_up)
    else:
        remedy = "is for author mode. `quit`, then open the game with `spellterm play --author`."
        console.dormant |= {word: f"`{word}` {remedy}" for word in _AUTHORS}
