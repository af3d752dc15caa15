"""A classmate's answers to the questions that the player would be asked."""

from collections.abc import Sequence
from typing import Any, TypeVar

from game.activities.scene import scenes
from game.content.index import DECLINE
from game.content.schema.people import Temperament
from game.content.schema.scripts import Choice, Reply
from game.mechanics import rolls
from game.rules import dice
from game.world.events import Roll
from game.world.frames import SceneFrame, Test
from game.world.person import Person
from game.world.play import Play

PLAIN = Temperament(id="", name="plain")
_STUDY_AS_INTELLECT = 4
Answer = TypeVar("Answer", Choice, Reply)
Option = tuple[str, Choice]
"""The words of a choice's label, and the choice."""


def temperament(play: Play, person: Person) -> Temperament:
    return play.content.temperaments.get(person.temperament, PLAIN)


def _aim(play: Play, person: Person) -> int:
    character = play.content.characters.get(person.sheet)
    return character.aims_for if character else 0


def contends(play: Play, person: Person) -> bool:
    """Whether they are playing for a place: by nature, or because they were near the top of the last rankings."""
    return person.id in play.state.ranking[: play.minds.contenders] or _aim(play, person) > 0


def is_catching_up(play: Play, person: Person) -> bool:
    """Whether the last rankings put them below the place that they aim for, and they have a course left to study."""
    aim, ranking = _aim(play, person), play.state.ranking
    behind = aim and ranking and person.id not in ranking[:aim]
    return bool(behind) and not all(record.studied for record in person.courses.values())


def persists(play: Play, person: Person) -> bool:
    """Their answer to "reroll?", "spend essence?" and "take the extra task?"."""
    play.npc_decisions += 1
    return play.crowd() * 100 < temperament(play, person).grit or contends(play, person)


def takes_time(play: Play, person: Person, test: Test) -> bool:
    play.npc_decisions += 1
    return rolls.better_slow(play, person, test)


def essence_for(play: Play, person: Person, roll: Roll) -> int:
    """What they add to a cast: all that a failure needs, or nothing."""
    needed = rolls.shortfall(play, roll)
    return needed if 0 < needed <= person.essence and persists(play, person) else 0


def knows_answer(play: Play, person: Person, course: str, chance: dice.Chance) -> bool:
    """Whether they work a question out, by their Intellect and by whether they studied."""
    studied = course in person.courses and person.courses[course].studied
    return chance() * 100 < play.minds.wits_percent * (person.attributes["intellect"] + _STUDY_AS_INTELLECT * studied)


def answer(play: Play, person: Person, answers: Sequence[Answer], course: str) -> Answer:
    """A right answer if they know it, and otherwise a guess."""
    play.npc_decisions += 1
    right = [each for each in answers if each.right] if knows_answer(play, person, course, play.crowd) else []
    return dice.pick(play.crowd, right or answers)


def _chance(play: Play, person: Person, frame: SceneFrame, choice: Choice) -> float:
    return round(scenes.chance(play, person, choice, scenes.first_way(play, person, choice, frame), frame), 6)


def _expected_marks(play: Play, person: Person, frame: SceneFrame, choice: Choice) -> float:
    won, lost = choice.passed.marks if choice.passed else 0, choice.failed.marks if choice.failed else 0
    if won == lost:
        return choice.marks + lost
    return round(choice.marks + lost + _chance(play, person, frame, choice) * (won - lost), 6)


def _approach(play: Play, person: Person, frame: SceneFrame, options: list[Option]) -> Option:
    """One that suits their manner. A contender looks only at those worth most marks."""
    if contends(play, person):
        marks = [_expected_marks(play, person, frame, choice) for _, choice in options]
        most = max(marks)
        options = [option for option, worth in zip(options, marks, strict=True) if worth == most]
    manners: dict[Any, int] = temperament(play, person).manners
    return dice.weighted(play.crowd, options, [manners.get(choice.manner, 1) for _, choice in options])


def _likeliest(play: Play, person: Person, frame: SceneFrame, options: list[Option]) -> Option:
    """The first of those with the best chance."""
    best, best_chance = options[0], -1.0
    for option in options:
        if (chance := _chance(play, person, frame, option[1])) > best_chance:
            best, best_chance = option, chance
        if chance == 1:
            break
    return best


def choose(play: Play, person: Person, frame: SceneFrame, options: list[Option]) -> Option:
    """Their pick of the open choices in a lesson or an exam."""
    if len(options) == 1:
        return options[0]
    if options[-1][1] is DECLINE:
        return options[0] if persists(play, person) else options[-1]
    if scenes.is_puzzle(play, frame):
        course = (play.content.lessons.get(frame.id) or play.content.exams[frame.id]).course
        picked = answer(play, person, [choice for _, choice in options], course)
        return next(option for option in options if option[1] is picked)
    play.npc_decisions += 1
    return (_likeliest if frame.section == "exams" else _approach)(play, person, frame, options)
