"""Scripts: a game written out as text, with whatever an author expects of it."""

import os
import re
import tempfile
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from game.authoring import expectations
from game.console.console import Console
from game.console.history import Origin
from game.content.grammar import singular
from game.content.problems import CONTROL, Refused, printable, suggestion
from game.content.schema.pack import Content
from game.content.schema.people import Sheet
from game.mechanics import roster
from game.mechanics.verbs import MAX_TEXT
from game.text import names
from game.world.frames import Enrolment
from game.world.values import read_draw

MAX_BYTES = 2_000_000
MATERIAL = {"scene": "scenes", "lesson": "lessons", "exam": "lessons", "encounter": "encounters"}
"""What a game can start at, and the section that staging knows it by."""
_SETTINGS = ("seed", "start", "week", "pack", "name", "attributes", "party", "classmates", "draw", "met")
_SETTING = re.compile(r"([A-Za-z]+):(?:\s+(.*)|(?![:/])(.*))")
_REPEATABLE = ("pack", "classmates", "draw", "met")
_EXPECT = re.compile(r"expect\b\s*:?\s*(.*)", re.IGNORECASE)
_NAMES_A_LINE = 4


class Line(NamedTuple):
    number: int
    kind: Literal["command"] | expectations.Kind
    text: str = ""


@dataclass
class Script:
    path: Path
    origin: Origin = field(default_factory=lambda: Origin(quick=True))
    packs: list[Path] = field(default_factory=list)
    classmates: list[str] = field(default_factory=list)
    party_file: Path | None = None
    party_lines: dict[int, str] = field(default_factory=dict)
    """A party file written in the script itself, by line number."""
    lines: list[Line] = field(default_factory=list)
    settings_given: set[str] = field(default_factory=set)

    @property
    def name(self) -> str:
        return printable(str(self.path))

    def refusal(self, number: int, cause: object) -> Refused:
        return Refused(printable(f"{self.name}:{number}: {cause}"))

    def party(self, content: Content) -> list[Sheet]:
        """Read as any party file is, with problems reported at the script's own lines."""
        from game.content.party import read_party

        if not self.party_lines:
            return read_party(self.party_file, content) if self.party_file else []
        text = "\n".join(self.party_lines.get(number, "") for number in range(1, max(self.party_lines) + 1))
        with tempfile.TemporaryDirectory() as folder:
            scratch = Path(folder, "party.yaml")
            scratch.write_text(text, encoding="utf-8")
            try:
                return read_party(scratch, content)
            except Refused as refusal:
                raise Refused(str(refusal).replace(str(scratch), self.name)) from None


# Writing


def _pack_path(pack: Path, folder: Path | None) -> str:
    """Relative to the script, unless the two have no more than a disk in common."""
    near = folder is not None and pack.parts[:2] == folder.resolve().parts[:2]
    return Path(os.path.relpath(pack, folder.resolve()) if folder and near else pack).as_posix()


def _settings(console: Console, folder: Path | None) -> Iterator[str]:
    origin, play = console.history.origin, console.game.play
    start = "quick" if origin.quick or origin.party or origin.week else "enrolment"
    yield f"seed: {origin.seed}"
    yield "start: " + next((f"{singular(section)} {name}" for section, name in origin.material), start)
    given = {"week": origin.week, "name": " ".join(origin.name.split()), "attributes": origin.attributes}
    yield from (printable(f"{key}: {value}") for key, value in given.items() if value)
    yield from (f"pack: {_pack_path(pack, folder)}" for pack in play.campaign.packs)
    for name, draw in play.content.draws.items():
        yield f"draw: {name}={origin.draws[name] if origin.draws.get(name) in draw.among else draw.among[0]}"
    for first in range(0, len(origin.met), _NAMES_A_LINE):
        yield f"met: {', '.join(origin.met[first : first + _NAMES_A_LINE])}"
    enrolment = play.within(Enrolment)
    made_up = enrolment.names if enrolment else roster.made_up_names(play)
    for first in range(0, len(made_up), _NAMES_A_LINE):
        yield f"classmates: {', '.join(made_up[first : first + _NAMES_A_LINE])}"
    if origin.party:
        from game.content.party import write_party

        yield from (f"| {line}" for line in write_party(origin.party).split("\n")[:-1])


def _commands(console: Console) -> Iterator[str]:
    """The journal knows the day on which each command was given."""
    days = console.game.campaign.setting.days
    entries, shown = iter(console.history.journal), -1
    for command in console.history.commands:
        date = next((entry.date for entry in entries if entry.command == command), shown)
        if date != shown:
            yield f"\n# Week {date // len(days) + 1}, {names.stat(days[date % len(days)])}"
        shown = date
        yield command


def _standing(console: Console) -> str:
    play = console.game.play
    numbers = " and ".join(f"{name} == {getattr(play.player, name)}" for name in ("hp", "essence", "points", "money"))
    return f"\n# Where the game stood\nexpect date == {play.now.date + 1} and {numbers}"


def export(console: Console, extra_commands: Sequence[str] = (), folder: Path | None = None) -> str:
    """The game so far, as a script to be kept in `folder`. It ends with the extra commands, or else an expectation."""
    heading = '# A Spellterm script, for `spellterm replay`. Add tests after any command: expect "some text"'
    ending = [printable(command.strip()) for command in extra_commands] or [_standing(console)]
    return "\n".join([heading, *_settings(console, folder), *_commands(console), *ending, ""])


# Reading


def _number(key: str, value: str, least: int, most: int) -> int:
    if not (re.fullmatch("[0-9]{1,19}", value) and least <= int(value) <= most):
        raise ValueError(f"The {key} is a whole number from {least} to {most}, not '{value}'.")
    return int(value)


def _read_start(origin: Origin, value: str) -> None:
    how, _, name = " ".join(value.casefold().split()).partition(" ")
    if how in MATERIAL and name:
        origin.material = [(MATERIAL[how], name)]
    elif how in ("quick", "enrolment") and not name:
        origin.quick = how == "quick"
    else:
        raise ValueError("A script's start is `quick`, `enrolment`, `scene ID`, `lesson ID` or `encounter ID`.")


def _read_setting(script: Script, key: str, value: str) -> None:
    origin = script.origin
    if key not in _SETTINGS:
        raise ValueError(f"A script has no setting '{key}'. {suggestion(key, _SETTINGS)}")
    if script.lines:
        raise ValueError(f"'{key}:' comes too late. Move it above the first command.")
    if not value:
        raise ValueError(f"'{key}:' has no value. Give it one, or delete the line.")
    if key in script.settings_given and key not in _REPEATABLE:
        raise ValueError(f"'{key}:' is given twice. Keep one.")
    script.settings_given.add(key)
    path = script.path.parent / value.strip("\"'")
    if key == "seed":
        origin.seed = _number(key, value, 0, 2**63 - 1)
    elif key == "week":
        origin.week = _number(key, value, 1, 520)
    elif key == "start":
        _read_start(origin, value)
    elif key == "met":
        script.origin.met += value.replace(",", " ").split()
    elif key == "draw":
        name, word = read_draw(value)
        if origin.draws.setdefault(name, word) != word:
            raise ValueError(f"The draw '{name}' is fixed twice. Keep one.")
    elif key == "pack":
        script.packs.append(path)
    elif key == "party":
        script.party_file = path
    elif key == "classmates":
        listed = [" ".join(name.split()) for name in value.split(",") if name.strip()]
        if any(len(name) > MAX_TEXT for name in listed):
            raise ValueError(f"A classmate's name is at most {MAX_TEXT} characters. Put commas between them.")
        script.classmates += listed
    else:
        setattr(origin, key, value)


def _read_expectation(script: Script, number: int, words: str) -> Line:
    kind, text = expectations.read(words)
    if kind == "refused" and not any(line.kind == "command" for line in script.lines):
        raise ValueError("`expect refused` has no command above it. Put it after the one to be refused.")
    return Line(number, kind, text)


def _read_line(script: Script, number: int, text: str) -> None:
    word, _, rest = " ".join(text.split()).partition(" ")
    if CONTROL.search(text):
        raise ValueError("The line holds a control character. Delete it.")
    if text.startswith("|"):
        if script.lines:
            raise ValueError("A party's lines come too late here. Move them above the first command.")
        script.party_lines[number] = text[1:].removeprefix(" ")
    elif expected := _EXPECT.fullmatch(f"{word} {rest}".strip()):
        script.lines.append(_read_expectation(script, number, expected[1]))
    elif expectations.is_mistyped(word, rest):
        raise ValueError(f"'{word}' is not a command. Did you mean 'expect'?")
    elif setting := _SETTING.fullmatch(text):
        _read_setting(script, setting[1].casefold(), setting[2] or setting[3] or "")
    else:
        script.lines.append(Line(number, "command", text))
    if script.party_file and script.party_lines:
        raise ValueError("The script has both a `party:` file and a party of its own. Keep one.")
    if not script.origin.quick and (script.origin.week or script.party_file or script.party_lines):
        raise ValueError("A `week:` or a party skips enrolment. Delete it, or `start: enrolment`.")


def _text(path: Path) -> str:
    shown = printable(str(path))
    try:
        if not path.is_file():
            raise Refused(f"There is no script at {shown}. Name a text file; `export` in a game writes one.")
        if path.stat().st_size > MAX_BYTES:
            raise Refused(f"{shown} is larger than {MAX_BYTES // 1_000_000} MB. Split it into several scripts.")
        return unicodedata.normalize("NFC", path.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError:
        raise Refused(f"{shown} is not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise Refused(f"{shown} cannot be read ({error.strerror}). Check its name and permissions.") from None


def read(path: Path) -> Script:
    """Raises Refused, with the line, if the file is not a script."""
    script = Script(path)
    written = [(number, line.strip()) for number, line in enumerate(_text(path).split("\n"), 1)]
    if not (written := [(number, text) for number, text in written if text and not text.startswith("#")]):
        raise script.refusal(1, "The script is empty. Write one command or `expect` on each line.")
    for number, text in written:
        try:
            _read_line(script, number, text)
        except ValueError as error:
            raise script.refusal(number, error) from None
    return script
