"""Completing a half-typed command with what is legal now."""

from collections.abc import Iterable
from itertools import islice

from game.console import menus
from game.console.console import Console
from game.console.lexicon import Lexicon
from game.content.phrases import folded
from game.world.events import Action

MOST = 20


def _fits(command: str, words: list[str]) -> bool:
    parts = folded(command).split()[1:]
    return all(any(part.startswith(word) for part in parts) for word in words)


def _noted(lexicon: Lexicon, actions: Iterable[Action], words: list[str]) -> dict[str, str]:
    fitting = (action for action in actions if _fits(lexicon.command(action), words))
    return {lexicon.command(action): menus.entry(lexicon, action).note for action in islice(fitting, MOST)}


def completions(console: Console, start: str) -> dict[str, str]:
    """Whole commands with their odds and costs, or their first halves while there are too many to read."""
    game, parser, lexicon = console.game, console.prompt.parser, console.prompt.lexicon
    word, space, rest = start.casefold().lstrip().partition(" ")
    usable = {name: verb for name, verb in game.verbs.items() if verb.bar(game.play) is None}
    if not space:
        return {name: "" for name in (*usable, *console.commands) if name.startswith(word)}
    verb, words = usable.get(word), folded(rest).split()
    if verb is None or not verb.slots or not all(slot.domain for slot in verb.slots):
        return {}
    if len(verb.slots) == 1 or verb.slots[1].optional:
        firsts = [(word, value, *[""] * (len(verb.slots) - 1)) for value in lexicon.spelled(verb.slots[0])]
        actions = dict.fromkeys([*verb.options(game.play), *(each for each in firsts if not game.refusal(each))])
        return _noted(lexicon, actions, words)
    halves = {value: lexicon.command((word, value)) for value in lexicon.spelled(verb.slots[0])}
    matching = [value for value, half in halves.items() if _fits(half, words)]
    if len(matching) > 1:
        return {f"{halves[value]} ": "" for value in matching[:MOST]}
    chosen = matching or [value for value, half in halves.items() if _fits(half, words[:1])]
    return _noted(lexicon, parser.completions(verb, [chosen[:MOST]]) if chosen else (), words)
