"""Completing a half-typed command with what is legal now."""

from game.console.console import Console
from game.content.phrases import folded

MOST = 20


def _fits(command: str, words: list[str]) -> bool:
    parts = folded(command).split()[1:]
    return all(any(part.startswith(word) for part in parts) for word in words)


def completions(console: Console, start: str) -> list[str]:
    """Whole commands, or their first halves while there are too many to read."""
    game, parser, lexicon = console.game, console.prompt.parser, console.prompt.lexicon
    word, space, rest = start.casefold().lstrip().partition(" ")
    usable = {name: verb for name, verb in game.verbs.items() if verb.bar(game.play) is None}
    if not space:
        return [name for name in (*usable, *console.commands) if name.startswith(word)]
    verb, words = usable.get(word), folded(rest).split()
    if verb is None or not verb.slots or not all(slot.domain for slot in verb.slots):
        return []
    if len(verb.slots) == 1 or verb.slots[1].optional:
        firsts = [(word, value, *[""] * (len(verb.slots) - 1)) for value in lexicon.spelled(verb.slots[0])]
        actions = dict.fromkeys([*verb.options(game.play), *(each for each in firsts if not game.refusal(each))])
        return [command for command in map(lexicon.command, actions) if _fits(command, words)][:MOST]
    halves = {value: lexicon.command((word, value)) for value in lexicon.spelled(verb.slots[0])}
    matching = [value for value, half in halves.items() if _fits(half, words)]
    if len(matching) > 1:
        return [f"{halves[value]} " for value in matching][:MOST]
    chosen = matching or [value for value, half in halves.items() if _fits(half, words[:1])]
    wholes = (lexicon.command(action) for action in parser.completions(verb, [chosen[:MOST]])) if chosen else ()
    return [command for command in wholes if _fits(command, words)][:MOST]
