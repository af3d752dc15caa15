"""Things that fall outside the term, or in each other's way."""

from game.authoring.check.faults import Fault, Faults
from game.content.index import Campaign, Session
from game.content.loader import Loaded
from game.content.schema.pack import Content
from game.content.schema.school import Course
from game.content.schema.scripts import Lesson
from game.content.walk import Route


def faults(loaded: Loaded, campaign: Campaign) -> Faults:
    yield from _sessions(loaded, campaign)
    yield from _courses(loaded)
    yield from _dates(loaded.content)
    yield from _scenes(loaded.content)
    yield from _shadowed(loaded.content)


def _route(session: Session) -> Route:
    return "lessons" if isinstance(session, Lesson) else "exams", session.id


def _sessions(loaded: Loaded, campaign: Campaign) -> Faults:
    """One pack's lesson may take the place of an earlier pack's, but not of its own, nor of any exam."""
    sessions: list[Session] = [*loaded.content.lessons.values(), *loaded.content.exams.values()]
    for session in sessions:
        taught = campaign.sessions[session.course, session.week, session.meeting]
        if taught is session:
            continue
        slot, spot = f"week {session.week} of '{session.course}'", loaded.spot(_route(session))
        if spot.pack == loaded.spot(_route(taught)).pack:
            message = f"'{session.id}' ({spot.file}:{spot.line}) is also in {slot}, and would never be taught."
            yield Fault((*_route(taught), "week"), f"{message} Change one's `week` or `meeting`.", "error")
        elif isinstance(session, Lesson) and not isinstance(taught, Lesson):
            message = f"The exam '{taught.id}' fills {slot}, so this is never taught. Change `week`, or `remove` it."
            yield Fault((*_route(session), "week"), message)


def _courses(loaded: Loaded) -> Faults:
    content = loaded.content
    taught = {each.course for each in content.lessons.values()} | {each.course for each in content.exams.values()}
    core: dict[str, Course] = {}
    free: set[str] = set()
    for course in sorted(content.courses.values(), key=lambda each: not each.core):
        route = ("courses", course.id, "meets")
        for meeting in course.meets:
            if other := core.get(meeting):
                message = f"'{course.id}' and the core course '{other.id}' both meet on {meeting}. Move one."
                also = tuple(("courses", each.id, key) for each in (course, other) for key in ("meets", "core"))
                yield Fault(route, message, "error" if course.core else "warning", also)
            elif course.core:
                core[meeting] = course
        if not course.core and core.keys().isdisjoint(course.meets):
            free.add(course.meets[0])
        if course.id not in taught and course.id not in loaded.lost:
            yield Fault(route[:2], f"The course '{course.id}' has no lessons. Add one with `course: {course.id}`.")
    if content.campaign.electives > len(free) and ("campaign", "electives") in loaded.spots:
        message = f"Students choose {content.campaign.electives} electives, but at most {len(free)} fit the week."
        yield Fault(("campaign", "electives"), f"{message} Lower `electives`, or add courses.")
    for section in "students", "characters":
        for name, sheet in getattr(content, section).items():
            chosen = [content.courses[each] for each in sheet.electives if each in content.courses]
            meetings = [meeting for course in chosen for meeting in set(course.meets)]
            if len(set(meetings)) < len(meetings):
                yield Fault((section, name, "electives"), "Two of these electives meet at the same time. Drop one.")


def _dates(content: Content) -> Faults:
    last = content.campaign.weeks
    for section, key in (
        ("lessons", "week"), ("exams", "week"), ("scenes", "weeks"), ("upheavals", "weeks"), ("threads", "deadline"),
    ):  # fmt: skip
        for name, entry in getattr(content, section).items():
            value = getattr(entry, key)
            if (week := value if isinstance(value, int) else min(value, default=0)) > last:
                message = f"Week {week} is after the end of the {last}-week term, so it never comes. Lower `{key}`."
                yield Fault((section, name, key), message)
    for name, ambition in content.ambitions.items():
        for number, milestone in enumerate(ambition.milestones):
            if milestone.week > last:
                message = f"Week {milestone.week} is after the end of the {last}-week term. Lower `week`."
                yield Fault(("ambitions", name, "milestones", number, "week"), message)


def _scenes(content: Content) -> Faults:
    short = {block.id for block in content.campaign.blocks if block.kind == "short"}
    steps = len(content.minds.bond_steps)
    for name, scene in content.scenes.items():
        route = ("scenes", name)
        if scene.kind == "action" and scene.takes_block and scene.blocks and short.issuperset(scene.blocks):
            message = "This takes a full block but is offered only in short ones. Add a main block to `blocks`."
            yield Fault((*route, "blocks"), message)
        if scene.kind == "bond" and scene.step > steps:
            yield Fault((*route, "step"), f"A friendship has only {steps} steps. Lower `step`.")
        for key, kinds in ("urgent", ["story", "called"]), ("notice", ["event"]), ("missed", ["event"]):
            if getattr(scene, key) and scene.kind not in kinds:
                message = f"`{key}` does nothing in a scene of this kind. Remove it, or use `kind: {kinds[0]}`."
                yield Fault((*route, key), message)


def _shadowed(content: Content) -> Faults:
    """Where the first that fits is used, nothing after one that always fits can be."""
    rivals: list[tuple[Route, object, str]] = [(("endings", n), "endings", e.when) for n, e in content.endings.items()]
    for name, topic in content.topics.items():
        rivals += [(("topics", name, "answers", n), (name, e.who), e.when) for n, e in enumerate(topic.answers)]
    for name, thread in content.threads.items():
        rivals += [(("threads", name, "hints", n), (name,), e.when) for n, e in enumerate(thread.hints)]
    for name, ambition in content.ambitions.items():
        rivals += [
            (("ambitions", name, "progress", n), ("ambitions", name, ""), e.when)
            for n, e in enumerate(ambition.progress)
        ]
    settled = set()
    for route, contest, when in rivals:
        if contest in settled:
            message = "An earlier one has no `if`, so this is never used. Give that one an `if`, or put this first."
            yield Fault(route, message)
        elif not when:
            settled.add(contest)
