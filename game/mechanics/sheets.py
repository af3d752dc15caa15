"""From a written sheet to a person in play, and back."""

from typing import Literal

from msgspec.structs import replace

from game.content.books import absent_keys
from game.content.grammar import first_name
from game.content.index import Campaign
from game.content.schema.people import Character, Creature, Sheet
from game.content.schema.school import Course
from game.mechanics import effects, inventory, stats
from game.rules import casts
from game.rules.names import ATTRIBUTES
from game.world.person import Held, Person, Record
from game.world.play import Play

ORDINARY = 10


def clash(one: Course, other: Course) -> bool:
    return one is not other and any(meeting in other.meets for meeting in one.meets)


def timetable(campaign: Campaign, electives: tuple[str, ...], fill: list[str]) -> list[str]:
    """The core courses, the electives that fit, and then as many of `fill` as there is room for."""
    courses = campaign.content.courses
    chosen = [course for course in courses.values() if course.core]
    room = len(chosen) + campaign.setting.electives
    for course in (courses[name] for name in dict.fromkeys((*electives, *fill))):
        wanted = len(chosen) < room or course.id in electives
        if wanted and not course.core and not any(clash(course, taken) for taken in chosen):
            chosen.append(course)
    return [course.id for course in chosen]


def enrol(play: Play, course: str) -> None:
    """Put a course on the player's timetable, in place of any elective that it clashes with or has no room beside."""
    taken, courses = play.player.courses, play.content.courses
    if course not in taken:
        kept = timetable(play.campaign, (course,), [name for name in taken if not courses[name].core])
        play.player.courses = {name: taken.get(name) or Record() for name in dict.fromkeys((*kept, course))}


def bare(
    campaign: Campaign, sheet: Sheet, name: str, role: Literal["player", "student", "staff", "creature"]
) -> Person:
    """A person with a sheet's numbers and nothing else yet."""
    tables = campaign.tables
    attributes = {each: sheet.attributes.get(each, ORDINARY) for each in ATTRIBUTES}
    person = Person(
        id=name, role=role, name=sheet.name, called=first_name(sheet.name), pronouns=sheet.pronouns,
        attributes=attributes,
        skills={skill: sheet.skills.get(skill, tables.skill_start) for skill in campaign.content.skills},
        dice=casts.suggested_dice(tables, attributes) | sheet.dice, study=dict(sheet.ranks), element=sheet.element,
        fear=sheet.fear, familiar=sheet.familiar, ancestry=sheet.ancestry, tactics=sheet.tactics,
        recipes=list(sheet.recipes), place=campaign.setting.start or campaign.home,
        essence=min(tables.starting_essence if sheet.essence is None else sheet.essence, tables.essence_max),
    )  # fmt: skip
    if not campaign.books.teens_on_mana:
        person.essence = 0
    if "/" not in person.pronouns:
        person.pronouns = "they/them/their"
    if sheet.familiar:
        person.familiar_name = sheet.familiar_name or campaign.content.familiars[sheet.familiar].pet_name
    if isinstance(sheet, Character):
        person.sheet, person.called = sheet.id, sheet.goes_by
        person.temperament, person.goal = sheet.temperament, sheet.goal
    elif isinstance(sheet, Creature):
        person.sheet, person.called = sheet.id, sheet.name
        person.fixed_hp, person.weapon = sheet.hp, sheet.weapon
    return person


def furnish(play: Play, person: Person, sheet: Sheet, fill: list[str]) -> Person:
    """Add traits, spells, belongings and a timetable. A student too weak for the kit leaves the books behind."""
    told = len(play.events)
    for trait in (sheet.ancestry, *sheet.traits) if sheet.ancestry else sheet.traits:
        stats.gain_trait(play, person, trait)
    play.state.designs |= {design.id: design for design in sheet.designs}
    for spell in (*sheet.spells, *(design.id for design in sheet.designs)):
        effects.learn(play, person, spell)
    enrolled = person.role in ("player", "student")
    kit = [item for item in play.campaign.setting.kit if item not in sheet.items] if enrolled else []
    for item in (*kit, *sheet.items):
        inventory.add(person, Held(item))
    if enrolled:
        person.money = play.tables.starting_money
        person.courses = {course: Record() for course in timetable(play.campaign, sheet.electives, fill)}
        books = [held for held in person.bag if play.content.items[held.item].role == "books"]
        if inventory.burden(play, person) != "free":
            person.bag, person.trunk = [held for held in person.bag if held not in books], books
    person.hp = stats.max_hp(play, person)
    del play.events[told:]
    return person


def create(
    play: Play, sheet: Sheet, name: str, role: Literal["student", "staff", "creature"], fill: list[str]
) -> Person:
    return furnish(play, bare(play.campaign, sheet, name, role), sheet, fill)


def export(play: Play, person: Person) -> Sheet:
    """The sheet that would bring this character to another game."""
    designs = play.state.designs
    whole = Sheet(
        id=person.id, name=person.name, pronouns=person.pronouns, attributes=dict(person.attributes),
        element=person.element, skills=dict(person.skills), dice=dict(person.dice), ranks=dict(person.study),
        essence=person.essence, fear=person.fear, familiar=person.familiar, familiar_name=person.familiar_name or None,
        ancestry=person.ancestry, traits=tuple(name for name in person.traits if name != person.ancestry),
        spells=tuple(name for name in person.spells if name not in designs),
        designs=tuple(designs[name] for name in person.spells if name in designs), recipes=tuple(person.recipes),
        items=tuple(held.item for held in person.bag + person.trunk if not held.expires for _ in range(held.count)),
        electives=tuple(name for name in person.courses if not play.content.courses[name].core), tactics=person.tactics,
    )  # fmt: skip
    blank = Sheet(id="", name="")
    return replace(whole, **{key: getattr(blank, key) for key in absent_keys(play.books, Sheet)})
