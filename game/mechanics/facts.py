"""What each name in a condition means."""

from collections.abc import Callable
from functools import lru_cache
from typing import cast

from game.content import conditions
from game.content.conditions import Clause
from game.content.index import Campaign
from game.content.timing import CLOCK_FACTS
from game.mechanics import grades, inventory, relationships, stats, tag_solutions
from game.rules.names import ATTRIBUTES, Attribute, Die, Skill
from game.world.person import Person
from game.world.play import Play

Fact = conditions.Reader[Play, Person]


def _field(name: str) -> Fact:
    return lambda play, person, key: cast(int | str, getattr(person, name))


def _mark(kind: str) -> Fact:
    return lambda play, person, key: play.state.marks.get(f"{kind}.{key}", 0)


def _clue_marks(campaign: Campaign) -> set[str]:
    return {f"clue.{name}" for name in campaign.content.clues}


def _secret_marks(campaign: Campaign) -> set[str]:
    return {f"found.{secret.id}" for thing in campaign.content.things.values() for secret in thing.secrets}


def _count(possible: Callable[[Campaign], set[str]]) -> Fact:
    """How many of some marks have been made."""
    return lambda play, person, key: sum(map(play.state.marks.__contains__, play.campaign.derived(possible)))


def _attribute(name: Attribute) -> Fact:
    return lambda play, person, key: stats.attribute(play, person, name)


def _clock(name: str) -> Fact:
    read = CLOCK_FACTS[name]
    return lambda play, person, key: read(play.content, play.now, key)


def _here(play: Play, person: Person, key: str) -> bool:
    other = play.state.people.get(key)
    return (
        other is not None
        and relationships.awake(play, other)
        and relationships.whereabouts(play, other) == person.place
    )


def _bond(play: Play, person: Person, key: str) -> int:
    """Nobody else has arrived while the player enrols."""
    other = play.state.people.get(key)
    return other.feelings.get(person.id, 0) if other else 0


_FIELDS = (
    "hp", "essence", "money", "points", "demerits", "absences", "knockouts", "place", "element", "fear", "familiar",
    "ancestry",
)  # fmt: skip
_MARKS = ("seen", "failed", "missed", "attended", "made", "clue", "found", "won", "lost", "spared", "did")

FACTS: dict[str, Fact] = {
    **{name: _field(name) for name in _FIELDS},
    **{name: _mark(name) for name in _MARKS},
    **{name: _attribute(name) for name in ATTRIBUTES},
    **{name: _clock(name) for name in CLOCK_FACTS},
    "weather": lambda play, person, key: play.state.weather,
    "ending": lambda play, person, key: play.state.ending,
    "who": lambda play, person, key: play.who,
    "standing": lambda play, person, key: grades.standing(play, person),
    "average": lambda play, person, key: grades.average(play, person),
    "friends": lambda play, person, key: len(relationships.closest(play, friendly=True)),
    "rivals": lambda play, person, key: len(relationships.closest(play, friendly=False)),
    "clues": _count(_clue_marks),
    "secrets": _count(_secret_marks),
    "spells": lambda play, person, key: len(person.spells),
    "mana": lambda play, person, key: not person.drained,
    "cared": lambda play, person, key: tag_solutions.familiar_content(play, person),
    "attribute": lambda play, person, key: stats.attribute(play, person, cast(Attribute, key)),
    "skill": lambda play, person, key: person.skills[cast(Skill, key)],
    "die": lambda play, person, key: person.dice[cast(Die, key)],
    "rank": lambda play, person, key: stats.rank(play, person, key),
    "flag": lambda play, person, key: play.state.flags.get(key, 0),
    "knows": lambda play, person, key: key in stats.known_spells(play, person),
    "has": lambda play, person, key: inventory.count(person.bag, key),
    "recipe": lambda play, person, key: key in person.recipes or play.content.recipes[key].common,
    "can": lambda play, person, key: any(tag_solutions.at_hand(play, person, key)),
    "trait": lambda play, person, key: key in person.traits or key in person.worn,
    "takes": lambda play, person, key: key in person.courses,
    "grade": lambda play, person, key: grades.grade(play, person.courses[key]) if key in person.courses else 0,
    "studied": lambda play, person, key: key in person.courses and person.courses[key].studied,
    "bond": _bond,
    "step": lambda play, person, key: play.state.steps.get(key, 0),
    "here": _here,
}


@lru_cache(maxsize=65536)
def compiled(condition: str) -> Callable[[Play, Person], bool]:
    return conditions.build(conditions.parse(condition), FACTS)


def value(play: Play, clause: Clause) -> int | str:
    """What the name in a clause stands at for the player."""
    found = FACTS[clause.fact](play, play.player, clause.key)
    return found if isinstance(found, str) else int(found)
