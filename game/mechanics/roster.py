"""Filling the school: the written characters, and classmates made up for this game."""

from collections.abc import Iterator
from random import Random
from typing import get_args

from game.content.names import NameList
from game.content.phrases import parse_pronouns, plain_words
from game.content.schema.fields import Tactics
from game.content.schema.people import Sheet
from game.content.walk import ids_in
from game.mechanics import relationships, sheets
from game.rules import checks, dice
from game.rules.dice import Chance
from game.rules.names import ATTRIBUTES, Attribute
from game.rules.tables import Tables
from game.world.person import Person
from game.world.play import Play


def _names(lists: list[NameList], seed: int, number: int, pronouns: str) -> Iterator[str]:
    local, pick = lists[(seed + number) % len(lists)], Random(seed * 10_000 + number).choice
    first = {"she": local.first_names_female, "he": local.first_names_male}.get(pronouns, local.first_names)
    for _ in range(100):
        name, family = pick(first), pick(local.last_names)
        if name.isalpha() and 3 < len(name) < 11 and len(family) < 16:
            yield f"{name} {family}"


def _fresh_name(play: Play, number: int, pronouns: str, taken: set[str]) -> str:
    """A first name that nobody has, unless the school is so large that Faker runs out."""
    names = _names(play.campaign.name_lists(), play.state.seed, number, pronouns)
    return next((name for name in names if _first(name) not in taken), f"Pupil{number}")


def arranged(scores: list[int], order: list[Attribute]) -> dict[Attribute, int]:
    """The best scores go to the attributes named first."""
    given = dict(zip(dict.fromkeys((*order, *ATTRIBUTES)), sorted(scores, reverse=True), strict=True))
    return {name: given[name] for name in ATTRIBUTES}


def spread(tables: Tables, skills: dict[str, int], points: int, wanted: list[str]) -> dict[str, int]:
    """Share points among some skills, a level at a time."""
    levels = dict(skills)
    while wanted:
        skill = min(wanted, key=lambda each: levels.get(each, tables.skill_start))
        level = levels.get(skill, tables.skill_start) + 1
        points -= checks.skill_price(tables, level)
        if points < 0 or level > tables.skill_max:
            break
        levels[skill] = level
    return levels


def _one_of(chance: Chance, names: list[str]) -> str:
    return dice.pick(chance, names) if names else ""


def _invent(play: Play, number: int, name: str, taken: set[str]) -> Person:
    """No rule depends on a name, so the dice fall the same whatever Faker says."""
    content, tables, chance = play.content, play.tables, play.crowd
    temperaments = list(content.temperaments.values())
    temperament = temperaments[(number + play.state.seed) % len(temperaments)] if temperaments else None
    pronouns = dice.weighted(chance, ("she", "he", "they"), (9, 9, 2))
    name = name or _fresh_name(play, number, pronouns, taken)
    taken.add(_first(name))
    order = [*(temperament.prizes if temperament else ()), *dice.shuffled(chance, ATTRIBUTES)]
    subject = _one_of(chance, list(content.subjects))
    sheet = Sheet(
        id="", name=name, pronouns=parse_pronouns(pronouns),
        attributes=arranged([dice.roll(chance, tables.attribute_max) for _ in ATTRIBUTES], order),
        element=dice.pick(chance, ids_in(content, "elements")),
        skills=spread(tables, {}, tables.starting_skill_points, dice.shuffled(chance, list(content.skills))[:2]),
        ranks={subject: tables.starting_study_points} if subject else {}, fear=_one_of(chance, list(content.fears)),
        familiar=_one_of(chance, list(content.familiars)), tactics=dice.pick(chance, get_args(Tactics)),
        ancestry=_one_of(chance, [trait.id for trait in content.traits.values() if trait.kind == "ancestry"]),
    )  # fmt: skip
    person = sheets.create(play, sheet, f"classmate_{number}", "student", dice.shuffled(chance, list(content.courses)))
    if temperament:
        turn = number // len(temperaments) + play.state.seed
        person.temperament = temperament.id
        person.goal = temperament.goals[turn % len(temperament.goals)] if temperament.goals else ""
        person.look = temperament.looks[turn % len(temperament.looks)] if temperament.looks else ""
    return person


def _first(name: str) -> str:
    """Names that start alike are too easily mixed up."""
    return plain_words(name.split()[0])[:4]


def admit_written(play: Play) -> list[str]:
    """Bring in every written character who is not here yet, and return their ids."""
    people, content = play.state.people, play.content
    new = [character for character in content.characters.values() if character.id not in people]
    for character in new:
        people[character.id] = sheets.create(play, character, character.id, character.role, list(content.courses))
    for character in new:
        for other, feeling in character.feelings.items():
            relationships.feel(play, people[character.id], other, feeling)
    play.gather()
    return [character.id for character in new]


def fill_school(play: Play, names: list[str]) -> None:
    """Names given are used in order, so that a recorded game does not depend on Faker's version."""
    play.rekey_crowd(1)
    admit_written(play)
    people, chance = play.state.people, play.crowd
    taken = {word[:4] for person in people.values() for word in plain_words(f"{person.name} {person.called}").split()}
    for number in range(1, play.campaign.setting.crowd + 1):
        person = _invent(play, number, names[number - 1] if number <= len(names) else "", taken)
        people[person.id] = person
    play.gather()
    for person in play.students:
        temperament = play.content.temperaments.get(person.temperament)
        for other in (dice.pick(chance, play.students) for _ in range(play.minds.first_impressions)):
            if other is not person and other.id not in person.feelings:
                grates = temperament and other.temperament in temperament.clashes
                relationships.feel(play, person, other.id, dice.roll(chance, 8) * (-1 if grates else 1))
    play.state.news.clear()


def made_up_names(play: Play) -> list[str]:
    return [person.name for person in play.students if person.id.startswith("classmate_") and not person.sheet]
