"""Classmates in class: the same lesson, the same dice and the same rewards as the player, with nothing narrated."""

from collections.abc import Sequence

from game.content.schema.people import Temperament
from game.content.schema.scripts import Choice, Exam, Lesson, Step
from game.rules import dice
from game.school import effects, lessons, means, rolls, scenes
from game.school.effects import Setting
from game.school.play import Play
from game.world.events import Roll
from game.world.frames import Test
from game.world.person import Person

PLAIN = Temperament(id="", name="plain")


def temperament(play: Play, person: Person) -> Temperament:
    return play.content.temperaments.get(person.temperament, PLAIN)


def attempt(play: Play, person: Person, test: Test) -> Roll:
    """A classmate's roll, with their own answers to the questions that the player would be asked."""
    chance = play.crowd
    if test.rule == "cast":
        play.npc_decisions += rolls.may_take_time(test)
        roll = rolls.throw(play, person, test, chance, rolls.better_slow(play, person, test))
        if not roll.success and rolls.shortfall(play, roll) <= person.essence:
            play.npc_decisions += 1
            if chance() * 100 < temperament(play, person).grit:
                rolls.boost(play, roll, person, rolls.shortfall(play, roll))
    else:
        roll = rolls.throw(play, person, test, chance)
        if not roll.success and rolls.chance(play, person, test):
            play.npc_decisions += 1
            if chance() * 100 < temperament(play, person).grit:
                roll = rolls.reroll(play, person, test, chance)
    rolls.settle(play, person, test, roll)
    return roll


def try_to_learn(play: Play, person: Person, spell: str) -> bool:
    return rolls.throw(play, person, rolls.learn_test(play, spell), play.crowd).success


def _open(play: Play, person: Person, choices: Sequence[Choice]) -> list[Choice]:
    return [choice for choice in choices if play.holds(choice.when, person) and not scenes.lock(play, person, choice)]


def _take(play: Play, setting: Setting, choice: Choice) -> tuple[bool, int]:
    """Whether a choice passed, and the focus it brought."""
    person, passed = setting.person, True
    way = scenes.ways(play, person, choice)[0] if choice.tag else ""
    if way and way != means.IMPROVISE:
        means.employ(play, person, way, choice.tag)
    effects.affect(play, setting, choice)
    if way == means.IMPROVISE:
        passed = attempt(play, person, scenes.improvisation(play, person, choice)).success
    if passed and choice.check:
        passed = attempt(play, person, scenes.check_of(play, choice)).success
    branch = choice.passed if passed else choice.failed
    effects.affect(play, setting, branch)
    return passed, choice.focus + (branch.focus if branch else 0)


def _approach(play: Play, setting: Setting, step: Step) -> int:
    choices = _open(play, setting.person, step.choices)
    if not choices:
        return 0
    manners = temperament(play, setting.person).manners
    play.npc_decisions += len(choices) > 1
    chosen = dice.weighted(play.crowd, choices, [manners.get(c.manner, 1) if c.manner else 1 for c in choices])
    return _take(play, setting, chosen)[1]


def take_lesson(play: Play, setting: Setting, lesson: Lesson) -> None:
    person = setting.person
    record, successes, focus = person.courses[lesson.course], 0, 0
    practising = False
    if lesson.spell and lesson.spell not in person.spells:
        practising = not try_to_learn(play, person, lesson.spell)
        effects.learn(play, person, lesson.spell)
    for number, beat in enumerate(lesson.checks):
        if number == lessons.APPROACH_AFTER and lesson.approach:
            focus += _approach(play, setting, lesson.approach)
        passed = attempt(play, person, lessons.lesson_test(play, record, focus)).success
        successes += passed
        outcome = (None if practising else beat.passed) if passed else beat.failed
        if outcome:
            effects.affect(play, setting, outcome)
            focus += outcome.focus
    if lesson.extra and not practising and _open(play, person, (lesson.extra,)):
        play.npc_decisions += 1
        if play.crowd() * 100 < temperament(play, person).grit:
            _take(play, setting, lesson.extra)
    effects.affect(play, setting, lesson.closing)
    lessons.record_lesson(play, person, lesson, successes)


def sit_exam(play: Play, setting: Setting, exam: Exam) -> None:
    person, solved = setting.person, 0

    def odds(choice: Choice) -> float:
        return round(scenes.chance(play, person, choice, scenes.ways(play, person, choice)[0] if choice.tag else ""), 6)

    for task in exam.tasks.values():
        if choices := _open(play, person, task.choices):
            play.npc_decisions += len(choices) > 1
            solved += _take(play, setting, max(choices, key=odds))[0]
    effects.affect(play, setting, exam.passed if lessons.record_exam(person, exam, solved) else exam.failed)
