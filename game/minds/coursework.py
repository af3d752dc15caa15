"""Classmates in class: the same lesson, the same dice and the same rewards as the player, with nothing narrated."""

from typing import Any

from game.content.schema.people import Temperament
from game.minds.syllabus import ExamPaper, LessonPlan, Option, Question, Result
from game.rules import checks, dice, odds
from game.school import body, effects, lessons, means, rolls, scenes
from game.school.effects import Setting
from game.school.play import Play
from game.world.events import Roll
from game.world.frames import Test
from game.world.person import Person

PLAIN = Temperament(id="", name="plain")
_HAIR = 5e-7
"""Chances closer than this are the same, whatever the rounding."""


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
    rolls.settle(play, person, test, roll.success)
    return roll


def check(play: Play, person: Person, rested: int, target: int) -> tuple[int, bool]:
    """`attempt` for a d20 check whose bonus is already known: its total, and whether it passed."""
    total = rolls.unrecorded(play, person, rested, play.crowd)
    if checks.passes(total, target):
        return total, True
    if not (odds.check(rested, target) and _persists(play, person)):
        return total, False
    total = rolls.unrecorded(play, person, rested, play.crowd)
    person.exhausted = True
    return total, checks.passes(total, target)


def _passes(play: Play, person: Person, test: Test) -> bool:
    """`attempt`, when all that matters is whether it passed."""
    if test.rule == "cast":
        return attempt(play, person, test).success
    _, passed = check(play, person, rolls.rested_bonus(play, person, test), test.target)
    rolls.settle(play, person, test, passed)
    return passed


def try_to_learn(play: Play, person: Person, spell: str) -> bool:
    return rolls.throw(play, person, rolls.learn_test(play, spell), play.crowd).success


class Pupil:
    """One classmate's way through one class."""

    __slots__ = "focus", "person", "play", "setting", "unsettled"

    def __init__(self, play: Play, setting: Setting) -> None:
        self.play, self.setting, self.person = play, setting, setting.person
        self.focus = 0
        self.unsettled = True
        """Their bonus must be worked out afresh."""

    def _undergo(self, result: Result) -> None:
        for effect, value in result.steps:
            effect(self.play, self.setting, value)
        self.focus += result.focus
        self.unsettled |= result.unsettling

    def _open(self, question: Question) -> list[Option]:
        if question.free:
            return question.options
        play, person = self.play, self.person
        return [
            option
            for option in question.options
            if play.holds(option.choice.when, person) and not scenes.lock(play, person, option.choice)
        ]

    def _take(self, option: Option, way: str = "") -> bool:
        """Whether it passed. With no means given, they use the cheapest."""
        play, person, choice, passed = self.play, self.person, option.choice, True
        if choice.tag:
            way, self.unsettled = way or scenes.first_way(play, person, choice), True
            if way != means.IMPROVISE:
                means.employ(play, person, way, choice.tag)
        if option.taken:
            self._undergo(option.taken)
        if way == means.IMPROVISE:
            passed = _passes(play, person, scenes.improvisation(play, person, choice))
        if passed and option.test:
            passed = _passes(play, person, option.test)
        if result := option.passed if passed else option.failed:
            self._undergo(result)
        return passed

    def _expected_marks(self, option: Option) -> float:
        play, person, choice = self.play, self.person, option.choice
        won, lost = choice.passed.marks if choice.passed else 0, choice.failed.marks if choice.failed else 0
        if won == lost:
            return choice.marks + lost
        chance = scenes.chance(play, person, choice, scenes.first_way(play, person, choice))
        return round(choice.marks + lost + chance * (won - lost), 6)

    def _approach(self, question: Question) -> None:
        play, person, options = self.play, self.person, self._open(question)
        if not options:
            return
        play.npc_decisions += len(options) > 1
        if contends(play, person):
            marks = [self._expected_marks(option) for option in options]
            most = max(marks)
            options = [option for option, worth in zip(options, marks, strict=True) if worth == most]
        manners: dict[Any, int] = temperament(play, person).manners
        self._take(dice.weighted(play.crowd, options, [manners.get(each.choice.manner, 1) for each in options]))

    def _make_checks(self, plan: LessonPlan, practising: bool) -> tuple[int, int]:
        """The number passed and their credit. The bonus is worked out again only when it could have changed."""
        play, person, successes, credit = self.play, self.person, 0, 0
        for number, (passed, failed) in enumerate(plan.beats):
            if number == lessons.APPROACH_AFTER:
                self._approach(plan.approach)
            if self.unsettled:
                test = lessons.lesson_test(play, person.courses[plan.lesson.course])
                rested, self.unsettled = rolls.rested_bonus(play, person, test), body.is_changeable(play, person)
            total, success = check(play, person, rested + self.focus, test.target)
            credit += checks.credit(play.tables, total)
            if success:
                successes += 1
                if passed and not practising:
                    self._undergo(passed)
            elif failed:
                self._undergo(failed)
        return successes, credit

    def take_lesson(self, plan: LessonPlan) -> None:
        play, person, lesson, practising = self.play, self.person, plan.lesson, False
        if lesson.spell and lesson.spell not in person.spells:
            practising = not try_to_learn(play, person, lesson.spell)
            effects.learn(play, person, lesson.spell)
        successes, credit = self._make_checks(plan, practising)
        if not practising and (extra := self._open(plan.extra)) and _persists(play, person):
            self._take(extra[0])
        lessons.record_lesson(play, person, lesson, successes, credit)
        if plan.closing:
            self._undergo(plan.closing)

    def _likeliest(self, options: list[Option]) -> tuple[Option, str]:
        """The first of the options with the best chance, and the means to it."""
        play, person, best, best_chance = self.play, self.person, (options[0], ""), -1.0
        for option in options:
            way = scenes.first_way(play, person, option.choice)
            chance = scenes.chance(play, person, option.choice, way)
            if chance > best_chance + _HAIR:
                best, best_chance = (option, way), chance
            if chance > 1 - _HAIR:
                break
        return best

    def sit_exam(self, paper: ExamPaper) -> None:
        solved = 0
        for task in paper.tasks:
            if options := self._open(task):
                self.play.npc_decisions += len(options) > 1
                solved += self._take(*self._likeliest(options))
        if result := paper.passed if lessons.record_exam(self.play, self.person, paper.exam, solved) else paper.failed:
            self._undergo(result)
