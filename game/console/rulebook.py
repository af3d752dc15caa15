"""The `rules TOPIC` command: the rules in force, one short page at a time."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from msgspec.structs import asdict

from game.console.rule_pages import casting, fighting, friendship, schoolwork
from game.content.phrases import plain_words
from game.content.problems import nearest
from game.rules.books import BAMOMAKI, TEENS_ON_MANA, TITLES, Book
from game.rules.names import ATTRIBUTES, DICE
from game.rules.tables import NO_LIMIT, Tables
from game.text.page import Page, Para, Table, title
from game.world.play import Play


class Topic(NamedTuple):
    book: Book | None
    """The rulebook without which there is no such page."""
    summary: str
    write: Callable[[Play], Page]
    synonyms: str
    names: tuple[str, ...] = ()
    """Further synonyms, which may be several words long."""
    section: str = ""
    """The section of the content whose entries' names also lead here."""


def _numbers(write: Callable[[Tables], Page]) -> Callable[[Play], Page]:
    """For a page that depends on nothing but the tables."""
    return lambda play: write(play.tables)


def _house_rules(tables: Tables) -> list[tuple[str, str, str]]:
    """Each rule that a pack has changed: its key, its value and the default."""
    defaults = asdict(Tables())
    changed = [(key, value) for key, value in asdict(tables).items() if value != defaults[key]]
    return [(key, _setting(value), f"usually {_setting(defaults[key])}") for key, value in changed]


def _setting(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key}: {each}" for key, each in value.items()) or "none"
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
    "attributes": Topic(
        BAMOMAKI, "what your scores do", _numbers(schoolwork.attributes), "stats scores hp health", ATTRIBUTES
    ),
    "checks": Topic(
        BAMOMAKI, "rolling a d20", _numbers(schoolwork.checks), "rolls rolling modifiers difficulty targets d20"
    ),
    "elements": Topic(BAMOMAKI, "what is weak to what", fighting.elements, "weaknesses attune", section="elements"),
    "skills": Topic(BAMOMAKI, "using and training them", schoolwork.skills, "training points", section="skills"),
    "chores": Topic(BAMOMAKI, "everyday uses of skills", schoolwork.chores, "forage foraging tend heal infuse summon"),
    "rerolls": Topic(
        BAMOMAKI, "second tries, and obstacles", schoolwork.rerolls, "exhaustion exhausted obstacles tags"
    ),
    "time": Topic(None, "blocks, rest and curfew", schoolwork.time, "blocks days rest sleep curfew night"),
    "classes": Topic(None, "what happens in a lesson", schoolwork.classes, "lessons studying attend"),
    "grades": Topic(
        None, "marks, absence and demerits", schoolwork.grades, "marks exams demerits detention attendance"
    ),
    "friends": Topic(
        None, "making and keeping them", friendship.friends,
        "friendships bonds relationships feelings classmates visits visiting gifts presents",
    ),
    "learning": Topic(
        BAMOMAKI, "practising a spell", _numbers(schoolwork.learning), "spells practise practice keywords rating"
    ),
    "design": Topic(BAMOMAKI, "inventing a spell", schoolwork.design, "components personal designing potency"),
    "movement": Topic(
        BAMOMAKI, "crossing the grid", _numbers(fighting.movement),
        "move moving running jumping grid maps hazards water",
    ),
    "turns": Topic(
        BAMOMAKI, "order and action points", _numbers(fighting.turns), "ap actions initiative rounds flee yield",
        ("action points",),
    ),
    "attacks": Topic(
        BAMOMAKI, "hitting, dodging and damage", _numbers(fighting.attacks),
        "combat fights fighting damage dodge dodging cover crits critical throwing defence defense duels wards",
    ),
    "equipment": Topic(
        BAMOMAKI, "your kit, and money", _numbers(fighting.equipment),
        "items kit gear inventory cards deck familiar bracelet wand books money shop garden",
    ),
    "weight": Topic(
        BAMOMAKI, "what you can carry", fighting.weight, "carrying burdened overloaded encumbrance trunk conjured"
    ),
    "statuses": Topic(
        BAMOMAKI, "what each does, and what ends it", fighting.statuses, "conditions", section="statuses"
    ),
    "dice": Topic(TEENS_ON_MANA, "your skill dice", casting.dice, "die critmax exploding", DICE),
    "casts": Topic(
        TEENS_ON_MANA, "rolling a skill die", _numbers(casting.casts),
        "casting bands outcomes reactions reacting dc", ("take time",),
    ),
    "essence": Topic(TEENS_ON_MANA, "rescuing a cast", _numbers(casting.essence), "help borrow spend"),
    "improvising": Topic(
        TEENS_ON_MANA, "magic made up on the spot", casting.improvising, "improvise improvised magic charms"
    ),
    "confrontations": Topic(
        TEENS_ON_MANA, "conflict without a map", casting.confrontations, "contests scuffles riposte chases hurts"
    ),
    "fear": Topic(TEENS_ON_MANA, "what frightens you", casting.fear, "fears phobias dread afraid"),
    "ranks": Topic(
        TEENS_ON_MANA, "subjects and study points", _numbers(casting.ranks), "subjects investing", ("study points",)
    ),
    "crafting": Topic(
        None, "potions, enchantments and contraptions", casting.crafting,
        "recipes potions brewing ingredients contraptions canisters enchanting druidism artificery mana",
    ),
    "quality": Topic(None, "better work, or easier", casting.quality, "aim substitutes enlist"),
    "traits": Topic(None, "ancestries, perks and curses", casting.traits, "ancestry ancestries perks"),
    "house": Topic(
        None, "where this campaign departs from the books", _numbers(_house), "changes", ("house rules",)
    ),
}  # fmt: skip


def _topics(play: Play) -> dict[str, Topic]:
    return {name: topic for name, topic in TOPICS.items() if play.books.has(topic.book)}


def _words(play: Play) -> dict[str, str]:
    """Every word that leads to a topic, with the campaign's own skills, elements and statuses."""
    topics = _topics(play)
    listing = {name: getattr(play.content, topic.section) for name, topic in topics.items() if topic.section}
    entries = ((name, entry) for name, section in listing.items() for entry in section.values())
    own = {plain_words(word): name for name, entry in entries for word in (entry.id, entry.name)}
    synonyms = {word: name for name, topic in topics.items() for word in (*topic.synonyms.split(), *topic.names)}
    return own | synonyms | {name: name for name in topics}


def topic_named(play: Play, names: Iterable[str]) -> str:
    """The topic that the first of some whole words or names leads to, if any does."""
    words = _words(play)
    return next((words[each] for name in names for each in (name, f"{name}s") if each in words), "")


def _meant(words: dict[str, str], word: str) -> list[str]:
    """The topics a word could name: by the whole of a name or synonym, else the start of a name, else of a synonym."""
    if word in words:
        return [words[word]]
    named = [name for name in TOPICS if name in words and name.startswith(word)]
    return named or list(dict.fromkeys(name for known, name in words.items() if known.startswith(word)))


def _contents(play: Play) -> Page:
    tables, alone = play.tables, play.books.alone
    systems = f"the tabletop system {TITLES[alone]}" if alone else "two tabletop systems, Bamomaki and Teens on Mana"
    house = ", ".join(f"{key} {value}" for key, value, _ in _house_rules(tables)) or "none"
    return [
        title("The rules"),
        Table([(name, topic.summary) for name, topic in _topics(play).items()], ("option",)),
        Para("Type `rules` and a topic, such as `rules classes`. The numbers shown include any house rules.", "tip"),
        Para(f"House rules: {house}."),
        Para(f"This campaign plays by {systems}.", "dim"),
    ]


def page(play: Play, topic: str) -> Page:
    """A topic's page. An empty, unknown or ambiguous topic gets the list of topics."""
    words, asked = _words(play), plain_words(topic)[:60]
    if not asked:
        return _contents(play)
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
    return [*_contents(play), Para(f"There is no page called '{asked}'.{hint}", "error")]
