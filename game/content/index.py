"""The fixed side of a game: merged content, with the look-ups that play needs."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, cached_property
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.content.names import NameList, name_lists
from game.content.phrases import plain_words
from game.content.schema.magic import Bonus, Item, Trait, TraitPart
from game.content.schema.pack import Content
from game.content.schema.people import Deed, Occasion
from game.content.schema.school import Pastime, Thing, Upheaval
from game.content.schema.scripts import Choice, Exam, Lesson, Reply, Scene, Step
from game.content.timing import Moment as Moment
from game.content.timing import in_block, in_week
from game.rules.books import Books
from game.rules.names import NO_ELEMENT, Nearness
from game.rules.spells import opposed

T = TypeVar("T")
Session = Lesson | Exam
FIGHT = Choice(label="Fight")
DECLINE = Choice(label="Leave the extra task")


class Script(Struct, frozen=True):
    """The steps of anything that offers choices."""

    title: str
    steps: dict[str, Step]
    embodies: dict[str, Nearness]
    labelled: dict[str, list[tuple[str, Choice]]]
    """Each step's choices, with the words of their labels."""
    puzzles: frozenset[str]
    """The steps that have a right answer."""

    @classmethod
    def of(cls, title: str, steps: dict[str, Step], embodies: dict[str, Nearness]) -> "Script":
        labelled = {name: [(plain_words(each.label), each) for each in step.choices] for name, step in steps.items()}
        puzzles = frozenset(name for name, step in steps.items() if any(each.right for each in step.choices))
        return cls(title, steps, embodies, labelled, puzzles)


def question_before(step: str | int) -> str:
    """The name of the step that asks the question of an exam's task, or of a lesson's check by its position."""
    return f"{step}?"


def is_question(step: str) -> bool:
    return step.endswith("?")


def _question(answers: tuple[Reply, ...], goto: str = "") -> Step:
    choices = (
        Choice(label=each.label, also=each.also, right=each.right, text=each.text, goto=goto) for each in answers
    )
    return Step(choices=tuple(choices), goto=goto)


def _lesson_steps(lesson: Lesson) -> dict[str, Step]:
    steps = {question_before(n): _question(beat.answers) for n, beat in enumerate(lesson.checks) if beat.answers}
    steps |= {"approach": lesson.approach, **lesson.steps} if lesson.approach else {}
    return steps | ({"extra": Step(choices=(lesson.extra, DECLINE))} if lesson.extra else {})


def _exam_steps(exam: Exam) -> dict[str, Step]:
    """A task with a question becomes two steps, and its text goes with the first."""
    steps: dict[str, Step] = dict(exam.tasks)
    for name, task in exam.tasks.items():
        if task.answers:
            steps[question_before(name)] = replace(_question(task.answers, name), text=task.text, asides=task.asides)
            steps[name] = replace(task, text="", asides=())
    return steps


class Campaign:
    def __init__(self, content: Content, packs: tuple[Path, ...] = (), signature: str = "") -> None:
        self.signature = signature
        self.content, self.packs = content, packs
        self.tables, self.setting, self.minds = content.rules, content.campaign, content.minds
        self.statuses = {name: status.under(self.tables) for name, status in content.statuses.items()}
        """The statuses as the house rules leave them."""
        listed = {name: element.weak_to for name, element in content.elements.items()}
        listed |= {name: (weak,) for name, weak in self.tables.weaknesses.items()}
        self.weaknesses = {name: tuple(each for each in weak if each != NO_ELEMENT) for name, weak in listed.items()}
        self.skill_for = {use: skill.id for skill in content.skills.values() for use in skill.uses}
        """The skill that serves each use. Of several, the last."""
        self.books = Books.of(self.setting.rulebooks)
        for spell in content.spells.values():
            parts = [content.components[name] for name in spell.components if name in content.components]
            spell.opposed |= opposed(self.weaknesses, [part.element for part in (spell, *parts)])
        self.blocks = {block.id: position for position, block in enumerate(self.setting.blocks)}
        self.per_day = len(self.blocks)
        self.per_week = self.per_day * len(self.setting.days)
        self.ticks = self.per_week * self.setting.weeks
        days, weekend = self.setting.days, self.setting.weekend
        self.weekend = [day for day in days if day in ("saturday", "sunday")] if weekend is None else weekend
        self.offering = cache(self._offering)
        self.home = next(iter(self.offering("sleep")), self.setting.start or next(iter(content.places)))
        self.places = list(content.places)
        self.detention_block = [block.id for block in self.setting.blocks if block.kind == "main"][-1]
        traits = content.traits.values()
        self.endurance_changes = {t.id: 0 if t.when else t.attributes.get("endurance", 0) for t in traits}
        """What each trait does to Endurance for as long as it lasts."""
        self.compiled: dict[int, Any] = {}
        """What the engine has worked out about a piece of content or by a function, by its id()."""
        self.name_lists: Callable[[], list[NameList]] = name_lists
        self.moment = cache(self._moment)
        self.script = cache(self._script)
        self.scenes_for = cache(self._scenes_for)
        self.place_for = cache(self._place_for)
        self.upheavals = cache(self._upheavals)
        self.tagged = cache(self._tagged)

    def derived(self, work_out: Callable[["Campaign"], T]) -> T:
        """What a function makes of the campaign, worked out only once."""
        if id(work_out) not in self.compiled:
            self.compiled[id(work_out)] = work_out(self)
        found: T = self.compiled[id(work_out)]
        return found

    def _offering(self, facility: str) -> list[str]:
        """The places with a facility or a craft's workshop."""
        return [place.id for place in self.content.places.values() if facility in (*place.offers, *place.workshop)]

    def _place_for(self, facility: str) -> str:
        return next(iter(self.offering(facility)), "")

    def _tagged(self, section: str, tag: str) -> frozenset[str]:
        return frozenset(name for name, each in getattr(self.content, section).items() if tag in each.tags)

    def _upheavals(self, week: int) -> list[Upheaval]:
        return [upheaval for upheaval in self.content.upheavals.values() if week in upheaval.weeks]

    @cached_property
    def sessions(self) -> dict[tuple[str, int, int], Session]:
        """What each course does, by course, week and meeting."""
        listed: list[Session] = [*self.content.lessons.values(), *self.content.exams.values()]
        return {(session.course, session.week, session.meeting): session for session in listed}

    @cached_property
    def exam_weeks(self) -> set[int]:
        return {session.week for session in self.sessions.values() if isinstance(session, Exam)}

    @cached_property
    def _meetings(self) -> dict[str, list[tuple[str, int, str]]]:
        by_day = defaultdict(list)
        for course in self.content.courses.values():
            for number, meeting in enumerate(course.meets, 1):
                day, block = meeting.split()
                by_day[day].append((course.id, number, block))
        return by_day

    def shifted_classes(self, week: int) -> dict[str, str]:
        """The blocks whose classes an upheaval has moved, and where to."""
        return {old: new for upheaval in self.upheavals(week) for old, new in upheaval.classes.items()}

    def _moment(self, tick: int) -> Moment:
        date, position = divmod(min(tick, self.ticks - 1), self.per_day)
        week, weekday = divmod(date, len(self.setting.days))
        day, block, upheavals = self.setting.days[weekday], self.setting.blocks[position], self.upheavals(week + 1)
        shifted = self.shifted_classes(week + 1)
        classes = {
            course: self.sessions[course, week + 1, number]
            for course, number, usual in self._meetings.get(day, ())
            if shifted.get(usual, usual) == block.id and (course, week + 1, number) in self.sessions
        }
        curfew = block.kind == "night" or any(self.blocks.get(u.curfew, self.per_day) <= position for u in upheavals)
        moved = {old: new for upheaval in upheavals for old, new in upheaval.moved.items()}
        return Moment(tick, date, week + 1, day, block, day in self.weekend, curfew, classes, moved)

    def tick_of(self, week: int, day: str, block: str) -> int:
        return (week - 1) * self.per_week + self.setting.days.index(day) * self.per_day + self.blocks[block]

    def _script(self, section: str, name: str) -> Script:
        content = self.content
        if section == "scenes":
            scene = content.scenes[name]
            return Script.of(scene.title, {"start": scene, **scene.steps}, scene.embodies)
        if section == "exams":
            exam = content.exams[name]
            return Script.of(exam.title, _exam_steps(exam), exam.embodies)
        if section == "lessons":
            lesson = content.lessons[name]
            return Script.of(lesson.title, _lesson_steps(lesson), {})
        encounter = content.encounters[name]
        foes = [content.creatures[foe] for foe in encounter.foes if foe in content.creatures]
        fears: dict[str, Nearness] = {foe.embodies: "present" for foe in foes if foe.embodies}
        return Script.of(encounter.title, {"peace": Step(choices=(FIGHT, *encounter.peace))}, fears)

    @cached_property
    def scenes_by_kind(self) -> dict[str, list[Scene]]:
        by_kind: dict[str, list[Scene]] = defaultdict(list)
        for scene in self.content.scenes.values():
            by_kind["urgent" if scene.urgent and scene.kind == "story" else scene.kind].append(scene)
        return by_kind

    def _scenes_for(self, kind: str, week: int, block: str) -> dict[str, Scene]:
        """Scenes of a kind whose weeks and blocks allow them. Urgent stories are a kind of their own."""
        listed, when = self.scenes_by_kind.get(kind, ()), self.setting.blocks[self.blocks[block]]
        return {scene.id: scene for scene in listed if in_week(scene, week) and in_block(scene, when)}

    @cached_property
    def events(self) -> dict[int, list[Scene]]:
        """Dated scenes by tick, in order of time."""
        by_tick = defaultdict(list)
        for scene in self.scenes_by_kind.get("event", ()):
            by_tick[self.tick_of(scene.weeks[0], scene.days[0], scene.blocks[0])].append(scene)
        return dict(sorted(by_tick.items()))

    @cached_property
    def exits(self) -> dict[str, list[str]]:
        """Every exit works both ways."""
        exits = {place.id: list(place.exits) for place in self.content.places.values()}
        for place in self.content.places.values():
            for other in place.exits:
                if place.id not in exits[other]:
                    exits[other].append(place.id)
        return exits

    @cached_property
    def things(self) -> dict[str, list[Thing]]:
        by_place: dict[str, list[Thing]] = {place: [] for place in self.content.places}
        for thing in self.content.things.values():
            by_place[thing.place].append(thing)
        return by_place

    @cached_property
    def pastimes(self) -> dict[str, list[Pastime]]:
        by_place: dict[str, list[Pastime]] = {place: [] for place in self.content.places}
        for pastime in self.content.pastimes.values():
            by_place[pastime.place].append(pastime)
        return by_place

    @cached_property
    def wilds(self) -> list[str]:
        return [place.id for place in self.content.places.values() if place.forage]

    @cached_property
    def cards(self) -> list[Item]:
        return [item for item in self.content.items.values() if item.kind == "card"]

    @cached_property
    def grams(self) -> dict[str, int]:
        return {item.id: round(item.weight * 1000) for item in self.content.items.values()}

    @cached_property
    def weapons(self) -> dict[str, Item]:
        return {item.id: item for item in self.content.items.values() if item.weapon}

    def recipes_with(self, learned: Iterable[str]) -> list[str]:
        """The recipes known to somebody who has learned these."""
        return self.common_recipes + [name for name in learned if not self.content.recipes[name].common]

    @cached_property
    def wares(self) -> list[str]:
        return [item.id for item in self.content.items.values() if item.price]

    @cached_property
    def bonuses(self) -> list[Bonus]:
        """Every trait, part of a trait, and status."""
        traits = self.content.traits.values()
        return [*traits, *(part for trait in traits for part in trait.parts), *self.statuses.values()]

    @cached_property
    def unopposed_parts(self) -> dict[str, list[TraitPart]]:
        """The parts of each trait that can matter when there is no opponent, and so are worth weighing then."""

        def matters(part: TraitPart) -> bool:
            rolls = part.rolls.keys() - {"attack", "defence", "damage", "melee"}
            return bool(rolls or part.attributes or part.costs or not part.when)

        return {trait.id: list(filter(matters, trait.parts)) for trait in self.content.traits.values()}

    @cached_property
    def altered_elements(self) -> set[str]:
        """The elements whose damage some bonus changes."""
        return {element for bonus in self.bonuses for element in (*bonus.deals, *bonus.resists)}

    def skills_suiting(self, who: str) -> list[str]:
        return [skill.id for skill in self.content.skills.values() if who in skill.suits]

    @cached_property
    def curses(self) -> list[Trait]:
        return [trait for trait in self.content.traits.values() if trait.kind == "curse"]

    @cached_property
    def deed_for(self) -> dict[Occasion, Deed]:
        """The deed that answers each occasion. Of several, the last."""
        return {deed.occasion: deed for deed in self.content.deeds.values() if deed.occasion}

    @cached_property
    def common_recipes(self) -> list[str]:
        return [recipe.id for recipe in self.content.recipes.values() if recipe.common]

    @cached_property
    def sisters(self) -> dict[str, list[str]]:
        subjects = self.content.subjects.values()
        return {a.id: [b.id for b in subjects if a.family and b.family == a.family and b is not a] for a in subjects}
