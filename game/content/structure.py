"""Faults of shape that would stop a pack from being played at all."""

from collections.abc import Iterator, Sequence

from game.content import roles, value_faults
from game.content.books import Owner
from game.content.grammar import counted
from game.content.phrases import parse_check, plain_words
from game.content.problems import nearest, suggestion
from game.content.schema.casebook import ANYONE
from game.content.schema.pack import Content
from game.content.schema.scripts import Choice, Exam, Lesson, Reply, Scene, Step
from game.content.walk import Route, outcomes
from game.rules.books import TEENS_ON_MANA, Books
from game.rules.names import ATTRIBUTES, DICE, NO_ELEMENT, OTHER_ROLLS

Faults = Iterator[tuple[Route, str]]


def faults(content: Content, damaged: set[Route]) -> Faults:
    """A key that could not be read has been reported, so nothing in `damaged` is blamed for lacking one."""
    if ("campaign", "blocks") not in damaged:
        yield from _calendar(content)
    yield from _definitions(content, damaged)
    yield from _rulebooks(content, damaged)
    yield from _sessions(content)
    yield from _scenes(content, damaged)
    yield from _scripts(content, damaged)
    yield from value_faults.faults(content)
    yield from roles.faults(content)


def _calendar(content: Content) -> Faults:
    setting = content.campaign
    kinds = [block.kind for block in setting.blocks]
    if kinds[-1] != "night" or kinds.count("night") != 1 or "main" not in kinds:
        yield ("campaign", "blocks"), "A day needs a main block and one night. Give only the last `kind: night`."
    for key, names in ("days", setting.days), ("blocks", [block.id for block in setting.blocks]):
        if len(set(names)) < len(names):
            yield ("campaign", key), f"Two {key} have the same id. Rename one."
    if not content.places and Books.of(setting.rulebooks).alone:
        cause = "The shipped school needs both rulebooks, so a pack with one is a school of its own."
        yield ("campaign", "rulebooks"), f"{cause} Add at least one place under `places:`."
    elif not content.places:
        yield ("campaign", "standalone"), "The school has no places. Add at least one under `places:`."
    for course in content.courses.values():
        if any(meeting.split()[-1] == setting.blocks[-1].id for meeting in course.meets):
            yield ("courses", course.id, "meets"), "A course cannot meet at night. Choose an earlier block."
    for name in ("player", "who", "teacher", "anyone", "friend", "rival"):
        if name in content.characters:
            yield ("characters", name, "id"), f"'{name}' already has a meaning in packs. Choose another id."
    for reply in content.replies.values():
        if reply.who == ANYONE and (reply.topic or reply.accused):
            yield ("replies", reply.id, "who"), "`anyone` can only be shown a clue or confronted. Name a character."
    secrets: set[str] = set()
    for thing in content.things.values():
        for position, secret in enumerate(thing.secrets):
            if secret.id in secrets:
                yield ("things", thing.id, "secrets", position), f"Two secrets have the id '{secret.id}'. Rename one."
            secrets.add(secret.id)


def _definitions(content: Content, damaged: set[Route]) -> Faults:
    taken = {"skills": (*ATTRIBUTES, *DICE, *OTHER_ROLLS, "ask"), "elements": (NO_ELEMENT,)}
    for section, names in taken.items():
        for name in (name for name in names if name in getattr(content, section)):
            yield (section, name, "id"), f"'{name}' already has a meaning in packs. Choose another id."
    for status in content.statuses.values():
        route = ("statuses", status.id)
        if status.stacks and status.turns:
            yield (*route, "turns"), "A status with `stacks` lasts one turn for each stack. Remove `turns` or `stacks`."
        if status.id in status.cancels:
            yield (*route, "cancels"), "A status cannot cancel itself. Name another status."
        if status.ends_on == "fail" and not status.check and route not in damaged:
            yield (*route, "ends_on"), "This status has no check to fail. Add one, such as `check: will medium`."
    for recipe in content.recipes.values():
        craft = content.crafts.get(recipe.craft)
        if craft and not (craft.skill or craft.subject or ("crafts", craft.id) in damaged):
            yield (
                ("recipes", recipe.id, "craft"),
                f"The craft '{craft.id}' has nothing to roll. Give it a `skill` or a `subject`.",
            )


def _rulebooks(content: Content, damaged: set[Route]) -> Faults:
    """What the rulebooks in play cannot do without."""
    books = Books.of(content.campaign.rulebooks)
    for encounter in () if books.teens_on_mana else content.encounters.values():
        if not (encounter.map or ("encounters", encounter.id) in damaged):
            owner = Owner(TEENS_ON_MANA, "Give this encounter a `map`")
            yield ("encounters", encounter.id), owner.objection("A fight with no map is a confrontation. That")


def _sessions(content: Content) -> Faults:
    sessions: list[Lesson | Exam] = [*content.lessons.values(), *content.exams.values()]
    for session in sessions:
        route = ("lessons" if isinstance(session, Lesson) else "exams", session.id)
        yield from _questions(route, session)
        course = content.courses.get(session.course)
        if course and session.meeting > len(course.meets):
            yield (
                (*route, "meeting"),
                f"{course.name} meets {counted(len(course.meets), 'time')} a week. Lower `meeting`.",
            )
        if isinstance(session, Exam) and session.id in content.lessons:
            yield (*route, "id"), f"A lesson is also called '{session.id}'. Rename one."


def _scenes(content: Content, damaged: set[Route]) -> Faults:
    for scene in content.scenes.values():
        route = ("scenes", scene.id)
        if route in damaged:
            continue
        if scene.kind == "event" and not len(scene.weeks) == len(scene.days) == len(scene.blocks) == len(scene.at) == 1:
            yield (*route, "kind"), "An event needs a date. Give it one each of `weeks`, `days`, `blocks`, `at`."
        if scene.kind == "bond" and not scene.step:
            yield (*route, "kind"), "A bond scene needs the step of friendship it opens. Add `step: 1`."
        if "start" in scene.steps:
            yield (*route, "steps", "start"), "'start' is the scene's own first step. Rename this one."


def _scripts(content: Content, damaged: set[Route]) -> Faults:
    for route, outcome in outcomes(content):
        if outcome.goto and route[0] == "lessons" and route[2] in ("approach", "steps"):
            yield from _lesson_goto(route, outcome.goto, content.lessons[str(route[1])])
        elif outcome.goto:
            scene = content.scenes[str(route[1])] if route[0] == "scenes" and route[2:3] != ("missed",) else None
            if scene is None:
                yield (
                    (*route, "goto"),
                    "Only a scene or a lesson's approach has steps. Use `scene:` to start one from here.",
                )
            elif outcome.goto not in ("start", *scene.steps):
                steps_lost = (*route[:2], "steps") in damaged or (route[:2] in damaged and not scene.steps)
                if not steps_lost:
                    hint = _step_meant(outcome.goto, scene, content)
                    yield (*route, "goto"), f"The scene has no step '{outcome.goto}'. {hint}"
        if isinstance(outcome, Step):
            yield from _labels((*route, "choices"), outcome.choices)
        elif isinstance(outcome, Choice) and route not in damaged:
            yield from _choice(route, outcome)
    for encounter in content.encounters.values():
        yield from _labels(("encounters", encounter.id, "peace"), encounter.peace)


def _lesson_goto(route: Route, goto: str, lesson: Lesson) -> Faults:
    """A lesson's steps lead only forward, so that no student can be kept in one."""
    names = list(lesson.steps)
    later = names[names.index(str(route[3])) + 1 :] if route[2] == "steps" else names
    if goto in names and goto not in later:
        yield (*route, "goto"), f"A lesson's steps lead only forward. Move '{goto}' below this step."
    elif goto not in names:
        yield (*route, "goto"), f"The lesson has no step '{goto}'. {suggestion(goto, later, 'Add it under `steps:`.')}"


def _questions(route: Route, session: Lesson | Exam) -> Faults:
    if isinstance(session, Lesson):
        asked = {(*route, "checks", n, "answers"): beat.answers for n, beat in enumerate(session.checks)}
        for name in {"approach", "extra"} & session.steps.keys():
            yield (*route, "steps", name), f"'{name}' is a part of every lesson. Rename this step."
    else:
        asked = {(*route, "tasks", name, "answers"): task.answers for name, task in session.tasks.items()}
    for where, answers in asked.items():
        if answers and (len(answers) < 2 or sum(each.right for each in answers) != 1):
            yield where, "A question needs two or more answers, and `right: true` on exactly one."
        yield from _labels(where, answers)


def _step_meant(name: str, scene: Scene, content: Content) -> str:
    """The remedy for a `goto` that names no step."""
    if name == scene.id:
        return "To go back to its beginning, write `goto: start`."
    if name in content.scenes:
        return f"That is another scene, so write `scene: {name}`."
    if close := nearest(name, scene.steps):
        return f"Did you mean '{close}'?"
    if name in ("end", "done", "exit", "finish"):
        return "To end the scene, leave the `goto` out."
    steps = ", ".join(("start", *scene.steps)[:16])
    return f"Add it under `steps:`, or use one of: {steps}. To play another scene, write `scene:` in place of `goto:`."


def _labels(route: Route, choices: Sequence[Choice | Reply]) -> Faults:
    labels: set[str] = set()
    for position, choice in enumerate(choices):
        words = plain_words(choice.label)
        if not words or words in labels:
            yield (*route, position, "label"), "Each choice needs words of its own to be typed. Reword this label."
        labels.add(words)


def _choice(route: Route, choice: Choice) -> Faults:
    if (choice.passed or choice.failed or choice.bands) and not (choice.check or choice.tag or choice.encounter):
        yield route, "This choice has `pass` or `fail` but nothing to roll. Add a `check`, `tag` or `encounter`."
    if choice.encounter and (choice.check or choice.tag):
        yield route, "A choice starts an encounter or makes a check, not both. Put the encounter in a later step."
    if choice.locked and not choice.needs:
        yield (*route, "locked"), "`locked` says why `needs` is not met, but this choice has no `needs`. Add one."
    if choice.automatic and (route[0] != "scenes" or choice.check or choice.tag or choice.encounter):
        yield (*route, "automatic"), "Only a scene's choice with nothing to roll can be `automatic`. Remove it."
    if choice.encounter and route[0] != "scenes":
        yield (*route, "encounter"), "Only a scene's choice can start an encounter. Use `scene:` to start one here."
    if choice.bands and not choice.tag and not (choice.check and parse_check(choice.check).rule == "cast"):
        yield (*route, "bands"), "Only a cast has bands. Use `pass` and `fail`, or roll a skill die such as 'smart 9'."
