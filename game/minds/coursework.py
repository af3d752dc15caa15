"""Classmates in class: the same lesson, the same dice and the same rewards as the player, with nothing narrated."""

from collections.abc import Sequence

from game.content.schema.people import Temperament
from game.content.schema.scripts import Choice, Exam, Lesson, Step
from game.rules import checks, dice, odds
from game.school import effects, lessons, means, rolls, scenes
from game.school.effects import Setting
from game.school.play import Play
from game.world.events import Roll
from game.world.frames import Test
from game.world.person import Person

PLAIN = Temperament(id="", name="plain")


def temperament(play: Play, person: Person) -> Temperament:
    return play.content.temperaments.get(person.temperament, PLAIN)


def contends(play: Play, person: Person) -> bool:
    """Whether they were near enough the top of the last rankings to be playing for first place."""
    return person.id in play.state.ranking[: play.minds.contenders]


def _persists(play: Play, person: Person) -> bool:
    """Their answer to "reroll?", "spend essence?" and "take the extra task?"."""
    play.npc_decisions += 1
    return play.crowd() * 100 < temperament(play, person).grit or contends(play, person)


def attempt(play: Play, person: Person, test: Test) -> Roll:
    """A classmate's roll, with their own answers to the questions that the player would be asked."""
    chance = play.crowd
    if test.rule == "cast":
        play.npc_decisions += rolls.may_take_time(test)
        roll = rolls.throw(play, person, test, chance, rolls.better_slow(play, person, test))
        if not roll.success and (needed := rolls.shortfall(play, roll)) <= person.essence and _persists(play, person):
            rolls.boost(play, roll, person, needed)
    else:
        roll = rolls.throw(play, person, test, chance)
        if not roll.success and rolls.chance(play, person, test) and _persists(play, person):
            roll = rolls.reroll(play, person, test, chance)
    rolls.settle(play, person, test, roll)
    return roll


def check_total(play: Play, person: Person, rested: int, target: int) -> int:
    """`attempt` for an attribute check whose bonus is already known."""
    total = rolls.unrecorded(play, person, rested, play.crowd)
    if not checks.passes(total, target) and odds.check(rested, target) and _persists(play, person):
        total = rolls.unrecorded(play, person, rested, play.crowd)
        person.exhausted = True
    return total


def try_to_learn(play: Play, person: Person, spell: str) -> bool:
    return rolls.throw(play, person, rolls.learn_test(play, spell), play.crowd).success


def _open(play: Play, person: Person, choices: Sequence[Choice]) -> list[Choice]:
    return [
        choice
        for choice in choices
        if (not choice.when or play.holds(choice.when, person)) and not scenes.lock(play, person, choice)
    ]


def _take(play: Play, setting: Setting, choice: Choice, way: str) -> tuple[bool, int]:
    """Whether a choice passed, and the focus it brought."""
    person, passed = setting.person, True
    if way and way != means.IMPROVISE:
        means.employ(play, person, way, choice.tag)
    effects.affect(play, setting, choice)
    if way == means.IMPROVISE:
        passed = attempt(play, person, scenes.improvisation(play, person, choice)).success
    if passed and choice.check:
        passed = attempt(play, person, scenes.check_of(play, choice)).success
    branch = choice.passed if passed else choice.failed
    if branch is None:
        return passed, choice.focus
    effects.affect(play, setting, branch)
    return passed, choice.focus + branch.focus


def _expected_marks(play: Play, person: Person, choice: Choice) -> float:
    won, lost = (branch.marks if branch else 0 for branch in (choice.passed, choice.failed))
    chance = scenes.chance(play, person, choice, scenes.first_way(play, person, choice)) if won != lost else 0
    return round(choice.marks + lost + chance * (won - lost), 6)


def _approach(play: Play, setting: Setting, step: Step) -> int:
    person = setting.person
    choices = _open(play, person, step.choices)
    if not choices:
        return 0
    play.npc_decisions += len(choices) > 1
    if contends(play, person):
        marks = [_expected_marks(play, person, choice) for choice in choices]
        most = max(marks)
        choices = [choice for choice, worth in zip(choices, marks, strict=True) if worth == most]
    manners = temperament(play, person).manners
    chosen = dice.weighted(play.crowd, choices, [manners.get(c.manner, 1) if c.manner else 1 for c in choices])
    return _take(play, setting, chosen, scenes.first_way(play, person, chosen))[1]


def _make_checks(play: Play, setting: Setting, lesson: Lesson, practising: bool) -> tuple[int, int]:
    """The number passed and their credit. The bonus is worked out afresh only when it could have changed."""
    person, successes, credit, focus, stale = setting.person, 0, 0, 0, True
    for number, beat in enumerate(lesson.checks):
        if number == lessons.APPROACH_AFTER and lesson.approach:
            focus, stale = focus + _approach(play, setting, lesson.approach), True
        if stale:
            test = lessons.lesson_test(play, person.courses[lesson.course], focus)
            rested, stale = rolls.rested_bonus(play, person, test), False
        total = check_total(play, person, rested, test.target)
        credit += checks.credit(play.tables, total)
        if checks.passes(total, test.target):
            successes += 1
            outcome = None if practising else beat.passed
        else:
            outcome = beat.failed
        if outcome and (effects.affect(play, setting, outcome) or outcome.focus):
            focus, stale = focus + outcome.focus, True
    return successes, credit


def take_lesson(play: Play, setting: Setting, lesson: Lesson) -> None:
    person, practising, extra = setting.person, False, lesson.extra
    if lesson.spell and lesson.spell not in person.spells:
        practising = not try_to_learn(play, person, lesson.spell)
        effects.learn(play, person, lesson.spell)
    successes, credit = _make_checks(play, setting, lesson, practising)
    if extra and not practising and _open(play, person, (extra,)) and _persists(play, person):
        _take(play, setting, extra, scenes.first_way(play, person, extra))
    lessons.record_lesson(play, person, lesson, successes, credit)
    effects.affect(play, setting, lesson.closing)


def _likeliest(play: Play, person: Person, choices: list[Choice]) -> tuple[Choice, str]:
    """The first of the choices with the best chance, and the means to it."""
    best, best_chance = (choices[0], ""), -1.0
    for choice in choices:
        way = scenes.first_way(play, person, choice)
        chance = round(scenes.chance(play, person, choice, way), 6)
        if chance > best_chance:
            best, best_chance = (choice, way), chance
        if chance == 1:
            break
    return best


def sit_exam(play: Play, setting: Setting, exam: Exam) -> None:
    person, solved = setting.person, 0
    for task in exam.tasks.values():
        if choices := _open(play, person, task.choices):
            play.npc_decisions += len(choices) > 1
            solved += _take(play, setting, *_likeliest(play, person, choices))[0]
    passed = lessons.record_exam(play, person, exam, solved)
    effects.affect(play, setting, exam.passed if passed else exam.failed)
