"""The `rules TOPIC` command: the rules in force, one short page at a time."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from msgspec.structs import asdict

from game.console.rule_pages import casting, fighting, schoolwork
from game.content.phrases import plain_words
from game.content.problems import nearest
from game.rules.names import ATTRIBUTES, DICE
from game.rules.tables import NO_LIMIT, Tables
from game.text.page import Page, Para, Table, title
from game.world.play import Play


class Topic(NamedTuple):
    summary: str
    write: Callable[[Play], Page]
    synonyms: tuple[str, ...]
    section: str = ""
    """The section of the content whose entries' names also lead here."""


def _topic(summary: str, write: Callable[[Tables], Page], synonyms: str, names: Iterable[str] = ()) -> Topic:
    return Topic(summary, lambda play: write(play.tables), (*synonyms.split(), *map(plain_words, names)))


def _house_rules(tables: Tables) -> list[tuple[str, str, str]]:
    """Each rule that a pack has changed: its key, its value and the default."""
    defaults = asdict(Tables())
    changed = [(key, value) for key, value in asdict(tables).items() if value != defaults[key]]
    return [(key, _setting(value), f"usually {_setting(defaults[key])}") for key, value in changed]


def _setting(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {each}" for key, each in value.items()) or "none"
    if isinstance(value, bool):
        return "on" if value else "off"
    return "no limit" if value == NO_LIMIT else str(value)


def _house(tables: Tables) -> Page:
    tip = Para("A pack sets them in its `rules:` section.", "tip")
    if not (rows := _house_rules(tables)):
        return [Para("This campaign has no house rules: it plays by the books."), tip]
    return [
        Para("This campaign changes these rules, and the other pages follow suit."),
        Table(rows, ("", "", "dim")),
        tip,
    ]


TOPICS = {
    "attributes": _topic("what your scores do", schoolwork.attributes, "stats scores hp health", ATTRIBUTES),
    "checks": _topic("rolling a d20", schoolwork.checks, "rolls rolling modifiers difficulty targets d20"),
    "elements": Topic("what is weak to what", fighting.elements, ("weaknesses", "attune"), "elements"),
    "skills": Topic("using and training them", schoolwork.skills, ("training", "points"), "skills"),
    "chores": Topic(
        "everyday uses of skills", schoolwork.chores, ("forage", "foraging", "tend", "heal", "infuse", "summon")
    ),
    "rerolls": _topic("second tries, and obstacles", schoolwork.rerolls, "exhaustion exhausted obstacles tags"),
    "time": _topic("blocks, rest and curfew", schoolwork.time, "blocks days rest sleep curfew night"),
    "classes": _topic("what happens in a lesson", schoolwork.classes, "lessons studying attend"),
    "grades": _topic("marks, absence and demerits", schoolwork.grades, "marks exams demerits detention attendance"),
    "learning": _topic("practising a spell", schoolwork.learning, "spells practise practice keywords rating"),
    "design": _topic("inventing a spell", schoolwork.design, "components personal designing potency"),
    "movement": _topic("crossing the grid", fighting.movement, "move moving running jumping grid maps hazards water"),
    "turns": _topic(
        "order and action points", fighting.turns, "ap actions initiative rounds flee yield", ["action points"]
    ),
    "attacks": _topic(
        "hitting, dodging and damage", fighting.attacks,
        "combat fights fighting damage dodge dodging cover crits critical throwing defence defense duels wards",
    ),
    "equipment": _topic(
        "your kit, and money", fighting.equipment,
        "items kit gear inventory cards deck familiar bracelet wand books money shop garden",
    ),
    "weight": _topic("what you can carry", fighting.weight, "carrying burdened overloaded encumbrance trunk conjured"),
    "statuses": Topic("what each does, and what ends it", fighting.statuses, ("conditions",), "statuses"),
    "dice": _topic("your skill dice", casting.dice, "die critmax exploding", DICE),
    "casts": _topic(
        "rolling a skill die", casting.casts, "casting bands outcomes reactions reacting dc", ["take time"]
    ),
    "essence": _topic("rescuing a cast", casting.essence, "help borrow spend"),
    "improvising": _topic("magic made up on the spot", casting.improvising, "improvise improvised magic charms"),
    "confrontations": _topic("conflict without a map", casting.confrontations, "contests scuffles riposte chases"),
    "fear": _topic("what frightens you", casting.fear, "fears phobias dread afraid"),
    "ranks": _topic("subjects and study points", casting.ranks, "subjects investing", ["study points"]),
    "crafting": _topic(
        "potions, enchantments and contraptions", casting.crafting,
        "recipes potions brewing ingredients contraptions canisters enchanting druidism artificery mana",
    ),
    "traits": _topic("ancestries, perks and curses", casting.traits, "ancestry ancestries perks"),
    "house": _topic("where this campaign departs from the books", _house, "changes", ["house rules"]),
}  # fmt: skip

_WORDS = {word: name for name, topic in TOPICS.items() for word in topic.synonyms} | {name: name for name in TOPICS}


def _words(play: Play) -> dict[str, str]:
    """Every word that leads to a topic, with the campaign's own skills, elements and statuses."""
    listing = {name: getattr(play.content, topic.section) for name, topic in TOPICS.items() if topic.section}
    entries = ((name, entry) for name, section in listing.items() for entry in section.values())
    return {plain_words(word): name for name, entry in entries for word in (entry.id, entry.name)} | _WORDS


def _meant(words: dict[str, str], word: str) -> list[str]:
    """The topics a word could name: by the whole of a name or synonym, else the start of a name, else of a synonym."""
    if word in words:
        return [words[word]]
    named = [name for name in TOPICS if name.startswith(word)]
    return named or list(dict.fromkeys(name for known, name in words.items() if known.startswith(word)))


def _contents(tables: Tables) -> Page:
    house = ", ".join(f"{key} {value}" for key, value, _ in _house_rules(tables)) or "none"
    return [
        title("The rules"),
        Table([(name, topic.summary) for name, topic in TOPICS.items()], ("option",)),
        Para("Type `rules` and a topic, such as `rules essence`. The numbers shown include any house rules.", "tip"),
        Para(f"House rules: {house}."),
        Para("Spellterm plays by two tabletop systems, Bamomaki and Teens on Mana.", "dim"),
    ]


def page(play: Play, topic: str) -> Page:
    """A topic's page. An empty, unknown or ambiguous topic gets the list of topics."""
    tables, words, asked = play.tables, _words(play), plain_words(topic)[:60]
    if not asked:
        return _contents(tables)
    found = (
        _meant(words, asked)
        or _meant(words, asked.removesuffix("s"))
        or [words[w] for w in asked.split() if w in words][-1:]
    )
    if len(found) == 1:
        return [title(f"Rules: {found[0]}"), *TOPICS[found[0]].write(play)]
    if not found and (close := nearest(asked, words)):
        found = [words[close]]
    hint = f" Did you mean {' or '.join(f'`rules {name}`' for name in found)}?" if found else ""
    return [*_contents(tables), Para(f"There is no page called '{asked}'.{hint}", "error")]
