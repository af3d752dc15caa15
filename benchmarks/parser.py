"""How long the game takes to work out what a typed line means, in the middle of a term."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from statistics import quantiles

from benchmarks.measuring import Effort, Row, by_routine, milliseconds, wall_seconds
from game.console.console import Console
from game.console.interpreter import Interpreter
from game.content.cache import load
from game.content.problems import Refused

LINE_MS, WEEKS_LIVED = 16, 6
LINES = {
    "plain commands": (
        "look", "inventory", "attend", "go library", "study", "sleep", "visit ragna", "buy salt and chalk",
        "train healing", "cast light", "skip week", "go north then look",
    ),
    "typos": (
        "lok", "invetnory", "atend", "go libary", "stduy", "slep", "vist ragan", "by chlak", "trian heeling",
        "cast hot peny", "jounral", "timetabel",
    ),
    "paraphrases": (
        "have a look around", "head over to the library", "I want to go to class", "take a nap", "chat with Wren",
        "check my pockets", "please wait a while", "smell the eels", "knock on the door", "search it",
        "ask Ragna about the flood", "cast light on the arch",
    ),
    "questions": (
        "where is Wren", "what time is it", "what should I do", "how do I cast spells", "who is Ragna?", "where am I",
        "what am I carrying", "when is the next exam", "how much money do I have", "what is essence",
        "can I go outside?", "why is everything wet",
    ),
    "nonsense": (
        "xyzzy", "asdf ghjkl", "???", "the the the", "go go go go go", "purple monkey dishwasher", "eat the moon",
        "give to with from about", "ñandú über façade", "cast 99 on 42 with 7", "z" * 200,
        "put the small green teapot under the second stair and tell nobody in the school about it until spring",
    ),
}  # fmt: skip


def _read(console: Console, line: str) -> None:
    """Try the line as an answer to the menu, and then as anything else, without carrying it out."""
    typed = line.split()
    with suppress(Refused):
        if not console.prompt.answers(typed):
            Interpreter(console.prompt, console.commands, console.attention).read(tuple(typed))


def seconds_to_read(console: Console, line: str) -> float:
    """At a prompt that has just been shown, which remembers nothing from an earlier line."""
    console.adopt(console.game)
    console.menu.page()
    return wall_seconds(partial(_read, console, line))


def measure(effort: Effort) -> Iterator[Row]:
    campaign = load()
    consoles = (Console(by_routine(campaign, seed, WEEKS_LIVED)) for seed in range(effort.times(10)))
    timings = [seconds_to_read(console, line) for console in consoles for lines in LINES.values() for line in lines]
    slow = quantiles(timings, n=100, method="inclusive")[-1]
    yield milliseconds("Reading a typed line, 99th percentile", LINE_MS, slow)
