"""How each fact that `game.content.facts` declares is read in a game, and how an author sets it."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple, cast

from game.content import conditions
from game.content.conditions import Clause
from game.content.facts import FACTS, MOST, SAME, SUM, Fact
from game.content.index import Campaign
from game.content.schema.scripts import WORD
from game.content.timing import CLOCK_FACTS
from game.content.walk import ids_in
from game.mechanics import (
    counters,
    fight_facts,
    grades,
    inventory,
    relationships,
    rumours,
    setters,
    stats,
    tag_solutions,
    tallies,
    theories,
)
from game.rules.names import ATTRIBUTES, Attribute, Die
from game.world import values
from game.world.frames import Confrontation, Fight
from game.world.person import Person
from game.world.play import Play
from game.world.records import Tally

_MOST_CARRIED = 1000
Reader = conditions.Reader[Play, Person]


class Access(NamedTuple):
    read: Reader
    write: Callable[[Play, str, Any], object] | None = None
    """Sets it for the player, given its id and a value."""
    limits: Callable[[Play], tuple[int, int]] | None = None
    """What it may be set to, where that is not what its declaration allows."""


def _field(name: str) -> Access:
    return Access(
        lambda play, person, key: getattr(person, name), lambda play, key, value: setattr(play.player, name, value)
    )


def _tally(name: str) -> Access:
    tally = Tally(name)
    return Access(lambda play, person, key: tally.of(play, key), tally.set)


def _count(counted: str) -> Access:
    def keys(campaign: Campaign) -> set[str]:
        return set(map(Tally(counted).key, ids_in(campaign.content, FACTS[counted].ids)))

    return Access(lambda play, person, key: sum(map(play.state.marks.__contains__, play.campaign.derived(keys))))


def _declared(name: str, fact: Fact) -> Access:
    return _count(fact.counts) if fact.counts else _tally(name) if fact.kept == "tally" else _field(name)


def _attribute(name: Attribute) -> Access:
    return Access(lambda play, person, key: stats.attribute(play, person, name))


def _clock(name: str) -> Access:
    read = CLOCK_FACTS[name]
    return Access(lambda play, person, key: read(play.content, play.now, key))


def _here(play: Play, person: Person, key: str) -> bool:
    other = play.state.people.get(play.meant_by(key))
    return (
        other is not None
        and relationships.awake(play, other)
        and relationships.whereabouts(play, other) == person.place
    )


def _bond(play: Play, person: Person, key: str) -> int:
    """Nobody else has arrived while the player enrols."""
    other = play.state.people.get(play.meant_by(key))
    return other.feelings.get(person.id, 0) if other else 0


def _stories(play: Play, person: Person, key: str) -> int:
    least = int(key)
    if least and max(play.state.steps.values(), default=0) < least:
        return 0
    return sum([play.state.steps.get(each.id, 0) >= least for each in relationships.with_stories(play)])


def _role(play: Play, person: Person, key: str) -> int | str:
    """Any other fact, read of somebody else. Of a role that nobody has, it is zero."""
    name, fact, rest = conditions.about_someone(key)
    other = play.state.people.get(play.meant_by(name))
    return READERS[fact](play, other, rest) if other else 0


def _between(read: Callable[[Play, Person, Person], int]) -> Access:
    """A fact about somebody and the person that its id names."""

    def read_pair(play: Play, person: Person, key: str) -> int:
        other = play.state.people.get(play.meant_by(key))
        return read(play, person, other) if other else 0

    return Access(read_pair)


def _ahead(play: Play, person: Person, other: Person) -> int:
    return grades.standing(play, other) - grades.standing(play, person)


def _overtook(play: Play, person: Person, other: Person) -> bool:
    return _ahead(play, person, other) > 0 and grades.last_standing(play, person) > grades.last_standing(play, other)


def _did(play: Play, person: Person, key: str) -> int:
    return (play.state if person is play.player else person).marks.get(tallies.DID.key(key), 0)


def _sum(play: Play, person: Person, key: str) -> int:
    """Two flags that hold different words differ by 1, so that `flag.a == flag.b` serves for words and numbers."""
    terms, words = conditions.terms(Clause(SUM, key, "!=", 0)), play.state.words
    total = sum(sign * int(READERS[each.fact](play, person, each.key)) for sign, each in terms)
    if not total and [(sign, each.fact) for sign, each in terms] == [(1, "flag"), (-1, "flag")]:
        return int(words.get(terms[0][1].key) != words.get(terms[1][1].key))
    return total


def _same(play: Play, person: Person, key: str) -> bool:
    """Two names that both stand for nothing are not the same."""
    one, other = (READERS[each.fact](play, person, each.key) for each in map(conditions.named, key.split()))
    return bool(one) and one == other


def _hp_limits(play: Play) -> tuple[int, int]:
    return int(bool(play.within(Fight) or play.within(Confrontation))), stats.max_hp(play, play.player)


ACCESS: dict[str, Access] = {
    **{name: _declared(name, fact) for name, fact in FACTS.items() if fact.kept or fact.counts},
    **{name: _attribute(name) for name in ATTRIBUTES},
    **{name: _clock(name) for name in CLOCK_FACTS},
    **{name: Access(read) for name, read in fight_facts.READERS.items()},
    "status": Access(
        lambda play, person, key: person.statuses.get(key, 0),
        lambda play, key, value: setters.count(play.player.statuses, key, value),
        lambda play: (0, _MOST_CARRIED),
    ),
    "hp": _field("hp")._replace(limits=_hp_limits),
    "essence": _field("essence")._replace(limits=lambda play: (0, play.tables.essence_max)),
    "place": _field("place")._replace(write=setters.place),
    "familiar": _field("familiar")._replace(write=setters.familiar),
    "ancestry": _field("ancestry")._replace(write=setters.ancestry),
    "seen": _tally("seen")._replace(write=setters.seen),
    "weather": Access(
        lambda play, person, key: play.state.weather, lambda play, key, word: setattr(play.state, "weather", word)
    ),
    "ending": Access(lambda play, person, key: play.state.ending),
    "calling": Access(
        lambda play, person, key: play.state.calling, lambda play, key, word: setattr(play.state, "calling", word)
    ),
    "stories": Access(_stories),
    "who": Access(lambda play, person, key: play.who),
    "standing": Access(
        lambda play, person, key: grades.standing(play, person),
        setters.standing,
        lambda play: (1, len(play.students) + 1),
    ),
    "average": Access(lambda play, person, key: grades.average(play, person)),
    "friends": Access(lambda play, person, key: len(relationships.closest(play, True, person.id))),
    "rivals": Access(lambda play, person, key: len(relationships.closest(play, False, person.id))),
    "spells": Access(lambda play, person, key: len(person.spells)),
    "mana": Access(
        lambda play, person, key: not person.drained,
        lambda play, key, value: setattr(play.player, "drained", not value),
    ),
    "cared": Access(lambda play, person, key: tag_solutions.familiar_content(play, person), setters.cared),
    "attribute": Access(
        lambda play, person, key: stats.attribute(play, person, cast(Attribute, key)), setters.attribute
    ),
    "skill": Access(
        lambda play, person, key: person.skills[key],
        lambda play, key, value: play.player.skills.update({key: value}),
    ),
    "die": Access(lambda play, person, key: person.dice[cast(Die, key)], setters.die, lambda play: (0, MOST)),
    "rank": Access(stats.rank, setters.rank),
    "flag": Access(
        lambda play, person, key: play.state.flags.get(key, 0),
        counters.set_flag,
        lambda play: (-MOST, MOST),
    ),
    "knows": Access(lambda play, person, key: key in stats.known_spells(play, person), setters.knows),
    "has": Access(
        lambda play, person, key: inventory.count(person.bag, key), setters.has, lambda play: (0, _MOST_CARRIED)
    ),
    "recipe": Access(
        lambda play, person, key: key in person.recipes or play.content.recipes[key].common, setters.recipe
    ),
    "can": Access(lambda play, person, key: any(tag_solutions.at_hand(play, person, key))),
    "trait": Access(lambda play, person, key: key in person.traits or key in person.worn, setters.trait),
    "takes": Access(lambda play, person, key: key in person.courses, setters.takes),
    "grade": Access(
        lambda play, person, key: grades.grade(play, person.courses[key]) if key in person.courses else 0, setters.grade
    ),
    "studied": Access(lambda play, person, key: key in person.courses and person.courses[key].studied, setters.studied),
    "bond": Access(_bond, setters.bond),
    "step": Access(
        lambda play, person, key: play.state.steps.get(play.meant_by(key), 0),
        lambda play, key, value: setters.count(play.state.steps, key, value),
    ),
    "here": Access(_here, setters.here),
    "counter": Access(lambda play, person, key: values.count(play, key), setters.counter),
    "leader": Access(lambda play, person, key: values.leader(play, key), setters.leader),
    "yours": Access(values.own_counter),
    "draw": Access(
        lambda play, person, key: values.drawn(play, key), lambda play, key, word: play.state.draws.update({key: word})
    ),
    "claimed": Access(lambda play, person, key: play.state.theory.get(key, ""), setters.claimed),
    "right": Access(lambda play, person, key: theories.is_right(play, play.content.questions[key]), setters.right),
    "proved": Access(lambda play, person, key: theories.is_proved(play, play.content.questions[key]), setters.proved),
    "solved": Access(lambda play, person, key: theories.is_solved(play), setters.solved),
    "chance": Access(lambda play, person, key: values.daily_chance(play, key)),
    WORD: Access(lambda play, person, key: play.state.words.get(key, ""), counters.set_flag),
    SUM: Access(_sum),
    SAME: Access(_same),
    "role": Access(_role),
    "is": _between(lambda play, person, other: person is other),
    "made_up": Access(lambda play, person, key: person.role == "student" and not person.sheet),
    "feels": _between(lambda play, person, other: person.feelings.get(other.id, 0)),
    "feud": _between(lambda play, person, other: relationships.feuding(play, person.id, other.id)),
    "feuds": Access(lambda play, person, key: sum(person.id in pair for pair in play.state.feuds)),
    "ahead": _between(_ahead),
    "overtook": _between(_overtook),
    "climbed": Access(lambda play, person, key: grades.last_standing(play, person) - grades.standing(play, person)),
    "did": _tally("did")._replace(read=_did),
    "saw": Access(lambda play, person, key: person.marks.get(f"saw.{key}", 0)),
    "heard": Access(lambda play, person, key: person.marks.get(f"heard.{key}", 0)),
    "rumours": Access(lambda play, person, key: len(rumours.believers(play, person.id))),
    "believes": _between(lambda play, person, other: person.id in rumours.believers(play, other.id)),
    "spread": _between(
        lambda play, person, other: any(each.source == person.id for each in rumours.about(play, other.id))
    ),
}
READERS: dict[str, Reader] = {name: access.read for name, access in ACCESS.items()}


def limits(play: Play, fact: str) -> tuple[int, int]:
    """The least and the most that an author may set a number to."""
    narrower, bounds = ACCESS[fact].limits, FACTS[fact].bounds
    return narrower(play) if narrower else bounds(play.content) if bounds else (0, MOST)


@lru_cache(maxsize=65536)
def compiled(condition: str) -> Callable[[Play, Person], bool]:
    return conditions.build(conditions.parse(condition), READERS)


def value(play: Play, clause: Clause) -> int | str:
    """What the name in a clause stands at for the player."""
    found = READERS[clause.fact](play, play.player, clause.key)
    return found if isinstance(found, str) else int(found)
