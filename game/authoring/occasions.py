"""When in the term a lesson, scene or encounter would come up, worked out from the campaign alone."""

from collections.abc import Callable, Iterator
from functools import partial

from game.activities.lesson import lessons
from game.content import conditions, walk
from game.content.conditions import OPERATORS, Clause, Expression
from game.content.grammar import singular
from game.content.index import Campaign, Moment
from game.content.problems import Refused, Unknown, printable, suggestion
from game.content.schema.scripts import WORD, Choice, Encounter, Exam, Lesson, Outcome, Scene
from game.content.timing import CLOCK_FACTS, in_block, in_week, on_day
from game.world.person import Person

Playable = Lesson | Exam | Scene | Encounter
_MAX_CHAIN = 6
"""How far back to follow scenes that wait for other scenes."""


def _playables(campaign: Campaign, section: str) -> dict[str, Playable]:
    content = campaign.content
    return {**content.lessons, **content.exams} if section == "lessons" else getattr(content, section)


def entry(campaign: Campaign, section: str, name: str, asked: str = "--") -> Playable:
    """Exams count among the lessons. Raises Refused if there is no such thing; `asked` is what precedes a kind."""
    known = _playables(campaign, section)
    if name not in known:
        for other in "scenes", "lessons", "encounters":
            if name in _playables(campaign, other):
                remedy = f"Use `{asked}{singular(other)} {name}`."
                raise Refused(f"'{name}' is among the {other}, not the {section}. {remedy}")
        hint = suggestion(name, known, f"`spellterm list {section}` gives their ids.")
        raise Unknown(f"There is no '{printable(name)}' among the {section}. {hint}")
    return known[name]


def _scenes_with(campaign: Campaign, test: Callable[[Outcome], object]) -> Iterator[Scene]:
    for route, outcome in walk.outcomes(campaign.content):
        if route[0] == "scenes" and test(outcome):
            yield campaign.content.scenes[str(route[1])]


def _hosts(campaign: Campaign) -> dict[tuple[type, str], Scene]:
    hosts: dict[tuple[type, str], Scene] = {}
    for route, outcome in walk.outcomes(campaign.content):
        if route[0] == "scenes":
            scene = campaign.content.scenes[str(route[1])]
            for name in {outcome.scene, outcome.later.scene if outcome.later else ""} - {scene.id}:
                hosts.setdefault((Scene, name), scene)
            if isinstance(outcome, Choice):
                hosts.setdefault((Encounter, outcome.encounter), scene)
    return hosts


def host(campaign: Campaign, guest: Scene | Encounter) -> Scene | None:
    """The first other scene that leads to a scene or an encounter."""
    return campaign.derived(_hosts).get((type(guest), guest.id))


def could_be(campaign: Campaign, moment: Moment, expression: Expression, wanted: bool = True) -> bool:
    """Whether a condition could come out as wanted at some time, whatever else had happened."""
    if isinstance(expression, Clause):
        read = CLOCK_FACTS.get(expression.fact)
        if read is None:
            return True
        return OPERATORS[expression.op](read(campaign.content, moment, expression.key), expression.value) == wanted
    if expression.join == "not":
        return could_be(campaign, moment, expression.parts[0], not wanted)
    every = all if (expression.join == "and") == wanted else any
    return every(could_be(campaign, moment, part, wanted) for part in expression.parts)


def misfits(campaign: Campaign, scene: Scene, moment: Moment) -> int:
    """How many of a scene's demands on the clock a block fails."""
    night = moment.block.kind == "night"
    usual = {"curfew": night, "detention": moment.block.id == campaign.detention_block}.get(scene.kind, not night)
    needs = conditions.requirements(conditions.parse(scene.when)) if scene.when else ()
    return (
        (not in_week(scene, moment.week))
        + (not on_day(scene, moment.day))
        + (not (in_block(scene, moment.block) and (bool(scene.blocks) or usual)))
        + sum(not could_be(campaign, moment, need) for need in needs)
    )


def _grants(need: Clause, outcome: Outcome) -> bool:
    return need.key in (outcome.clue if need.fact == "clue" else (*outcome.set, *outcome.add, *outcome.set_number))


def _forerunners(campaign: Campaign, scene: Scene) -> Iterator[list[Scene]]:
    """For each thing that a scene waits for, the scenes that could bring it about."""
    if scene.kind == "called" and (caller := host(campaign, scene)):
        yield [caller]
    for need in conditions.requirements(conditions.parse(scene.when)) if scene.when else ():
        if not isinstance(need, Clause) or not need.key or OPERATORS[need.op](0, need.value):
            continue
        if need.fact in ("seen", "failed", "missed"):
            yield [campaign.content.scenes[need.key]]
        elif need.fact in ("flag", "clue", WORD):
            yield list(_scenes_with(campaign, partial(_grants, need)))


def _first_tick(campaign: Campaign, scene: Scene, known: dict[str, int], depth: int = 0) -> int:
    """The first block that suits a scene best, after those it waits for."""
    if scene.id not in known:
        known[scene.id], after = 0, 0
        for sources in _forerunners(campaign, scene) if depth < _MAX_CHAIN else ():
            after = max(after, min((_first_tick(campaign, each, known, depth + 1) + 1 for each in sources), default=0))
        moments = map(campaign.moment, range(campaign.ticks))
        known[scene.id] = min(moments, key=lambda each: (misfits(campaign, scene, each), each.tick < after)).tick
    return known[scene.id]


def _scene_of(campaign: Campaign, playable: Scene | Encounter) -> Scene:
    """An encounter happens when the scene that leads to it does."""
    if isinstance(playable, Scene):
        return playable
    return host(campaign, playable) or Scene(id="", title=playable.title)


def first_week(campaign: Campaign, playable: Playable) -> int:
    if isinstance(playable, Lesson | Exam):
        return min(playable.week, campaign.setting.weeks)
    return campaign.moment(_first_tick(campaign, _scene_of(campaign, playable), {})).week


def meeting(campaign: Campaign, session: Lesson | Exam, week: int) -> int:
    meets = campaign.content.courses[session.course].meets
    day, block = meets[min(session.meeting, len(meets)) - 1].split()
    return campaign.tick_of(week, day, campaign.shifted_classes(week).get(block, block))


def best_tick(campaign: Campaign, playable: Playable, student: Person, week: int = 0) -> int:
    """A fitting block in a week, or in the first fitting week. One with no class due is better."""
    if isinstance(playable, Lesson | Exam):
        return meeting(campaign, playable, week or first_week(campaign, playable))
    scene = _scene_of(campaign, playable)
    first = _first_tick(campaign, scene, {})
    start = ((week or campaign.moment(first).week) - 1) * campaign.per_week

    def drawbacks(moment: Moment) -> tuple[int, ...]:
        busy = lessons.due(student, moment) is not None
        return misfits(campaign, scene, moment), moment.tick < first, busy, moment.curfew, moment.block.kind != "main"

    return min(map(campaign.moment, range(start, start + campaign.per_week)), key=drawbacks).tick
